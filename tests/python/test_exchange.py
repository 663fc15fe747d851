import array
import copy
import gc
import pickle
import weakref

import numpy as np
import pytest
from helpers import run_python
from numpy.testing import assert_array_equal

import opferry

DTYPES = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64"
BASE = np.arange(24).reshape(2, 3, 4)
LAYOUTS = [BASE, BASE.T, BASE[:, ::2], BASE[::-1, :, ::-2], BASE[1, 2, 3, ...], BASE[:, :0]]


class OnlyDLPack:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


@pytest.mark.parametrize("dtype", [*DTYPES.split(), "complex64", "complex128"])
@pytest.mark.parametrize("wrap", [lambda array: array, OnlyDLPack])
def test_every_dtype_goes_in_and_out_without_a_copy(dtype, wrap):
    x = BASE.astype(dtype)
    tensor = opferry.from_dlpack(wrap(x))
    assert tensor.dtype == dtype and tensor.dtype == x.dtype and tensor.dtype == x.dtype.type
    for back in (np.asarray(tensor), np.from_dlpack(tensor), tensor.numpy()):
        assert_array_equal(back, x, strict=True)
        assert np.shares_memory(back, x) and back.flags.writeable


@pytest.mark.parametrize("x", LAYOUTS)
@pytest.mark.parametrize("wrap", [lambda array: array, OnlyDLPack])
def test_every_layout_works(x, wrap):
    tensor = opferry.from_dlpack(wrap(x))
    assert (tensor.shape, tensor.ndim, tensor.size) == (x.shape, x.ndim, x.size)
    assert np.shares_memory(np.asarray(tensor), x) or x.size == 0
    for back in (tensor, np.from_dlpack(tensor), pickle.loads(pickle.dumps(tensor))):
        assert_array_equal(np.asarray(back), x, strict=True)


@pytest.mark.parametrize("wrap", [lambda array: array, OnlyDLPack])
def test_a_view_of_read_only_memory_stays_read_only(wrap):
    x = np.broadcast_to(np.arange(3), (2, 3))
    view = opferry.unsqueeze(wrap(x), 0)
    assert not np.asarray(view).flags.writeable and not np.from_dlpack(view).flags.writeable
    assert np.asarray(opferry.permute(wrap(x), (1, 0))).flags.writeable
    with pytest.raises(BufferError):
        view.__dlpack__(copy=False)


def test_odd_buffers_give_their_values():
    record = np.array([(1, 2.5), (3, 4.5)], dtype=[("a", "i1"), ("b", "f8")])
    assert opferry.from_dlpack(record["b"]).tolist() == [2.5, 4.5]
    assert opferry.from_dlpack(np.array([1, 2], ">i4")).tolist() == [1, 2]
    assert opferry.from_dlpack(np.float32(3)).item() == 3
    assert opferry.unique(b"banana").tolist() == list(b"abn")
    assert opferry.unique(array.array("h", [5, -1, 5])).tolist() == [-1, 5]


def test_results_outlive_their_inputs_and_then_let_go():
    x = np.arange(6)
    watcher = weakref.ref(x)
    exported = np.from_dlpack(opferry.view(x, (2, 3)))
    del x
    gc.collect()
    assert exported.tolist() == [[0, 1, 2], [3, 4, 5]]
    del exported
    assert watcher() is None


def test_tensor_does_what_people_expect():
    tensor = opferry.reshape(opferry.arange(0, 14), (2, 7))
    values = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, ...]"
    assert repr(tensor) == f"Tensor({values}, shape=(2, 7), dtype=int64)"
    assert (tensor.device, len(tensor), int(tensor[1, 2]), len(list(tensor))) == ("cpu", 2, 9, 2)
    assert tensor.to("cpu").tolist() == copy.deepcopy(tensor).tolist()
    assert tensor.to(np.int8).dtype == "int8" and tensor.to("double").dtype == float
    assert tensor[0, 1] == 1 and 9 in tensor and "ab"[tensor[0, 1]] == "b"
    assert f"{tensor[0, 2]:.1f}" == "2.0"
    assert not np.shares_memory(np.array(tensor), np.asarray(tensor))
    with pytest.raises(TypeError, match="cannot hold the int64 value 2"):
        tensor.to("bool")
    halves = pickle.loads(pickle.dumps(opferry.arange(1, 3, dtype="bfloat16")))
    assert halves.dtype == "bfloat16" and np.asarray(halves).tolist() == [1, 2]


