"""Runs every stage on a tiny scale. Needs build/kosumi and build/libtraining.so."""

import re
import subprocess
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from kosumi_train.batch import Batch
from kosumi_train.exporting.agreement import compare_with_float
from kosumi_train.exporting.export import export
from kosumi_train.labelling import label as labelling
from kosumi_train.labelling.feeders import Feeders
from kosumi_train.labelling.game_records import GameCollection
from kosumi_train.labelling.mixture import Supply
from kosumi_train.labelling.shards import Shard
from kosumi_train.network.model import Shape, Student
from kosumi_train.position import WHITE_FLAG, Position, symmetry_table
from kosumi_train.sizes import Size, square
from kosumi_train.training.course import TeacherCourse
from kosumi_train.training.dataset import TrainingSet
from kosumi_train.training.fresh import FreshPositions
from kosumi_train.training.loss import losses, target_lead
from kosumi_train.training.train import Recipe, Training, load_student

NINE_BY_NINE_SHARD = range(17, 18)
HELD_OUT_NINE_BY_NINE_SHARD = range(1, 2)
TINY = Recipe(Shape("cgp", 16, 16), samples=200, rate=0.01, batch=8)


def test_the_teacher_sees_a_big_head_start(teacher):
    stones = np.array([20, 24, 40, 56, 60], np.int16)
    positions = [Position(square(9), 0.5, stones, False), Position(square(9), 0.5, stones, True)]
    labels = teacher(positions)
    assert labels.win_rate[0] > 0.9 > 0.1 > labels.win_rate[1]
    assert labels.ownership[0].mean() > 0.4


@pytest.mark.parametrize("size", [square(9), Size(7, 12)])
def test_inputs_and_targets_turn_together(native, teacher, played, size):
    (position,) = played(size, 1)
    batch = Batch(native.student_inputs([position]), teacher([position]))
    for symmetry in range(8):
        expected = native.student_inputs([position.transformed(symmetry)])
        turned, destinations = batch.transformed(symmetry), symmetry_table(size, symmetry)
        assert torch.equal(turned.inputs.planes, expected.planes)
        together = [
            x[..., None] == x[..., None, :] for x in (turned.inputs.leaders, expected.leaders)
        ]
        assert torch.equal(*together)
        assert torch.equal(turned.labels.log_policy[:, destinations], batch.labels.log_policy)
        assert torch.equal(turned.labels.ownership[:, destinations[:-1]], batch.labels.ownership)


@pytest.mark.parametrize(("size", "count"), [(square(5), 8), (Size(3, 5), 4), (Size(6, 4), 4)])
def test_symmetries_differ_and_keep_neighbours_together(size, count):
    tables = {tuple(symmetry_table(size, symmetry)[:-1]) for symmetry in range(8)}
    assert len(tables) == count
    for table in tables:
        places = np.stack(np.divmod(np.reshape(table, (size.rows, size.columns)), size.columns))
        assert all((abs(np.diff(places, axis=axis)).sum(0) == 1).all() for axis in (1, 2))


@pytest.mark.parametrize("size", [Size(5, 19), Size(13, 9)])
def test_the_engine_and_the_trainer_agree_on_an_oblong_board(backend, checkpoints, played, size):
    native, positions = backend.native, played(size, 8)
    inputs = native.student_inputs(positions)
    in_floats = load_student(checkpoints / "kosumi.pt", backend)(inputs)
    in_bytes = native.evaluate(native.open_network(None), positions)
    assert (in_floats.lead + inputs.lead_offset - in_bytes.lead).abs().mean() < 0.7
    assert (in_floats.ownership_logits.tanh() - in_bytes.ownership).abs().mean() < 0.03


def test_oblong_shards_are_trained_on(backend, teacher, tmp_path):
    numbers = [labelling.FIRST_OBLONG_SHARD]
    labelling.label(teacher, tmp_path, numbers, GameCollection(backend.native), length=72)
    assert len(Shard(next(tmp_path.glob("*.npz")))) == 72 * 361 // (13 * 9)
    source = TrainingSet(tmp_path, backend, np.random.default_rng(0))
    batches = [source.draw(source.next_size(), 100)[0]]
    assert batches[0].size == Size(13, 9)
    training = Training(replace(TINY, samples=3000, rate=0.05), backend, tmp_path / "tiny.pt")
    before = policy_loss(training.student, batches)
    training.run(TeacherCourse(source))
    assert policy_loss(training.student, batches) < 0.8 * before


