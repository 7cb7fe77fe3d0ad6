"""The library built from train/native: the engine's rules, inputs and networks, and fast layers."""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .batch import ILLEGAL_LOGIT, Labels, StudentInputs
from .position import Position
from .sizes import square

INPUT_PLANES = 32
GROUP_PLANES = 32
INPUT_UNIT = 32
_LONGEST_GAME = 10_000 + 19 * 19
"""The most moves that the engine allows, after a board full of set-up stones."""
_LEAST_PROBABILITY = 1e-30
"""Of a legal move, so that its logarithm cannot be taken for that of an illegal one."""


class NetworkHandle(ctypes.c_void_p):
    """A network that the engine has loaded. It is freed with this object."""


class _BoardSize(ctypes.Structure):
    _fields_ = (("columns", ctypes.c_int), ("rows", ctypes.c_int))


def _pointer(array: NDArray[Any]) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)


def _c_value(value: int | Tensor | None) -> ctypes.c_long | ctypes.c_void_p:
    if isinstance(value, int):
        return ctypes.c_long(value)
    return ctypes.c_void_p(None if value is None else value.data_ptr())


def _arguments(position: Position) -> tuple[_BoardSize, ctypes.c_void_p, int, int]:
    size, moves = _BoardSize(*position.size), position.moves
    return size, _pointer(moves), len(moves), int(position.white_to_move)


def _with_komi(position: Position) -> tuple[_BoardSize, ctypes.c_void_p, int, int, ctypes.c_float]:
    return *_arguments(position), ctypes.c_float(position.komi)


class RecordError(ValueError):
    """The SGF reader has refused a game."""


