"""The model of problems' first moves, on a few made-up problems."""

import numpy as np
import pytest

from kosumi_train.imitation.problem_file import Problem, read_problems, unlike
from kosumi_train.imitation.problems import FramedProblems, ProblemCourse
from kosumi_train.network.model import Shape
from kosumi_train.position import WHITE_FLAG
from kosumi_train.training.train import Recipe, Training

HEADER = "id\tsize\tto_play\tblack\twhite\tcorrect_first_moves"
BULKY_FIVE = "five\t19\tW\tA3 B3 C3 C2 D2 D1\tA4 B4 C4 D4 D3 E3 E2 E1\tB1"
TURNED_WITH_ONE_MORE = (
    "copy\t19\tB\tT16 S16 R16 Q16 Q17 P17 P18 P19 O17\tT17 S17 R17 R18 Q18 Q19\tS19"
)
STRAIGHT_THREE = "three\t19\tB\tA2 B2 C2 D2 D1\tA3 B3 C3 D3 E3 E2 E1\tB1"


def problems_of(folder, *rows, start="", ending="\n"):
    path = folder / "problems.tsv"
    path.write_bytes((start + "".join(row + ending for row in (HEADER, *rows))).encode())
    return read_problems(path)


def test_a_fifth_of_the_problems_is_set_aside():
    parts = [Problem(str(number), None, ()).part for number in range(4000)]
    assert parts.count("test") == pytest.approx(800, abs=80)
    assert parts.count("validation") == pytest.approx(400, abs=60)


def test_a_table_from_a_spreadsheet_reads_like_a_plain_one(tmp_path):
    (problem,) = problems_of(tmp_path, BULKY_FIVE, start="\ufeff", ending="\r\n")
    assert (problem.name, problem.answers, problem.position.white_to_move) == ("five", (1,), True)


def test_a_bad_point_is_named_with_its_line(tmp_path):
    with pytest.raises(SystemExit, match=r"problems.tsv:3: K1 is not on the board"):
        problems_of(tmp_path, BULKY_FIVE, "small\t9\tB\tA1\tK1\tB1")


def test_a_near_copy_of_a_problem_that_is_set_aside_is_not_trained_on(tmp_path):
    five, copy, three = problems_of(tmp_path, BULKY_FIVE, TURNED_WITH_ONE_MORE, STRAIGHT_THREE)
    assert [problem.name for problem in unlike([copy, three], [five])] == ["three"]


def test_stones_and_answers_move_to_the_framed_board_together(native, tmp_path):
    (problem,) = problems_of(tmp_path, TURNED_WITH_ONE_MORE)
    framed, places = native.framed(problem.position)
    last = framed.pass_index - 1
    assert framed.size.columns < 19
    assert (places[problem.answers[0]], places[0]) == (last - 1, -1)
    assert last - 3 + WHITE_FLAG in framed.moves


def test_the_model_learns_the_answers_in_every_orientation(backend, tmp_path):
    problems = FramedProblems(problems_of(tmp_path, BULKY_FIVE, STRAIGHT_THREE), backend)
    course = ProblemCourse(problems, problems, np.random.default_rng(0))
    recipe = Recipe(Shape("c", 16, 16), samples=2000, rate=0.05, batch=2)
    training = Training(recipe, backend, tmp_path / "problems.pt")
    assert not course.report(training.student, thorough=True).endswith("top move 1.0000")
    training.run(course)
    assert course.report(training.student, thorough=True).endswith("top move 1.0000")
