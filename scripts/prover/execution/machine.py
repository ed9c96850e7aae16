"""Runs a function of the IR. Branches and addresses must be known; data need not be."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from prover import Unproved, require
from prover.execution.ir import Instruction, Module, element_at
from prover.execution.memory import Block, Pointer, Value

ONES = 2**64 - 1
ORDERS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}
UNSIGNED: dict[str, Callable[[int, int], int]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "xor", "eq", "ne")},
    **{"u" + name: order for name, order in ORDERS.items()},
    "and": operator.and_,
    "or": operator.or_,
    "shl": operator.lshift,
    "lshr": operator.rshift,
    "udiv": operator.floordiv,
    "urem": operator.mod,
}
SIGNED: dict[str, Callable[[int, int], int]] = {
    **{"s" + name: order for name, order in ORDERS.items()},
    "ashr": operator.rshift,
    "sdiv": lambda a, b: abs(a) // abs(b) * (1 if a * b > 0 else -1),
    "srem": lambda a, b: abs(a) % abs(b) * (1 if a > 0 else -1),
}


def signed(x: int, bits: int) -> int:
    return x - (x >> bits - 1 << bits)


@dataclass(frozen=True)
class EveryLane:
    """A vector whose words are independent, each like this one. Whatever could mix them fails, so
    that what is proved of one holds for all."""

    word: Value


class Domain:
    """The meaning of operations on words that are not known numbers."""

    def binary(self, name: str, a: Value, b: Value, bits: int) -> Value:
        raise Unproved(f"cannot follow `{name}` on an unknown")

    def resize(self, name: str, a: Value, bits: int, new_bits: int) -> Value:
        raise Unproved(f"cannot follow `{name}` on an unknown")

    def clmul(self, a: Value, b: Value) -> list[Value]:
        """The two words of a carry-less product."""
        raise Unproved("cannot follow a carry-less product")

    def count_ones(self, a: Value) -> Value:
        raise Unproved("cannot follow a count of bits")

    def madd52(self, c: Value, a: Value, b: Value, high: bool) -> Value:
        raise Unproved("cannot follow a 52-bit product")

    def look_up(self, table: list[int], index: Value) -> Value:
        raise Unproved("cannot follow a lookup")

    def assembly(self, text: str, constraints: str, arguments: list[Value]) -> Value:
        raise Unproved("cannot follow inline assembly")


def lanewise(function: Callable[..., Value], *vectors: Value) -> Value:
    if not any(isinstance(vector, EveryLane) for vector in vectors):
        return [*map(function, *vectors)]
    for vector in vectors:
        require(isinstance(vector, EveryLane) or len({*vector}) == 1, "treats lanes unequally")
    return EveryLane(function(*(v.word if isinstance(v, EveryLane) else v[0] for v in vectors)))


class Machine:
    """A function in `proved` is not run. Its specification, which has its own proof, stands in."""

    def __init__(
        self, module: Module, domain: Domain, proved: dict[str, Callable[..., Value]] | None = None
    ) -> None:
        self.module, self.domain, self.proved = module, domain, proved or {}

    def call(self, name: str, *arguments: Value) -> Value:
        if name in self.proved:
            return self.proved[name](*arguments)
        if name.startswith("llvm."):
            return self.intrinsic(name, *arguments)
        function = self.module.function(name)
        registers = function.constants | dict(zip(function.parameters, arguments, strict=True))
        previous, label = "", next(iter(function.blocks))
        while True:
            for step in function.blocks[label]:
                values = [registers[operand] for operand in step.operands]
                if step.name == "load":
                    registers[step.result] = step.type.load(values[0])
                elif step.name == "store":
                    step.type.store(values[1], values[0])
                elif step.name == "alloca":
                    registers[step.result] = Pointer(Block(step.type.size))
                elif step.name == "phi":
                    registers[step.result] = registers[step.detail[previous]]
                elif step.name == "ret":
                    return values[0] if values else None
                elif step.name in ("br", "switch"):
                    previous, label = label, self.destination(step, *values)
                else:
                    registers[step.result] = self.evaluate(step, *values)

    def destination(self, step: Instruction, condition: Value = 1) -> Any:
        require(isinstance(condition, int), "branches on an unknown")
        if step.name == "switch":
            return step.detail[1].get(condition, step.detail[0])
        return step.detail[1 - condition]

    def evaluate(self, step: Instruction, *values: Value) -> Value:
        kind = step.type
        match step.name:
            case "getelementptr":
                indices = [
                    signed(i, t.bits) for i, t in zip(values[1:], step.detail[1:], strict=True)
                ]
                offset = element_at(kind, indices)
                return values[0].plus(offset) if values[0] else offset
            case "call":
                name = values[0].block.name
                require(not step.detail or name in self.proved, "passes a structure in memory")
                return self.call(name, *values[1:])
            case "bitcast":
                return self.bitcast(values[0], step)
            case "asm" if step.detail[0]:
                return self.domain.assembly(step.detail[0], step.detail[1], list(values))
            case "asm":  # a barrier
                return values[0] if values else None
            case "extractvalue":
                return values[0][step.detail]
            case "extractelement":
                require(kind.bits == 64, "takes part of a word")
                return values[0][values[1]]
            case "insertelement":
                return [values[1] if i == values[2] else x for i, x in enumerate(values[0])]
            case "shufflevector":
                return self.shuffle(kind.bits, kind.lanes, *values)
            case "select" if kind.lanes:
                require(len(values[1]) == kind.lanes, "selects parts of words")
                return lanewise(lambda bit, a, b: (b, a)[bit], *values)
            case "select":
                return values[2 - values[0]]
            case "zext" | "sext" | "trunc":
                resize = partial(self.resize, step.name, bits=kind.bits, new_bits=step.detail.bits)
                return lanewise(resize, *values) if kind.lanes else resize(*values)
        if not kind.lanes:
            return self.binary(step.name, values[0], values[1], kind.bits)
        require(kind.bits == 64, "computes on parts of words")
        return lanewise(lambda a, b: self.binary(step.name, a, b, 64), *values)

    def binary(self, name: str, a: Value, b: Value, bits: int) -> Value:
        if name in ("shl", "lshr", "ashr"):
            require(isinstance(b, int) and b < bits, "shifts too far, or by an unknown")
        if isinstance(a, int) and isinstance(b, int):
            if name in SIGNED:
                return SIGNED[name](signed(a, bits), signed(b, bits)) % (1 << bits)
            return UNSIGNED[name](a, b) % (1 << bits)
        if isinstance(a, Pointer) and isinstance(b, Pointer) and a.block is b.block:
            return int(UNSIGNED[name](a.offset, b.offset))
        if isinstance(a, Pointer) or isinstance(b, Pointer):
            return int({"eq": a == b, "ne": a != b}[name])
        result = self.domain.binary(name, a, b, bits)
        return result % (1 << bits) if isinstance(result, int) else result

    def resize(self, name: str, a: Value, bits: int, new_bits: int) -> Value:
        if not isinstance(a, int):
            a = self.domain.resize(name, a, bits, new_bits)
        elif name == "sext":
            a = signed(a, bits)
        return a % (1 << new_bits) if isinstance(a, int) else a

    def bitcast(self, value: Value, step: Instruction) -> Value:
        if step.detail.lanes and step.detail.bits == 1:
            return [value >> i & 1 for i in range(step.detail.lanes)]
        if step.type.size == 8 and step.type.lanes != step.detail.lanes:
            return value[0] if step.type.lanes else [value]
        return value

    def shuffle(self, bits: int, lanes: int, a: Value, b: Value, indices: list[int]) -> Value:
        if len(a) == lanes:  # whole words, or a shift's count that is yet to be widened
            return [None if i is None else (a + b)[i] for i in indices]
        per_word = 64 // bits
        words = [i // per_word for i in indices[::per_word]]
        whole = [word * per_word + i for word in words for i in range(per_word)]
        require(indices == whole, "shuffles parts of words")
        return [(a + b[: len(a)])[word] for word in words]

    def intrinsic(self, name: str, *arguments: Value) -> Value:
        if "memcpy" in name:
            return arguments[0].copy_from(*arguments[1:3])
        if "memset" in name:
            to, byte, size, _ = arguments
            to.block.erase(to.offset, size)
            step = 1 if size % 8 else 8
            return to.put([int.from_bytes(bytes([byte] * step), "little")] * (size // step), step)
        if "cttz" in name:
            require(arguments[0], "counts the trailing zeros of 0")
            return (arguments[0] & -arguments[0]).bit_length() - 1
        if "ctpop" in name:
            return self.domain.count_ones(*arguments)
        if "pmull64" in name:
            return self.domain.clmul(*arguments)
        if "pclmulqdq" in name:
            a, b, which = arguments
            pairs = zip(a[which & 1 :: 2], b[which >> 4 & 1 :: 2], strict=True)
            return [word for x, y in pairs for word in self.domain.clmul(x, y)]
        if "vpmadd52" in name:
            return lanewise(partial(self.domain.madd52, high="52h" in name), *arguments)
        if "permvar.di" in name:
            return self.permute(*arguments)
        if "vpermi2var.q" in name:
            return self.permute(arguments[0] + arguments[2], arguments[1])
        raise Unproved(f"does not know {name}")

    def permute(self, table: list[Value], indices: Value) -> Value:
        def word(index: Value) -> Value:
            if isinstance(index, int):
                return table[index % len(table)]
            require(all(isinstance(entry, int) for entry in table), "permutes by an unknown")
            entry = self.domain.look_up(table, index)
            return entry % 2**64 if isinstance(entry, int) else entry

        return lanewise(word, indices)
