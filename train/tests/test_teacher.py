"""Holds the labels to what the KataGo program computes, and to their view of passes and ko."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from kosumi_train.batch import ILLEGAL_LOGIT
from kosumi_train.labelling.teacher import Teacher, teacher_file
from kosumi_train.position import WHITE_FLAG, Position
from kosumi_train.sizes import Size, square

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
    yield from (
        f"rectangular_boardsize {size.columns} {size.rows}",
        "clear_board",
        f"komi {position.komi}",
    )
    for is_white, index in zip(*np.divmod(position.moves, WHITE_FLAG), strict=True):
        vertex = f"{'ABCDEFGHJKLMNOPQRST'[index % size.columns]}{index // size.columns + 1}"
        yield f"play {'bw'[is_white]} {vertex}"
    yield "kata-raw-nn 0"


def numbers(words, name, count=1):
    start = words.index(name) + 1
    return torch.tensor([float(word) for word in words[start : start + count]]).nan_to_num()


def board(words, name, size):
    """KataGo lists the top row first, and the trainer the bottom one."""
    return numbers(words, name, size.area).view(size.rows, size.columns).flip(0).flatten()


@pytest.fixture(scope="module")
def judged(played, tmp_path_factory):
    games = [
        *played(square(9), 2, 23),
        *played(square(13), 1, 60),
        *played(square(19), 1, 111),
        *played(square(8), 1, 12),
        *played(Size(7, 12), 1, 20),
    ]
    positions = [
        replace(game, komi=komi)
        for game, komi in zip(games, (7.5, 7, 0.5, 6.5, 9, 7.5), strict=True)
    ]
    # The trainer hides passes from the teacher on purpose.
    assert not any((game.moves % WHITE_FLAG == game.pass_index).any() for game in games)
    config = tmp_path_factory.mktemp("katago") / "gtp.cfg"
    config.write_text(CONFIG)
    command = [Path(sys.prefix, "bin", "katago"), "gtp", "-config", config]
    output = subprocess.run(
        [*command, "-model", teacher_file("b10c128")],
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


def test_the_teacher_agrees_with_katago(native, judged):
    teacher = Teacher(native, teacher_file("b10c128"))
    for position, words in judged:
        labels = teacher([position])
        size, side = position.size, 1 if position.white_to_move else -1
        policy = torch.cat([board(words, "policy", size), numbers(words, "policyPass")])
        win = numbers(words, "whiteWin" if position.white_to_move else "whiteLoss")
        ownership = side * board(words, "whiteOwnership", size)
        # The engine rounds the network to bytes. A wrong input or a turned board costs far more.
        assert (labels.log_policy[0].exp() - policy).abs().sum() < 0.1
        assert (labels.win_rate - win - numbers(words, "noResult") / 2).abs() < 0.02
        assert (labels.lead - side * numbers(words, "whiteLead")).abs() < 0.6
        assert (labels.ownership[0] - ownership).abs().mean() < 0.01


def nine_by_nine(*moves):
    """Black starts, and the colours alternate."""
    position = Position(square(9), 7.5, np.zeros(0, np.int16), False)
    for move in moves:
        position = position.after(move)
    return position


def test_the_teacher_sees_no_pass_and_no_move_before_one(teacher):
    passing = 81
    labels = teacher(
        [
            nine_by_nine(20, 60, 24, passing, 56, 40),
            nine_by_nine(24, passing, 20, 60, passing, passing, 56, 40),
            nine_by_nine(24, passing, 20, 60, 56, 40),
        ]
    )
    for tensor in labels.tensors():
        assert torch.equal(tensor[0], tensor[1])
        assert not torch.equal(tensor[0], tensor[2])


def test_only_stones_suicide_and_retaking_a_ko_are_marked_illegal(teacher):
    # Black's last move takes White's stone on 10, and White on 0 would have no liberty.
    position = nine_by_nine(1, 2, 9, 12, 19, 20, 80, 10, 11)
    illegal = (teacher([position]).log_policy[0] < ILLEGAL_LOGIT / 2).nonzero().flatten()
    assert illegal.tolist() == [0, 1, 2, 9, 10, 11, 12, 19, 20, 80]


def test_b28_teaches(native):
    labels = Teacher(native, teacher_file("b28"))([replace(nine_by_nine(), komi=0.5)])
    # The fair komi on 9x9 is about 7.
    assert labels.lead.item() == pytest.approx(6.5, abs=1.5)


def test_a_teacher_that_is_no_katago_network_is_refused_by_name(native, build):
    with pytest.raises(SystemExit, match=r"kosumi\.knn"):
        Teacher(native, teacher_file(str(build.parent / "networks" / "kosumi.knn")))
