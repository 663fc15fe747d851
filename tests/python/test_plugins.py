import json

import numpy as np
import pytest
from helpers import BUILD, CASES, EXAMPLE, ROOT, SITE, code_blocks, follow_guide, run, run_python
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose


def test_the_tutorial_builds_and_runs_its_op(tmp_path):
    follow_guide("docs/adding-an-op.md", tmp_path)
    for _, name, text in code_blocks("docs/adding-an-op.md"):
        assert not name or text == (ROOT / "examples" / "gap" / name).read_text()


def test_a_model_with_a_custom_op_runs_only_with_its_plugin(tmp_path, shared_models, plugin):
    model = shared_models / "custom_op_gap"
    x = np.random.default_rng(0).normal(size=(32, 3, 7, 7)).astype("float32")
    np.save(tmp_path / "x.npy", x)
    command = ["opferry", "run", model, f"x={tmp_path}/x.npy", f"--out={tmp_path}"]
    assert "gap (1 op): no spec maps this op" in run(*command, status=2)
    run(*command, f"--plugin={plugin('gap')}")

    data, weights = (model / "custom_gap.pdiparams").read_bytes(), []
    for shape in [(6,), (6, 3, 3, 3), (3,), (3, 6, 3, 3), (1,), (96, 1)]:
        start = 20 + int.from_bytes(data[16:20], "little")
        weights.append(np.frombuffer(data, "float32", np.prod(shape), start).reshape(shape))
        data = data[start + weights[-1].nbytes :]
    for bias, kernel in (weights[0:2], weights[2:4]):
        windows = sliding_window_view(x, (3, 3), (2, 3))
        x = np.einsum("nchwij,mcij->nmhw", windows, kernel) + bias[:, None, None]
    expected = x.mean((2, 3)).ravel() @ weights[5] + weights[4]
    assert_allclose(np.load(tmp_path / "0.npy"), expected, rtol=1e-4)


def test_a_plugin_brings_an_op_a_rewrite_and_a_device(plugin):
    code = """
        import pickle, sys, numpy as np, opferry, pytest
        opferry.load_plugin(sys.argv[1])
        opferry.load_plugin(sys.argv[1])
        x = np.arange(6, dtype="float32").reshape(2, 3)
        assert opferry.negate(x).tolist() == (-x).tolist()
        assert opferry.negate.__doc__.startswith(r'Gives -x, "quoted", with a \\ and ??/')

        on_toy = opferry.from_dlpack(x).to("toy")
        opferry.set_fallback("error")
        result = opferry.scale(opferry.permute(on_toy, (1, 0)), 2)
        assert result.device == "toy" and result.tolist() == (2 * x.T).tolist()
        twice = opferry.legacy.call("negate_repeatedly", {"X": on_toy}, {"times": 2})["Out"]
        assert pickle.loads(pickle.dumps(twice)).device == "toy" and twice.tolist() == x.tolist()
        with pytest.raises(TypeError, match="no float32 kernel on toy"):
            opferry.gather(on_toy, [1])
        with pytest.raises(TypeError, match="to..cpu"):
            np.asarray(on_toy)

        opferry.set_fallback("warn")
        for _ in range(2):
            print(opferry.gather(on_toy, [1]))
    """
    assert run_python(code, plugin("toy"), env={"PYTHONUNBUFFERED": "1"}).splitlines() == [
        "opferry: gather has no float32 kernel on toy, so it runs on the host",
        *["Tensor([3, 4, 5], shape=(1, 3), dtype=float32, device='toy')"] * 2,
    ]


def test_programs_and_cases_run_on_a_plugins_device(plugin):
    flag = f"--plugin={plugin('toy')},{plugin('gap')}"
    command = ["opferry", "run", EXAMPLE, f"ids={EXAMPLE}/ids.npy"]
    assert run(*command, flag, "--device=toy").endswith(run(*command))
    assert "negate_repeatedly" in run("opferry", "ops", flag)

    cases = [CASES / "scale.yaml", CASES / "gather.yaml"]
    toy = json.loads(run("opferry", "verify", *cases, flag, "--backend=toy", "--json"))
    # Only the float32 cases of scale have a kernel there. The rest would have fallen back.
    assert toy["backends"]["toy"]["passed"] == 5
    assert toy["backends"]["toy"]["without_kernel"] == toy["cases"] - 5
    assert "OK ] Conformance.gap" in run(BUILD / "bin/conformance", plugin("toy"), plugin("gap"))


@pytest.mark.parametrize(
    ("name", "conflict", "reason"),
    [
        ("other_version", "", "it was built for opferry 0.0, but this is"),
        ("refused", "signature", "this code was built for softmax(x: Tensor) ->"),
        ("refused", "key", "kernel (softmax, onednn, float32) is registered already"),
        ("refused", "rewrite", "rewrite 'column_index' is registered already"),
        ("opferry", "", "it has no opferry_plugin_entry"),
        ("absent", "", "No such file"),
    ],
)
def test_a_refused_plugin_leaves_the_registry_as_it_was(plugin, name, conflict, reason):
    code = """
        import sys, numpy as np, opferry, pytest
        with pytest.raises(opferry.Error) as caught:
            opferry.load_plugin(sys.argv[1])
        print(caught.value)
        x = np.ones(1, "float32")
        assert not hasattr(opferry, "refused")
        with pytest.raises(NotImplementedError):
            opferry.legacy.call("refused", {"X": x})
        with pytest.raises(TypeError):
            opferry.softmax(x.astype("float64"))
    """
    library = SITE / "opferry/lib/libopferry.so" if name == "opferry" else plugin(name)
    assert reason in run_python(code, library, env={"CONFLICT": conflict})


def test_a_missing_kernel_and_a_bad_rule_fail_the_build(tmp_path):
    example = ROOT / "examples" / "gap"
    (tmp_path / "CMakeLists.txt").write_text((example / "CMakeLists.txt").read_text())
    (tmp_path / "gap.cc").write_text("")
    spec = (example / "gap.yaml").read_text()
    (tmp_path / "gap.yaml").write_text(spec.replace("x.rank()", "x.rnak()"))
    # Against the build tree, where the tutorial's test uses the installed one.
    run("cmake", "-GNinja", "-Bbuild", f"-Dopferry_DIR={BUILD}/lib/cmake/opferry", cwd=tmp_path)
    assert "gap.yaml:5:" in run("ninja", "-Cbuild", cwd=tmp_path, status=1)
    (tmp_path / "gap.yaml").write_text(spec)
    assert "opferry::phi::GapKernel" in run("ninja", "-Cbuild", cwd=tmp_path, status=1)
