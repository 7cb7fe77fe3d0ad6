import numpy as np
import pytest
import torch

from kosumi_train.exporting.calibration import best_steps, histograms
from kosumi_train.network.rounding import SIX_BITS
from kosumi_train.position import Position
from kosumi_train.sizes import square
from kosumi_train.training.train import load_student


def rounded(active):
    peak = torch.ones(active.shape[-1])
    step = best_steps(histograms(active, peak), peak, SIX_BITS)
    return (active / step).round().clamp_max(SIX_BITS) * step


@pytest.fixture
def spread():
    return torch.rand(5000, 40, generator=torch.Generator().manual_seed(1))


def test_the_value_of_an_open_board_falls_on_a_step(spread):
    open_board = torch.linspace(0.2, 0.9, 40).expand(5000, 40)
    errors = rounded(torch.cat([spread, open_board]))[-1] - open_board[0]
    assert errors.abs().max() < 0.1 / SIX_BITS


def test_a_rare_peak_is_clipped_and_a_common_one_is_not(spread):
    active = 0.7 * spread
    active[0] = 0.9
    active[:500, 20:] = 0.9
    peaks = rounded(active)[0]
    assert peaks[:20].max() < 0.88
    assert peaks[20:].min() > 0.89


@pytest.mark.parametrize(("name", "side"), [("kosumi", 19), ("kosumi-9x9", 9)])
def test_rounding_keeps_the_lead_of_a_lopsided_game(name, side, build, checkpoints, backend):
    native, size, random = backend.native, square(side), np.random.default_rng(0)
    positions = []
    for _ in range(40):
        stones = random.permutation(size.area)[: random.integers(side // 2, side * 3 // 2)]
        start = Position(size, 0.5, stones.astype(np.int16), True)
        positions.append(native.own_game(start, 1, size.area, random))
    inputs = native.student_inputs(positions)
    in_floats = load_student(checkpoints / f"{name}.pt", backend)(inputs).lead + inputs.lead_offset
    network = native.open_network(build.parent / "networks" / f"{name}.knn")
    assert in_floats.abs().median() > size.area / 5
    assert (native.evaluate(network, positions).lead - in_floats).abs().max() < side / 2
