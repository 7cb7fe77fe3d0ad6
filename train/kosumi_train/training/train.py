"""Trains the student on a given number of samples. A stopped run resumes from its checkpoint."""

from __future__ import annotations

import math
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from ..network.backend import Backend
from ..network.growth import grown
from ..network.model import Shape, Student, block_letters
from ..network.rank_model import RankModel
from ..sizes import positions_in
from .course import Course
from .soap import Soap

_STEP_PER_RATE = 0.2
"""The optimiser's step for each unit of `--rate`."""
_WARM_UP_STEPS = 100
_LONGEST_GRADIENT = 5.0
"""One wild batch would otherwise steer the momentum for dozens of steps."""
_CHECKPOINT_SECONDS = 120


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    samples: int
    rate: float
    batch: int = 64
    """Positions on 19x19. A batch of a smaller board has about as many points."""
    initial: Path | None = None
    """A checkpoint to continue from, in place of random weights."""
    model: type[Student] = Student


def _read_checkpoint(path: Path) -> tuple[Shape, dict[str, Any]]:
    checkpoint = torch.load(path, map_location="cpu")
    shape = checkpoint["shape"]
    inner = shape.get("inner", shape["channels"])
    return Shape(block_letters(shape["blocks"]), shape["channels"], inner), checkpoint


def load_student(path: Path, backend: Backend) -> Student:
    shape, checkpoint = _read_checkpoint(path)
    model = RankModel if RankModel.is_in(checkpoint["weights"]) else Student
    student = model(backend, shape)
    student.load_weights(checkpoint["weights"])
    return student


class Training:
    def __init__(self, recipe: Recipe, backend: Backend, checkpoint: Path) -> None:
        torch.manual_seed(0)
        self._recipe = recipe
        self._checkpoint = checkpoint
        self.student = recipe.model(backend, recipe.shape)
        if recipe.initial and not checkpoint.exists():
            self.student = grown(load_student(recipe.initial, backend), self.student)
        parameters = list(self.student.parameters())
        lengths = [parameter.numel() for parameter in parameters]
        self._gradient = torch.zeros(sum(lengths), device=backend.device)
        for parameter, part in zip(parameters, self._gradient.split(lengths), strict=True):
            parameter.grad = part.view(parameter.shape)
        self._optimiser = Soap(parameters)
        self.steps = 0
        self.samples = 0
        if checkpoint.exists():
            self._resume()
        torch.manual_seed(self.steps)

    @property
    def is_finished(self) -> bool:
        return self.samples >= self._recipe.samples

    def run(self, course: Course, threads: int = 1, seconds: float = math.inf) -> None:
        """Until it is finished or `seconds` have passed. Each thread takes a part of the batch."""
        end = time.monotonic() + seconds
        # The native layers release Python's lock.
        with ThreadPoolExecutor(
            threads, initializer=lambda: torch.set_flush_denormal(True)
        ) as pool:
            while not self.is_finished and (started := time.monotonic()) < end:
                samples_before = self.samples
                pause = min(end, started + _CHECKPOINT_SECONDS)
                while not self.is_finished and time.monotonic() < pause:
                    size = course.next_size()
                    count = positions_in(self._recipe.batch * 19 * 19 // threads, size)
                    part = partial(course.gradient, self.student, size)
                    parts = pool.map(part, [count] * threads) if threads > 1 else [part(count)]
                    self._step(torch.stack(list(parts)).mean(0), count * threads)
                self._save()
                self._report(course, (self.samples - samples_before) / (time.monotonic() - started))

    def _step(self, gradient: Tensor, samples: int) -> None:
        warmth = min(1.0, (self._optimiser.steps + 1) / _WARM_UP_STEPS)
        rate = self._recipe.rate * warmth * (1 - self.samples / self._recipe.samples)
        self._gradient.copy_(gradient * (_LONGEST_GRADIENT / gradient.norm()).clamp_max(1))
        self._optimiser.step(rate * _STEP_PER_RATE)
        self.steps += 1
        self.samples += samples

    def _report(self, course: Course, rate: float) -> None:
        done = min(1, self.samples / self._recipe.samples)
        report = course.report(self.student, thorough=self.is_finished)
        print(f"{done:.0%}: {self.samples} samples, {rate:.0f}/s, {report}", flush=True)

    def _save(self) -> None:
        if not all(parameter.isfinite().all() for parameter in self.student.parameters()):
            raise SystemExit("the weights have overflowed: go on with a lower --rate")
        checkpoint: dict[str, Any] = {
            "shape": asdict(self.student.shape),
            "weights": self.student.state_dict(),
            "progress": {"steps": self.steps, "samples": self.samples},
        }
        if not self.is_finished:
            checkpoint["soap"] = self._optimiser.state()
        self._checkpoint.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self._checkpoint.with_suffix(".tmp")
        torch.save(checkpoint, unfinished)
        unfinished.replace(self._checkpoint)

    def _resume(self) -> None:
        shape, checkpoint = _read_checkpoint(self._checkpoint)
        if shape != self._recipe.shape:
            raise SystemExit(
                f"{self._checkpoint} has --blocks {shape.blocks} --channels {shape.channels}"
                f" --inner {shape.inner}: give those to resume it, or another --name"
            )
        self.student.load_weights(checkpoint["weights"])
        self.steps, self.samples = (checkpoint["progress"][key] for key in ("steps", "samples"))
        # A checkpoint of an earlier release has another optimiser's state, so this one warms up.
        if "soap" in checkpoint:
            self._optimiser.restore(checkpoint["soap"])
