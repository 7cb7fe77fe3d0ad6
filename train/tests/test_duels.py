import numpy as np
import pytest

from kosumi_train.labelling import label as labelling
from kosumi_train.labelling.duels import Duel
from kosumi_train.labelling.game_records import GameCollection
from kosumi_train.labelling.mixture import Mixture
from kosumi_train.labelling.shards import Shard
from kosumi_train.position import WHITE_FLAG, Position
from kosumi_train.sizes import square

CORNER = 0


def only_likes(move):
    log_policy = np.full(82, -30, np.float32)
    log_policy[move] = 0
    return log_policy


def after_one_move(native, white_to_move, kosumi_is_white, teachers_lead=0):
    start = Position(square(9), 7.5, np.zeros(0, np.int16), white_to_move)
    network = native.open_network(None)
    line = Duel(start, 5, 1, 0, 1, native, network, kosumi_is_white)
    assert line.advance(only_likes(CORNER), teachers_lead, False, np.random.default_rng(0))
    return line.position


@pytest.mark.parametrize("white_to_move", [False, True])
def test_each_side_of_a_duel_chooses_its_own_moves(native, white_to_move):
    teachers = after_one_move(native, white_to_move, not white_to_move).moves
    assert teachers.tolist() == [CORNER + WHITE_FLAG * white_to_move]
    is_white, point = divmod(
        after_one_move(native, white_to_move, white_to_move).moves[0], WHITE_FLAG
    )
    assert is_white == white_to_move
    assert all(2 <= line <= 6 for line in divmod(point, 9))


@pytest.mark.parametrize("kosumi_is_white", [False, True])
def test_the_komi_of_a_duel_does_not_give_away_the_teachers_count(native, kosumi_is_white):
    komis = {after_one_move(native, False, kosumi_is_white, lead).komi for lead in (-12, 12)}
    assert len(komis) == 1


def test_the_search_sees_the_lead_from_the_movers_side(native):
    empty = np.zeros(0, np.int16)
    network = native.open_network(None)
    black, white = (
        native.best_move(
            network, Position(square(9), 20, empty, side), 4, np.random.default_rng(0)
        )[1]
        for side in (False, True)
    )
    assert black < -8
    assert white > 20


def duel_shard(teacher, folder, duellist):
    games = GameCollection(teacher.native)
    labelling.label(teacher, folder, [labelling.FIRST_DUEL_SHARD], games, square(5), duellist)
    shard = Shard(next(folder.glob("*.npz")))
    return [shard.position(index).moves.tolist() for index in range(len(shard))]


def test_the_duellist_plays_the_duels(teacher, build, tmp_path, monkeypatch):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 192)
    networks = build.parent / "networks"
    embedded = duel_shard(teacher, tmp_path / "a", None)
    assert duel_shard(teacher, tmp_path / "b", networks / "kosumi.knn") == embedded
    assert duel_shard(teacher, tmp_path / "c", networks / "ranks-judge.knn") != embedded


def test_a_duellist_that_is_no_network_is_refused_by_name(teacher, checkpoints, tmp_path):
    with pytest.raises(SystemExit, match=r"kosumi\.pt"):
        duel_shard(teacher, tmp_path, checkpoints / "kosumi.pt")


@pytest.mark.parametrize("size", [square(5), square(9)])
def test_fresh_positions_include_a_modest_share_of_duels(native, size):
    network = native.open_network(None)
    mixture = Mixture(native, size, GameCollection(native), network, np.random.default_rng(0))
    lines = [mixture() for _ in range(400)]
    in_duels = sum(line.moves_left for line in lines if isinstance(line, Duel))
    assert 0.1 < in_duels / sum(min(line.moves_left, size.area) for line in lines) < 0.3
