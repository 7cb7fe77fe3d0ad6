"""Processes that play lines and compute their inputs, while this one runs the teacher on them.

A feeder and the teacher take turns on one buffer of shared memory. The pipe between them carries
only the layout of a batch one way, and a signal to go on the other.
"""

from __future__ import annotations

import math
import multiprocessing.connection
import signal
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection

import numpy as np
import torch
import torch.multiprocessing
from torch import Tensor

from .batch import Batch, Labels, StudentInputs, TeacherInputs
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
_BUFFER_BYTES_PER_POINT = 104
"""Both networks' inputs and the labels take 99, and each position a few more."""

Layout = list[tuple[tuple[int, ...], torch.dtype]]


class _Exchange:
    """Views of a buffer. Each shared tensor holds a file open, so there are few."""

    def __init__(self, buffer: Tensor, layout: Layout) -> None:
        self.tensors = []
        for shape, dtype in layout:
            length = math.prod(shape) * dtype.itemsize
            self.tensors.append(buffer[:length].view(dtype).view(shape))
            buffer = buffer[length + -length % 8 :]
        self.teacher_inputs = TeacherInputs(*self.tensors[:3])
        self.student_inputs = StudentInputs(*self.tensors[3:-4])
        self.labels = Labels(*self.tensors[-4:])


def _overwrite(targets: list[Tensor], sources: list[Tensor]) -> None:
    for old, new in zip(targets, sources, strict=True):
        old.copy_(new)


def _mixture(source: LineSource, random: np.random.Generator) -> Callable[[], Line]:
    def start() -> Line:
        draw = random.random()
        if draw < _SIEGE_SHARE:
            return source.siege()
        return source.ending() if draw > 1 - _ENDING_SHARE and source.has_endings else source()

    return start


def _feed(
    pipe: Connection,
    buffer: Tensor,
    native: Native,
    games: GameCollection,
    points: int,
    seed: list[int],
) -> None:
    # Ctrl-C is the trainer's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    torch.set_num_threads(1)
    random = np.random.default_rng(seed)
    lines: dict[int, Lines] = {}
    while True:
        size = draw_size(random)
        if size not in lines:
            own_games = games.of_size(size, held_out=False)
            source = LineSource(native, size, own_games, random, _EXCURSION_MOVES)
            lines[size] = Lines(_mixture(source, random), positions_in(points, size), random)
        positions = lines[size].positions()
        inputs = native.teacher_inputs(positions).tensors()
        inputs += native.student_inputs(positions).tensors()
        count = len(positions)
        label_shapes = (count, size * size + 1), (count,), (count,), (count, size * size)
        layout: Layout = [(tuple(tensor.shape), tensor.dtype) for tensor in inputs]
        layout += [(shape, torch.float32) for shape in label_shapes]
        exchange = _Exchange(buffer, layout)
        _overwrite(exchange.tensors[: len(inputs)], inputs)
        try:
            pipe.send(layout)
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
        self._buffers: dict[Connection, Tensor] = {}
        self._processes = []
        # A forked process would inherit the GPU's state, which it cannot use.
        context = torch.multiprocessing.get_context("spawn")
        for number in range(count):
            pipe, far_end = context.Pipe()
            buffer = torch.empty(points * _BUFFER_BYTES_PER_POINT, dtype=torch.uint8)
            self._buffers[pipe] = buffer.share_memory_()
            arguments = far_end, buffer, teacher.backend.native, games, points, [2, seed, number]
            self._processes.append(context.Process(target=_feed, args=arguments, daemon=True))
            self._processes[-1].start()
            far_end.close()

    def labelled(self, waits: bool) -> Iterator[Batch]:
        """What the feeders have ready, on the teacher's device. If `waits`, at least one batch."""
        ready = multiprocessing.connection.wait(list(self._buffers), None if waits else 0)
        for pipe, buffer in self._buffers.items():
            if pipe not in ready:
                continue
            try:
                exchange = _Exchange(buffer, pipe.recv())
            except EOFError:
                raise SystemExit("a process that supplies positions has failed") from None
            labels = self._teacher(exchange.teacher_inputs)
            inputs = exchange.student_inputs.map(lambda x: x.to(self._device, copy=True))
            _overwrite(exchange.labels.tensors(), labels.tensors())
            pipe.send(None)
            yield Batch(inputs, labels)

    @property
    def _device(self) -> torch.device:
        return self._teacher.backend.device

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.join()
