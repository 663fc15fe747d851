"""The whole models that the tests and the benchmark run, with their input sizes and inputs.

It needs only NumPy. `record` has real Paddle make what is missing, and the expected results.
"""

import importlib
import json
import random
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pictures

SHARED = Path(__file__).parents[3] / "shared" / "models"

Array = Any
# The batch size, and then the other extents that may vary.
Size = tuple[int, ...]
Inputs = Callable[..., dict[str, Array]]


@dataclass(frozen=True)
class Model:
    name: str
    inputs: Inputs
    # The first is the usual one, which the benchmark times.
    sizes: Sequence[Size]
    # Sizes for a stream of calls in which no two are alike.
    changing: Sequence[Size] = ()
    weights: Literal["trained", "random", "exported"] = "trained"
    # Paddle 2.6 refuses the program until an attribute has its newer type.
    outdated: bool = False

    def folder(self, work: Path) -> Path:
        return SHARED / self.name if self.weights == "trained" else work / self.name

    def folder_for_paddle(self, work: Path) -> Path:
        return work / self.name if self.outdated else self.folder(work)

    def case(self, work: Path, size: Size) -> Path:
        """The folder with in/NAME.npy for each input, and Paddle's results as out/0.npy and on."""
        return work / "cases" / self.name / spell(size)

    def onnx(self) -> Path | None:
        return next((SHARED / self.name).glob("*.onnx"), None)


def spell(size: Size) -> str:
    return "x".join(map(str, size))


def fed(name: str, make: Callable[..., Array]) -> Inputs:
    return lambda *size: {name: make(*size)}


def text(model: str) -> Inputs:
    return fed("x", lambda *size: pictures.retiled(np.load(SHARED / model / "input_x.npy"), *size))


def houses(batch: int) -> Array:
    return np.random.default_rng(batch).uniform(-0.5, 0.5, (batch, 13)).astype("float32")


def faint_clouds(*size: int) -> Array:
    """The CIFAR model is barely trained, and saturates on anything stronger."""
    return 0.05 * pictures.clouds(*size)


def game_frames(batch: int, height: int, width: int) -> Array:
    return 127 * (pictures.clouds(batch, height, width, channels=4) + 1)


def photographs(batch: int, height: int, width: int) -> dict[str, Array]:
    return {
        "image": pictures.faces(batch, height, width, across=3),
        "im_shape": np.array([[height, width]] * batch, "float32"),
        "scale_factor": np.array([[0.5 + i, 0.75 + i] for i in range(batch)], "float32"),
    }


def images(usual: Size, other: Size, batch: int = 3) -> list[Size]:
    return [(1, *usual), (1, *other), (batch, *other)]


def shuffled(*extents: Sequence[int]) -> list[Size]:
    sizes = list(product([1], *extents))
    return random.Random(0).sample(sizes, len(sizes))


def exported(name: str, sizes: Sequence[Size], changing: Sequence[Size] = ()) -> Model:
    return Model(name, importlib.import_module(name).inputs, sizes, changing, "exported")


PAGES = shuffled(range(32, 481, 32), range(32, 481, 32))
WIDTHS = range(100, 500, 2)
CLOUDS, FACES = pictures.clouds, pictures.faces

MODELS = [
    Model("fit_a_line_v17", fed("x", houses), [(1,), (37,)]),
    Model("conv_bn_hardswish", fed("x", CLOUDS), [(4, 224, 224), *images((224, 224), (61, 90))]),
    Model("mtcnn_pnet_v1x", fed("image", FACES), images((12, 12), (13, 13), batch=37)),
    Model("mtcnn_pnet_v20", fed("x", FACES), images((240, 320), (37, 50))),
    Model("mtcnn_rnet_v20", fed("x", FACES), images((24, 24), (25, 26), batch=37)),
    Model("resnet_cifar_v0", fed("pixel", faint_clouds), images((32, 32), (29, 31))),
    Model("dqn_breakout_v0", fed("state", game_frames), images((84, 84), (85, 87)), outdated=True),
    Model("ppocr_cls_v20", text("ppocr_cls_v20"), images((48, 192), (32, 100))),
    Model("ppocrv3_det_ch", text("ppocrv3_det_ch"), images((640, 640), (96, 160)), PAGES),
    Model(
        "ppocr_rec_fr", text("ppocr_rec_fr"), images((32, 320), (32, 100)), shuffled([32], WIDTHS)
    ),
    Model("blazeface_v21", photographs, images((480, 640), (150, 203)), PAGES),
    Model("humansegv2_lite_v23", fed("x", FACES), images((144, 256), (200, 130)), PAGES),
    Model(
        "ppocrv4_rec_ch",
        fed("x", CLOUDS),
        images((48, 320), (48, 100)),
        shuffled([48], WIDTHS),
        weights="random",
    ),
    Model("ppocrv4_det_ch", fed("x", CLOUDS), images((640, 640), (96, 160)), PAGES, "random"),
    Model("mobilenetv2_v1x", fed("image", CLOUDS), images((224, 224), (97, 130)), weights="random"),
    Model("resnet50_v2x", fed("inputs", CLOUDS), images((224, 224), (97, 130)), weights="random"),
    exported("window_attention", [(1,), (3,)]),
    exported("bert_encoder", images((128,), (37,)), shuffled(range(8, 208))),
    exported("recommender", [(1,), (3,)]),
]
BY_NAME = {model.name: model for model in MODELS}


def record(python: str, work: Path, sizes: Mapping[str, Sequence[Size]]) -> None:
    """Makes the named models' folders and cases under `work`. `python` must have Paddle."""
    command = [python, str(Path(__file__).with_name("record_zoo.py")), str(work), json.dumps(sizes)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=900)
    if result.returncode != 0:
        print(result.stderr[-3000:], file=sys.stderr)
        raise RuntimeError(f"{python} could not record the models in Paddle 2.6")
