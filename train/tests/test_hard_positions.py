from types import SimpleNamespace

import numpy as np
from kosumi_train.lines import LineSource
from kosumi_train.position import WHITE_FLAG, Position
from kosumi_train.retries import Retries


def test_an_open_board_has_no_group_to_attack(native):
    position = Position(9, 7.5, np.array([40, WHITE_FLAG + 20], np.int16), False)
    assert len(native.siege(position, 8, np.random.default_rng(0)).moves) == 2


def test_sieges_lead_to_groups_that_lack_eyes(native):
    source = LineSource(native, 9, [], 0, np.random.default_rng(0))

    def endangered_stones(lines):
        inputs = native.student_inputs([line.position for line in lines])
        stones = inputs.planes[..., 8] + inputs.planes[..., 20]
        by_side = inputs.groups.unflatten(3, (2, 16))
        return float((stones * (by_side[..., 0] * by_side[..., 3]).sum(3)).sum())

    besieged = endangered_stones([source.siege() for _ in range(30)])
    assert besieged > 1.5 * endangered_stones([source() for _ in range(30)])


def test_only_misjudged_positions_come_back_and_fill_a_part_of_a_batch():
    shard = SimpleNamespace(size=19)
    retries = Retries(np.random.default_rng(0))
    retries.add([(shard, index, 0) for index in range(2000)], [80.0, 2.0] * 1000)
    fresh = [(shard, -1, 0)] * 40
    mixed = retries.mixed_into(fresh)
    again = [index for _, index, _ in mixed if index >= 0]
    assert len(mixed) == 40
    assert 0 < len(again) < 20
    assert all(index % 2 == 0 for index in again)

    other_size = [(SimpleNamespace(size=9), -1, 0)] * 40
    assert retries.mixed_into(other_size) == other_size
