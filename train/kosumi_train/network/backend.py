"""Where and how the student is computed."""

from __future__ import annotations

from dataclasses import dataclass

import torch

from ..native import Native
from .gpu_layers import GpuLayers
from .layers import Layers
from .native_layers import NativeLayers


@dataclass(frozen=True)
class Backend:
    native: Native
    device: torch.device
    layers: Layers

    @staticmethod
    def choose(native: Native, device: str = "cpu", plain: bool = False) -> Backend:
        """`device` is "auto" or any that PyTorch knows. `plain` does without the fast layers."""
        best = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        try:
            chosen = torch.device(best if device == "auto" else device)
            torch.zeros(1, device=chosen)
        except (RuntimeError, AssertionError) as error:
            reason = str(error).partition("\n")[0]
            raise SystemExit(f"--device {device}: {reason}") from error
        if chosen.type == "cuda":
            torch.cuda.set_device(chosen.index or 0)
            torch.set_float32_matmul_precision("high")
        fast = {"cpu": NativeLayers(native), "cuda": GpuLayers()}
        return Backend(native, chosen, Layers() if plain else fast.get(chosen.type, Layers()))
