"""Starts a deeper or wider student from a trained one, so that no training is thrown away.

What is added is a copy of what is there, and takes over a part of its work. Random weights would
add only noise at first, and training would silence them for good.
"""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .layers import GATHERED_CHANNELS
from .model import GLOBAL_INPUTS, POOLED_STATISTICS, Block, Student


@dataclass(frozen=True)
class _Channels:
    sources: Tensor
    """For each new channel, the old one that it copies."""
    is_faithful: Tensor
    """Whether it has that one's values, and so can stand in for it."""

    @staticmethod
    def of(old: int, new: int, gathered: int = 0) -> _Channels:
        """Only the first `gathered` are gathered over groups, so their copies differ from them."""
        places = torch.arange(new)
        sources = torch.where(places < old, places, old - 1 - places % old)
        return _Channels(sources, (places < old) | (sources >= gathered))

    def pooled(self, more: int = 0) -> _Channels:
        """With `more` inputs after the statistics."""
        old = int(self.sources.max()) + 1
        parts = [self.sources + old * statistic for statistic in range(POOLED_STATISTICS)]
        sources = torch.cat([*parts, torch.arange(more) + old * POOLED_STATISTICS])
        return _Channels(sources, torch.ones_like(sources, dtype=torch.bool))

    def shared_out(self, weight: Tensor) -> Tensor:
        """Divides each output's weights among the copies at random, so that they grow apart."""
        draws = (torch.rand(len(weight), len(self.sources)) + 1e-3) * self.is_faithful
        totals = torch.zeros(weight.shape[:2]).index_add(1, self.sources, draws)
        shares = (draws / totals[:, self.sources]).to(weight.device)
        return weight[:, self.sources] * shares.view(*shares.shape, *[1] * (weight.dim() - 2))


def _copy(
    source: nn.Module, target: nn.Module, inputs: _Channels | None, outputs: _Channels | None
) -> None:
    for name, value in source.named_parameters():
        rows = value[outputs.sources] if outputs else value
        target.get_parameter(name).copy_(
            inputs.shared_out(rows) if inputs and name == "weight" else rows
        )


def _copy_block(source: Block, target: Block, trunk: _Channels, share: float) -> None:
    """The new block adds `share` of what the old one did."""
    gathered = 2 * GATHERED_CHANNELS if target.kind == "g" else 0
    inner = _Channels.of(len(source.first.bias), len(target.first.bias), gathered)
    _copy(source.first, target.first, trunk, inner)
    _copy(source.second, target.second, inner, trunk)
    if source.pooling is not None and target.pooling is not None:
        _copy(source.pooling, target.pooling, trunk.pooled(), inner)
    for parameter in target.second.parameters():
        parameter.mul_(share)


def _origins(old: str, new: str) -> list[int] | None:
    """For each new block, the old one that it copies. Old blocks take the first places of their
    kind, and any other copies the one before it. None if the old ones do not fit."""
    origins, placed = [], 0
    for kind in new:
        placed += placed < len(old) and old[placed] == kind
        origins.append(max(0, placed - 1))
    return origins if placed == len(old) else None


@torch.no_grad()
def grown(old: Student, new: Student) -> Student:
    """Makes `new` compute what `old` does, or nearly so if it repeats a block."""
    origins = _origins(old.shape.blocks, new.shape.blocks)
    is_narrower = new.shape.channels < old.shape.channels or new.shape.inner < old.shape.inner
    if origins is None or is_narrower:
        raise SystemExit(f"--initial: {old.shape} does not fit into {new.shape}")
    if old.shape == new.shape:
        new.load_state_dict(old.state_dict(), strict=False)
        return new
    trunk = _Channels.of(old.shape.channels, new.shape.channels)
    old_blocks, new_blocks = old.residual_blocks(), new.residual_blocks()
    pairs = [(old_blocks[origin], block) for origin, block in zip(origins, new_blocks, strict=True)]
    for source, target in pairs:
        sharers = [block for same, block in pairs if same is source and block.kind == source.kind]
        _copy_block(source, target, trunk, (target in sharers) / len(sharers))
    for name, inputs, outputs in (
        ("stem", None, trunk),
        ("stem_globals", None, trunk),
        ("stem_groups", None, trunk),
        ("head", trunk, trunk),
        ("points", trunk, None),
        ("value_hidden", trunk.pooled(GLOBAL_INPUTS + 1), None),
        ("value_out", None, None),
        ("error_out", None, None),
    ):
        _copy(old.get_submodule(name), new.get_submodule(name), inputs, outputs)
    return new
