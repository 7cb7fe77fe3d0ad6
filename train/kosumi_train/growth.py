"""Starts a deeper or wider student from a trained one, so that no training is thrown away."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from .model import POOLED_STATISTICS, Student


def _copy_columns(source: Tensor, target: Tensor, pooled: tuple[int, int] | None) -> None:
    """The old outputs ignore new inputs. `pooled` is the old and new width of pooled inputs."""
    rows = target[: len(source)]
    if source.dim() == 1:
        rows.copy_(source)
        return
    columns = torch.arange(source.shape[1], device=source.device)
    if pooled:
        columns += (columns // pooled[0]).clamp_max(POOLED_STATISTICS) * (pooled[1] - pooled[0])
    rows.zero_()
    rows[:, columns] = source


def _copy(source: nn.Module, target: nn.Module, widths: tuple[int, int]) -> None:
    for name, value in source.named_parameters():
        if not name.startswith("blocks."):
            reads_pool = name.startswith(("pooling", "value_hidden"))
            _copy_columns(value, target.get_parameter(name), widths if reads_pool else None)


@torch.no_grad()
def grown(old: Student, new: Student) -> Student:
    """Makes `new` compute what `old` does. Old blocks take the first places of their kind."""
    widths = old.shape.channels, new.shape.channels
    waiting = list(old.blocks)
    for block in new.blocks:
        if waiting and waiting[0].kind == block.kind and widths[0] <= widths[1]:
            _copy(waiting.pop(0), block, widths)
        else:
            block.get_parameter("second.weight").zero_()
    if waiting:
        raise SystemExit(f"--initial: {old.shape} does not fit into {new.shape}")
    _copy(old, new, widths)
    return new
