"""Paddle Inference, as a function from named inputs to results."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from paddle import inference

Run = Callable[[Mapping[str, Any]], list[Any]]


def load(folder: Path, threads: int = 1, optimise: bool = False, onednn: bool = False) -> Run:
    """Without `optimise`, it runs the program's ops as they are written."""
    files = [*folder.glob("*.pdmodel"), *folder.glob("*.pdiparams")] or [folder]
    config = inference.Config(*map(str, files))
    config.disable_glog_info()
    config.set_cpu_math_library_num_threads(threads)
    config.switch_ir_optim(optimise)
    if optimise:
        config.enable_memory_optim()
    if onednn:
        config.enable_mkldnn()
        # This pass uses AVX-512 without asking the processor.
        if "avx512f" not in Path("/proc/cpuinfo").read_text():
            config.delete_pass("self_attention_fuse_pass")
    else:
        config.disable_mkldnn()
    predictor = inference.create_predictor(config)
    feeds = {name: predictor.get_input_handle(name) for name in predictor.get_input_names()}
    fetches = [predictor.get_output_handle(name) for name in predictor.get_output_names()]

    def run(inputs: Mapping[str, Any]) -> list[Any]:
        for name, array in inputs.items():
            feeds[name].copy_from_cpu(array)
        predictor.run()
        return [fetch.copy_to_cpu() for fetch in fetches]

    return run
