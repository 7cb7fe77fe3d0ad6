"""Where and how the networks are computed."""

from __future__ import annotations

from dataclasses import dataclass, replace

import torch

from .amx_layers import AmxLayers
from .integer_layers import IntegerLayers
from .layers import Layers
from .native import Native
from .native_layers import NativeLayers


@dataclass(frozen=True)
class Backend:
    native: Native
    device: torch.device
    layers: Layers
    uses_16_bits: bool = False

    @staticmethod
    def choose(native: Native, device: str = "cpu", plain: bool = False) -> Backend:
        """`device` is "auto" or any that PyTorch knows. `plain` does without the native layers."""
        best = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        try:
            chosen = torch.device(best if device == "auto" else device)
            torch.zeros(1, device=chosen)
        except (RuntimeError, AssertionError) as error:
            reason = str(error).partition("\n")[0]
            raise SystemExit(f"--device {device}: {reason}") from error
        layers = NativeLayers(native) if chosen.type == "cpu" and not plain else Layers()
        return Backend(native, chosen, layers, uses_16_bits=chosen.type == "cuda")

    def fastest(self) -> Backend:
        """Trades the native layers' precision for speed, on a CPU that has the means."""
        if not isinstance(self.layers, NativeLayers):
            return self
        if self.native.enable_amx():
            return replace(self, layers=AmxLayers(self.native))
        if self.native.has_integer_layers():
            return replace(self, layers=IntegerLayers(self.native))
        return self

    def reduced_precision(self, dtype: torch.dtype) -> torch.autocast:
        """For a network's trunk. Its heads add up whole boards, and so stay in 32 bits."""
        kind = self.device.type if self.uses_16_bits else "cpu"
        return torch.autocast(kind, dtype, enabled=self.uses_16_bits)
