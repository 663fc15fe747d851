import json
import shutil

import numpy as np
import pytest
from helpers import CASES, EXAMPLE, ROOT, follow_guide, run, run_python

import opferry

MODEL = ROOT / "examples" / "migrate"

HAND_WRITTEN = """\
format: 1
cases:
  - op: gather  # No name is needed.
    attrs:
      axis: 1
    inputs:
      X: {dtype: float32, shape: [1, 3], values: [0.1, .inf, -2]}
      Index: {file: index.npy}
    outputs:
      Out: {dtype: "float32", shape: [1, 2], values: [-2, 0.1]}
  - op: gather
    inputs:
      X: {dtype: bool, shape: [1], values: [true]}
      Index: {dtype: int32, shape: [], values: 1}
    error: out of range
"""


def verify(tmp_path, text, status):
    np.save(tmp_path / "index.npy", [2, 0])
    (tmp_path / "cases.yaml").write_bytes(text.encode())
    return run("opferry", "verify", tmp_path, status=status)


def test_the_guide_takes_an_op_from_scan_to_verify(tmp_path, paddle_python):
    follow_guide("docs/migrating-an-op.md", tmp_path, OPFERRY=str(ROOT), PADDLE=paddle_python)
    assert (tmp_path / "cases/cases.yaml").read_text() == (MODEL / "cases/cases.yaml").read_text()


def test_cases_can_be_written_by_hand(tmp_path):
    windows = "\ufeff" + HAND_WRITTEN.replace("\n", "\r\n")
    assert "No mismatch in 2 cases." in verify(tmp_path, windows, 0)


@pytest.mark.parametrize(
    ("old", "new", "status", "message"),
    [
        ("[-2, 0.1]", "[-2, 0.10001]", 1, "output Out: at [0, 1], expected 0.10001, got 0.1"),
        ("[1, 2], v", "[2], v", 1, "expected float32[2], got float32[1, 2]"),
        ("values: 1}", "values: 0}", 1, "expected an error, got a result"),
        ("out of range", "too small", 1, "unexpected error"),
        ("axis: 1", "axes: 1", 1, "attribute axes is not supported"),
        ("Out:", "Result:", 1, "output Result was not written"),
        ("format: 1", "format: 2", 2, "cases.yaml:1: this opferry reads case format 1, not 2"),
        ("outputs:", "output:", 2, "cases.yaml:9: unknown key 'output'; did you mean 'outputs'?"),
        ("[-2, 0.1]", "[-2]", 2, "cases.yaml:10: float32[1, 2] needs 2 values, not 1"),
        ("[true]", "[maybe]", 2, "'maybe' is not a bool value"),
        ("index.npy", "../index.npy", 2, "leads outside"),
        ("    error: out of range\n", "", 2, "either outputs or an error"),
    ],
)
def test_verify_says_what_is_wrong(tmp_path, old, new, status, message):
    assert message in verify(tmp_path, HAND_WRITTEN.replace(old, new), status)


@pytest.mark.parametrize(
    ("family", "detail"),
    [
        ("gather", "output Out: at ["),
        ("unique", "output Counts: at ["),
        ("scale", "output Out: at"),
    ],
    ids=["off by one", "swapped outputs", "ignored attribute"],
)
def test_verify_catches_a_planted_kernel_fault(plugin, family, detail):
    arguments = [CASES / f"{family}.yaml", f"--plugin={plugin('faulty')}", "--json"]
    report = json.loads(run("opferry", "verify", *arguments, status=1))
    assert {failure["backend"] for failure in report["failures"]} == {"faulty"}
    assert any(failure["detail"].startswith(detail) for failure in report["failures"])
    assert report["backends"]["faulty"]["without_kernel"] > 0


def test_verify_catches_a_wrong_output_dtype(tmp_path, plugin):
    (tmp_path / "size.yaml").write_text("""
        format: 1
        cases:
          - op: size
            inputs: {Input: {dtype: float32, shape: [2], values: [0, 0]}}
            outputs: {Out: {dtype: int64, shape: [], values: [2]}}
    """)
    output = run("opferry", "verify", tmp_path, "--plugin", plugin("faulty"), status=1)
    assert "output Out: expected int64[], got int32[]" in output


