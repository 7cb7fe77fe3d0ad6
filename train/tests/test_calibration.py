import pytest
import torch

from kosumi_train.exporting.calibration import best_steps, histograms
from kosumi_train.network.rounding import SIX_BITS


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
