"""Compares the layers in train/native, and their gradients, with their plain definitions."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch

from kosumi_train.batch import Batch
from kosumi_train.network.gpu_layers import GpuLayers
from kosumi_train.network.growth import grown
from kosumi_train.network.model import Shape, Student, block_letters
from kosumi_train.sizes import square
from kosumi_train.training.diagnostics import silent_channels
from kosumi_train.training.loss import losses, total
from kosumi_train.training.train import load_student


def assert_same_function(found, expected, inputs):
    torch.testing.assert_close(found, expected, atol=1e-3, rtol=1e-3)
    direction = torch.randn(expected.shape)
    gradients = [torch.autograd.grad(result, inputs, direction) for result in (found, expected)]
    torch.testing.assert_close(*gradients, atol=1e-2, rtol=1e-3)


def random_tensors(*shapes):
    torch.manual_seed(0)
    return [torch.randn(shape).div(4).requires_grad_() for shape in shapes]


@pytest.fixture(scope="module")
def batch(native, teacher, played):
    positions = played(square(9), 4)
    return Batch(native.student_inputs(positions), teacher(positions))


@pytest.fixture(scope="module")
def checkpoint(checkpoints):
    return checkpoints / "kosumi.pt"


@pytest.fixture(
    params=[
        (1, 2, 2, 16, 16),
        (13, 9, 9, 32, 48),
        (7, 13, 13, 48, 16),
        (4, 19, 19, 32, 32),
        (50, 5, 5, 128, 96),
        (9, 3, 17, 16, 32),
        (5, 19, 6, 32, 16),
    ]
)
def operands(request):
    boards, rows, columns, inputs, outputs = request.param
    return random_tensors(
        (boards, rows, columns, inputs),
        (outputs, inputs, 3, 3),
        (boards, outputs),
        (boards, rows, columns, outputs),
    )


def test_convolution(backend, plain, operands):
    assert_same_function(backend.layers.conv(*operands), plain.layers.conv(*operands), operands)


@pytest.mark.parametrize("outputs", [3, 48])
def test_pointwise(backend, plain, outputs):
    operands = random_tensors((5, 7, 7, 32), (outputs, 32), (outputs,))
    found, expected = (each.layers.pointwise(*operands) for each in (backend, plain))
    assert_same_function(found, expected, operands)


@pytest.mark.parametrize(("rows", "columns", "weight"), [(9, 9, -0.5), (4, 16, -0.6)])
def test_pooling(backend, plain, rows, columns, weight):
    (x,) = random_tensors((3, rows, columns, 32))
    for layers in (backend.layers, plain.layers):
        mean, peak = x.relu().mean((1, 2)), x.relu().amax((1, 2))
        assert_same_function(layers.pool(x), torch.cat([mean, mean * weight, peak / 2], 1), [x])


def test_gathering(backend, plain, batch):
    leaders = batch.inputs.leaders
    assert (leaders != torch.arange(81)).any(2).all()
    for layers in (backend.layers, plain.layers):
        (x,) = random_tensors((4, 9, 9, 32))
        *shared, rest = x.flatten(1, 2).split([8, 8, 16], 2)
        parts = []
        for values, leader in zip(shared, leaders.unbind(1), strict=True):
            apart = (leader[:, :, None] != leader[:, None, :])[..., None]
            parts.append(values[:, None].masked_fill(apart, -torch.inf).amax(2))
        expected = torch.cat([*parts, rest], 2).view(x.shape)
        assert_same_function(layers.gather(x.clone(), leaders), expected, [x])


def gradient(student, batch):
    loss = total(losses(student(batch.inputs), batch), batch)
    return torch.cat([g.flatten() for g in torch.autograd.grad(loss, [*student.parameters()])])


def test_the_whole_student_learns_the_same_on_every_back_end(backend, plain, batch, checkpoint):
    expected = gradient(load_student(checkpoint, plain), batch)
    for other, tolerance in ((backend, 0.01), (replace(plain, layers=GpuLayers()), 0.3)):
        error = (gradient(load_student(checkpoint, other), batch) - expected).norm()
        assert 0 < error < tolerance * expected.norm()


def test_nothing_is_left_on_the_cpu_when_another_device_is_chosen(plain, teacher, played):
    # PyTorch's meta device computes nothing, but like a GPU refuses to mix its tensors with others.
    meta, positions = replace(plain, device=torch.device("meta")), played(square(9), 2)
    labels = teacher(positions).to(meta.device)
    batch = Batch(plain.native.student_inputs(positions).to(meta.device), labels).transformed(3)
    student = grown(Student(meta, Shape("cg", 16, 16)), Student(meta, Shape("cgp", 32, 32)))
    assert gradient(student, batch).device == meta.device


def test_a_block_that_has_switched_off_is_noticed(backend, batch):
    torch.manual_seed(0)
    student = Student(backend, Shape("cg", 16, 16))
    torch.nn.init.constant_(student.blocks[0].first.bias, 5)
    torch.nn.init.constant_(student.blocks[1].first.bias, -200)
    assert silent_channels(student, SimpleNamespace(inputs=batch.inputs)) == [0, 16]


def test_blocks_may_be_a_number_or_letters():
    assert block_letters(5) == block_letters("5") == "ccpcp"
    assert block_letters("cgp") == "cgp"


@pytest.mark.parametrize(
    ("shape", "tolerance"), [(Shape("cgp", 64, 48), 1e-3), (Shape("gccggpc", 32, 16), 0.05)]
)
def test_a_grown_student_starts_as_the_old_one(backend, batch, shape, tolerance):
    torch.manual_seed(0)
    old = Student(backend, Shape("cgp", 16, 16))
    torch.nn.init.normal_(old.value_out.weight)
    new = grown(old, Student(backend, shape))
    found, expected = (vars(student(batch.inputs)) for student in (new, old))
    for name in expected:
        assert (found[name] - expected[name]).norm() <= tolerance * expected[name].norm(), name


@pytest.mark.parametrize("shape", [Shape("cpg", 32, 32), Shape("cgp", 64, 16)])
def test_a_student_cannot_shrink(backend, shape):
    with pytest.raises(SystemExit, match="does not fit"):
        grown(Student(backend, Shape("cgp", 32, 32)), Student(backend, shape))
