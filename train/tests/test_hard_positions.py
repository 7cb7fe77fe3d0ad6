import numpy as np
import torch

from kosumi_train.batch import Batch
from kosumi_train.labelling.lines import LineSource
from kosumi_train.position import WHITE_FLAG, Position
from kosumi_train.sizes import square
from kosumi_train.training.pool import Pool
from kosumi_train.training.retries import is_worth_repeating


def test_an_open_board_has_no_group_to_attack(native):
    position = Position(square(9), 7.5, np.array([40, WHITE_FLAG + 20], np.int16), False)
    assert len(native.siege(position, 8, np.random.default_rng(0)).moves) == 2


def test_sieges_lead_to_groups_that_lack_eyes(native):
    source = LineSource(native, square(9), [], np.random.default_rng(0))

    def endangered_stones(lines):
        inputs = native.student_inputs([line.position for line in lines])
        stones = inputs.planes[..., 8].float() + inputs.planes[..., 20]
        by_side = inputs.groups.float().unflatten(3, (2, 16))
        return float((stones * (by_side[..., 0] * by_side[..., 3]).sum(3)).sum())

    # One game gives many of the positions, so a few dozen would be at the mercy of chance.
    besieged = endangered_stones([source.siege() for _ in range(150)])
    assert besieged > 1.5 * endangered_stones([source() for _ in range(150)])


def test_only_misjudged_positions_come_back_and_not_every_time():
    torch.manual_seed(0)
    comes_back = is_worth_repeating(torch.tensor([800.0, 2.0] * 1000), square(19))
    assert 800 < comes_back[::2].sum() < 900
    assert not comes_back[1::2].any()


def test_a_pool_forgets_the_oldest_and_prefers_the_misjudged(native, teacher, played):
    torch.manual_seed(0)
    positions = played(square(5), 1, 6) * 60
    batch = Batch(native.student_inputs(positions), teacher(positions))
    pool = Pool(batch, 100)
    for first in (0, 60):
        batch.labels.lead[:] = torch.arange(first, first + 60)
        pool.add(batch)
    assert len(pool.draw(250)[0].labels) == 250
    drawn, rows = pool.draw(100)
    assert sorted(drawn.labels.lead.tolist()) == list(range(20, 120))
    pool.note_errors(rows, torch.where(drawn.labels.lead < 70, 100.0, 0))
    assert (pool.draw(30)[0].labels.lead < 70).sum() > 20
