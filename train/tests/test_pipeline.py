"""Runs every stage on a tiny scale. Needs build/kosumi and build/libtraining.so."""

import re
import subprocess

import numpy as np
import pytest
import torch
from kosumi_train import label as labelling
from kosumi_train.agreement import compare_with_float
from kosumi_train.dataset import TrainingSet
from kosumi_train.export import export
from kosumi_train.model import Shape, Student
from kosumi_train.position import Position, symmetry_table
from kosumi_train.shards import Shard
from kosumi_train.teacher import Teacher
from kosumi_train.teacher_file import TeacherWeights, packaged_network
from kosumi_train.train import Recipe, load_student, train

NINE_BY_NINE_SHARD = range(5, 6)
HELD_OUT_NINE_BY_NINE_SHARD = range(1, 2)


@pytest.fixture(scope="module")
def teacher(native):
    return Teacher(TeacherWeights(packaged_network("b6c96")), native)


def test_the_teacher_sees_a_big_head_start(teacher):
    stones = np.array([20, 24, 40, 56, 60], np.int16)
    labels = teacher([Position(9, 0.5, stones, False), Position(9, 0.5, stones, True)])
    assert labels.win_rate[0] > 0.9 > 0.1 > labels.win_rate[1]
    assert labels.ownership[0].mean() > 0.4


def test_inputs_and_targets_turn_together(native):
    moves = np.random.default_rng(0).permutation(81)[:6].astype(np.int16)
    position = Position(9, 6.5, moves, True)
    plain = native.student_inputs([position]).planes.reshape(81, -1)
    for symmetry in range(8):
        turned = native.student_inputs([position.transformed(symmetry)]).planes.reshape(81, -1)
        assert np.array_equal(turned[symmetry_table(9, symmetry)[:-1]], plain)


def test_a_checkpoint_without_group_planes_loads_and_ignores_them(native):
    weights = Student(native, Shape("c", 16)).state_dict()
    student = Student(native, Shape("c", 16))
    torch.nn.init.normal_(student.stem_groups.weight)
    student.load_weights({k: v for k, v in weights.items() if not k.startswith("stem_groups")})
    assert torch.equal(student.stem.weight, weights["stem.weight"])
    assert not student.stem_groups.weight.any()


def test_stages_resume_and_the_engine_plays_the_result(
    build, native, teacher, tmp_path, monkeypatch
):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 200)
    labelling.label(teacher, tmp_path, NINE_BY_NINE_SHARD, None, [])
    (shard,) = tmp_path.glob("*.npz")
    written = shard.stat().st_mtime_ns
    labelling.label(teacher, tmp_path, NINE_BY_NINE_SHARD, None, [])
    assert shard.stat().st_mtime_ns == written
    assert len(Shard(shard)) > 100

    checkpoint = tmp_path / "tiny.pt"
    steps = []
    for minutes in (0.005, 0.005, 0.05):
        train(Recipe(Shape("cgp", 16), minutes, 0.01, None, 2), tmp_path, checkpoint, native)
        steps.append(torch.load(checkpoint)["progress"]["steps"])
    assert 0 < steps[0] == steps[1] <= steps[2]

    batches = [TrainingSet(tmp_path, native, np.random.default_rng(0)).batch(8000)]
    export(load_student(checkpoint, native), batches, tmp_path / "tiny.knn")
    command = [build / "kosumi", "--network", tmp_path / "tiny.knn", "--size", "9"]
    reply = subprocess.run(command, input="genmove b", capture_output=True, text=True, check=True)
    assert reply.stdout.startswith("= ")


def test_the_embedded_network_is_the_checkpoint_beside_it(
    build, native, teacher, tmp_path, monkeypatch
):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 400)
    labelling.label(teacher, tmp_path, HELD_OUT_NINE_BY_NINE_SHARD, None, [])
    network = build.parent / "networks" / "kosumi.knn"
    student = load_student(network.with_suffix(".pt"), native)
    (line,) = compare_with_float(student, network, tmp_path, native)
    in_floats, in_bytes = map(float, re.findall(r"([\d.]+)%", line))
    assert in_floats > 40
    assert in_bytes == pytest.approx(in_floats, abs=3)
