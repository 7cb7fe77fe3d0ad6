"""The student network. src/nn/inference.cpp computes the same function in integers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .native import INPUT_PLANES, INPUT_UNIT

POOLED_STATISTICS = 3
GLOBAL_INPUTS = 2
VALUE_WIDTH = 64


@dataclass(frozen=True)
class Shape:
    blocks: int = 5
    channels: int = 32


@dataclass(frozen=True)
class Prediction:
    """From the side of the player to move. Policies have the pass last."""

    policy_logits: Tensor
    soft_policy_logits: Tensor
    ownership_logits: Tensor
    lead: Tensor
    win_logit: Tensor


class Conv(nn.Conv2d):
    """Keeps float32 weights, and computes in the type of its input."""

    def __init__(self, inputs: int, outputs: int, width: int, gain: float) -> None:
        super().__init__(inputs, outputs, width, padding=width // 2)
        nn.init.normal_(self.weight, std=gain / (inputs * width * width) ** 0.5)
        assert self.bias is not None
        nn.init.zeros_(self.bias)

    def forward(self, input: Tensor) -> Tensor:
        assert self.bias is not None
        weight, bias = self.weight.to(input.dtype), self.bias.to(input.dtype)
        return functional.conv2d(input, weight, bias, padding=self.padding)


class _Relu(torch.autograd.Function):
    """PyTorch's own ReLU has a slow backward pass in bfloat16: a tenth of the training time."""

    @staticmethod
    def forward(ctx: Any, x: Tensor) -> Tensor:
        output = x.relu()
        ctx.save_for_backward(output)
        return output

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Tensor:
        output: Tensor = ctx.saved_tensors[0]
        return output.clamp_max(2.0**-100).mul_(2.0**100).mul_(gradients[0])


def relu(x: Tensor) -> Tensor:
    output: Tensor = _Relu.apply(x)  # type: ignore[no-untyped-call]
    return output


def pool(x: Tensor) -> Tensor:
    size = x.shape[2]
    points = x.permute(0, 2, 3, 1).flatten(1, 2)
    mean = points.sum(1).float() / (size * size)
    peak = functional.adaptive_max_pool2d(x, 1).flatten(1).float()
    return torch.cat([mean, mean * (size - 14) / 10, peak / 2], 1)


class Block(nn.Module):
    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.first = Conv(channels, channels, 3, gain=1.4)
        self.second = Conv(channels, channels, 3, gain=0.2)
        self.pooling = nn.Linear(POOLED_STATISTICS * channels, channels, False) if pools else None

    def forward(self, trunk: Tensor) -> Tensor:
        active = relu(trunk)
        x = self.first(active)
        if self.pooling is not None:
            x += self.pooling(pool(active)).to(x.dtype)[:, :, None, None]
        output: Tensor = self.second(relu(x)).add_(trunk)
        return output


class Student(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        channels = shape.channels
        self.stem = Conv(INPUT_PLANES, channels, 3, gain=1.5)
        self.stem_globals = nn.Linear(GLOBAL_INPUTS, channels, False)
        self.blocks = nn.ModuleList(
            Block(channels, pools=index > 0 and index % 2 == 0) for index in range(shape.blocks)
        )
        self.head = Conv(channels, channels, 1, gain=1.4)
        # Policy, ownership, and the softened policy that only training uses.
        self.points = Conv(channels, 3, 1, gain=0.1)
        self.value_hidden = nn.Linear(POOLED_STATISTICS * channels + GLOBAL_INPUTS + 1, VALUE_WIDTH)
        # Pass, a correction to the lead, the win logit's slope and offset, and the softened pass.
        self.value_out = nn.Linear(VALUE_WIDTH, 5)
        nn.init.normal_(self.stem_globals.weight, std=0.1)
        nn.init.zeros_(self.value_out.weight)

    def forward(self, planes: Tensor, komi: Tensor, dtype: torch.dtype) -> Prediction:
        size = planes.shape[1]
        sizes = torch.full_like(komi, (size - 14) / 10)
        global_inputs = torch.stack([(komi / 20).clamp(-4, 4), sizes], 1)

        trunk = self.stem(planes.to(dtype).div_(INPUT_UNIT).permute(0, 3, 1, 2))
        trunk += self.stem_globals(global_inputs).to(dtype)[:, :, None, None]
        for block in self.blocks:
            trunk = block(trunk)
        head = relu(self.head(relu(trunk)))
        policy, ownership, soft_policy = self.points(head).float().flatten(2).unbind(1)

        # The lead starts from a count of the ownership, which is much easier to learn than a total.
        counted = ownership.tanh().sum(1) + komi
        closeness = (counted.detach() / size).tanh()
        hidden = self.value_hidden(torch.cat([pool(head), global_inputs, closeness[:, None]], 1))
        passing, correction, slope, offset, soft_passing = self.value_out(hidden.relu()).unbind(1)
        lead = counted + correction * size / 4
        return Prediction(
            policy_logits=torch.cat([policy, passing[:, None]], 1),
            soft_policy_logits=torch.cat([soft_policy, soft_passing[:, None]], 1),
            ownership_logits=ownership,
            lead=lead,
            win_logit=lead * slope.clamp(-5, 5).exp() * 2 / size + offset,
        )
