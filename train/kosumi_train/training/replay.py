"""A GPU finishes a small network's kernels faster than Python can start them. So a function's
kernels are recorded once, as a CUDA graph, and then started together."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

Function = Callable[..., Sequence[Tensor]]

_MOST_QUEUED = 2
"""Python would otherwise run far ahead of the GPU, and past the time for a checkpoint."""


class _Recording:
    def __init__(
        self, function: Function, inputs: Sequence[Tensor], sibling: _Recording | None
    ) -> None:
        self._inputs = [tensor.clone() for tensor in inputs]
        self._graph = torch.cuda.CUDAGraph()
        # Recordings never run side by side, so they can share their working memory.
        with torch.cuda.graph(self._graph, sibling._graph.pool() if sibling else None):
            self._outputs = function(*self._inputs)

    def __call__(self, inputs: Sequence[Tensor]) -> list[Tensor]:
        for room, tensor in zip(self._inputs, inputs, strict=True):
            room.copy_(tensor)
        self._graph.replay()
        return [tensor.clone() for tensor in self._outputs]


class Replayed:
    """Calls a function of tensors. On a GPU, its Python code runs only twice for each shape of
    input, so any other tensor that it reads must be changed in place."""

    def __init__(self, function: Function, device: torch.device) -> None:
        self._function = function
        self._device = device
        self._seen: set[tuple[torch.Size, ...]] = set()
        self._recordings: dict[tuple[torch.Size, ...], _Recording] = {}
        self._queued: deque[torch.Event] = deque()

    def __call__(self, *inputs: Tensor) -> Sequence[Tensor]:
        shapes = tuple(tensor.shape for tensor in inputs)
        # The first call compiles and chooses kernels, which a recording cannot do.
        if self._device.type != "cuda" or shapes not in self._seen:
            self._seen.add(shapes)
            return self._function(*inputs)
        if shapes not in self._recordings:
            sibling = next(iter(self._recordings.values()), None)
            self._recordings[shapes] = _Recording(self._function, inputs, sibling)
        if len(self._queued) == _MOST_QUEUED:
            self._queued.popleft().synchronize()
        outputs = self._recordings[shapes](inputs)
        self._queued.append(torch.accelerator.current_stream().record_event())
        return outputs
