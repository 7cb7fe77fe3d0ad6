import numpy as np
import pytest
import torch

from kosumi_train.exporting.calibration import ConvInput
from kosumi_train.exporting.export import _conv
from kosumi_train.network.layers import Layers
from kosumi_train.network.model import Conv
from kosumi_train.network.rounding import SEVEN_BITS, SIX_BITS, round_weights


@pytest.mark.parametrize("largest_input", [SIX_BITS, SEVEN_BITS])
def test_the_sums_of_winograds_method_fit_a_byte(largest_input):
    torch.manual_seed(2)
    weight = torch.randn(16, 3, 96)
    weight[:8, :, 5] = 9
    weight[8:, :, 7] = torch.tensor([9.0, -9, 9])
    integers, steps = round_weights(weight.flatten(1), torch.eye(288), 32, largest_input)
    top, middle, bottom = integers.view(16, 3, 96).unbind(1)
    assert max((top + sign * middle + bottom).abs().max() for sign in (1, -1)) <= 127
    assert ((integers - weight.flatten(1) / steps[:, None]).abs() <= 0.501).all()


def test_rounding_leaves_no_error_that_all_points_share():
    torch.manual_seed(3)
    conv, seen = Conv(Layers(), 32, 16, 1, gain=1), 100 * torch.rand(2000, 32) ** 4
    source = ConvInput(torch.ones(32), seen.T @ seen / len(seen), seen.mean(0), SEVEN_BITS)
    packed = _conv(conv, source, torch.ones(16))
    integers = np.frombuffer(packed, np.int8, 16 * 32).reshape(16, 32)
    scale, bias, _ = np.frombuffer(packed, "<f4", offset=16 * 32).reshape(3, 16)
    exact = conv.weight.detach().flatten(1) @ source.means
    assert integers @ source.means.numpy() * scale + bias == pytest.approx(exact.numpy(), abs=1e-4)
