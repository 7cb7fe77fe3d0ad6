"""Compares the layers in train/native, and their gradients, with plain PyTorch."""

from types import SimpleNamespace

import numpy as np
import pytest
import torch
from kosumi_train.growth import grown
from kosumi_train.layers import activated_conv, activated_pool, gather_
from kosumi_train.model import Shape, Student, block_letters
from kosumi_train.position import Position
from kosumi_train.train import silent_channels


def assert_same_function(found, expected, inputs):
    torch.testing.assert_close(found, expected, atol=1e-3, rtol=1e-3)
    direction = torch.randn(expected.shape)
    gradients = [torch.autograd.grad(result, inputs, direction) for result in (found, expected)]
    torch.testing.assert_close(*gradients, atol=1e-2, rtol=1e-3)


def random_tensors(*shapes):
    torch.manual_seed(0)
    return [torch.randn(shape).div(4).requires_grad_() for shape in shapes]


def game_inputs(native, size, boards):
    random = np.random.default_rng(0)
    empty = Position(size, 6.5, np.zeros(0, np.int16), False)
    return native.student_inputs([native.own_game(empty, 1, 40, random) for _ in range(boards)])


@pytest.mark.parametrize(
    ("boards", "size", "inputs", "outputs"),
    [(1, 2, 16, 16), (13, 9, 32, 48), (7, 13, 48, 16), (4, 19, 32, 32), (50, 5, 128, 96)],
)
def test_convolution(native, boards, size, inputs, outputs):
    x, weight, bias, residual = tensors = random_tensors(
        (boards, size, size, inputs),
        (outputs, inputs, 3, 3),
        (boards, outputs),
        (boards, size, size, outputs),
    )
    plain = torch.conv2d(x.relu().permute(0, 3, 1, 2), weight, padding=1).permute(0, 2, 3, 1)
    expected = plain + bias[:, None, None] + residual
    assert_same_function(activated_conv(native, *tensors), expected, tensors)


def test_pooling(native):
    (x,) = random_tensors((3, 9, 9, 32))
    mean, peak = x.relu().mean((1, 2)), x.relu().amax((1, 2))
    assert_same_function(activated_pool(native, x), torch.cat([mean, -mean / 2, peak / 2], 1), [x])


def test_gathering(native):
    leaders = game_inputs(native, 9, 3).leaders
    assert (leaders != torch.arange(81)).any(2).all()
    (x,) = random_tensors((3, 9, 9, 32))
    *shared, rest = x.flatten(1, 2).split([8, 8, 16], 2)
    parts = []
    for values, leader in zip(shared, leaders.unbind(1), strict=True):
        apart = (leader[:, :, None] != leader[:, None, :])[..., None]
        parts.append(values[:, None].masked_fill(apart, -torch.inf).amax(2))
    expected = torch.cat([*parts, rest], 2).view(x.shape)
    assert_same_function(gather_(native, x.clone(), leaders), expected, [x])


def test_a_block_that_has_switched_off_is_noticed(native):
    torch.manual_seed(0)
    student = Student(native, Shape("cg", 16))
    torch.nn.init.constant_(student.blocks[0].first.bias, 5)
    torch.nn.init.constant_(student.blocks[1].first.bias, -200)
    batch = SimpleNamespace(inputs=game_inputs(native, 9, 4))
    assert silent_channels(student, batch) == [0, 16]


def test_blocks_may_be_a_number_or_letters():
    assert block_letters(5) == block_letters("5") == "ccpcp"
    assert block_letters("cgp") == "cgp"


def test_a_grown_student_starts_as_the_old_one(native):
    torch.manual_seed(0)
    old = Student(native, Shape("cgp", 16))
    torch.nn.init.normal_(old.value_out.weight)
    new = grown(old, Student(native, Shape("gcggpc", 32)))
    inputs = game_inputs(native, 7, 2)
    torch.testing.assert_close(vars(new(inputs)), vars(old(inputs)), atol=1e-2, rtol=1e-3)
    with pytest.raises(SystemExit, match="does not fit"):
        grown(old, Student(native, Shape("cpg", 16)))