@pytest.mark.parametrize("retries", [True, False])
def test_misjudged_positions_come_back_unless_that_is_turned_off(
    backend, teacher, tmp_path, monkeypatch, retries
):
    monkeypatch.setattr("kosumi_train.training.dataset._LEAST_WAITING_RETRIES", 0)
    torch.manual_seed(0)
    numbers = [labelling.FIRST_OBLONG_SHARD]
    labelling.label(teacher, tmp_path, numbers, GameCollection(backend.native), length=72)
    sources = [TrainingSet(tmp_path, backend, np.random.default_rng(0), retries) for _ in range(2)]
    next_leads = []
    for source, misjudged_points in zip(sources, (0.0, 100.0), strict=True):
        _, feedback = source.draw(Size(13, 9), 50)
        feedback(torch.full((50,), misjudged_points))
        next_leads.append(source.draw(Size(13, 9), 50)[0].labels.lead)
    assert torch.equal(*next_leads) != retries


def test_a_shard_of_release_1_9_opens(teacher, tmp_path, monkeypatch):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 64)
    labelling.label(teacher, tmp_path, NINE_BY_NINE_SHARD, GameCollection(teacher.native))
    (path,) = tmp_path.glob("*.npz")
    np.savez(tmp_path / "old.npz", **dict(np.load(path), size=9))
    assert Shard(tmp_path / "old.npz").position(5).size == square(9)


def test_the_target_follows_the_teachers_ownership_in_a_lopsided_game(native, teacher):
    empty = Position(square(19), 7.5, np.zeros(0, np.int16), False)
    rows = np.arange(361, dtype=np.int16).reshape(19, 19)
    walls = np.append(rows[[2, 5, 8, 11, 14]], rows[15] + WHITE_FLAG)
    positions = [empty, replace(empty, moves=walls)]
    batch = Batch(native.student_inputs(positions), teacher(positions))
    even, lopsided = (target_lead(batch) + batch.inputs.lead_offset).tolist()
    assert even == pytest.approx(float(batch.labels.lead[0]), abs=1e-4)
    counted = pytest.approx((15 - 4) * 19 - 7.5, rel=0.03)
    assert float(batch.labels.lead[1]) != counted
    assert lopsided == counted


def test_a_checkpoint_without_group_planes_loads_and_ignores_them(backend):
    weights = Student(backend, Shape("c", 16, 16)).state_dict()
    student = Student(backend, Shape("c", 16, 16))
    torch.nn.init.normal_(student.stem_groups.weight)
    student.load_weights({k: v for k, v in weights.items() if not k.startswith("stem_groups")})
    assert torch.equal(student.stem.weight, weights["stem.weight"])
    assert not student.stem_groups.weight.any()


def test_stages_resume_and_the_engine_plays_the_result(
    build, backend, teacher, tmp_path, monkeypatch
):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 200)
    games = GameCollection(backend.native)
    labelling.label(teacher, tmp_path, NINE_BY_NINE_SHARD, games)
    (shard,) = tmp_path.glob("*.npz")
    written = shard.stat().st_mtime_ns
    labelling.label(teacher, tmp_path, NINE_BY_NINE_SHARD, games)
    assert shard.stat().st_mtime_ns == written
    assert len(Shard(shard)) > 100

    checkpoint = tmp_path / "tiny.pt"
    source = TrainingSet(tmp_path, backend, np.random.default_rng(0))
    # A step has two parts of 14 positions.
    for samples, steps in ((200, 8), (200, 8), (300, 11)):
        Training(replace(TINY, samples=samples), backend, checkpoint).run(
            TeacherCourse(source), threads=2
        )
        assert torch.load(checkpoint)["progress"] == {"steps": steps, "samples": 28 * steps}
    with pytest.raises(SystemExit, match="has --blocks cgp --channels 16 --inner 16"):
        Training(replace(TINY, shape=Shape("cc", 16, 16)), backend, checkpoint)

    network = tmp_path / "tiny.knn"
    for bits in (6, 7):
        export(
            load_student(checkpoint, backend), [source.draw(square(9), 80)[0].inputs], network, bits
        )
        command = [build / "kosumi", "--network", network, "--size", "9"]
        reply = subprocess.run(command, input=b"genmove b", capture_output=True, check=True)
        assert reply.stdout.startswith(b"= ")


def test_a_run_that_release_1_1_left_unfinished_goes_on(checkpoints, backend, tmp_path):
    released = torch.load(checkpoints / "ranks-judge.pt")
    released |= {"progress": {"steps": 7, "samples": 900}, "muon": [], "adam": {}}
    torch.save(released, tmp_path / "old.pt")
    training = Training(replace(TINY, shape=Shape(), samples=1000), backend, tmp_path / "old.pt")
    assert (training.steps, training.samples) == (7, 900)
    assert torch.equal(training.student.head.weight, released["weights"]["head.weight"])


def policy_loss(student, batches):
    return sum(losses(student(batch.inputs), batch)["policy"] for batch in batches)


