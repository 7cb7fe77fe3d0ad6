"""The engine's own C++ code for rules and input features, through the library in train/native."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .position import Position

INPUT_PLANES = 32
INPUT_UNIT = 32
_TEACHER_PLANES = 22


def _pointer(array: NDArray[Any]) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)


def _arguments(position: Position) -> tuple[int, ctypes.c_void_p, int, int]:
    return position.size, _pointer(position.moves), len(position.moves), int(position.white_to_move)


class Native:
    def __init__(self, library: Path) -> None:
        self._library = ctypes.CDLL(str(library))

    def teacher_inputs(
        self, positions: Sequence[Position]
    ) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """Planes (position, row, column, plane), and which points are legal."""
        size = positions[0].size
        planes = np.zeros((len(positions), size, size, _TEACHER_PLANES), np.uint8)
        legal = np.zeros((len(positions), size * size), np.uint8)
        for index, position in enumerate(positions):
            self._library.kosumi_teacher_inputs(
                *_arguments(position), _pointer(planes[index]), _pointer(legal[index])
            )
        return planes, legal

    def student_inputs(
        self, positions: Sequence[Position]
    ) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
        """Planes (position, row, column, plane), and each position's komi and lead offset."""
        size = positions[0].size
        planes = np.empty((len(positions), size, size, INPUT_PLANES), np.uint8)
        scalars = np.empty((len(positions), 2), np.float32)
        for index, position in enumerate(positions):
            self._library.kosumi_student_inputs(
                *_arguments(position),
                ctypes.c_float(position.komi),
                _pointer(planes[index]),
                _pointer(scalars[index]),
            )
        return planes, scalars
