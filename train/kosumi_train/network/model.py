"""The student network. src/nn/inference.cpp computes the same function in integers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ..batch import StudentInputs
from ..native import GROUP_PLANES, INPUT_PLANES, INPUT_UNIT
from .backend import Backend
from .layers import Layers

POOLED_STATISTICS = 3
GLOBAL_INPUTS = 2
VALUE_WIDTH = 64
_USUAL_ERROR_LOGIT = -2.3


@dataclass(frozen=True)
class Shape:
    blocks: str = "ccpcgp"
    """A letter for each block: c for plain convolutions, g to gather over chains and groups
    between them, p for a bias from pooling over the board."""
    channels: int = 32
    """Of the trunk, which every block adds to."""
    inner: int = 32
    """The channels between a block's two convolutions."""


def block_letters(blocks: str | int) -> str:
    """A mere number means plain blocks, of which the third, the fifth and so on pool."""
    if not str(blocks).isdecimal():
        return str(blocks)
    return "".join("p" if index > 0 and index % 2 == 0 else "c" for index in range(int(blocks)))


def trust_in_correction(counted: Tensor) -> Tensor:
    """From 1, for a count of up to 55 points, to 0 at 85. A small teacher's lead levels off in a
    lopsided game, while the sum of its ownership stays right."""
    return ((85 - counted.abs()) / 30).clamp(0, 1)


@dataclass(frozen=True)
class Prediction:
    """From the side of the player to move. Policies have the pass last."""

    policy_logits: Tensor
    soft_policy_logits: Tensor
    ownership_logits: Tensor
    lead: Tensor
    win_logit: Tensor
    error_logit: Tensor
    """Of how far the win rate is likely to be from the teacher's."""


@dataclass(frozen=True)
class Steering:
    """Changes to the network that differ from board to board, each as (board, channel)."""

    biases: Sequence[Tensor]
    """For the stem, each block's first convolution, and the head."""
    head_gain: Tensor


class Conv(nn.Module):
    """A ReLU and a convolution."""

    def __init__(self, layers: Layers, inputs: int, outputs: int, width: int, gain: float) -> None:
        super().__init__()
        self._layers = layers
        deviation = gain / (inputs * width * width) ** 0.5
        self.weight = nn.Parameter(torch.randn(outputs, inputs, width, width) * deviation)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(
        self, x: Tensor, bias: Tensor | float = 0, residual: Tensor | None = None
    ) -> Tensor:
        if self.weight.shape[2] == 1:
            return self._layers.pointwise(x, self.weight.flatten(1), self.bias)
        return self._layers.conv(x, self.weight, self.bias + bias, residual)


class Block(nn.Module):
    def __init__(self, layers: Layers, shape: Shape, kind: str) -> None:
        super().__init__()
        self._layers = layers
        self.kind = kind
        self.first = Conv(layers, shape.channels, shape.inner, 3, gain=1.4)
        self.second = Conv(layers, shape.inner, shape.channels, 3, gain=0.2)
        pooled = POOLED_STATISTICS * shape.channels
        self.pooling = nn.Linear(pooled, shape.inner, False) if kind == "p" else None

    def forward(self, trunk: Tensor, leaders: Tensor, bias: Tensor | float = 0) -> Tensor:
        if self.pooling is not None:
            bias = bias + self.pooling(self._layers.pool(trunk))
        x = self.first(trunk, bias)
        if self.kind == "g":
            x = self._layers.gather(x, leaders)
        output: Tensor = self.second(x, residual=trunk)
        return output


