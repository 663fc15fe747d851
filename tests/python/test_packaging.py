import os
import re
import sys

import pytest
from helpers import EXAMPLE, ROOT, SITE, follow_guide, run

LOOKUP_OUTPUT = """\
float32[2, 2] = [2, 3, 6, 7]
gather: index[0] = 3 is out of range for axis 1 of x, which has length 2
"""
CORE_OPS = (
    "stack,unstack,arange,unique,gather,take_along_axis,dim_gather,permute,"
    "view,reshape,squeeze,unsqueeze,flatten"
)
MANYLINUX_LIBRARIES = {"libc", "libm", "libdl", "libpthread", "libstdc++", "libgcc_s", "libz"}

slow = pytest.mark.skipif(
    "OPFERRY_PACKAGING_TESTS" not in os.environ,
    reason="needs OPFERRY_PACKAGING_TESTS: it builds the library again",
)


def build_and_run_lookup(source, folder, *options):
    run("cmake", "-GNinja", "-S", source, "-B", folder, *options)
    run("cmake", "--build", folder, "--target", "lookup", "--parallel", os.cpu_count())
    return run(next(path for path in folder.rglob("lookup") if path.is_file()))


def test_a_project_outside_the_tree_finds_the_installed_package(tmp_path):
    prefix = f"-DCMAKE_PREFIX_PATH={SITE}/opferry"
    assert build_and_run_lookup(ROOT / "examples/cpp", tmp_path, prefix) == LOOKUP_OUTPUT


def test_public_headers_need_only_each_other_and_the_standard_library():
    folder = SITE / "opferry/include/opferry"
    headers = [path for path in folder.rglob("*.h") if path.name != "conformance_test.h"]
    assert len(headers) > 50
    for header in headers:
        for bracket, name in re.findall(r'#include ([<"])(.+)[>"]', header.read_text()):
            assert (folder / name).exists() if bracket == '"' else name.isidentifier(), header


def test_a_missing_dependency_is_named_with_its_command(tmp_path):
    options = ["-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_glog=ON"]
    output = run("cmake", "-GNinja", "-S", ROOT, "-B", tmp_path, *options, status=1)
    assert "sudo apt-get install libgoogle-glog-dev libhwy-dev" in output


@slow
def test_add_subdirectory_with_only_the_core_ops(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.25)
        project(embedding CXX)
        set(OPFERRY_OPS {CORE_OPS})
        set(OPFERRY_CUDA OFF)
        add_subdirectory("{ROOT}" opferry EXCLUDE_FROM_ALL)
        add_subdirectory("{ROOT}/examples/cpp" cpp)
    """)
    build = tmp_path / "build"
    assert build_and_run_lookup(tmp_path, build, "-DCMAKE_BUILD_TYPE=Release") == LOOKUP_OUTPUT
    library = build / "opferry" / "libopferry.so"
    assert "conv2d" not in run("nm", "-D", library).lower()
    run("strip", library)
    assert library.stat().st_size < 2_000_000


@slow
def test_a_repaired_wheel_runs_models_and_builds_plugins_on_its_own(tmp_path):
    env = {"PYTHONPATH": "", "PATH": f"{tmp_path}/venv/bin:{os.environ['PATH']}"}
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run("pip", "install", "auditwheel", "patchelf", env=env)
    no_cuda = "--config-settings=cmake.define.OPFERRY_CUDA=OFF"
    run("pip", "wheel", f"git+file://{ROOT}", "--no-deps", no_cuda, env=env, cwd=tmp_path)
    run("auditwheel", "repair", *tmp_path.glob("*.whl"), env=env, cwd=tmp_path)
    run("pip", "install", *tmp_path.glob("wheelhouse/*.whl"), env=env)

    package = next(tmp_path.glob("venv/lib/*/site-packages/opferry"))
    for binary in [*package.glob("bin/*"), *package.glob("*.so")]:
        from_system = re.findall(r"(lib[\w+-]+)\.so\S* => /(?:usr|lib)", run("ldd", binary))
        assert set(from_system) <= MANYLINUX_LIBRARIES, binary
    output = run("opferry", "run", EXAMPLE, f"ids={EXAMPLE}/ids.npy", env=env, cwd=tmp_path)
    assert "[3, 7, 19, 42]" in output
    (tmp_path / "gap").mkdir()
    follow_guide("docs/adding-an-op.md", tmp_path / "gap", **env)
