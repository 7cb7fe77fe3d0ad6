import numpy as np
import pytest
import torch

from kosumi_train.labelling import label as labelling
from kosumi_train.labelling.doubts import Doubt, doubt, misjudged_points
from kosumi_train.labelling.game_records import GameCollection
from kosumi_train.labelling.lines import Lines, LineSource
from kosumi_train.sizes import square


def test_only_large_errors_count_as_misjudged():
    teachers = torch.tensor([1.0, 1.0, -1.0, 0.0])
    assert misjudged_points(torch.tensor([0.6, -1.0, 0.0, 0.3]), teachers) == 3


@pytest.mark.parametrize(("teacher_agrees", "moves_played"), [(True, 0), (False, 1)])
def test_a_line_goes_on_only_while_the_student_is_wrong(
    native, played, teacher_agrees, moves_played
):
    student, start = native.open_network(None), played(square(9), 1)[0]
    lines = Lines(lambda: Doubt(start, 5, 1, 0, 0, native, student), 1, np.random.default_rng(0))
    labels = native.evaluate(student, lines.positions())
    if not teacher_agrees:
        labels.ownership.mul_(-0.8)
    lines.advance(labels)
    assert len(lines.positions()[0].moves) == len(start.moves) + moves_played


def test_doubts_start_after_the_opening_of_a_real_game(native, played):
    source = LineSource(native, square(9), played(square(9), 2), np.random.default_rng(0))
    student = native.open_network(None)
    assert all(10 <= len(doubt(source, student).position.moves) < 40 for _ in range(10))


def test_doubts_need_real_games(teacher, tmp_path):
    with pytest.raises(SystemExit, match="--doubts: --games has no 19x19 game"):
        labelling.label(
            teacher, tmp_path, [labelling.FIRST_DOUBT_SHARD], GameCollection(teacher.native)
        )
