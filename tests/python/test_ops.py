import inspect
import multiprocessing
import os
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import EXAMPLE, ROOT, SITE, code_blocks, run, run_python
from numpy.testing import assert_allclose, assert_array_equal

import opferry

RNG = np.random.default_rng(0)


def same(tensor, expected):
    assert_array_equal(np.asarray(tensor), expected, strict=True)


def test_core_ops_match_numpy():
    x = RNG.integers(0, 3, (4, 5, 3)).astype("int16")[::-1, ::2]
    index = RNG.integers(-3, 3, (4, 7, 1))
    same(opferry.permute(x, (2, 0, 1)), x.transpose(2, 0, 1))
    same(opferry.stack([x, x + 1], axis=-2), np.stack([x, x + 1], -2))
    same(opferry.stack(opferry.unstack(x, 1)), np.moveaxis(x, 1, 0))
    same(opferry.gather(x, index, axis=1), x.take(index, 1))
    same(opferry.take_along_axis(x, index, 1), np.take_along_axis(x, index, 1))
    same(opferry.dim_gather(x, 1, index), np.take_along_axis(x[..., :1], index, 1))
    same(opferry.arange(2, 11, 3), np.arange(2, 11, 3))
    same(opferry.arange(0, 1, 0.25, np.float64, "cpu"), np.arange(0, 1, 0.25))
    same(opferry.squeeze(opferry.unsqueeze(x, (0, -1)), 0), x[..., None])
    same(opferry.flatten(opferry.reshape(x, (2, -1, 3)), 1), x.reshape(2, -1))


@pytest.mark.parametrize("axis", [None, 0, 1, -1])
def test_unique_matches_numpy(axis):
    x = RNG.integers(0, 2, (9, 2, 7)).astype("float32")
    for ours, theirs in zip(
        opferry.unique(x, True, True, True, axis), np.unique(x, True, True, True, axis), strict=True
    ):
        same(ours, theirs)
    same(opferry.unique(x, axis=axis), np.unique(x, axis=axis))
    assert len(opferry.unique(x, return_counts=True)) == 2


def test_arguments_come_in_pythons_usual_forms():
    x = np.arange(6.0).reshape(2, 3)
    same(opferry.gather(x, [2, -3], np.int64(1)), x[:, [2, 0]])
    same(opferry.gather(x, []), x[:0])
    same(opferry.gather(x=x, index=1), x[1])
    same(opferry.permute(x, np.array([1, 0]), backend="onednn"), x.T)
    same(opferry.permute(x, range(2)), x)
    same(opferry.stack(row for row in x), x)
    same(opferry.arange(2**64 - 2, 2**64 - 1, dtype="uint64"), np.array([2**64 - 2], "uint64"))


@pytest.mark.parametrize(
    ("call", "kind", "text"),
    [
        (lambda x: opferry.gather(x, [3]), IndexError, r"gather: index\[0\] = 3 is out of range"),
        (lambda x: opferry.gather(x, [0], 1), ValueError, "axis 1 is out of range"),
        (lambda x: opferry.gather(x, [0.5]), TypeError, "int32 or int64"),
        (lambda x: opferry.gather(x), TypeError, "input 'index' is required"),
        (lambda x: opferry.gather(x, [0], axes=0), TypeError, "did you mean 'axis'"),
        (lambda x: opferry.gather(x, [0], 0, axis=0), TypeError, "given twice"),
        (lambda x: opferry.gather(x, [0], 0, 0), TypeError, "at most 3 positional"),
        (lambda x: opferry.gather(x, [0], 0.0), TypeError, "axis: expected an integer"),
        (lambda x: opferry.gather(x, [0], 2**70), ValueError, "more than 64 bits"),
        (lambda x: opferry.gather(x, [[0], []]), ValueError, "inhomogeneous"),
        (lambda x: opferry.gather("text", [0]), TypeError, "does not hold numbers"),
        (lambda x: opferry.permute(x), TypeError, "'perm' is required"),
        (lambda x: opferry.stack(3), TypeError, "input 'x' takes a list"),
        (lambda x: opferry.softmax(x), TypeError, r"the kernels are cpu \(float32\)"),
        (lambda x: opferry.arange(0, 2**50), MemoryError, "arange"),
        (lambda x: opferry.arange(0, 1, dtype="flaot32"), TypeError, "did you mean 'float32'"),
        (lambda x: opferry.arange(0, 1, device="tpu"), ValueError, "no device 'tpu'"),
        (lambda x: opferry.load("nowhere"), OSError, "nowhere is not a file"),
        (lambda x: opferry.legacy.call("relu7", {"X": x}), NotImplementedError, "no spec maps"),
        (lambda x: opferry.set_num_threads(0), ValueError, "thread count"),
    ],
)
def test_errors_are_ours_and_pythons(call, kind, text):
    with pytest.raises(kind, match=text) as caught:
        call(np.arange(3))
    assert isinstance(caught.value, opferry.Error)


