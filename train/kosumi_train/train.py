"""Trains the student for a given CPU time. A stopped run resumes from its last checkpoint."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .dataset import Batch, Sample, TrainingSet, held_out_batches, make_batch
from .growth import grown
from .loss import losses, top_move_agreement, total
from .model import Shape, Student, block_letters
from .muon import Muon
from .native import Native
from .retries import Retries, misjudged_points

_POINTS_PER_BATCH = 64 * 19 * 19
_ADAM_RATE_RATIO = 0.2
_WARM_UP_STEPS = 100
_CHECKPOINT_SECONDS = 240


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    minutes: float
    rate: float
    initial: Path | None
    """A checkpoint to continue from, in place of random weights."""
    threads: int = 1


def load_student(path: Path, native: Native) -> Student:
    checkpoint = torch.load(path)
    shape = Shape(block_letters(checkpoint["shape"]["blocks"]), checkpoint["shape"]["channels"])
    student = Student(native, shape)
    student.load_weights(checkpoint["weights"])
    return student


@torch.no_grad()
def measure(student: Student, batches: Iterable[Batch]) -> str:
    """Losses and agreement with the teacher's first move, a line for each board size."""
    results: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for batch in batches:
        prediction = student(batch.inputs)
        terms = losses(prediction, batch)
        terms["top move"] = top_move_agreement(prediction.policy_logits, batch)
        for name, value in terms.items():
            results[batch.size][name].append(float(value))
    return "\n".join(
        f"  {size}x{size}: " + ", ".join(f"{name} {np.mean(v):.4f}" for name, v in terms.items())
        for size, terms in sorted(results.items())
    )


@torch.no_grad()
def silent_channels(student: Student, batch: Batch) -> list[int]:
    """For each block, the inner channels that fire nowhere in the batch, and so learn nothing."""
    counts: list[int] = []

    def count(_conv: torch.nn.Module, arguments: tuple[Tensor, ...]) -> None:
        counts.append(int((arguments[0].amax((0, 1, 2)) <= 0).sum()))

    seconds = [block.get_submodule("second") for block in student.blocks]
    hooks = [conv.register_forward_pre_hook(count) for conv in seconds]
    student(batch.inputs)
    for hook in hooks:
        hook.remove()
    return counts


class _Run:
    def __init__(self, recipe: Recipe, native: Native) -> None:
        torch.manual_seed(0)
        self.recipe = recipe
        self._native = native
        # Threads take a part of the batch each. The layers release Python's lock.
        self._pool = ThreadPoolExecutor(recipe.threads)
        self.student = Student(native, recipe.shape)
        if recipe.initial:
            self.student = grown(load_student(recipe.initial, native), self.student)
        named = dict(self.student.named_parameters())
        convs = {n for n, p in named.items() if p.dim() == 4 and not n.startswith("points")}
        self.muon = Muon([p for n, p in named.items() if n in convs])
        others = [p for n, p in named.items() if n not in convs]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.02, fused=True)
        self._retries = Retries(np.random.default_rng(0))
        self.progress = {"seconds": 0.0, "steps": 0, "samples": 0}

    @property
    def fraction_done(self) -> float:
        return self.progress["seconds"] / (self.recipe.minutes * 60)

    def _gradients(self, samples: list[Sample]) -> tuple[tuple[Tensor, ...], list[float]]:
        """Also how far each sample was misjudged."""
        # The setting is per thread.
        torch.set_flush_denormal(True)
        batch = make_batch(self._native, samples)
        prediction = self.student(batch.inputs)
        loss = total(losses(prediction, batch))
        gradients = torch.autograd.grad(loss, list(self.student.parameters()))
        return gradients, misjudged_points(prediction.ownership_logits, batch)

    def step(self, training_set: TrainingSet) -> None:
        started = time.process_time()
        warmth = min(1.0, (self.progress["steps"] + 1) / _WARM_UP_STEPS)
        rate = self.recipe.rate * warmth * (1 - self.fraction_done)
        threads = self.recipe.threads
        size = training_set.pick_size()
        parts = [training_set.samples(size, _POINTS_PER_BATCH // threads) for _ in range(threads)]
        parts = [self._retries.mixed_into(part) for part in parts]
        results = list(self._pool.map(self._gradients, parts))
        for part, (_, errors) in zip(parts, results, strict=True):
            self._retries.add(part, errors)
        gradients = zip(*(gradients for gradients, _ in results), strict=True)
        for parameter, shares in zip(self.student.parameters(), gradients, strict=True):
            parameter.grad = torch.stack(shares).mean(0)
        # One wild batch would otherwise steer the momentum for dozens of steps.
        torch.nn.utils.clip_grad_norm_(self.student.parameters(), 5.0, error_if_nonfinite=True)
        self.muon.step(rate)
        self.adam.param_groups[0]["lr"] = rate * _ADAM_RATE_RATIO
        self.adam.step()
        self.progress["steps"] += 1
        self.progress["samples"] += sum(map(len, parts))
        self.progress["seconds"] += time.process_time() - started

    def save(self, path: Path, positions: dict[int, int]) -> None:
        checkpoint: dict[str, Any] = {
            "shape": asdict(self.student.shape),
            "weights": self.student.state_dict(),
            "progress": self.progress,
            "positions": positions,
        }
        if self.fraction_done < 1:
            checkpoint |= {"muon": self.muon.momenta, "adam": self.adam.state_dict()}
        unfinished = path.with_suffix(".tmp")
        torch.save(checkpoint, unfinished)
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        checkpoint = torch.load(path)
        self.student.load_weights(checkpoint["weights"])
        self.progress = checkpoint["progress"]
        has_every_layer = checkpoint["weights"].keys() == self.student.state_dict().keys()
        if "muon" in checkpoint and has_every_layer:
            self.muon.momenta = checkpoint["muon"]
            self.adam.load_state_dict(checkpoint["adam"])


def train(recipe: Recipe, shards: Path, checkpoint: Path, native: Native) -> None:
    run = _Run(recipe, native)
    if checkpoint.exists():
        run.resume(checkpoint)
    training_set = TrainingSet(shards, native, np.random.default_rng(int(run.progress["steps"])))
    quick_check = list(held_out_batches(shards, native, 384))
    while run.fraction_done < 1:
        pause_at = run.progress["seconds"] + _CHECKPOINT_SECONDS
        while run.fraction_done < 1 and run.progress["seconds"] < pause_at:
            run.step(training_set)
        run.save(checkpoint, training_set.counts())
        positions = sum(training_set.counts().values())
        print(f"{run.fraction_done:.0%}: {run.progress['samples']} samples, {positions} positions")
        print("  silent channels:", *silent_channels(run.student, training_set.batch(8000)))
        print(measure(run.student, quick_check), flush=True)
        training_set.refresh()
    print("held out:\n" + measure(run.student, held_out_batches(shards, native, 8000)))
