"""Processes that play lines and compute their inputs, while this one runs the teacher on them.

A feeder and the teacher take turns on tensors in shared memory. The pipe between them carries only
the board size one way, and a signal to go on the other.
"""

from __future__ import annotations

import multiprocessing.connection
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection

import numpy as np
import torch
import torch.multiprocessing

from .batch import Batch, Labels, Rows, StudentInputs, TeacherInputs
from .game_records import GameCollection
from .lines import Line, Lines, LineSource
from .native import Native
from .sizes import draw_size
from .source import positions_in
from .teacher import Teacher

_SIEGE_SHARE = 0.04
_ENDING_SHARE = 0.03
_EXCURSION_MOVES = 6
"""Longer than for shards: here labels are cheap, and finding a line's start is the main cost."""


@dataclass(frozen=True)
class _Exchange:
    teacher_inputs: TeacherInputs
    student_inputs: StudentInputs
    labels: Labels


def _shared[T: Rows](rows: T) -> T:
    return rows.map(lambda tensor: tensor.clone().share_memory_())


def _overwrite[T: Rows](target: T, source: T) -> None:
    for old, new in zip(target.tensors(), source.tensors(), strict=True):
        old.copy_(new)


def _mixture(source: LineSource, random: np.random.Generator) -> Callable[[], Line]:
    def start() -> Line:
        draw = random.random()
        if draw < _SIEGE_SHARE:
            return source.siege()
        return source.ending() if draw > 1 - _ENDING_SHARE and source.has_endings else source()

    return start


def _feed(
    pipe: Connection, native: Native, games: GameCollection, points: int, seed: list[int]
) -> None:
    # Ctrl-C is the trainer's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    torch.set_num_threads(1)
    random = np.random.default_rng(seed)
    lines: dict[int, Lines] = {}
    exchanges: dict[int, _Exchange] = {}
    while True:
        size = draw_size(random)
        if size not in lines:
            own_games = games.of_size(size, held_out=False)
            source = LineSource(native, size, own_games, random, _EXCURSION_MOVES)
            lines[size] = Lines(_mixture(source, random), positions_in(points, size), random)
        positions = lines[size].positions()
        inputs = native.teacher_inputs(positions), native.student_inputs(positions)
        is_new = size not in exchanges
        if is_new:
            shapes = (size * size + 1,), (), (), (size * size,)
            labels = Labels(*(torch.zeros(len(positions), *shape) for shape in shapes))
            exchanges[size] = _Exchange(_shared(inputs[0]), _shared(inputs[1]), _shared(labels))
        exchange = exchanges[size]
        _overwrite(exchange.teacher_inputs, inputs[0])
        _overwrite(exchange.student_inputs, inputs[1])
        try:
            pipe.send((size, exchange if is_new else None))
            pipe.recv()
        except (EOFError, OSError):
            return
        lines[size].advance(exchange.labels)


class Feeders:
    def __init__(
        self, teacher: Teacher, games: GameCollection, count: int, points: int, seed: int
    ) -> None:
        """Each of `count` processes supplies about `points` intersections at a time."""
        self._teacher = teacher
        self._exchanges: dict[Connection, dict[int, _Exchange]] = {}
        self._processes = []
        # A forked process would inherit the GPU's state, which it cannot use.
        context = torch.multiprocessing.get_context("spawn")
        for number in range(count):
            pipe, far_end = context.Pipe()
            arguments = far_end, teacher.backend.native, games, points, [2, seed, number]
            self._processes.append(context.Process(target=_feed, args=arguments, daemon=True))
            self._processes[-1].start()
            far_end.close()
            self._exchanges[pipe] = {}

    def labelled(self, waits: bool) -> Iterator[Batch]:
        """What the feeders have ready, on the teacher's device. If `waits`, at least one batch."""
        ready = multiprocessing.connection.wait(list(self._exchanges), None if waits else 0)
        for pipe, exchanges in self._exchanges.items():
            if pipe not in ready:
                continue
            try:
                size, new_exchange = pipe.recv()
            except EOFError:
                raise SystemExit("a process that supplies positions has failed") from None
            exchange = exchanges.setdefault(size, new_exchange)
            labels = self._teacher(exchange.teacher_inputs)
            inputs = exchange.student_inputs.map(lambda x: x.to(self._device, copy=True))
            _overwrite(exchange.labels, labels)
            pipe.send(None)
            yield Batch(inputs, labels)

    @property
    def _device(self) -> torch.device:
        return self._teacher.backend.device

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.join()
