from pathlib import Path

import numpy as np
import pytest
import torch

from kosumi_train.labelling.teacher import Teacher, teacher_file
from kosumi_train.native import Native
from kosumi_train.network.backend import Backend
from kosumi_train.position import Position


@pytest.fixture(scope="session")
def build():
    return Path(__file__).parents[2] / "build"


@pytest.fixture(scope="session")
def native(build):
    torch.set_num_threads(1)
    return Native(build / "libtraining.so")


@pytest.fixture(scope="session")
def backend(native):
    return Backend.choose(native)


@pytest.fixture(scope="session")
def plain(native):
    return Backend.choose(native, plain=True)


@pytest.fixture(scope="session")
def checkpoints():
    return Path(__file__).parents[1] / "checkpoints"


@pytest.fixture(scope="session")
def teacher(native):
    return Teacher(native, teacher_file("b6c96"))


@pytest.fixture(scope="session")
def played(native):
    def positions(size, count, moves=40):
        random = np.random.default_rng(0)
        empty = Position(size, 6.5, np.zeros(0, np.int16), False)
        return [native.own_game(empty, 1, moves, random) for _ in range(count)]

    return positions
