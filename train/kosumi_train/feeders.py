"""Processes that play lines and compute their inputs, while this one runs the teacher on them.

A feeder and the teacher take turns on one buffer of shared memory. The pipe between them carries
only the layout of a batch one way, and a signal to go on the other.
"""

from __future__ import annotations

import math
import multiprocessing.connection
import os
import signal
from collections import deque
from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import Any

import numpy as np
import torch
import torch.multiprocessing
from torch import Tensor

from .batch import Batch, Labels, StudentInputs, TeacherInputs
from .lines import Lines
from .mixture import Mixture, Supply
from .native import Native
from .sizes import draw_size
from .source import positions_in
from .teacher import Teacher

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


def _cuda_runtime() -> Any:
    return torch.cuda.cudart()  # type: ignore[no-untyped-call]


def _overwrite(targets: list[Tensor], sources: list[Tensor]) -> None:
    for old, new in zip(targets, sources, strict=True):
        old.copy_(new, non_blocking=new.is_cuda)


def _take_turn(pipe: Connection, buffer: Tensor, native: Native, lines: Lines) -> bool:
    """Plays one move in each line. False once the trainer has gone."""
    positions = lines.positions()
    inputs = native.teacher_inputs(positions).tensors()
    inputs += native.student_inputs(positions).tensors()
    count, area = len(positions), positions[0].size ** 2
    label_shapes = (count, area + 1), (count,), (count,), (count, area)
    layout: Layout = [(tuple(tensor.shape), tensor.dtype) for tensor in inputs]
    layout += [(shape, torch.float32) for shape in label_shapes]
    exchange = _Exchange(buffer, layout)
    _overwrite(exchange.tensors[: len(inputs)], inputs)
    try:
        pipe.send(layout)
        pipe.recv()
    except (EOFError, OSError):
        return False
    lines.advance(exchange.labels)
    return True


def _feed(
    pipe: Connection, buffer: Tensor, native: Native, supply: Supply, points: int, seed: list[int]
) -> None:
    # Ctrl-C is the trainer's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The trainer must never wait for a core.
    os.nice(10)
    torch.set_num_threads(1)
    random = np.random.default_rng(seed)
    lines: dict[int, Lines] = {}
    with native.opened(supply.duellist) as duellist:
        while True:
            size = supply.only_size or draw_size(random)
            if size not in lines:
                mixture = Mixture(native, size, supply.games, duellist, random)
                lines[size] = Lines(mixture, positions_in(points, size), random)
            if not _take_turn(pipe, buffer, native, lines[size]):
                return


class Feeders:
    def __init__(
        self, teacher: Teacher, supply: Supply, count: int, points: int, seed: int
    ) -> None:
        """Each of `count` processes supplies about `points` intersections at a time."""
        self._teacher = teacher
        self.only_size = supply.only_size
        self._buffers: dict[Connection, Tensor] = {}
        self._processes = []
        self._on_gpu = self._device.type == "cuda"
        self._awaiting_labels: deque[tuple[Connection, torch.Event | None]] = deque()
        # A fork of this process would inherit the GPU's state, which it cannot use.
        context = torch.multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__])
        for number in range(count):
            pipe, far_end = context.Pipe()
            buffer = torch.empty(points * _BUFFER_BYTES_PER_POINT, dtype=torch.uint8)
            self._buffers[pipe] = buffer.share_memory_()
            if self._on_gpu:
                # Only copies from and to locked memory leave Python free to queue more work.
                _cuda_runtime().cudaHostRegister(buffer.data_ptr(), len(buffer), 0)
            native, seeds = teacher.backend.native, [2, seed, number]
            arguments = far_end, buffer, native, supply, points, seeds
            self._processes.append(context.Process(target=_feed, args=arguments, daemon=True))
            self._processes[-1].start()
            far_end.close()

    def labelled(self, waits: bool) -> Iterator[Batch]:
        """What the feeders have ready, on the teacher's device. If `waits`, at least one batch."""
        self._release(waits)
        ready = multiprocessing.connection.wait(list(self._buffers), None if waits else 0)
        for pipe, buffer in self._buffers.items():
            if pipe not in ready:
                continue
            try:
                exchange = _Exchange(buffer, pipe.recv())
            except EOFError:
                raise SystemExit("a process that supplies positions has failed") from None
            labels = self._teacher(exchange.teacher_inputs.map(self._to_device))
            inputs = exchange.student_inputs.map(self._to_device)
            _overwrite(exchange.labels.tensors(), labels.tensors())
            copied = torch.accelerator.current_stream().record_event() if self._on_gpu else None
            self._awaiting_labels.append((pipe, copied))
            self._release(waits=False)
            yield Batch(inputs, labels)

    def _release(self, waits: bool) -> None:
        """Lets those feeders go on whose labels have arrived."""
        while self._awaiting_labels:
            pipe, copied = self._awaiting_labels[0]
            if copied is not None and waits:
                copied.synchronize()
            if copied is not None and not copied.query():
                return
            self._awaiting_labels.popleft()
            pipe.send(None)

    def _to_device(self, tensor: Tensor) -> Tensor:
        return tensor.to(self._device, non_blocking=self._on_gpu, copy=True)

    @property
    def _device(self) -> torch.device:
        return self._teacher.backend.device

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.join()
        if self._on_gpu:
            torch.cuda.synchronize()
            for buffer in self._buffers.values():
                _cuda_runtime().cudaHostUnregister(buffer.data_ptr())
