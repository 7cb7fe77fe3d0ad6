"""The command line behind scripts/train."""

from __future__ import annotations

import math
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import torch

from .exporting.agreement import compare_with_float
from .exporting.export import export
from .exporting.reference import write_reference
from .imitation.people import PeopleCourse, PlayedMoves
from .imitation.problem_file import read_problems, unlike
from .imitation.problems import FramedProblems, ProblemCourse
from .imitation.ranked_games import read_ranked_games
from .labelling.feeders import Feeders
from .labelling.game_records import GameCollection
from .labelling.label import (
    FIRST_DOUBT_SHARD,
    FIRST_DUEL_SHARD,
    FIRST_ENDING_SHARD,
    FIRST_OBLONG_SHARD,
    FIRST_SIEGE_SHARD,
    label,
)
from .labelling.mixture import Supply
from .labelling.teacher import Teacher, teacher_file
from .native import Native
from .network.backend import Backend
from .network.model import Student
from .network.rank_model import RankModel
from .options import parse_options
from .sizes import positions_in
from .training.course import TeacherCourse
from .training.dataset import TrainingSet
from .training.fresh import FreshPositions
from .training.train import Recipe, Training, load_student

_SHARDS_FOR_EXPORT = 6
"""The three that are held out, and three to choose the steps of the activations by."""
_LOPSIDED_POSITIONS = 1000
_MOST_LINES_PER_FEEDER = 64
"""With more, whole games would advance too slowly to reach their ends in a short run."""


def _teacher(options: Namespace, backend: Backend) -> Teacher:
    return Teacher(backend.native, teacher_file(options.teacher))


def _games(options: Namespace, backend: Backend) -> GameCollection:
    return GameCollection(backend.native, options.games, options.exclude)


def _label_shards(options: Namespace, backend: Backend, numbers: Sequence[int]) -> None:
    teacher, games = _teacher(options, backend), _games(options, backend)
    label(
        teacher,
        options.shard_folder,
        numbers,
        games,
        options.size,
        options.duellist,
        options.shard_length,
    )


def _label(options: Namespace, backend: Backend) -> None:
    endings = range(FIRST_ENDING_SHARD, FIRST_ENDING_SHARD + options.endings)
    sieges = range(FIRST_SIEGE_SHARD, FIRST_SIEGE_SHARD + options.sieges)
    duels = range(FIRST_DUEL_SHARD, FIRST_DUEL_SHARD + options.duels)
    doubts = range(FIRST_DOUBT_SHARD, FIRST_DOUBT_SHARD + options.doubts)
    oblongs = range(FIRST_OBLONG_SHARD, FIRST_OBLONG_SHARD + options.oblongs)
    numbers = [*range(options.shards), *endings, *sieges, *duels, *doubts, *oblongs]
    _label_shards(options, backend, numbers[options.worker :: options.workers])


def _played_moves(options: Namespace, backend: Backend, part: str, seed: int = 0) -> PlayedMoves:
    games = read_ranked_games(backend.native, options.ranked, part)
    moves = PlayedMoves(games, backend, np.random.default_rng(seed))
    if len(moves) == 0:
        raise SystemExit(
            f"--ranked: {options.ranked} has no {part} games in files such as 9x9.sgfs.xz"
        )
    return moves


def _problem_course(options: Namespace, backend: Backend, seed: int = 0) -> ProblemCourse:
    problems = read_problems(options.problems)
    held_out = [problem for problem in problems if problem.part != "training"]
    usable = unlike([problem for problem in problems if problem.part == "training"], held_out)
    training = FramedProblems(usable, backend)
    validation = FramedProblems((p for p in held_out if p.part == "validation"), backend)
    if len(training) == 0 or len(validation) == 0:
        raise SystemExit(f"--problems: {options.problems} has too few problems")
    return ProblemCourse(training, validation, np.random.default_rng(seed))


