"""The command line behind scripts/train."""

from __future__ import annotations

import argparse
import os
import re
from pathlib import Path

import numpy as np
import torch

from .agreement import compare_with_float
from .dataset import TrainingSet
from .export import export
from .label import FIRST_ENDING_SHARD, FIRST_SIEGE_SHARD, label
from .model import Shape, block_letters
from .native import Native
from .reference import write_reference
from .teacher import Teacher
from .teacher_file import TeacherWeights, packaged_network
from .train import Recipe, load_student, train


def _parser() -> argparse.ArgumentParser:
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "kosumi")
    parser = argparse.ArgumentParser(
        "scripts/train",
        description="Labels positions, trains a network and exports it. Every stage resumes.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("stage", nargs="?", choices=["all", "label", "train", "export"], default="all")
    add("--library", type=Path, required=True, help=argparse.SUPPRESS)
    add("--work-dir", type=Path, default=cache, help="holds the shards and checkpoints")
    add("--name", default="student", help="NAME.pt and NAME.knn are written in the work folder")

    add = parser.add_argument_group("label").add_argument
    add("--shards", type=int, default=64, help="how many in all; each takes a minute or two")
    add("--endings", type=int, default=0, help="further shards, from the ends of --games")
    add("--sieges", type=int, default=0, help="further shards, of attacks on big groups")
    add("--worker", type=int, default=0, help="this process's number, from 0")
    add("--workers", type=int, default=1, help="how many processes share the shards")
    add("--teacher", choices=["b10c128", "b6c96"], default="b10c128", help="KataGo g170 network")
    add("--games", type=Path, help="a folder of real games, in files such as 19x19.sgfs.xz")
    add("--exclude", type=Path, help="a folder of SGF files whose games must not be used")

    add = parser.add_argument_group("train").add_argument
    add("--minutes", type=float, default=55, help="of CPU time")
    add("--threads", type=int, default=1, help="each takes a part of the batch")
    add(
        "--blocks",
        type=block_letters,
        default=Shape.blocks,
        help="how many, or a letter each: c plain, g gathering, p pooling",
    )
    add("--channels", type=int, default=Shape.channels, choices=range(16, 129, 16), help="width")
    add("--rate", type=float, default=0.01, help="the highest learning rate")
    add("--initial", type=Path, help="a checkpoint to start from")

    add = parser.add_argument_group("export").add_argument
    add("--reference", type=Path, help="also write the outputs that the C++ tests compare with")
    return parser


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    for name in ("games", "exclude", "initial"):
        if (path := getattr(options, name)) and not path.exists():
            parser.error(f"--{name}: {path} does not exist")
    if not re.fullmatch("[cgp]{1,64}", options.blocks):
        parser.error(
            "--blocks must be 1 to 64, or as many of the letters c, g and p, such as cgpcg"
        )
    if options.threads < 1:
        parser.error("--threads must be at least 1")
    if not 0 <= options.worker < options.workers:
        parser.error("--worker must be at least 0 and less than --workers")

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    native = Native(options.library)
    shards = options.work_dir / "shards"
    checkpoint = options.work_dir / f"{options.name}.pt"

    if options.stage in ("all", "label"):
        teacher = Teacher(TeacherWeights(packaged_network(options.teacher)), native)
        excluded = sorted(options.exclude.rglob("*.sgf")) if options.exclude else []
        endings = range(FIRST_ENDING_SHARD, FIRST_ENDING_SHARD + options.endings)
        sieges = range(FIRST_SIEGE_SHARD, FIRST_SIEGE_SHARD + options.sieges)
        numbers = [*range(options.shards), *endings, *sieges][options.worker :: options.workers]
        label(teacher, shards, numbers, options.games, excluded)
    if options.stage in ("all", "train"):
        shape = Shape(options.blocks, options.channels)
        recipe = Recipe(shape, options.minutes, options.rate, options.initial, options.threads)
        train(recipe, shards, checkpoint, native)
    if options.stage in ("all", "export"):
        if not checkpoint.exists():
            parser.error(f"{checkpoint} does not exist: train first")
        student = load_student(checkpoint, native)
        training_set = TrainingSet(shards, native, np.random.default_rng(0))
        network = checkpoint.with_suffix(".knn")
        export(student, (training_set.batch(8000) for _ in range(100)), network)
        for line in compare_with_float(student, network, shards, native):
            print(line)
        if options.reference:
            write_reference(student, native, options.reference)
        print(f"wrote {network}: try it with scripts/run --network {network}")


if __name__ == "__main__":
    main()
