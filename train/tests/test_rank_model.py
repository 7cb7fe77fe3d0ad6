"""The model of what people play, on a few made-up games."""

import lzma
import struct

import numpy as np
import pytest

from kosumi_train.exporting.export import export
from kosumi_train.imitation.people import PeopleCourse, PlayedMoves, policy_logits
from kosumi_train.imitation.ranked_games import part_of, read_ranked_games
from kosumi_train.network.model import Shape
from kosumi_train.network.rank_model import RankModel
from kosumi_train.sizes import square
from kosumi_train.training.train import Recipe, Training, load_student


def write_games(folder, games):
    with lzma.open(folder / "5x5.sgfs.xz", "wt") as file:
        file.writelines(f"(;SZ[5]{game})\n" for game in games)


def all_games(native, folder):
    parts = "training", "validation", "test"
    return [game for part in parts for game in read_ranked_games(native, folder, part)]


def test_a_tenth_of_the_games_is_set_aside_whatever_the_line_ending():
    games = [b"(;GN[%d])" % number for number in range(4000)]
    assert [part_of(game) for game in games].count("test") == pytest.approx(400, abs=60)
    assert all(part_of(game) == part_of(game + b"\r") for game in games)


def test_handicap_stones_are_not_moves_and_each_side_has_its_rank(backend, tmp_path):
    write_games(tmp_path, ["BR[12k]WR[2d]HA[2]AB[bb][dd];W[cc]"])
    moves = PlayedMoves(all_games(backend.native, tmp_path), backend, np.random.default_rng(0))
    batch = moves.draw(square(5), 3)
    assert (len(moves), batch.moves.tolist(), batch.inputs.rank.tolist()) == (1, [12] * 3, [31] * 3)


def test_a_game_without_ranks_is_named(native, tmp_path):
    write_games(tmp_path, ["BR[1k]WR[1k];B[cc]", "BR[1k]WR[?];B[cc]"])
    with pytest.raises(SystemExit, match=r"5x5.sgfs.xz:2: WR is not a rank"):
        all_games(native, tmp_path)


def test_the_model_learns_what_each_rank_plays(backend, tmp_path):
    write_games(tmp_path, ["BR[25k]WR[25k];B[aa]", "BR[5d]WR[5d];B[cc]"])
    random = np.random.default_rng(0)
    moves = PlayedMoves(all_games(backend.native, tmp_path), backend, random)
    recipe = Recipe(Shape("c", 16, 16), samples=3000, rate=0.05, batch=5, model=RankModel)
    Training(recipe, backend, tmp_path / "ranks.pt").run(PeopleCourse(moves, moves, random))

    model = load_student(tmp_path / "ranks.pt", backend)
    inputs = moves.draw(square(5), 20).inputs
    takes_centre = policy_logits(model, inputs).argmax(1) == 12
    assert takes_centre.tolist() == (inputs.rank > 30).tolist()
    export(model, [inputs], tmp_path / "ranks.knn")
    assert struct.unpack_from("<I", (tmp_path / "ranks.knn").read_bytes(), 8) == (4,)