class Native:
    def __init__(self, library: Path) -> None:
        self._path = library
        self._library = ctypes.CDLL(str(library))
        self._library.kosumi_own_lead.restype = ctypes.c_float
        self._library.kosumi_open_network.restype = ctypes.c_void_p

    def __reduce__(self) -> tuple[type[Native], tuple[Path]]:
        """Another process loads the library anew."""
        return Native, (self._path,)

    def core_count(self) -> int:
        """The cores that this process may use, which in a container are not all the machine's."""
        return int(self._library.kosumi_core_count())

    def read_game(self, sgf: bytes) -> Position:
        """The end of the main line, with set-up stones as the first moves."""
        moves, header = np.empty(_LONGEST_GAME, np.int16), np.empty(3, np.float32)
        message = ctypes.create_string_buffer(256)
        length = self._library.kosumi_read_game(
            sgf, len(sgf), _pointer(moves), _pointer(header), message, len(message)
        )
        if length < 0:
            raise RecordError(message.value.decode(errors="replace"))
        size, komi, white_to_move = header.tolist()
        return Position(
            square(int(size)), round(komi * 2) / 2, moves[:length].copy(), bool(white_to_move)
        )

    def framed(self, problem: Position) -> tuple[Position, NDArray[np.int16]]:
        """A diagram as the solver shows it to a network. Also where each of its points has gone,
        or -1 for those where the solver would not play."""
        stones, places = np.empty(_LONGEST_GAME, np.int16), np.empty(problem.pass_index, np.int16)
        size = ctypes.c_int()
        length = self._library.kosumi_frame_problem(
            *_arguments(problem), ctypes.byref(size), _pointer(stones), _pointer(places)
        )
        return Position(
            square(size.value), 0, stones[:length].copy(), problem.white_to_move
        ), places

    def call(self, name: str, *arguments: int | Tensor | None) -> None:
        """Tensors are passed as pointers. Those that take results must be contiguous."""
        dense = [a.contiguous() if isinstance(a, Tensor) else a for a in arguments]
        self._library[f"kosumi_{name}"](*map(_c_value, dense))

    def legal_moves(self, position: Position) -> Tensor:
        """A flag for each move, with the pass last."""
        legal = np.ones(position.pass_index + 1, np.bool_)
        self._library.kosumi_legal_moves(*_arguments(position), _pointer(legal))
        return torch.from_numpy(legal)

    def student_inputs(self, positions: Sequence[Position]) -> StudentInputs:
        size = positions[0].size
        planes = np.empty((len(positions), size.rows, size.columns, INPUT_PLANES), np.uint8)
        groups = np.empty((len(positions), size.rows, size.columns, GROUP_PLANES), np.uint8)
        leaders = np.empty((len(positions), 2, size.area), np.int16)
        scalars = np.empty((len(positions), 2), np.float32)
        for index, position in enumerate(positions):
            results = planes[index], groups[index], leaders[index], scalars[index]
            self._library.kosumi_student_inputs(*_with_komi(position), *map(_pointer, results))
        return StudentInputs(*map(torch.from_numpy, (planes, groups, leaders, *scalars.T)))

    def open_network(self, file: Path | None, is_teacher: bool = False) -> NetworkHandle:
        """A teacher is a KataGo file. Any other is a .knn, or without one the embedded networks."""
        path, message = bytes(file or b""), ctypes.create_string_buffer(512)
        address = self._library.kosumi_open_network(path, is_teacher, message, len(message))
        if not address:
            raise SystemExit(message.value.decode(errors="replace"))
        network = NetworkHandle(address)
        weakref.finalize(network, self._library.kosumi_close_network, ctypes.c_void_p(address))
        return network

    def best_move(
        self, network: NetworkHandle, position: Position, playouts: int, random: np.random.Generator
    ) -> tuple[int, float]:
        """The move that the engine's search would play, and the mover's lead in that search."""
        lead, seed = ctypes.c_float(), int(random.integers(2**31))
        move = self._library.kosumi_best_move(
            network, *_with_komi(position), seed, playouts, ctypes.byref(lead)
        )
        return move, lead.value

    def evaluate(
        self, network: NetworkHandle, positions: Sequence[Position], hides_passes: bool = False
    ) -> Labels:
        """By the engine's own inference. The positions have one board size."""
        count, area = len(positions), positions[0].pass_index
        outputs = [np.empty((count, width), np.float32) for width in (area + 1, area, 2)]
        for position, *rows in zip(positions, *outputs, strict=True):
            arguments = *_with_komi(position), hides_passes, *map(_pointer, rows)
            self._library.kosumi_evaluate(network, *arguments)
        policy, ownership, scalars = map(torch.from_numpy, outputs)
        legal = torch.stack([self.legal_moves(position) for position in positions])
        log_policy = policy.clamp_min(_LEAST_PROBABILITY).log().masked_fill(~legal, ILLEGAL_LOGIT)
        return Labels(log_policy, scalars[:, 0], scalars[:, 1], ownership)

    def own_lead(self, position: Position) -> float:
        """The mover's lead, as the network of release 1.0.0 sees it."""
        return float(self._library.kosumi_own_lead(*_with_komi(position)))

    def own_game(
        self, position: Position, temperature: float, longest: int, random: np.random.Generator
    ) -> Position:
        """Where that network's policy leads in at most `longest` moves."""
        return self._continued("own_game", position, random, longest, ctypes.c_float(temperature))

    def searched_line(
        self, position: Position, playouts: int, random: np.random.Generator
    ) -> Position:
        """The end of one of the lines that Kosumi's search reads."""
        return self._continued("searched_line", position, random, playouts)

    def siege(self, position: Position, longest: int, random: np.random.Generator) -> Position:
        """After the mover has attacked a big group that its owner neglects, if there is one."""
        return self._continued("siege", position, random, longest)

    def _continued(
        self,
        name: str,
        position: Position,
        random: np.random.Generator,
        longest: int,
        *options: ctypes.c_float,
    ) -> Position:
        line = np.empty(longest, np.int16)
        arguments = *_with_komi(position), int(random.integers(2**31)), *options, longest
        length = self._library[f"kosumi_{name}"](*arguments, _pointer(line))
        moves = np.append(position.moves, line[:length])
        return replace(
            position, moves=moves, white_to_move=position.white_to_move ^ (length % 2 == 1)
        )
