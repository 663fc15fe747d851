"""Inputs and results as folders of .npy files, in the forms that `opferry run` takes and gives."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

Array = Any


def save_named(folder: Path, arrays: Mapping[str, Array]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", np.asarray(array, order="C"))


def load_named(folder: Path) -> dict[str, Array]:
    return {file.stem: np.load(file) for file in folder.glob("*.npy")}


def save_results(folder: Path, results: Iterable[Array]) -> None:
    save_named(folder, {str(i): result for i, result in enumerate(results)})


def load_results(folder: Path) -> list[Array]:
    named = load_named(folder)
    return [named[str(i)] for i in range(len(named))]
