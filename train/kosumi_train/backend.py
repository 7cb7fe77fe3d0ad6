"""Where and how the networks are computed."""

from __future__ import annotations

from dataclasses import dataclass, replace

import torch

from .amx_layers import AmxLayers
from .gpu_layers import GpuLayers
from .integer_layers import IntegerLayers
from .layers import Layers
from .native import Native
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

    def fastest(self) -> Backend:
        """Trades the native layers' precision for speed, on a CPU that has the means."""
        if not isinstance(self.layers, NativeLayers):
            return self
        if self.native.enable_amx():
            return replace(self, layers=AmxLayers(self.native))
        if self.native.has_integer_layers():
            return replace(self, layers=IntegerLayers(self.native))
        return self
