from pathlib import Path

import pytest
import torch
from kosumi_train.native import Native


@pytest.fixture(scope="session")
def build():
    return Path(__file__).parents[2] / "build"


@pytest.fixture(scope="session")
def native(build):
    torch.set_num_threads(1)
    return Native(build / "libtraining.so")
