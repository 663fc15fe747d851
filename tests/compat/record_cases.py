"""Records the compat suite from real Paddle: python tests/compat/record_cases.py [FAMILY...]

It needs paddlepaddle 2.6.2, and rewrites tests/compat/cases. The inputs are seeded.
"""

import importlib
import sys
import zlib
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1] / "fluid_compat" / "record"))

import paddle_recorder as recorder  # noqa: E402


def run_in_paddle(call, scope):
    program = recorder.core.ProgramDesc()
    op = program.block(0).append_op()
    op.set_type(call.op)
    for slot, arrays in call.inputs.items():
        names = [f"in.{slot}.{i}" for i in range(len(arrays))]
        variables = [program.block(0).var(name.encode()) for name in names]
        for name, array in zip(names, arrays):
            scope.set(name, array)
        if slot.startswith(recorder.TENSOR_ATTR_PREFIX):
            op.set_vars_attr(slot.removeprefix(recorder.TENSOR_ATTR_PREFIX), variables)
        else:
            op.set_input(slot, names)
    outputs = {slot: [f"out.{slot}.{i}" for i in range(n)] for slot, n in call.outputs.items()}
    for slot, names in outputs.items():
        op.set_output(slot, names)
    for slot in call.unread:
        updated = slot.removesuffix("Out")  # MeanOut must be the variable in Mean.
        op.set_output(slot, op.input(updated) if updated in call.inputs else [f"out.{slot}.0"])
    for name, value in call.attrs.items():
        op._set_attr(name, value)
    scope.run(program)
    return outputs


def record(call, number):
    inputs = {slot: [("", array) for array in arrays] for slot, arrays in call.inputs.items()}
    case = recorder.Case(f"{call.op} {number}", call.op, call.attrs, inputs, error=call.fails)
    case.tolerance = call.tolerance
    scope = recorder.Scope()
    try:
        outputs = run_in_paddle(call, scope)
    except Exception:
        if not call.fails:
            print("Paddle refused", call, file=sys.stderr)
            raise
        return case
    assert not call.fails, f"Paddle accepted {call}"
    case.outputs = {
        slot: [("", array) for _, array in pairs] for slot, pairs in scope.read(outputs).items()
    }
    # Paddle may leave the dtype of XShape unset. Only its shape counts.
    for _, xshape in case.outputs.get("XShape", []):
        case.outputs["XShape"] = [("", xshape.astype(call.inputs["X"][0].dtype))]
    return case


def families():
    """Each calls_*.py lists its generators as FAMILIES."""
    for path in sorted(HERE.glob("calls_*.py")):
        for family in importlib.import_module(path.stem).FAMILIES:
            if family.__name__ in sys.argv[1:] or not sys.argv[1:]:
                yield family


def main():
    total = 0
    for family in families():
        writer = recorder.CaseWriter(HERE / "cases" / f"{family.__name__}.yaml")
        rng = np.random.default_rng(zlib.crc32(family.__name__.encode()))
        for number, call in enumerate(family(rng)):
            writer.add(record(call, number))
            total += 1
        writer.save()
    print(total, "cases")


if __name__ == "__main__":
    main()
