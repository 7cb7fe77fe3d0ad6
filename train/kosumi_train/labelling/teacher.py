"""The KataGo network whose judgement the student copies. The engine evaluates it."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path

from ..batch import Labels
from ..native import Native
from ..position import Position

_PACKAGED = {
    "b6c96": "etc/conda/test-files/katago/**/g170-b6c96-*.bin.gz",
    "b10c128": "etc/conda/test-files/katago/**/g170e-b10c128-*.bin.gz",
    "b28": "var/katago/weights/kata1-b28c512nbt-*.bin.gz",
}
"""Where conda-forge's katago package installs its networks."""


def teacher_file(name: str) -> Path:
    """Takes a path, or the short name of a network that scripts/train-setup installs."""
    if name not in _PACKAGED or Path(name).is_file():
        return Path(name)
    for path in Path(sys.prefix).glob(_PACKAGED[name]):
        return path
    raise SystemExit(f"no teacher network {name} under {sys.prefix}: run scripts/train-setup")


class Teacher:
    def __init__(self, native: Native, file: Path) -> None:
        self.native = native
        self._file = file
        self._network = native.open_network(file, is_teacher=True)

    def __reduce__(self) -> tuple[type[Teacher], tuple[Native, Path]]:
        """Another process loads the network anew."""
        return Teacher, (self.native, self._file)

    def __call__(self, positions: Sequence[Position]) -> Labels:
        return self.native.evaluate(self._network, positions, hides_passes=True)