def _train(options: Namespace, backend: Backend, is_fresh: bool) -> bool:
    """Whether the training is finished."""
    batch = options.batch or (64 if backend.device.type == "cpu" else 1024)
    model = RankModel if options.ranked else Student
    recipe = Recipe(options.shape, options.samples, options.rate, batch, options.initial, model)
    training = Training(recipe, backend, options.checkpoint)
    if training.is_finished:
        return True
    random = np.random.default_rng(training.steps)
    seconds = 60 * (options.minutes or math.inf)
    if options.ranked:
        moves = _played_moves(options, backend, "training", training.steps)
        course = PeopleCourse(moves, _played_moves(options, backend, "validation"), random)
        training.run(course, options.threads, seconds)
    elif options.problems:
        training.run(_problem_course(options, backend, training.steps), options.threads, seconds)
    elif is_fresh:
        supply = Supply(_games(options, backend), options.size, options.duellist)
        count = options.feeders or backend.native.core_count()
        points = min(batch, _MOST_LINES_PER_FEEDER) * 19 * 19
        teacher = _teacher(options, backend)
        feeders = Feeders(teacher, supply, backend.device, count, points, training.steps)
        with closing(feeders):
            source = FreshPositions(feeders, int(options.pool * 2**30), options.reuse, random)
            training.run(TeacherCourse(source), seconds=seconds)
    else:
        shards = TrainingSet(options.shard_folder, backend, random, not options.no_retries)
        training.run(TeacherCourse(shards), options.threads, seconds)
    return training.is_finished


def _export_student(options: Namespace, backend: Backend, student: Student, network: Path) -> None:
    shards = options.shard_folder
    if len(list(shards.glob("*.npz"))) < _SHARDS_FOR_EXPORT:
        _label_shards(options, backend, range(_SHARDS_FOR_EXPORT))
    cpu = Backend.choose(backend.native)
    source = TrainingSet(shards, cpu, np.random.default_rng(0))
    sizes = (source.next_size() for _ in range(100))
    batches = (source.draw(size, positions_in(8000, size))[0].inputs for size in sizes)
    extremes = (batch.inputs for batch in source.lopsided(_LOPSIDED_POSITIONS))
    export(student, batches, network, options.bits, options.size, extremes)
    for line in compare_with_float(student, network, shards, cpu):
        print(line)
    print(f"wrote {network}: try it with scripts/run --network {network}")


def _export(options: Namespace, backend: Backend) -> None:
    if not options.checkpoint.exists():
        raise SystemExit(f"{options.checkpoint} does not exist: train first")
    cpu = Backend.choose(backend.native)
    student = load_student(options.checkpoint, cpu)
    if isinstance(student, RankModel) != bool(options.ranked):
        raise SystemExit(f"{options.checkpoint}: give --ranked for a rank model, and only for one")
    network = options.checkpoint.with_suffix(".knn")
    if options.ranked:
        moves = _played_moves(options, cpu, "validation")
        sizes = moves.sizes * 50
        export(student, (moves.draw(s, positions_in(8000, s)).inputs for s in sizes), network)
        print(f"wrote {network}")
    elif options.problems:
        course = _problem_course(options, cpu)
        sizes = [course.next_size() for _ in range(100)]
        export(student, (course.draw(s, positions_in(8000, s))[0] for s in sizes), network)
        print(f"wrote {network}")
    else:
        _export_student(options, backend, student, network)
    if options.reference:
        write_reference(student, cpu.native, options.reference, options.size)


def main() -> None:
    options = parse_options()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    backend = Backend.choose(Native(options.library), options.device, options.plain_layers)
    is_fresh = backend.device.type != "cpu" if options.fresh is None else options.fresh
    needs_shards = not (is_fresh or options.ranked or options.problems)
    if options.stage == "label" or (options.stage == "all" and needs_shards):
        _label(options, backend)
    if options.stage in ("all", "train") and not _train(options, backend, is_fresh):
        print(f"stopped after {options.minutes} minutes: run the same command to go on")
    elif options.stage in ("all", "export"):
        _export(options, backend)


if __name__ == "__main__":
    main()
