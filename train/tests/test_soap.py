import pytest
import torch

from kosumi_train.training.soap import Soap

SHAPES = [(5,), (4, 6), (4, 6, 1, 1), (4, 6, 3, 3), (1, 6), (1, 1)]


def descend(optimiser, weight, loss, rates):
    for rate in rates:
        (weight.grad,) = torch.autograd.grad(loss(weight), weight)
        optimiser(rate)


def falling(steps, rate):
    return [rate * (1 - step / steps) for step in range(steps)]


@pytest.mark.parametrize("shape", SHAPES)
def test_weights_of_any_shape_reach_their_target(shape):
    torch.manual_seed(1)
    target, weight = torch.randn(shape) / 4, torch.zeros(shape, requires_grad=True)
    descend(Soap([weight]).step, weight, lambda w: (w - target).square().sum(), falling(300, 0.03))
    # Weight decay holds them a little short of it.
    assert (weight - target).norm() < 0.05 * target.norm()


def test_rounding_errors_do_not_throw_the_weights():
    # The first axes are the gradient's own, so along most of them it is nothing but rounding error.
    for seed in range(30):
        torch.manual_seed(seed)
        weight = torch.zeros(4, 6, requires_grad=True)
        weight.grad = torch.randn(4, 6)
        Soap([weight]).step(1)
        assert weight.square().mean().sqrt() <= 2.4


def test_correlated_inputs_are_learnt_faster_than_by_adam():
    torch.manual_seed(2)
    inputs = torch.randn(200, 1) + 0.03 * torch.randn(200, 12)
    target = torch.randn(4, 12) / 4

    def loss(weight):
        return (inputs @ (weight - target).T).square().mean()

    turned, plain = (torch.zeros(4, 12, requires_grad=True) for _ in range(2))
    adam = torch.optim.Adam([plain])

    def adam_step(rate):
        adam.param_groups[0]["lr"] = rate
        adam.step()

    descend(Soap([turned]).step, turned, loss, falling(200, 0.02))
    descend(adam_step, plain, loss, falling(200, 0.02))
    assert (turned - target).norm() < 0.1 * (plain - target).norm()


def test_a_layer_without_a_gradient_stays_at_zero():
    weight = torch.zeros(4, 6, 3, 3, requires_grad=True)
    descend(Soap([weight]).step, weight, lambda w: 0 * w.sum(), falling(50, 0.01))
    assert not weight.any()


def test_a_restored_optimiser_goes_on_exactly_alike(tmp_path):
    torch.manual_seed(3)
    target, first = torch.randn(4, 6, 3, 3), torch.zeros(4, 6, 3, 3, requires_grad=True)

    def loss(weight):
        return (weight - target).abs().pow(3).sum()

    original = Soap([first])
    descend(original.step, first, loss, [0.01] * 33)
    torch.save(original.state(), tmp_path / "state.pt")
    second = first.detach().clone().requires_grad_()
    restored = Soap([second])
    restored.restore(torch.load(tmp_path / "state.pt"))
    descend(original.step, first, loss, [0.01] * 30)
    descend(restored.step, second, loss, [0.01] * 30)
    assert torch.equal(first, second)
