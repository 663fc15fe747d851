"""What a comparison needs from a device, and from each library on it."""

import gc
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import gpu_peers
import numpy as np
import peers
from clock import Contender, Wait

import opferry


def as_arrays(result: Any, download: Callable[[Any], Any] = np.asarray) -> list[Any]:
    parts = result if isinstance(result, list | tuple) else [result]
    return [np.asarray(download(part)).ravel() for part in parts]


@dataclass
class Library:
    make: Callable[[str, peers.Arguments, int], peers.Call | None]
    wait: Wait | None = None
    download: Callable[[Any], Any] = np.asarray

    def is_right(self, result: Any, expected: list[Any]) -> bool:
        actual = as_arrays(result, self.download)
        return len(actual) == len(expected) and all(map(np.array_equal, actual, expected))


class Cpu:
    def __init__(self) -> None:
        self.ours = Library(peers.opferry)
        self.peers = {name: Library(peer) for name, peer in peers.PEERS.items()}

    def start(self, names: list[str]) -> str | None:
        return None

    def copy(self, size: int, threads: int) -> Contender:
        return Contender(peers.plain_copy(size, threads))

    def note(self, problem: str) -> None:
        """Says nothing, since many of these peers lack a dtype."""

    def release(self) -> None:
        pass


class Cuda:
    """It needs PyTorch whatever the peers are, for the copy and for strided inputs."""

    def __init__(self) -> None:
        modules = sys.modules
        self.ours = Library(
            gpu_peers.opferry, lambda _: opferry.synchronize(), lambda x: x.to("cpu")
        )
        self.peers = {
            "torch": Library(
                gpu_peers.torch, lambda _: modules["torch"].cuda.synchronize(), lambda x: x.cpu()
            ),
            "cupy": Library(
                gpu_peers.cupy,
                lambda _: modules["cupy"].cuda.runtime.deviceSynchronize(),
                lambda x: x.get(),
            ),
            # JAX may not have launched a call yet. It runs them in order, so the last one tells.
            "jax": Library(gpu_peers.jax, lambda result: modules["jax"].block_until_ready(result)),
        }

    def start(self, names: list[str]) -> str | None:
        """Sets the libraries up, prints their versions and the card's name, and gives that name."""
        try:
            opferry.arange(0, 1, device="cuda")
        except opferry.Error as error:
            sys.exit(str(error))
        opferry.set_fallback("error")
        # Otherwise JAX takes three quarters of the card's memory.
        os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
        modules = {name: import_module(name) for name in ["opferry", "torch", *names]}
        if jax := modules.get("jax"):
            jax.config.update("jax_enable_x64", True)
            if jax.default_backend() != "gpu":
                sys.exit("JAX finds no GPU; install its CUDA plug-in, or leave it out of --peers")
        card: str = modules["torch"].cuda.get_device_name(0)
        versions = ", ".join(f"{name} {module.__version__}" for name, module in modules.items())
        print(f"{card}; {versions}\n")
        return card

    def copy(self, size: int, threads: int) -> Contender:
        return Contender(gpu_peers.plain_copy(size), self.peers["torch"].wait)

    def note(self, problem: str) -> None:
        print(problem, file=sys.stderr)

    def release(self) -> None:
        """So that no case inherits another's memory. JAX's pool cannot be made to shrink."""
        if jax := sys.modules.get("jax"):
            jax.clear_caches()
        gc.collect()
        if cupy := sys.modules.get("cupy"):
            cupy.get_default_memory_pool().free_all_blocks()
        sys.modules["torch"].cuda.empty_cache()
        opferry.release_cache()


Device = Cpu | Cuda
DEVICES: dict[str, Device] = {"cpu": Cpu(), "cuda": Cuda()}
