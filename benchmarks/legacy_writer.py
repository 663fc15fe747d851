"""Writes a legacy program without Paddle. The numbers are from fluid_compat/files/legacy.proto."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

INT, INTS = 0, 3
DENSE_TENSOR = 7
ELEMENTS = {"int64": 3, "float32": 5}

Slots = dict[str, Sequence[str]]


def _varint(value: int) -> bytes:
    value %= 2**64
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def _field(number: int, value: int | str | bytes | Sequence[int | str | bytes]) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    if isinstance(value, str):
        return _field(number, value.encode())
    if isinstance(value, bytes):
        return _varint(number << 3 | 2) + _varint(len(value)) + value
    return b"".join(_field(number, item) for item in value)


def _slots(slots: Slots) -> list[bytes]:
    return [_field(1, name) + _field(2, variables) for name, variables in slots.items()]


def _attribute(name: str, value: int | Sequence[int]) -> bytes:
    kind, number = (INT, 3) if isinstance(value, int) else (INTS, 6)
    return _field(1, name) + _field(2, kind) + _field(number, value)


@dataclass
class ProgramWriter:
    """Enough for opferry to read: only the feeds are declared, and there are no weights."""

    variables: list[bytes] = field(default_factory=list)
    ops: list[bytes] = field(default_factory=list)

    def add(self, op: str, inputs: Slots, outputs: Slots, **attrs: int | Sequence[int]) -> None:
        slots = _field(1, _slots(inputs)) + _field(2, _slots(outputs))
        attributes = [_attribute(name, value) for name, value in attrs.items()]
        self.ops.append(slots + _field(3, op) + _field(4, attributes))

    def feed(self, name: str, example: Any) -> None:
        self.add("feed", {"X": ["feed"]}, {"Out": [name]}, col=len(self.variables))
        tensor = _field(1, ELEMENTS[example.dtype.name]) + _field(2, example.shape)
        kind = _field(1, DENSE_TENSOR) + _field(3, _field(1, tensor))
        self.variables.append(_field(1, name) + _field(2, kind))

    def fetch(self, names: Sequence[str]) -> None:
        for column, name in enumerate(names):
            self.add("fetch", {"X": [name]}, {"Out": ["fetch"]}, col=column)

    def to_bytes(self) -> bytes:
        return _field(1, _field(3, self.variables) + _field(4, self.ops))