class Student(nn.Module):
    def __init__(self, backend: Backend, shape: Shape) -> None:
        super().__init__()
        self._backend = backend
        layers = backend.layers
        self.shape = shape
        channels = shape.channels
        self.stem = Conv(layers, INPUT_PLANES, channels, 3, gain=1.5)
        self.stem_globals = nn.Linear(GLOBAL_INPUTS, channels, False)
        self.stem_groups = Conv(layers, GROUP_PLANES, channels, 1, gain=0)
        self.blocks = nn.ModuleList(Block(layers, shape, kind) for kind in shape.blocks)
        self.head = Conv(layers, channels, channels, 1, gain=1.4)
        # Policy, ownership, and the softened policy that only training uses.
        self.points = Conv(layers, channels, 3, 1, gain=0.1)
        self.value_hidden = nn.Linear(POOLED_STATISTICS * channels + GLOBAL_INPUTS + 1, VALUE_WIDTH)
        # Pass, a correction to the lead, the win logit's slope and offset, and the softened pass.
        self.value_out = nn.Linear(VALUE_WIDTH, 5)
        self.error_out = nn.Linear(VALUE_WIDTH, 1)
        nn.init.normal_(self.stem_globals.weight, std=0.1)
        nn.init.zeros_(self.value_out.weight)
        nn.init.zeros_(self.error_out.weight)
        nn.init.constant_(self.error_out.bias, _USUAL_ERROR_LOGIT)
        self.to(backend.device)

    def load_weights(self, weights: dict[str, Tensor]) -> None:
        """A checkpoint may lack the layers of the group planes and of the error. They then have no
        effect."""
        groups = self.stem_groups.state_dict(prefix="stem_groups.")
        missing = {name: torch.zeros_like(value) for name, value in groups.items()}
        self.load_state_dict(missing | self.error_out.state_dict(prefix="error_out.") | weights)

    @property
    def predicts_error(self) -> bool:
        """False until that output has been trained."""
        return bool(self.error_out.weight.any())

    def residual_blocks(self) -> list[Block]:
        return [block for block in self.blocks if isinstance(block, Block)]

    def steering(self, _inputs: StudentInputs) -> Steering | None:
        return None

    def _trunk(self, inputs: StudentInputs, biases: Sequence[Tensor | float]) -> Tensor:
        from_groups = self.stem_groups(inputs.groups / INPUT_UNIT)
        trunk: Tensor = self.stem(inputs.planes / INPUT_UNIT, biases[0], from_groups)
        for index, block in enumerate(self.blocks, 1):
            trunk = block(trunk, inputs.leaders, biases[index])
        return trunk

    def forward(self, inputs: StudentInputs) -> Prediction:
        size, komi = inputs.size.side, inputs.komi
        sizes = torch.full_like(komi, (size - 14) / 10)
        global_inputs = torch.stack([(komi / 20).clamp(-4, 4), sizes], 1)

        steering = self.steering(inputs)
        steered: Sequence[Tensor | float] = (
            steering.biases if steering else [0] * (len(self.blocks) + 1)
        )
        biases = [self.stem_globals(global_inputs) + steered[0], *steered[1:]]
        head = self.head(self._trunk(inputs, biases))
        if steering:
            head = (head + steering.biases[-1][:, None, None]) * steering.head_gain[:, None, None]
        policy, ownership, soft_policy = self.points(head).flatten(1, 2).mT.contiguous().unbind(1)

        # The lead starts from a count of the ownership, which is much easier to learn than a total.
        counted = ownership.tanh().sum(1) + komi
        closeness = (counted.detach() / size).tanh()
        pooled = self._backend.layers.pool(head)
        hidden = self.value_hidden(torch.cat([pooled, global_inputs, closeness[:, None]], 1))
        hidden = hidden.relu()
        passing, correction, slope, offset, soft_passing = self.value_out(hidden).unbind(1)
        lead = counted + correction * size / 4 * trust_in_correction(counted.detach())
        return Prediction(
            policy_logits=torch.cat([policy, passing[:, None]], 1),
            soft_policy_logits=torch.cat([soft_policy, soft_passing[:, None]], 1),
            ownership_logits=ownership,
            lead=lead,
            win_logit=lead * slope.clamp(-5, 5).exp() * 2 / size + offset,
            error_logit=self.error_out(hidden)[:, 0],
        )
