"""Compares the layers in train/native, and their gradients, with their plain definitions."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch
from kosumi_train.batch import Batch
from kosumi_train.diagnostics import silent_channels
from kosumi_train.growth import grown
from kosumi_train.loss import losses, total
from kosumi_train.model import Shape, Student, block_letters
from kosumi_train.teacher import Teacher
from kosumi_train.teacher_file import packaged_network
from kosumi_train.train import load_student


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
    positions = played(9, 4)
    return Batch(native.student_inputs(positions), teacher(native.teacher_inputs(positions)))


@pytest.fixture(scope="module")
def checkpoint(build):
    return build.parent / "networks" / "kosumi.pt"


@pytest.fixture(
    params=[(1, 2, 16, 16), (13, 9, 32, 48), (7, 13, 48, 16), (4, 19, 32, 32), (50, 5, 128, 96)]
)
def operands(request):
    boards, size, inputs, outputs = request.param
    return random_tensors(
        (boards, size, size, inputs),
        (outputs, inputs, 3, 3),
        (boards, outputs),
        (boards, size, size, outputs),
    )


@pytest.fixture(scope="module")
def amx(backend):
    if not backend.native.enable_amx():
        pytest.skip("this CPU has no matrix unit")
    return backend.with_amx()


def test_convolution(backend, plain, operands):
    assert_same_function(backend.layers.conv(*operands), plain.layers.conv(*operands), operands)


def test_the_matrix_unit_is_exact_where_16_bits_suffice(amx, plain, operands):
    whole = [tensor.detach().mul(16).round().requires_grad_() for tensor in operands]
    found, expected = amx.layers.conv(*whole), plain.layers.conv(*whole)
    assert torch.equal(found, expected)
    direction = torch.randn(expected.shape).round()
    gradients = [torch.autograd.grad(result, whole, direction) for result in (found, expected)]
    torch.testing.assert_close(*gradients, atol=0, rtol=0)


def test_the_matrix_unit_hardly_changes_the_labels(amx, batch, played):
    labels = Teacher(packaged_network("b6c96"), amx)(amx.native.teacher_inputs(played(9, 4)))
    assert 0 < (labels.log_policy.exp() - batch.labels.log_policy.exp()).abs().max() < 0.02
    assert (labels.win_rate - batch.labels.win_rate).abs().max() < 0.02
    assert (labels.lead - batch.labels.lead).abs().max() < 0.3


def test_pooling(backend, plain):
    (x,) = random_tensors((3, 9, 9, 32))
    for layers in (backend.layers, plain.layers):
        mean, peak = x.relu().mean((1, 2)), x.relu().amax((1, 2))
        assert_same_function(layers.pool(x), torch.cat([mean, -mean / 2, peak / 2], 1), [x])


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
    loss = total(losses(student(batch.inputs), batch))
    return torch.cat([g.flatten() for g in torch.autograd.grad(loss, [*student.parameters()])])


def test_the_whole_student_learns_the_same_on_every_back_end(backend, plain, batch, checkpoint):
    expected = gradient(load_student(checkpoint, plain), batch)
    for other, tolerance in ((backend, 0.01), (replace(plain, uses_16_bits=True), 0.3)):
        error = (gradient(load_student(checkpoint, other), batch) - expected).norm()
        assert 0 < error < tolerance * expected.norm()


def test_nothing_is_left_on_the_cpu_when_another_device_is_chosen(plain, played):
    # PyTorch's meta device computes nothing, but like a GPU refuses to mix its tensors with others.
    meta, positions = replace(plain, device=torch.device("meta")), played(9, 2)
    labels = Teacher(packaged_network("b6c96"), meta)(plain.native.teacher_inputs(positions))
    batch = Batch(plain.native.student_inputs(positions).to(meta.device), labels).transformed(3)
    student = grown(Student(meta, Shape("cg", 16)), Student(meta, Shape("cgp", 32)))
    assert gradient(student, batch).device == meta.device


def test_a_block_that_has_switched_off_is_noticed(backend, batch):
    torch.manual_seed(0)
    student = Student(backend, Shape("cg", 16))
    torch.nn.init.constant_(student.blocks[0].first.bias, 5)
    torch.nn.init.constant_(student.blocks[1].first.bias, -200)
    assert silent_channels(student, SimpleNamespace(inputs=batch.inputs)) == [0, 16]


def test_blocks_may_be_a_number_or_letters():
    assert block_letters(5) == block_letters("5") == "ccpcp"
    assert block_letters("cgp") == "cgp"


def test_a_grown_student_starts_as_the_old_one(backend, batch):
    torch.manual_seed(0)
    old = Student(backend, Shape("cgp", 16))
    torch.nn.init.normal_(old.value_out.weight)
    new = grown(old, Student(backend, Shape("gcggpc", 32)))
    inputs = batch.inputs
    torch.testing.assert_close(vars(new(inputs)), vars(old(inputs)), atol=1e-2, rtol=1e-3)
    with pytest.raises(SystemExit, match="does not fit"):
        grown(old, Student(backend, Shape("cpg", 16)))
