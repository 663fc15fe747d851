"""Input past a limit is refused under a 1 GB cap, and failures leave things as they were."""

import numpy as np
import pytest
from helpers import EXAMPLE, run, run_python

MIB = 2**20
CASE = "format: 1\ncases:\n"


def capped(*arguments):
    return run("prlimit", f"--as={10**9}", "--cpu=20", "opferry", *arguments, status=2)


def record(field, content):
    """A field of a protobuf message, with its length as a varint of five bytes."""
    length = bytes(len(content) >> 7 * i & 0x7F | 0x80 * (i < 4) for i in range(5))
    return bytes([field << 3 | 2]) + length + content


@pytest.mark.parametrize(
    ("block", "message"),
    [
        (lambda: b"\x22\0" * 30_000_000, "limit of 1000000 ops"),
        (lambda: b"\x1a\0" * 30_000_000, "limit of 10000000 names"),
        (lambda: record(4, b"\x22\0" * 30_000_000), "limit of 10000000 names"),
    ],
    ids=["ops", "variables", "attributes"],
)
def test_a_program_with_too_many_records(tmp_path, block, message):
    (tmp_path / "m.pdmodel").write_bytes(record(1, block()))
    assert message in capped("scan", tmp_path / "m.pdmodel")


@pytest.mark.parametrize(
    ("command", "name", "limit"), [("run", "m.pdmodel", 256 * MIB), ("verify", "c.yaml", 16 * MIB)]
)
def test_a_file_that_is_too_large(tmp_path, command, name, limit):
    with (tmp_path / name).open("wb") as file:
        file.truncate(2000 * MIB)
    assert f"past the limit of {limit}" in capped(command, tmp_path / name)


def laughs(levels):
    lines = [f"- &a{i + 1} [{', '.join([f'*a{i}'] * 10)}]" for i in range(levels)]
    return "\n".join(["- &a0 x", *lines])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  " + "[" * 100 + "]" * 100, "nested past the limit of 32"),
        ("  " + "[" * 15_000_000, "nested past the limit of 32"),
        ("- &a [*a]", "holds itself"),
        (laughs(20), "limit of 2000000 values"),
        (f"- &a {'x' * MIB}\n" + "- *a\n" * 2000, "limit of 2000000 values"),
        ("- 1\n" * 2_100_000, "limit of 2000000 values"),
    ],
    ids=["deep", "very deep", "circular", "aliases", "aliased text", "long"],
)
def test_yaml_that_is_too_deep_or_too_wide(tmp_path, text, message):
    (tmp_path / "c.yaml").write_text(CASE + text)
    assert message in capped("verify", tmp_path / "c.yaml")


def test_a_stray_comma_is_not_read_as_endless_documents(tmp_path):
    (tmp_path / "c.yaml").write_text("{format: 1},")
    assert "more follows" in capped("verify", tmp_path / "c.yaml")


def test_an_array_with_too_many_axes(tmp_path):
    np.save(tmp_path / "ids.npy", np.zeros((1,) * 17, "int64"))
    assert "16" in capped("run", EXAMPLE, f"ids={tmp_path}/ids.npy").split("ids.npy")[1]


def test_results_that_cannot_all_be_saved_replace_none(tmp_path):
    out = tmp_path / "out"
    run("opferry", "run", EXAMPLE, f"ids={EXAMPLE}/ids.npy", f"--out={out}")
    before = {file.name: file.read_bytes() for file in out.iterdir()}
    np.save(tmp_path / "ids.npy", np.full((1000, 3), 7))
    command = f"trap '' XFSZ; ulimit -f 1; exec opferry run {EXAMPLE} ids=ids.npy --out=out"
    assert "cannot write" in run("bash", "-c", command, cwd=tmp_path, status=2)
    assert {file.name: file.read_bytes() for file in out.iterdir()} == before


def test_a_profile_that_cannot_be_written_replaces_no_result(tmp_path):
    arguments = f"ids={EXAMPLE}/ids.npy", "--out=out", "--profile=nowhere/trace.json"
    assert "cannot write" in run("opferry", "run", EXAMPLE, *arguments, cwd=tmp_path, status=2)
    assert not (tmp_path / "out").exists()


def test_a_link_is_followed_and_a_pipe_is_written_to(tmp_path):
    (tmp_path / "trace.json").touch()
    (tmp_path / "link").symlink_to("trace.json")
    command = "opferry", "run", EXAMPLE, f"ids={EXAMPLE}/ids.npy"
    run(*command, "--profile=link", cwd=tmp_path)
    assert "traceEvents" in (tmp_path / "trace.json").read_text()
    assert "traceEvents" in run(*command, "--profile=/proc/self/fd/1")


def test_output_that_is_lost_is_a_failure():
    assert "cannot write the output" in run("bash", "-c", "opferry ops >/dev/full", status=2)


def test_a_failed_allocation_can_be_caught_and_the_next_call_works():
    code = """
        import resource, opferry
        opferry.set_num_threads(1)
        opferry.arange(0, 3)
        resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))
        try:
            opferry.arange(0, 10**9)
        except opferry.OutOfMemoryError as error:
            print(error, opferry.arange(0, 3).tolist())
    """
    assert run_python(code) == "arange: cannot allocate 8000000000 bytes on cpu [0, 1, 2]\n"


MIXED_CALLS = """
    import os, random, sys
    from pathlib import Path
    import numpy as np, opferry

    opferry.set_cache_limit(16 * 2**20)
    program = opferry.load(sys.argv[1])
    rng = random.Random(0)
    reals = np.random.default_rng(0).random((90, 90, 3), "float32")
    ids = np.random.default_rng(0).choice([3, 7, 19, 42], (500, 3))

    def bad_index(x):
        try:
            opferry.gather(x, [100])
        except IndexError:
            pass

    calls = [
        lambda x: opferry.permute(x, (2, 0, 1)),
        lambda x: opferry.stack(opferry.unstack(x, 1), 2),
        lambda x: np.from_dlpack(opferry.unique(x[0], return_inverse=True)[1]),
        lambda x: opferry.gather(x, opferry.arange(0, len(x), 2)),
        lambda x: opferry.softmax(opferry.add(x, x[0])),
        lambda x: opferry.legacy.call("transpose2", {"X": x}, {"axis": [1, 0, 2]}),
        lambda x: program.run({"ids": ids[: rng.randrange(500)]}),
        bad_index,
    ]
    for count in range(1, 100_001):
        rng.choice(calls)(reals[: rng.randint(1, 90), : rng.randint(1, 90)])
        if count % 25_000 == 0:
            print(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE"))
"""


def test_memory_is_flat_over_100_000_mixed_calls():
    first, *_, last = map(int, run_python(MIXED_CALLS, EXAMPLE).split())
    assert last < first + MIB