def test_each_spec_gives_a_function_with_a_signature_a_docstring_and_a_stub():
    stub = (SITE / "opferry" / "ops.pyi").read_text()
    for spec in (ROOT / "ops_yaml").glob("*.yaml"):
        function = getattr(opferry, spec.stem)
        assert f"def {spec.stem}({next(iter(inspect.signature(function).parameters))}: " in stub
        assert pickle.loads(pickle.dumps(function)) is function
    assert str(inspect.signature(opferry.dim_gather)) == "(x, dim, index, *, backend=None)"
    assert opferry.stack.__doc__.startswith("Joins tensors of one shape along a new axis.")


def test_legacy_ops_and_programs():
    result = opferry.legacy.call("unique", inputs={"X": np.array([2, 3, 3, 1])}, attrs={"dtype": 2})
    assert {slot: value.tolist() for slot, value in result.items()} == {
        "Out": [2, 3, 1],
        "Index": [0, 1, 1, 2],
    }
    parts = opferry.legacy.call("unstack", {"X": np.ones((1, 2))}, {"num": 1})["Y"]
    assert opferry.legacy.call("stack", {"X": parts}, {"axis": 1})["Y"].shape == (2, 1)
    assert opferry.legacy.call("stack", {"X": [[1, 2], [3, 4]]})["Y"].shape == (2, 2)

    program = opferry.load(EXAMPLE / "model.pdmodel")
    assert program.feeds == {"ids": ("int64", (None, 3))}
    results = program.run({"ids": np.load(EXAMPLE / "ids.npy")})
    del program
    for i, result in enumerate(results):
        assert_allclose(result, np.load(EXAMPLE / f"expected_{i}.npy"))


def test_the_documented_python_runs():
    for page in ("README.md", "docs/python.md"):
        blocks = [text for language, _, text in code_blocks(page) if language == "python"]
        assert blocks
        run_python("\n".join(blocks), cwd=ROOT)


def test_threads_may_call_at_once():
    arrays = [RNG.integers(0, 5000, 100_000) for _ in range(16)]
    with ThreadPoolExecutor(4) as pool:
        for array, result in zip(arrays, pool.map(opferry.unique, arrays)):
            same(result, np.unique(array))


def test_a_large_call_releases_the_gil():
    x, ticks, done = RNG.random(3_000_000), [], threading.Event()

    def tick():
        while not done.wait(0.001):
            ticks.append(time.monotonic())

    thread = threading.Thread(target=tick)
    thread.start()
    start = time.monotonic()
    opferry.unique(x, True, True)
    end = time.monotonic()
    done.set()
    thread.join()
    assert any(start + (end - start) / 4 < at < end - (end - start) / 4 for at in ticks)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_forked_workers_run_kernels():
    x = RNG.integers(0, 9, 500_000)
    opferry.unique(x)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        for result in pool.map_async(opferry.unique, [x, x]).get(60):
            same(result, np.arange(9))


def test_the_process_exits_while_a_daemon_thread_is_in_a_call():
    code = """
        import threading, time, numpy as np, opferry
        def work(x):
            while True:
                opferry.permute(x, (1, 0))
        threading.Thread(target=work, args=[np.ones((100, 100))], daemon=True).start()
        time.sleep(0.05)
    """
    assert run_python(code) == ""


def test_empty_results_cost_nothing_however_long_their_axes():
    assert opferry.unique(np.empty((2**40, 0)), axis=0).shape == (1, 0)
    index = np.broadcast_to(np.int64(0), (1, 2**40))
    assert opferry.take_along_axis(np.empty((0, 3)), index, 1).shape == (0, 2**40)


def test_the_thread_count_follows_the_environment():
    code = "import opferry; print(opferry.get_num_threads())"
    assert run_python(code, env={"OMP_NUM_THREADS": "3"}) == "3\n"
    pin = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}]); "
    assert run_python("import os; os.environ.pop('OMP_NUM_THREADS', 0); " + pin + code) == "1\n"


def test_importing_loads_no_other_package():
    assert run_python("import opferry, sys; print('numpy' in sys.modules)") == "False\n"


def test_only_our_own_names_are_exported():
    symbols = run("nm", "-D", "--defined-only", SITE / "opferry" / "lib" / "libopferry.so")
    assert all("7opferry" in line for line in symbols.splitlines())
