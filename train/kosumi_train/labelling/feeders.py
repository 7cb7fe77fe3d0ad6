"""Processes that find positions and label them, while this one trains."""

from __future__ import annotations

import multiprocessing
import multiprocessing.connection
import os
import signal
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection

import numpy as np
import torch

from ..batch import Batch
from ..sizes import Size, draw_size, positions_in
from .lines import Lines
from .mixture import Mixture, Supply
from .teacher import Teacher


def _batches(
    teacher: Teacher, supply: Supply, points: int, random: np.random.Generator
) -> Iterator[Batch]:
    """Each is one move further along the lines of its board size."""
    native = teacher.native
    duellist = native.open_network(supply.duellist)
    lines: dict[Size, Lines] = {}
    while True:
        size = supply.only_size or draw_size(random)
        if size not in lines:
            mixture = Mixture(native, size, supply.games, duellist, random)
            lines[size] = Lines(mixture, positions_in(points, size), random)
        positions = lines[size].positions()
        labels = teacher(positions)
        yield Batch(native.student_inputs(positions), labels)
        lines[size].advance(labels)


def _feed(pipe: Connection, teacher: Teacher, supply: Supply, points: int, seed: list[int]) -> None:
    # Ctrl-C is the trainer's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The trainer must never wait for a core.
    os.nice(10)
    torch.set_num_threads(1)
    with suppress(BrokenPipeError):
        for batch in _batches(teacher, supply, points, np.random.default_rng(seed)):
            # Arrays are copied through the pipe, where each tensor would take a shared file.
            pipe.send([tensor.numpy() for tensor in batch.tensors()])


class Feeders:
    def __init__(
        self,
        teacher: Teacher,
        supply: Supply,
        device: torch.device,
        count: int,
        points: int,
        seed: int,
    ) -> None:
        """Each of `count` processes supplies about `points` intersections at a time."""
        self.only_size = supply.only_size
        self._device = device
        self._pipes: list[Connection] = []
        self._processes = []
        # A fork of this process would inherit the GPU's state, which it cannot use.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__])
        for number in range(count):
            pipe, far_end = context.Pipe(duplex=False)
            self._pipes.append(pipe)
            arguments = far_end, teacher, supply, points, [2, seed, number]
            self._processes.append(context.Process(target=_feed, args=arguments, daemon=True))
            self._processes[-1].start()
            far_end.close()

    def labelled(self, waits: bool) -> Iterator[Batch]:
        """What the feeders have ready, on the device. If `waits`, at least one batch."""
        ready = multiprocessing.connection.wait(self._pipes, None if waits else 0)
        for pipe in self._pipes:
            if pipe not in ready:
                continue
            try:
                arrays = pipe.recv()
            except (EOFError, OSError):
                raise SystemExit("a process that supplies positions has failed") from None
            yield Batch.of([torch.from_numpy(array).to(self._device) for array in arrays])

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.join()
