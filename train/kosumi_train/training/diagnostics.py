"""What training prints at each checkpoint."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor

from ..batch import Batch
from ..network.model import Student
from ..sizes import Size
from .loss import losses, top_move_agreement


@torch.no_grad()
def measure(student: Student, batches: Iterable[Batch]) -> str:
    """Losses and agreement with the teacher's first move, a line for each board size."""
    results: dict[Size, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for batch in batches:
        prediction = student(batch.inputs)
        terms = losses(prediction, batch)
        terms["top move"] = top_move_agreement(prediction.policy_logits, batch)
        for name, value in terms.items():
            results[batch.size][name].append(float(value))
    return "\n".join(
        f"  {size}: " + ", ".join(f"{name} {np.mean(v):.4f}" for name, v in terms.items())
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