def test_the_conformance_checks_catch_planted_faults(plugin):
    output = run(plugin("faulty").parents[1] / "bin" / "conformance", plugin("faulty"), status=1)
    for finding in [
        "faulty: output 'out' depends on what its memory held",
        "faulty: the kernel writes to input 'x'",
        "faulty: with strided inputs",
        "faulty: against cpu: output 'out'",
        "cpu: with unknown extents: square: requires",
        "square_grad: element 0 of x_grad is",
    ]:
        assert finding in output


def test_a_draft_is_refused_until_it_is_filled_in_and_overwrites_nothing(tmp_path):
    run("opferry", "draft", MODEL, "softshrink", cwd=tmp_path)
    spec = tmp_path / "softshrink.yaml"
    assert "lambda_value: float  # Seen: 0.25, 0.5" in spec.read_text()
    output = run("opferry-codegen", f"--out={tmp_path}", spec, status=2)
    assert "softshrink.yaml:2: this is still a draft" in output
    assert "still a draft" in run("opferry", "verify", tmp_path, status=2)
    spec.unlink()
    assert "exists already" in run("opferry", "draft", MODEL, "softshrink", cwd=tmp_path, status=2)
    assert not spec.exists()


def test_drafts_of_real_ops_are_valid_specs_but_for_their_todos(tmp_path, shared_models):
    report = json.loads(run("opferry", "scan", shared_models, "--json", status=1))
    models = {
        op["type"]: model["program"]
        for model in report["models"]
        for op in model["ops"]
        if op["state"] == "missing"
    }
    assert len(models) > 15
    for op, model in models.items():
        spec = tmp_path / run("opferry", "draft", model, op, cwd=tmp_path).split()[1]
        spec.write_text(spec.read_text().replace("TODO", "filled"))
        run("opferry-codegen", f"--out={tmp_path}/generated", spec)


def test_a_recorded_model_names_the_first_op_that_diverges(tmp_path, paddle_python, plugin):
    opferry.record(EXAMPLE, {"ids": np.arange(300).reshape(100, 3) % 50}, tmp_path, paddle_python)
    assert "No mismatch in 12 cases." in run("opferry", "verify", tmp_path)
    output = run("opferry", "verify", tmp_path, "--plugin", plugin("faulty"), status=1)
    assert "op 2 (gather) on faulty: output Out (gather_0.tmp_0): at [0, 0], expected" in output
    assert "The first is op 2 (gather)." in output


def test_a_model_with_tensor_attributes_is_recorded(tmp_path, paddle_python):
    export = """
        import paddle
        paddle.enable_static()
        x, a = paddle.static.data("x", [1, 3, 1], "float16"), paddle.static.data("a", [1], "int64")
        results = [paddle.squeeze(x, a), paddle.squeeze(x, [a, a])]
        paddle.static.save_inference_model("m", [x, a], results, paddle.static.Executor())
    """
    run_python(export, python=paddle_python, cwd=tmp_path)
    inputs = {"x": np.ones((1, 3, 1), "float16"), "a": [2]}
    opferry.record(tmp_path, inputs, tmp_path / "cases", paddle_python)
    assert "No mismatch in 4 cases." in run("opferry", "verify", tmp_path / "cases")
    assert [result.shape for result in opferry.load(tmp_path).run(inputs)] == [(1, 3)] * 2


def test_each_op_of_a_real_model_verifies(tmp_path, shared_models, paddle_python):
    image = np.random.default_rng(0).normal(size=(1, 3, 32, 100))
    opferry.record(shared_models / "ppocr_cls_v20", {"x": image}, tmp_path, paddle_python)
    report = json.loads(run("opferry", "verify", tmp_path, "--json"))
    assert report["cases"] > 180 and not report["failures"] and not report["not_migrated"]
    assert "No mismatch" in run("opferry", "verify", tmp_path, "--op=pool2d")


def test_a_failed_recording_leaves_nothing_and_keeps_an_earlier_one(tmp_path):
    feed = f"x={MODEL}/x.npy"
    for python, message in [("nowhere", "cannot run nowhere"), ("false", "nothing was saved")]:
        arguments = [MODEL, feed, f"--out={tmp_path}/cases", f"--python={python}"]
        assert message in run("opferry", "record", *arguments, status=2)
        assert not list(tmp_path.iterdir())
    shutil.copytree(MODEL / "cases", tmp_path / "cases")
    assert "exists already" in run("opferry", "record", *arguments, status=2)
