import numpy as np
import pytest
from helpers import EXAMPLE
from numpy.testing import assert_array_equal

import opferry


@pytest.fixture(autouse=True)
def gpu():
    try:
        opferry.arange(0, 1, device="cuda")
    except opferry.DeviceError as error:
        pytest.skip(str(error))


class Producer:
    """Stands for a library with a stream of its own."""

    def __init__(self, tensor):
        self.tensor, self.streams = tensor, []
        self.__dlpack_device__ = tensor.__dlpack_device__

    def __dlpack__(self, *, stream, **options):
        self.streams.append(stream)
        return self.tensor.__dlpack__(stream=stream, **options)


def test_a_producer_is_told_of_the_default_stream():
    producer = Producer(opferry.arange(0, 6, device="cuda"))
    result = opferry.gather(producer, [-1, 2])
    assert (result.device, result.tolist(), producer.streams) == ("cuda", [5, 2], [1])


@pytest.mark.parametrize("stream", [None, -1, 1, 2])
def test_a_bad_index_is_raised_before_an_export(stream):
    x = opferry.arange(0, 6, device="cuda")
    with pytest.raises(IndexError, match=r"index\[1\] = 6 "):
        opferry.gather(Producer(x), [0, 6]).__dlpack__(stream=stream)
    assert opferry.from_dlpack(opferry.gather(x, [4]).__dlpack__(stream=stream)).tolist() == [4]


def test_a_program_gives_what_it_does_on_the_cpu():
    program = opferry.load(EXAMPLE)
    for ids in ([[7, 42, 7]], [[1, 2, 3]], [[9, 9, 9]]):
        for actual, expected in zip(program.run({"ids": ids}, "cuda"), program.run({"ids": ids})):
            assert actual.device == "cuda"
            assert_array_equal(np.asarray(actual.to("cpu")), np.asarray(expected))


@pytest.mark.parametrize("library", ["torch", "cupy"])
@pytest.mark.parametrize("own_stream", [False, True])
def test_dropped_tensors_outlast_the_other_librarys_work(library, own_stream):
    module = pytest.importorskip(library)
    if library == "torch":
        stream = module.cuda.stream(module.cuda.Stream() if own_stream else None)
    else:
        stream = module.cuda.Stream(non_blocking=True) if own_stream else module.cuda.Stream.null
    size = 1 << 24
    with stream:
        results = []
        for start in range(20):
            doubled = module.from_dlpack(opferry.arange(start, start + size, device="cuda")) * 2
            results.append(
                module.from_dlpack(opferry.permute(doubled.reshape(2, -1), (1, 0)))[-1] + 0
            )
        for start, last in enumerate(results):
            assert last.tolist() == [2 * (start + size // 2 - 1), 2 * (start + size - 1)]
        with pytest.raises(IndexError):
            module.from_dlpack(opferry.gather(doubled, [size]))


def test_jax_arrays_go_in_and_out(monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jnp = pytest.importorskip("jax.numpy")
    x = jnp.arange(1 << 22).reshape(2048, 2048)
    results = [opferry.permute(x + i, (1, 0)) for i in range(20)]
    if results[0].device != "cuda":
        pytest.skip("needs JAX with CUDA")
    for i, result in enumerate(results):
        assert (jnp.from_dlpack(result) == x.T + i).all()
