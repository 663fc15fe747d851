"""Runs legacy ops in real Paddle, one at a time, and writes them as opferry cases.

It needs Paddle 2 and NumPy, and not opferry. `opferry record` runs it as a script, and the script
that records the compat suite imports it.
"""

from __future__ import annotations

import hashlib
import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

try:
    import paddle
except ImportError as error:
    sys.exit(f"{sys.executable} cannot import Paddle ({error}); pip install paddlepaddle==2.6.2")

core = paddle.framework.core

Array = Any
Slots = Mapping[str, Sequence[str]]

MOST_INLINE_VALUES = 256
# Paddle hands bfloat16 to NumPy as uint16.
BFLOAT16 = np.dtype("uint16")
TENSOR_ATTR_PREFIX = "attr."
NOTES = {"op_callstack", "op_namescope", "op_role", "op_role_var", "op_device"}


@dataclass
class Case:
    name: str
    op: str
    attrs: Mapping[str, Any]
    # Each slot holds (variable, array) pairs. The variable may be empty.
    inputs: Mapping[str, Sequence[tuple[str, Array]]]
    outputs: Mapping[str, Sequence[tuple[str, Array]]] = field(default_factory=dict)
    error: bool = False
    tolerance: float | None = None


def to_bfloat16(values: Array) -> Array:
    return (np.asarray(values, "float32").view("uint32") >> 16).astype(BFLOAT16)


class Scope:
    """Paddle's variables, and a way to run one op over them."""

    def __init__(self) -> None:
        self._scope = core.Scope()
        self._place = core.Place()
        self._place.set_place(paddle.CPUPlace())

    def set(self, name: str, array: Array) -> None:
        self._scope.var(name).get_tensor().set(np.array(array, order="C"), paddle.CPUPlace())

    def get(self, name: str) -> Array | None:
        """None if no op has given the variable a value."""
        tensor = self._scope.var(name).get_tensor()
        if tensor._is_initialized():
            return np.array(tensor)
        # An empty result may have a shape and no memory. A variable never written has shape [0].
        shape = tensor.shape()
        if len(shape) < 2 or 0 not in shape:
            return None
        return np.empty(shape, paddle.base.data_feeder.convert_dtype(tensor._dtype()))

    def read(self, slots: Slots) -> dict[str, list[tuple[str, Array]]]:
        """The slots whose variables all have values."""
        found = {slot: [(name, self.get(name)) for name in names] for slot, names in slots.items()}
        return {
            slot: pairs
            for slot, pairs in found.items()
            if pairs and all(array is not None for _, array in pairs)
        }

    def run(self, program: Any) -> None:
        """Runs a ProgramDesc that holds one op."""
        for name in program.block(0).op(0).output_arg_names():
            self._scope.var(name).get_tensor()
        core.Executor(self._place).run(program, self._scope, 0, False, False, [])


