"""Executes an asm statement of straight-line x86-64, on integers. A flag that is undefined, or not
modelled, cannot be read."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from prover import Unproved, require
from prover.execution.memory import Pointer, Value

if TYPE_CHECKING:
    from prover.domains.integers import Integers

# The flag that each reads and writes, if it reads one.
SUMS = {"add": "", "sub": "", "cmp": "", "adc": "c", "sbb": "c", "adcx": "c", "adox": "o"}


class Processor:
    def __init__(self, z: "Integers", constraints: str, arguments: list[Value]) -> None:
        self.z = z
        self.registers: dict[str, Value] = {}
        self.flags: dict[str, Callable[[], Value]] = {}  # worked out only if they are read
        self.named: dict[int, Value] = {}
        self.outputs: list[str] = []
        parts, remaining = constraints.split(","), iter(arguments)
        for number, part in enumerate(parts):
            if part.startswith("={"):
                self.outputs.append("r" + part[2:-1])
            elif part.isdigit():
                self.registers["r" + parts[int(part)][2:-1]] = next(remaining)
            elif not part.startswith("~"):
                require(part in ("i", "=*m"), f"does not know the constraint {part}")
                self.named[number] = next(remaining)
        self.declared = {*self.outputs, *re.findall(r"~\{(\w+)\}", constraints)}
        require("memory" in self.declared, "does not declare that it uses memory")

    def address(self, operand: str) -> Value:
        if re.fullmatch(r"\$\d+", operand):
            return self.named[int(operand[1:])]
        offset, registers = operand.rstrip(")").split("(")
        named = re.fullmatch(r"\$\{(\d+):c\}", offset)
        distance = self.named[int(named[1])] if named else int(offset or "0")
        base, *index = map(self.read, registers.split(","))
        return base.plus(distance) if isinstance(base, Pointer) else base + sum(index) + distance

    def read(self, operand: str) -> Value:
        if operand.startswith("$$"):
            return int(operand[2:], 0) % 2**64
        if operand.startswith("%"):
            require(operand[1:] in self.registers, f"reads {operand}, which is unset")
            return self.registers[operand[1:]]
        return self.address(operand).load(8)

    def unsigned(self, operand: str) -> Value:
        return self.z.unsigned(self.read(operand), 64)

    def write(self, operand: str, value: Value) -> None:
        value = value % 2**64 if isinstance(value, int) else value
        if operand.startswith("%"):
            require(operand[1:] in self.declared, f"changes {operand} without declaring it")
            self.registers[operand[1:]] = value
        else:
            self.address(operand).store(8, value)

    def flag(self, name: str) -> Value:
        require(name in self.flags, "reads a flag that is not known")
        return self.flags[name]()

    def sum(self, name: str, source: str, target: str) -> None:
        sign = 1 if name.startswith("a") else -1
        carry = self.flag(SUMS[name]) if SUMS[name] else 0
        total = self.unsigned(target) + sign * (self.unsigned(source) + carry)
        if name not in ("adcx", "adox"):
            self.flags.clear()
        self.flags[SUMS[name] or "c"] = lambda: sign * self.z.split(total, 64)[1]
        if name == "cmp":
            below = self.z.decide(self.flag("c"))
            self.flags["c"] = lambda: below
        else:
            self.write(target, total)

    def step(self, name: str, operands: list[str]) -> None:
        z, target = self.z, operands[-1]
        match name, operands:
            case "mov", [source, _]:
                self.write(target, self.read(source))
            case "lea", [source, _]:
                self.write(target, self.address(source))
            case _, [source, _] if name in SUMS:
                self.sum(name, source, target)
            case "cmovc" | "cmovnc", [source, _]:
                if z.decide(self.flag("c")) == (name == "cmovc"):
                    self.write(target, self.read(source))
            case "mulx", [source, low, high]:
                factor = self.unsigned("%rdx")
                factor = z.decide(factor) if z.within(factor, 0, 1) else factor
                halves = z.split(z.times(factor, self.unsigned(source)), 64)
                self.write(low, halves[0])
                self.write(high, halves[1])
            case "shlx" | "shrx", [count, source, _]:
                shift = "shl" if name == "shlx" else "lshr"
                self.write(target, z.binary(shift, self.read(source), self.read(count) % 64, 64))
            case "xor", [source, _] if source == target:
                self.write(target, 0)
                self.flags = {"c": lambda: 0, "o": lambda: 0}
            case "rcr", ["$$1", _]:
                bit, rest = z.split(self.unsigned(target), 1)
                self.write(target, rest + self.flag("c") * 2**63)
                self.flags = {"c": lambda: bit}
            case "neg", [_]:
                self.write(target, -self.read(target))
                self.flags.clear()
            case "and" | "imul" | "shl" | "shr", [source, _]:
                operation = {"imul": "mul", "shr": "lshr"}.get(name, name)
                self.write(target, z.binary(operation, self.read(target), self.read(source), 64))
                self.flags.clear()
            case _:
                raise Unproved(f"does not know the instruction {name} {', '.join(operands)}")

    def run(self, text: str) -> Value:
        for line in filter(None, map(str.strip, text.splitlines())):
            name, operands = line.split(" ", 1)
            self.step(name, operands.split(", "))
        results = [self.registers[name] for name in self.outputs]
        return results[0] if len(results) == 1 else results
