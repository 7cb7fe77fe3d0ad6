"""Holds the teacher, with its input planes, to what the real KataGo program computes."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from kosumi_train.gpu_layers import GpuLayers
from kosumi_train.position import WHITE_FLAG
from kosumi_train.teacher import Teacher
from kosumi_train.teacher_file import packaged_network

CONFIG = """
koRule = SIMPLE
scoringRule = AREA
taxRule = NONE
multiStoneSuicideLegal = false
hasButton = false
whiteHandicapBonus = 0
friendlyPassOk = false
numSearchThreads = 1
logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
nnCacheSizePowerOfTwo = 10
nnMutexPoolSizePowerOfTwo = 8
"""


def commands(position):
    size = position.size
    yield from (f"boardsize {size}", "clear_board", f"komi {position.komi}")
    for is_white, index in zip(*np.divmod(position.moves, WHITE_FLAG), strict=True):
        # KataGo lists the top row first, and the trainer's first row goes there.
        vertex = f"{'ABCDEFGHJKLMNOPQRST'[index % size]}{size - index // size}"
        yield f"play {'bw'[is_white]} {vertex}"
    yield "kata-raw-nn 0"


def numbers(words, name, count=1):
    start = words.index(name) + 1
    return torch.tensor([float(word) for word in words[start : start + count]]).nan_to_num()


@pytest.fixture(scope="module")
def judged(played, tmp_path_factory):
    games = [*played(9, 2, 23), *played(13, 1, 60), *played(19, 1, 111), *played(8, 1, 12)]
    positions = [
        replace(game, komi=komi) for game, komi in zip(games, (7.5, 7, 0.5, 6.5, 9), strict=True)
    ]
    # The trainer hides passes from the teacher on purpose.
    assert not any((game.moves % WHITE_FLAG == game.pass_index).any() for game in games)
    config = tmp_path_factory.mktemp("katago") / "gtp.cfg"
    config.write_text(CONFIG)
    command = [Path(sys.prefix, "bin", "katago"), "gtp", "-config", config]
    output = subprocess.run(
        [*command, "-model", packaged_network("b10c128")],
        input="".join(line + "\n" for position in positions for line in commands(position)),
        capture_output=True,
        text=True,
        check=True,
        cwd=config.parent,
    ).stdout
    assert [line for line in output.splitlines() if line.startswith("?")] == []
    return list(
        zip(positions, [reply.split() for reply in output.split("symmetry")[1:]], strict=True)
    )


@pytest.mark.parametrize("kind", ["native", "plain", "16 bits"])
def test_the_teacher_agrees_with_katago(backend, plain, judged, kind):
    backends = {"native": backend, "plain": plain, "16 bits": replace(plain, layers=GpuLayers())}
    teacher = Teacher(packaged_network("b10c128"), backends[kind])
    # Half precision is very slow on a CPU.
    for position, words in judged[: 1 if kind == "16 bits" else None]:
        labels = teacher(backend.native.teacher_inputs([position]))
        area, side = position.size**2, 1 if position.white_to_move else -1
        policy = torch.cat([numbers(words, "policy", area), numbers(words, "policyPass")])
        win = numbers(words, "whiteWin" if position.white_to_move else "whiteLoss")
        assert (labels.log_policy[0].exp() - policy).abs().sum() < 0.02
        assert (labels.win_rate - win - numbers(words, "noResult") / 2).abs() < 0.01
        assert (labels.lead - side * numbers(words, "whiteLead")).abs() < 0.2
        ownership = side * numbers(words, "whiteOwnership", area)
        assert (labels.ownership[0] - ownership).abs().max() < 0.02