class CaseWriter:
    """Writes one case file. Large tensors go to .npy files beside it, once each."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines = ["format: 1", f'source: "paddlepaddle {paddle.__version__}"', "cases:"]
        path.parent.mkdir(parents=True, exist_ok=True)

    def add(self, case: Case) -> None:
        self._lines += [f"  - name: {_quote(case.name)}", f"    op: {_quote(case.op)}"]
        if case.attrs:
            attrs = (f"{_quote(name)}: {_value(value)}" for name, value in case.attrs.items())
            self._lines.append(f"    attrs: {{{', '.join(attrs)}}}")
        for key, slots in (("inputs", case.inputs), ("outputs", case.outputs)):
            self._lines += [f"    {key}:"] if slots else []
            for slot, pairs in slots.items():
                self._lines.append(f"      {_quote(slot)}:")
                self._lines += [f"        - {self._tensor(*pair)}" for pair in pairs]
        if case.error:
            self._lines.append("    error: true")
        if case.tolerance is not None:
            self._lines.append(f"    tolerance: {case.tolerance}")

    def save(self) -> None:
        self._path.write_text("\n".join(self._lines) + "\n", encoding="utf-8")

    def _tensor(self, variable: str, array: Array) -> str:
        dtype = array.dtype.name
        if array.dtype == BFLOAT16:
            dtype, array = "bfloat16", np.asarray(array.astype("uint32") << 16, "uint32")
            array = array.view("float32")
        fields = [f"variable: {_quote(variable)}"] if variable else []
        fields += [f"dtype: {dtype}", f"shape: {list(array.shape)}"]
        if array.size <= MOST_INLINE_VALUES:
            flat = array.reshape(-1)
            numbers = flat.view(flat.real.dtype) if flat.dtype.kind == "c" else flat
            fields.append(f"values: {_value(numbers)}")
        else:
            digest = hashlib.sha256(f"{array.dtype}{array.shape}".encode() + array.tobytes())
            file = Path("tensors", digest.hexdigest()[:16] + ".npy")
            (self._path.parent / file).parent.mkdir(exist_ok=True)
            np.save(self._path.parent / file, array)
            fields.append(f"file: {file}")
        return f"{{{', '.join(fields)}}}"


def _quote(text: str) -> str:
    plain = text.isascii() and text.isidentifier() and text.lower() != "null"
    return text if plain else json.dumps(text, ensure_ascii=False)


def _value(value: Any) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, Iterable):
        return f"[{', '.join(map(_value, value))}]"
    if type(value).__name__ == "Scalar":
        return _value(value.value())
    return str(value).lower()


def _record_op(position: int, op: Any, scope: Scope) -> Case:
    attrs = {}
    inputs = {slot: op.input(slot) for slot in op.input_names()}
    for name in sorted(set(op.attr_names(with_attr_var=True)) - NOTES):
        kind = op.attr_type(name, with_attr_var=True)
        if kind in (core.AttrType.BLOCK, core.AttrType.BLOCKS):
            sys.exit(f"op {position} ({op.type()}) has a sub-block, which cannot be recorded")
        value = op.attr(name, with_attr_var=True)
        if kind in (core.AttrType.VAR, core.AttrType.VARS):
            variables = value if isinstance(value, list) else [value]
            inputs[TENSOR_ATTR_PREFIX + name] = [variable.name() for variable in variables]
        else:
            attrs[name] = value
    case = Case(f"op {position} ({op.type()})", op.type(), attrs, scope.read(inputs))
    program = core.ProgramDesc()
    program.block(0).append_op().copy_from(op)
    scope.run(program)
    return case


def record_model(program_file: Path, work: Path) -> None:
    """Reads the variables that `opferry record` left in `work`, and writes `work`/cases."""
    scope = Scope()
    fields = (work / "variables").read_text(encoding="utf-8").split("\0")[:-1]
    for name, dtype, file in zip(fields[0::3], fields[1::3], fields[2::3]):
        array = np.load(work / file)
        scope.set(name, to_bfloat16(array) if dtype == "bfloat16" else array)

    program = core.ProgramDesc(program_file.read_bytes())
    # Paddle frees a variable twice if an attribute is what first hands it to Python.
    _variables = program.block(0).all_vars()
    ops = [program.block(0).op(i) for i in range(program.block(0).op_size())]
    # An output that nothing reads, such as a training statistic, is no part of the result.
    last_read = {name: i for i, op in enumerate(ops) for name in op.input_arg_names(True)}
    writer = CaseWriter(work / "cases" / "cases.yaml")
    for position, op in enumerate(ops):
        line_end = "\r" if sys.stderr.isatty() else "\n"
        print(f"op {position + 1} of {len(ops)}: {op.type():<30}", end=line_end, file=sys.stderr)
        if op.type() in ("feed", "fetch"):
            continue
        try:
            case = _record_op(position, op, scope)
        except Exception as error:
            sys.exit(f"\nPaddle failed at op {position} ({op.type()}):\n{error}")
        slots = {slot: op.output(slot) for slot in op.output_names()}
        case.outputs = scope.read(
            {
                slot: names
                for slot, names in slots.items()
                if any(last_read.get(name, -1) > position for name in names)
            }
        )
        if case.outputs:
            writer.add(case)
    writer.save()


if __name__ == "__main__":
    record_model(Path(sys.argv[1]), Path(sys.argv[2]))
