"""The options of scripts/train."""

from __future__ import annotations

import argparse
import math
import os
import re
from collections.abc import Callable
from pathlib import Path

from .labelling.label import USUAL_SHARD_LENGTH
from .network.model import Shape, block_letters
from .sizes import square


def _positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"must be above 0, not {text}")
    return float(text)


def _whole(lowest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (float(text).is_integer() and float(text) >= lowest):
            raise argparse.ArgumentTypeError(f"must be a whole number from {lowest}, not {text}")
        return int(float(text))

    return number


def _existing(text: str) -> Path:
    if not Path(text).exists():
        raise argparse.ArgumentTypeError(f"{text} does not exist")
    return Path(text)


def _blocks(text: str) -> str:
    if not re.fullmatch("[cgp]{1,64}", letters := block_letters(text)):
        raise argparse.ArgumentTypeError("must be 1 to 64, or as many of the letters c, g and p")
    return letters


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
    add("--size", type=int, choices=range(3, 20), metavar="3..19", help="learn only this board")
    add("--device", default="auto", help="cpu, cuda, cuda:1 and so on; auto prefers a GPU")
    add("--plain-layers", action="store_true", help="PyTorch's own layers, in 32 bits")

    add = parser.add_argument_group("label").add_argument
    add("--teacher", default="b10c128", help="b6c96, b10c128, b28, or any KataGo network file")
    add("--games", type=_existing, help="a folder of real games, in files such as 19x19.sgfs.xz")
    add("--exclude", type=_existing, help="a folder of SGF files whose games must not be used")
    add("--shards", type=_whole(0), default=64, help="how many")
    add("--shard-length", type=_whole(1), default=USUAL_SHARD_LENGTH, help="positions on 19x19")
    add("--endings", type=_whole(0), default=0, help="further shards, from the ends of --games")
    add("--sieges", type=_whole(0), default=0, help="further shards, of attacks on big groups")
    add("--duels", type=_whole(0), default=0, help="further shards, of Kosumi against the teacher")
    add("--doubts", type=_whole(0), default=0, help="further shards, where Kosumi misjudges groups")
    add("--oblongs", type=_whole(0), default=0, help="further shards, on oblong boards")
    add("--duellist", type=_existing, help="the .knn in duels and doubts, or the embedded one")
    add("--worker", type=_whole(0), default=0, help="this process's number, from 0")
    add("--workers", type=_whole(1), default=1, help="how many processes share the shards")

    add = parser.add_argument_group("train").add_argument
    add("--samples", type=_whole(1), default=2_500_000, help="in the whole run, such as 1e8")
    add("--minutes", type=_positive, help="stop after this long, to resume later")
    add(
        "--blocks",
        type=_blocks,
        default=Shape.blocks,
        help="how many, or a letter each: c plain, g gathering, p pooling",
    )
    widths = range(16, 129, 16)
    add("--channels", type=int, default=Shape.channels, choices=widths, help="the trunk's width")
    add("--inner", type=int, choices=widths, help="a block's width: the trunk's, if not given")
    add("--rate", type=_positive, default=0.01, help="the highest learning rate")
    add("--batch", type=_whole(1), help="positions on 19x19: 64 on a CPU, else 1024, if not given")
    add("--initial", type=_existing, help="a checkpoint to start from")
    add("--no-retries", action="store_true", help="on shards, no misjudged position comes back")
    add("--threads", type=_whole(1), default=1, help="on shards, each takes a part of the batch")

    add = parser.add_argument_group("train on fresh positions").add_argument
    add(
        "--fresh",
        action=argparse.BooleanOptionalAction,
        help="label while training, without shards: on a GPU, if not given",
    )
    add("--feeders", type=_whole(1), help="processes that label: one a core, if not given")
    add("--reuse", type=_positive, default=6, help="the most samples for each labelled position")
    add("--pool", type=_positive, default=4, help="GiB of the device's memory for positions")

    group = parser.add_argument_group("train another model, without a teacher")
    add = group.add_mutually_exclusive_group().add_argument
    add("--ranked", type=_existing, help="a folder of games with both ranks, for the rank model")
    add("--problems", type=_existing, help="a table of problems, for the solver's model")

    add = parser.add_argument_group("export").add_argument
    add("--bits", type=int, choices=(6, 7), default=7, help="of an activation: 6 can be faster")
    add("--reference", type=Path, help="also write the outputs that the C++ tests compare with")
    return parser


def parse_options() -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_args()
    if options.worker >= options.workers:
        parser.error("--worker must be less than --workers")
    options.shape = Shape(options.blocks, options.channels, options.inner or options.channels)
    if options.ranked and options.shape.inner != options.channels:
        parser.error("--inner must equal --channels in a rank model")
    if options.bits == 6 and (options.ranked or options.problems):
        parser.error("--bits 6 is only for the main network")
    if options.size and options.oblongs:
        parser.error("--size keeps to one square board, so it cannot have --oblongs")
    if options.size and (options.ranked or options.problems):
        parser.error("--size is only for the main network")
    options.size = square(options.size) if options.size else None
    suffix = f"-{options.size}" if options.size else ""
    options.shard_folder = options.work_dir / f"shards{suffix}"
    options.checkpoint = options.work_dir / f"{options.name}.pt"
    return options
