"""Trains the student for a given CPU time. A stopped run resumes from its last checkpoint."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from .dataset import Batch, TrainingSet, held_out_batches
from .loss import losses, top_move_agreement, total
from .model import Shape, Student
from .muon import Muon
from .native import Native

_POINTS_PER_BATCH = 64 * 19 * 19
_ADAM_RATE_RATIO = 0.2
_WARM_UP_STEPS = 100
_CHECKPOINT_SECONDS = 120


@dataclass(frozen=True)
class Recipe:
    shape: Shape
    minutes: float
    rate: float
    initial: Path | None
    """A checkpoint to continue from, in place of random weights."""


def load_student(path: Path) -> Student:
    checkpoint = torch.load(path)
    student = Student(Shape(**checkpoint["shape"]))
    student.load_state_dict(checkpoint["weights"])
    return student


@torch.no_grad()
def measure(student: Student, batches: Iterable[Batch]) -> str:
    """Losses and agreement with the teacher's first move, a line for each board size."""
    results: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for batch in batches:
        prediction = student(batch.planes, batch.komi, _fastest_type())
        terms = losses(prediction, batch)
        terms["top move"] = top_move_agreement(prediction.policy_logits, batch)
        for name, value in terms.items():
            results[batch.size][name].append(float(value))
    return "\n".join(
        f"  {size}x{size}: " + ", ".join(f"{name} {np.mean(v):.4f}" for name, v in terms.items())
        for size, terms in sorted(results.items())
    )


def _fastest_type() -> torch.dtype:
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class _Run:
    def __init__(self, recipe: Recipe) -> None:
        torch.manual_seed(0)
        self.recipe = recipe
        self.student = load_student(recipe.initial) if recipe.initial else Student(recipe.shape)
        named = dict(self.student.named_parameters())
        convs = {n for n, p in named.items() if p.dim() == 4 and not n.startswith("points")}
        self.muon = Muon([p for n, p in named.items() if n in convs])
        others = [p for n, p in named.items() if n not in convs]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.02, fused=True)
        self.progress = {"seconds": 0.0, "steps": 0, "samples": 0}

    @property
    def fraction_done(self) -> float:
        return self.progress["seconds"] / (self.recipe.minutes * 60)

    def step(self, training_set: TrainingSet) -> None:
        started = time.process_time()
        warmth = min(1.0, (self.progress["steps"] + 1) / _WARM_UP_STEPS)
        rate = self.recipe.rate * warmth * (1 - self.fraction_done)
        batch = training_set.batch(_POINTS_PER_BATCH)
        self.student.zero_grad()
        total(losses(self.student(batch.planes, batch.komi, _fastest_type()), batch)).backward()
        # One wild batch would otherwise steer the momentum for dozens of steps.
        torch.nn.utils.clip_grad_norm_(self.student.parameters(), 5.0, error_if_nonfinite=True)
        self.muon.step(rate)
        self.adam.param_groups[0]["lr"] = rate * _ADAM_RATE_RATIO
        self.adam.step()
        self.progress["steps"] += 1
        self.progress["samples"] += len(batch.komi)
        self.progress["seconds"] += time.process_time() - started

    def save(self, path: Path, positions: dict[int, int]) -> None:
        shape = Shape(len(self.student.blocks), self.student.stem.out_channels)
        checkpoint: dict[str, Any] = {
            "shape": asdict(shape),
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
        self.student.load_state_dict(checkpoint["weights"])
        self.progress = checkpoint["progress"]
        if "muon" in checkpoint:
            self.muon.momenta = checkpoint["muon"]
            self.adam.load_state_dict(checkpoint["adam"])


def train(recipe: Recipe, shards: Path, checkpoint: Path, native: Native) -> None:
    run = _Run(recipe)
    if checkpoint.exists():
        run.resume(checkpoint)
    training_set = TrainingSet(shards, native, np.random.default_rng(int(run.progress["steps"])))
    quick_check = list(held_out_batches(shards, native, 512))
    while run.fraction_done < 1:
        pause_at = run.progress["seconds"] + _CHECKPOINT_SECONDS
        while run.fraction_done < 1 and run.progress["seconds"] < pause_at:
            run.step(training_set)
        run.save(checkpoint, training_set.counts())
        positions = sum(training_set.counts().values())
        print(f"{run.fraction_done:.0%}: {run.progress['samples']} samples, {positions} positions")
        print(measure(run.student, quick_check), flush=True)
        training_set.refresh()
    print("held out:\n" + measure(run.student, held_out_batches(shards, native, 8000)))
