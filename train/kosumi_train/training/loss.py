"""How far a prediction is from the teacher's labels."""

from __future__ import annotations

import math

import torch
from torch import Tensor
from torch.nn import functional

from ..batch import ILLEGAL_LOGIT, Batch
from ..network.model import Prediction, trust_in_correction

_SOFT_TEMPERATURE = 3.0
_WEIGHTS = {"policy": 1.0, "soft": 3.0, "win": 0.7, "ownership": 16.0, "lead": 0.07, "error": 1.0}
_WHOLE_BOARD_TERMS = ("win", "lead")
"""One number for a whole board gives a noisy gradient. On 19x19 more weight would make the policy
and ownership worse, and these no better. So they get more only where a batch has more boards: on a
small board, or on a GPU."""
_FEW_BOARDS = 128
_MOST_WHOLE_BOARD_WEIGHT = 3.0


def _policy_divergence(logits: Tensor, log_target: Tensor, illegal: Tensor) -> Tensor:
    log_predicted = logits.masked_fill(illegal, ILLEGAL_LOGIT).log_softmax(1)
    return (log_target.clamp_min(-50).exp() * (log_target - log_predicted)).sum(1).mean()


def _binary_divergence(logits: Tensor, target: Tensor) -> Tensor:
    target = target.clamp(1e-4, 1 - 1e-4)
    entropy = -(target * target.log() + (1 - target) * (1 - target).log()).mean()
    return functional.binary_cross_entropy_with_logits(logits, target) - entropy


def target_lead(batch: Batch) -> Tensor:
    """Under the komi that the student is shown."""
    counted = batch.labels.ownership.sum(1) + batch.inputs.komi
    return counted.lerp(batch.labels.lead - batch.inputs.lead_offset, trust_in_correction(counted))


def losses(prediction: Prediction, batch: Batch) -> dict[str, Tensor]:
    """Each term is zero for a perfect copy of the teacher that knows itself to be one."""
    labels = batch.labels
    illegal = labels.is_illegal
    # The softened policy teaches the order of the lesser moves, which says more about a position.
    soft_target = (labels.log_policy / _SOFT_TEMPERATURE).log_softmax(1)
    lead_error = (prediction.lead - target_lead(batch)) * 4 / batch.size.side
    win_error = (prediction.win_logit.detach().sigmoid() - labels.win_rate).abs()
    return {
        "policy": _policy_divergence(prediction.policy_logits, labels.log_policy, illegal),
        "soft": _policy_divergence(prediction.soft_policy_logits, soft_target, illegal),
        "win": _binary_divergence(prediction.win_logit, labels.win_rate),
        "ownership": _binary_divergence(
            2 * prediction.ownership_logits, (labels.ownership + 1) / 2
        ),
        "lead": functional.huber_loss(lead_error, torch.zeros_like(lead_error)),
        "error": _binary_divergence(prediction.error_logit, win_error),
    }


def total(terms: dict[str, Tensor], batch: Batch) -> Tensor:
    for_many = min(math.sqrt(len(batch.labels) / _FEW_BOARDS), _MOST_WHOLE_BOARD_WEIGHT)
    factor = max(19 / max(batch.size.side, 9), for_many)
    weights = _WEIGHTS | {name: _WEIGHTS[name] * factor for name in _WHOLE_BOARD_TERMS}
    return torch.stack([weights[name] * term for name, term in terms.items()]).sum()


def top_move_agreement(policy_logits: Tensor, batch: Batch) -> Tensor:
    labels = batch.labels
    legal_logits = policy_logits.masked_fill(labels.is_illegal, ILLEGAL_LOGIT)
    return (legal_logits.argmax(1) == labels.log_policy.argmax(1)).float().mean()
