"""Writes the float network's outputs on a few positions, for the C++ tests to compare with."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from ..batch import ILLEGAL_LOGIT
from ..native import Native
from ..network.model import Student
from ..network.rank_model import RankedInputs, RankModel
from ..position import WHITE_FLAG, Position
from ..sizes import Size, square

_GAMES = ((5, 9), (9, 0), (9, 21), (9, 50), (13, 70), (19, 12), (19, 161))
"""Board size and number of moves."""
_RANKS = (5, 12, 0, 34, 20, 38, 10)
"""For a rank model, the rank in each of those games."""


@torch.no_grad()
def _outputs(
    student: Student, native: Native, position: Position, rank: int
) -> dict[str, torch.Tensor]:
    inputs = native.student_inputs([position])
    inputs = RankedInputs.of(inputs, torch.tensor([float(rank)]), torch.zeros(1))
    prediction = student(inputs)
    logits = prediction.policy_logits[0].masked_fill(~native.legal_moves(position), ILLEGAL_LOGIT)
    if isinstance(student, RankModel):
        return {"rank": inputs.rank, "policy": logits.softmax(0)}
    return {
        "win_rate": prediction.win_logit.sigmoid(),
        **({"error": prediction.error_logit.sigmoid()} if student.predicts_error else {}),
        "lead": prediction.lead + inputs.lead_offset,
        "policy": logits.softmax(0),
        "ownership": prediction.ownership_logits[0].tanh(),
    }


def _words(values: Iterable[float]) -> str:
    return " ".join(f"{float(value):.3g}" for value in values)


def write_reference(
    student: Student, native: Native, path: Path, only_size: Size | None = None
) -> None:
    """Plays its own positions, so that the file holds nothing from anyone's games."""
    generator = torch.Generator().manual_seed(0)
    lines = []
    komi = 0 if isinstance(student, RankModel) else 6.5
    for (usual_side, usual_length), rank in zip(_GAMES, _RANKS, strict=True):
        size = only_size or square(usual_side)
        length = usual_length * size.area // usual_side**2
        position = Position(size, komi, np.zeros(0, np.int16), False)
        for _ in range(length):
            policy = _outputs(student, native, position, rank)["policy"]
            position = position.after(int(torch.multinomial(policy, 1, generator=generator)))
        lines.append(
            f"game {size.columns} {position.komi} {length} {_words(position.moves % WHITE_FLAG)}"
        )
        for name, values in _outputs(student, native, position, rank).items():
            lines.append(f"{name} {_words(values.numpy().round(4))}")
    path.write_text("".join(line.rstrip() + "\n" for line in lines))