def test_pytorch():
    torch = pytest.importorskip("torch")
    x = torch.arange(6, dtype=torch.bfloat16).reshape(2, 3).T
    assert torch.from_dlpack(opferry.from_dlpack(x)).data_ptr() == x.data_ptr()
    assert torch.equal(torch.from_dlpack(opferry.gather(x, torch.tensor([2]))), x[2:])
    assert torch.from_dlpack(opferry.from_dlpack(np.arange(3)[::-1])).tolist() == [2, 1, 0]
    assert opferry.from_dlpack(torch.tensor([1 + 2j]).conj().imag).tolist() == [-2]
    assert opferry.arange(0, 1, dtype=torch.int8, device=torch.device("cpu")).dtype == torch.int8


def test_pytorch_tensors_that_are_not_plain_data_are_refused():
    torch = pytest.importorskip("torch")
    for x in (
        torch.ones(2, requires_grad=True),
        torch.tensor([1j]).conj(),
        torch.eye(2).to_sparse(),
    ):
        with pytest.raises(opferry.InvalidTypeError, match="export tensors"):
            opferry.from_dlpack(x)


def test_a_pytorch_tensor_is_kept_by_its_views_and_then_let_go():
    torch = pytest.importorskip("torch")
    storage = np.arange(6)
    watcher = weakref.ref(storage)
    view = opferry.view(torch.from_numpy(storage)[2:], (2, 2))
    del storage
    assert view.tolist() == [[2, 3], [4, 5]] and watcher() is not None
    del view
    assert watcher() is None
    assert opferry.from_dlpack(torch.tensor(3)).item() == 3
    assert opferry.from_dlpack(torch.ones(0, 2)).shape == (0, 2)


def test_jax(monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax")
    jnp = jax.numpy
    with jax.default_device(jax.devices("cpu")[0]):
        for dtype in ("float32", "bfloat16"):
            x = jnp.arange(600, dtype=dtype).reshape(20, 30)
            assert np.asarray(opferry.from_dlpack(x)).shape == (20, 30)
            assert (jnp.from_dlpack(opferry.permute(x, (1, 0))) == x.T).all()
        assert np.shares_memory(np.asarray(opferry.from_dlpack(y := jnp.ones(3))), np.asarray(y))


@pytest.mark.parametrize("order", ["import torch, opferry", "import opferry, torch"])
def test_either_import_order_works_with_pytorch(order):
    pytest.importorskip("torch")
    code = "x = torch.rand(600, 600); x @ x; print(opferry.matmul(x, x).shape)"
    assert run_python(f"{order}; {code}").endswith("(600, 600)\n")


@pytest.mark.parametrize("order", ["import paddle, opferry", "import opferry, paddle"])
def test_either_import_order_works_with_paddle(order, paddle_python):
    code = f"""
        {order}
        import numpy as np
        from helpers import EXAMPLE
        ids = paddle.to_tensor(np.load(EXAMPLE / "ids.npy"))
        assert np.asarray(opferry.from_dlpack(ids)).ctypes.data == ids.data_ptr()
        features, distinct = opferry.load(EXAMPLE).run({{"ids": ids}})
        back = paddle.utils.dlpack.from_dlpack(opferry.softmax(features).__dlpack__())
        expected = paddle.nn.functional.softmax(paddle.to_tensor(features.numpy()))
        print(bool(paddle.allclose(back, expected)), distinct.tolist())
    """
    output = run_python(code, python=paddle_python, cwd=__file__.rpartition("/")[0])
    assert output.endswith("True [3, 7, 19, 42]\n")
