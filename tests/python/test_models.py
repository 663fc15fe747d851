"""Whole legacy models, against real Paddle."""

import json
import os
import shutil

import numpy as np
import pytest
import zoo
from agreement import TOLERANCE, difference
from case_files import load_named, load_results
from helpers import ROOT, run, run_python

import opferry

pytestmark = [
    pytest.mark.skipif(not zoo.SHARED.is_dir(), reason=f"needs {zoo.SHARED}"),
    pytest.mark.skipif(
        "OPFERRY_PADDLE_PYTHON" not in os.environ,
        reason="needs OPFERRY_PADDLE_PYTHON, an interpreter with Paddle 2.6",
    ),
]


def for_each(models):
    return pytest.mark.parametrize("model", models, ids=lambda model: model.name)


with_and_without_passes = pytest.mark.parametrize("skipped", [[], ["all"]], ids=["passes", "plain"])


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """Paddle is slow to start, so one process records every model."""
    folder = tmp_path_factory.mktemp("zoo")
    sizes = {model.name: model.sizes for model in zoo.MODELS}
    zoo.record(os.environ["OPFERRY_PADDLE_PYTHON"], folder, sizes)
    yield folder
    shutil.rmtree(folder)


def results(program, inputs):
    return [np.asarray(result) for result in program.run(inputs)]


def is_probabilities(x):
    return x.dtype.kind == "f" and x.min() >= 0 and x.max() <= 1


def logarithms(x):
    """A confident softmax or sigmoid hides errors, which show in its small values."""
    return np.log(np.maximum(x, 1e-20))


def test_the_zoo_has_every_model_with_weights():
    rows = [line.split("\t") for line in (zoo.SHARED / "index.tsv").read_text().splitlines()]
    column = rows[0].index("has_weights")
    with_weights = {row[0] for row in rows[1:] if row[column] != "no"} - {"custom_op_gap"}
    assert with_weights == {model.name for model in zoo.MODELS if model.weights == "trained"}


@for_each(zoo.MODELS)
def test_expected_results_depend_on_the_input(model, work):
    """Or a model whose signal had died or saturated would pass with any kernel."""
    first = load_results(model.case(work, model.sizes[-1]) / "out")[0]
    assert np.isfinite(first).all()
    assert np.ptp(first, axis=0).max() > 100 * TOLERANCE * np.abs(first).max()


@with_and_without_passes
@for_each(zoo.MODELS)
def test_results_match_paddle(model, skipped, work):
    program = opferry.load(model.folder(work), skip_passes=skipped)
    # The last call meets a plan and an arena that have been used.
    for size in [*model.sizes, model.sizes[0]]:
        case = model.case(work, size)
        actual, expected = results(program, load_named(case / "in")), load_results(case / "out")
        assert difference(actual, expected) <= TOLERANCE, size
        for ours, theirs in zip(actual, expected):
            if is_probabilities(theirs):
                assert difference([logarithms(ours)], [logarithms(theirs)]) <= TOLERANCE, size


@pytest.mark.parametrize("name", ["ppocr_cls_v20", "ppocrv3_det_ch"])
def test_results_match_a_separate_onnx_export(name):
    """With passes only: the expected results were made with batch norm folded into the weights."""
    folder = zoo.SHARED / name
    program = opferry.load(folder)
    actual = results(program, {"x": np.load(folder / "input_x.npy")})
    assert difference(actual, [np.load(folder / "expected_0.npy")]) <= TOLERANCE


def test_the_detector_finds_the_faces_that_were_drawn():
    model = zoo.BY_NAME["blazeface_v21"]
    boxes, counts, _ = results(opferry.load(zoo.SHARED / model.name), model.inputs(2, 150, 203))
    assert [(own[:, 1] > 0.9).sum() for own in np.split(boxes, counts[:1])] == [3, 3]


@for_each(zoo.MODELS)
def test_the_arena_is_near_the_live_peak(model, work):
    for size in model.sizes:
        inputs = load_named(model.case(work, size) / "in")
        shapes = [f"{name}={zoo.spell(array.shape)}" for name, array in inputs.items()]
        plan = json.loads(run("opferry", "plan", model.folder(work), *shapes, "--format=json"))
        assert plan["arena_bytes"] <= 1.15 * plan["live_peak_bytes"], size


# In a process of its own, where no other test has left free memory to hide a leak in.
RESIDENT_BYTES_AFTER_EACH_CALL = """
    import os, sys
    from pathlib import Path
    import numpy, opferry, zoo

    model = zoo.BY_NAME[sys.argv[1]]
    program = opferry.load(sys.argv[2])
    sizes = model.changing[:200]
    largest = model.inputs(*numpy.max(sizes, axis=0))
    program.run(largest)
    for _, *extents in sizes:
        corner = (..., *map(slice, extents))
        program.run({name: x[corner] for name, x in largest.items()})
        print(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE"))
"""


@for_each([model for model in zoo.MODELS if model.changing])
def test_memory_is_flat_when_each_call_has_another_size(model, work):
    arguments = model.name, model.folder(work)
    printed = run_python(RESIDENT_BYTES_AFTER_EACH_CALL, *arguments, cwd=ROOT / "tests" / "models")
    resident = [int(line) / 2**20 for line in printed.split()]
    assert len(resident) == 200
    # Bounded caches may fill during the first half.
    early, late = max(resident[:100]), max(resident[100:])
    assert late <= early + max(2, 0.05 * early), [round(value) for value in resident[::10]]
