"""The layers that give up precision for speed, each on a CPU that can run it."""

from dataclasses import replace

import pytest
import torch
from kosumi_train.amx_layers import AmxLayers
from kosumi_train.integer_layers import IntegerLayers
from kosumi_train.model import Shape, Student
from kosumi_train.teacher import Teacher
from kosumi_train.teacher_file import packaged_network


@pytest.fixture(scope="module", params=[AmxLayers, IntegerLayers])
def fast(request, backend):
    native = backend.native
    if not (native.enable_amx() if request.param is AmxLayers else native.has_integer_layers()):
        pytest.skip("this CPU lacks the instructions")
    return replace(backend, layers=request.param(native))


def relative_error(found, expected):
    return float((found - expected).norm() / expected.norm())


def test_the_labels_hardly_change(fast, teacher, played):
    inputs = fast.native.teacher_inputs(played(9, 4))
    found, expected = Teacher(packaged_network("b6c96"), fast)(inputs), teacher(inputs)
    assert 0 < (found.log_policy.exp() - expected.log_policy.exp()).abs().max() < 0.02
    assert (found.win_rate - expected.win_rate).abs().max() < 0.02
    assert (found.lead - expected.lead).abs().max() < 0.3


@pytest.mark.parametrize(("boards", "size"), [(1, 2), (30, 9), (7, 19)])
def test_a_frozen_convolution(fast, plain, boards, size):
    torch.manual_seed(0)
    parameters = torch.randn(96), torch.randn(96), torch.randn(64, 96, 3, 3)
    x = torch.randn(boards, size, size, 96)
    for residual in (None, torch.randn(boards, size, size, 64) * 30):
        found, expected = (b.layers.frozen_conv(*parameters)(x, residual) for b in (fast, plain))
        assert 0 < relative_error(found, expected) < 0.01


@pytest.mark.parametrize(
    ("shape", "boards", "size"),
    [(Shape("pgc", 64, 32), 7, 19), (Shape("gp", 32, 64), 27, 9), (Shape("c", 32, 32), 1, 3)],
)
def test_every_parameter_gets_its_gradient(fast, plain, played, shape, boards, size):
    inputs = plain.native.student_inputs(played(size, boards, moves=size * size // 3))
    results = []
    for backend in (fast, plain):
        torch.manual_seed(0)
        student = Student(backend, shape)
        torch.nn.init.normal_(student.stem_groups.weight, std=0.1)
        prediction = student(inputs)
        loss = (prediction.policy_logits - 1).square().sum()
        names, parameters = zip(*student.named_parameters(), strict=True)
        gradients = torch.autograd.grad(loss, parameters, materialize_grads=True)
        results.append(
            dict(zip(names, gradients, strict=True), policy=prediction.policy_logits.detach())
        )
    found, expected = results
    assert 0 < relative_error(found["policy"], expected["policy"]) < 0.02
    for name in expected:
        if name.startswith(("stem", "blocks", "head")):
            assert relative_error(found[name], expected[name]) < 0.1, name


def test_other_widths_keep_full_precision(fast, backend, played):
    inputs = backend.native.student_inputs(played(9, 2))
    logits = []
    for each in (fast, backend):
        torch.manual_seed(0)
        logits.append(Student(each, Shape("cg", 48, 16))(inputs).policy_logits)
    assert torch.equal(*logits)
