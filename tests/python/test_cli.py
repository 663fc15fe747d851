import io
import json

import numpy as np
import pytest
from helpers import CASES, EXAMPLE, run
from numpy.testing import assert_allclose

IDS = np.load(EXAMPLE / "ids.npy")


def run_example(tmp_path, data, status=0):
    (tmp_path / "i=d s.npy").write_bytes(data)
    arguments = [f"ids={tmp_path}/i=d s.npy", "--out", tmp_path / "out"]
    return run("opferry", "run", EXAMPLE, *arguments, status=status)


def saved(array, version=None):
    file = io.BytesIO()
    np.lib.format.write_array(file, array, version)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        saved(IDS),
        saved(IDS, (2, 0)),
        saved(IDS, (3, 0)),
        saved(np.asfortranarray(IDS)),
        saved(IDS.astype(">i4")),
        saved(IDS.astype("uint8")),
        saved(IDS.astype("float64")),
    ],
    ids=["plain", "v2", "v3", "fortran", "big-endian", "uint8", "float64"],
)
def test_run_gives_paddles_results_however_the_input_was_saved(tmp_path, data):
    output = run_example(tmp_path, data)
    assert "save_infer_model/scale_1.tmp_0: int64[4] = [3, 7, 19, 42]" in output
    for i in range(2):
        expected = np.load(EXAMPLE / f"expected_{i}.npy")
        assert_allclose(np.load(tmp_path / "out" / f"{i}.npy"), expected, strict=True)


def test_run_takes_an_empty_batch(tmp_path):
    assert "float32[0, 4, 2] = []" in run_example(tmp_path, saved(IDS[:0]))
    assert np.load(tmp_path / "out" / "0.npy").shape == (0, 4, 2)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (saved(IDS)[:-1], "cut short"),
        (saved(IDS) * 2, "bytes follow its array"),
        (saved(IDS).replace(b"(2, 3), }        ", b"(99999999999, 3)}"), "cut short"),
        (saved(IDS.astype(object)), "Python objects"),
        (saved(IDS.astype(str)), "is not supported"),
        (b"PK\3\4 and so on", ".npz archive"),
        (b"", "not an .npy file"),
        (saved(IDS / 2), "int64 is needed, and it cannot hold the float64 value 3.5"),
        (saved(IDS[0]), "does not have the 2 axes"),
        (saved(IDS + 9), "op 2 (gather Index=unique_0.tmp_0 X=words"),
    ],
    ids=range(10),
)
def test_run_names_bad_input_and_writes_nothing(tmp_path, data, message):
    assert message in run_example(tmp_path, data, status=2)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", EXAMPLE], "the model needs these inputs:\n  ids: int64[?, 3]"),
        (["run", EXAMPLE, "ids.npy"], "is not NAME=FILE.npy"),
        (["run", EXAMPLE, "--oot=x"], "did you mean 'out'?"),
        (["run", EXAMPLE, "--out"], "--out needs a value"),
        (["run", EXAMPLE, "--device=tpu"], "no device 'tpu'"),
        (["rnu"], "did you mean 'run'?"),
        (["ops", "gahter"], "did you mean 'gather'?"),
        (["ops", "\x1b[2J"], "no op '\\x1b[2J'"),
        (["verify", EXAMPLE], "there are no cases"),
        (["verify", CASES / "conv2d.yaml", "--backend=cpu"], "no case ran on cpu"),
        ([], "Usage:"),
    ],
)
def test_a_bad_call_exits_with_2(arguments, message):
    assert message in run("opferry", *arguments, status=2)


def test_ops_lists_and_describes():
    assert "transpose, transpose2" in run("opferry", "ops")
    assert "permute(x: Tensor, perm: int[]) -> (out: Tensor)" in run("opferry", "ops", "transpose2")
    assert "it maps to dim_gather" in run("opferry", "ops", "take_along_axis")


def test_scan_reports_on_every_shared_model(shared_models):
    report = json.loads(run("opferry", "scan", shared_models, "--json", status=1))
    rows = (shared_models / "index.tsv").read_text().splitlines()[1:]
    models = {model["program"].split("/")[-2]: model for model in report["models"]}
    assert sorted(models) == sorted(row.split("\t")[0] for row in rows)
    assert models["mtcnn_pnet_v1x"]["runnable"]
    assert models["mtcnn_pnet_v1x"]["feeds"][0]["shape"] == [None, 3, 12, 12]
    ops = {op["type"]: op for op in models["pointpillars_v24"]["ops"]}
    assert ops["conditional_block"]["reasons"] == ["sub-blocks are not supported"]
    assert ops["nms_gpu"]["state"] == "missing"
    assert {"type": "gap", "unlocks": 1, "needed_by": 1} in report["missing"]
    unlocks = [op["unlocks"] for op in report["missing"]]
    assert unlocks == sorted(unlocks, reverse=True)


def test_scan_tells_other_formats_apart(shared_models):
    files = [*(shared_models / "not_legacy").iterdir(), *shared_models.glob("*/*.onnx")]
    output = run("opferry", "scan", *files, EXAMPLE, status=2)
    for verdict in ("Paddle Lite", "Paddle 3", "ONNX", "model.pdmodel: runs"):
        assert verdict in output