def test_training_brings_the_student_closer_to_the_teacher(backend, teacher, tmp_path, monkeypatch):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 200)
    labelling.label(teacher, tmp_path, NINE_BY_NINE_SHARD, GameCollection(backend.native))
    source = TrainingSet(tmp_path, backend, np.random.default_rng(0))
    batches = [source.draw(square(9), 100)[0]]
    training = Training(replace(TINY, samples=5000, rate=0.05), backend, tmp_path / "tiny.pt")
    before = policy_loss(training.student, batches)
    training.run(TeacherCourse(source))
    assert policy_loss(training.student, batches) < 0.8 * before


def test_training_on_fresh_positions_resumes(checkpoints, plain, teacher, tmp_path):
    checkpoint = tmp_path / "fresh.pt"
    recipe = replace(TINY, samples=600)
    supply = Supply(GameCollection(plain.native))
    with closing(Feeders(teacher, supply, plain.device, 2, 8 * 361, seed=0)) as feeders:
        source = FreshPositions(feeders, 1 << 24, 3, np.random.default_rng(0))
        first = Training(replace(recipe, samples=50), plain, checkpoint)
        first.run(TeacherCourse(source))
        second = Training(recipe, plain, checkpoint)
        assert 0 < first.samples == second.samples
        second.run(TeacherCourse(source))
    assert second.is_finished
    assert 3 * source.refresh() > 550

    # Labels that had come apart from their positions would be far from a trained network's view.
    trained = load_student(checkpoints / "kosumi.pt", plain)
    unseen = source.held_out(thorough=True)
    assert policy_loss(trained, unseen) < 0.4 * policy_loss(second.student, unseen)


@pytest.mark.parametrize("is_always_ready", [False, True])
def test_neither_labelling_nor_training_runs_ahead(plain, teacher, played, is_always_ready):
    positions = played(square(7), 4)
    labels = teacher(positions)
    ready = [Batch(plain.native.student_inputs(positions), labels)]
    feeders = SimpleNamespace(
        only_size=None, labelled=lambda waits: ready * (waits or is_always_ready)
    )
    source = FreshPositions(feeders, 1 << 28, 8, np.random.default_rng(0))
    for _ in range(200):
        source.draw(source.next_size(), 4)
    assert 800 / source.refresh() == pytest.approx(4 if is_always_ready else 8, rel=0.05)


def test_shards_of_every_kind_keep_to_a_chosen_size(backend, teacher, tmp_path, monkeypatch):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 64)
    numbers = [0, 3, 7, labelling.FIRST_SIEGE_SHARD]
    labelling.label(teacher, tmp_path, numbers, GameCollection(backend.native), only_size=square(7))
    shards = sorted(tmp_path.glob("*.npz"))
    assert [path.name for path in shards] == [f"{number:06d}-7x7.npz" for number in numbers]
    assert {Shard(path).size for path in shards} == {square(7)}


def test_fresh_positions_keep_to_a_chosen_size(plain, teacher):
    supply = Supply(GameCollection(plain.native), only_size=square(7))
    with closing(Feeders(teacher, supply, plain.device, 1, 361, seed=0)) as feeders:
        source = FreshPositions(feeders, 1 << 22, 1, np.random.default_rng(0))
        assert {source.draw(source.next_size(), 7)[0].size for _ in range(20)} == {square(7)}
    assert {batch.size for batch in source.held_out(thorough=True)} == {square(7)}


def test_a_feeder_that_fails_stops_the_training(plain, teacher, tmp_path):
    supply = Supply(GameCollection(plain.native), duellist=tmp_path / "missing.knn")
    with (
        closing(Feeders(teacher, supply, plain.device, 1, 361, seed=0)) as feeders,
        pytest.raises(SystemExit, match="has failed"),
    ):
        next(feeders.labelled(waits=True))


@pytest.mark.parametrize("name", ["kosumi.knn", "kosumi-9x9.knn"])
def test_an_embedded_network_is_its_checkpoint_rounded(
    name, build, checkpoints, backend, teacher, tmp_path, monkeypatch
):
    monkeypatch.setattr(labelling, "_MOST_POSITIONS_PER_SHARD", 400)
    labelling.label(teacher, tmp_path, HELD_OUT_NINE_BY_NINE_SHARD, GameCollection(backend.native))
    network = build.parent / "networks" / name
    student = load_student(checkpoints / f"{network.stem}.pt", backend)
    (line,) = compare_with_float(student, network, tmp_path, backend)
    in_floats, in_bytes = map(float, re.findall(r"([\d.]+)%", line))
    assert in_floats > 40
    assert in_bytes == pytest.approx(in_floats, abs=3)
    for loss in ("policy", "win"):
        in_floats, in_bytes = map(float, re.findall(rf"{loss} ([\d.]+)", line))
        assert in_bytes == pytest.approx(in_floats, abs=0.01)
