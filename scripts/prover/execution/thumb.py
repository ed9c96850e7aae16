"""Executes a straight-line function of Thumb-2 assembly, on integers."""

import re

from prover import Unproved, require
from prover.domains.integers import Integers
from prover.execution.memory import Pointer, Value, room

STACK_BYTES = 256
SAVED = [f"r{i}" for i in range(4, 12)]
SUMS = re.compile(r"(add|adc|sub|sbc)(s?)")


def listed(registers: str) -> list[str]:
    """LDM and STM take registers by number, whatever the order in which they are written."""
    names = registers.replace("r4-r11", ", ".join(SAVED)).strip("{}").split(", ")
    numbers = [int({"lr": "r14", "pc": "r15"}.get(name, name)[1:]) for name in names]
    require(numbers == sorted({*numbers}), "lists registers out of order")
    return names


class Processor:
    def __init__(self, z: Integers, arguments: list[Value]) -> None:
        self.z, self.carry = z, None
        self.callers: dict[str, Value] = {name: room(0, name) for name in (*SAVED, "lr")}
        self.callers["sp"] = room(STACK_BYTES, "the stack").plus(STACK_BYTES)
        self.registers = self.callers | {f"r{i}": value for i, value in enumerate(arguments)}

    def read(self, operand: str) -> Value:
        if operand.startswith("#"):
            return int(operand[1:], 0)
        require(operand in self.registers, f"reads {operand}, which is unset")
        return self.registers[operand]

    def unsigned(self, operand: str) -> Value:
        return self.z.unsigned(self.read(operand), 32)

    def transfer(self, loads: bool, names: list[str], at: Pointer) -> None:
        if loads:
            self.registers |= zip(names, at.words(len(names), 4), strict=True)
        else:
            at.put([*map(self.read, names)], 4)

    def sum(self, name: str, sets_flags: str, operands: list[str]) -> None:
        """Arm's carry flag is set by a subtraction that does not borrow."""
        subtracts = name.startswith("s")
        cancel = subtracts and operands[-2] == operands[-1]
        left, right = (0, 0) if cancel else map(self.unsigned, operands[-2:])
        require(self.carry is not None or not name.endswith("c"), "reads a flag that is not known")
        carry: Value = self.carry if name.endswith("c") else int(subtracts)
        self.registers[operands[0]] = total = left + carry + (-right - 1 if subtracts else right)
        if sets_flags:
            self.carry = self.z.split(total, 32)[1] + subtracts

    def step(self, name: str, operands: list[str]) -> None:
        z, registers = self.z, self.registers
        match name, operands:
            case "add" | "sub", ["sp", size]:
                registers["sp"] = registers["sp"].plus(
                    self.read(size) * (1 if name == "add" else -1)
                )
            case "push", [names]:
                registers["sp"] = registers["sp"].plus(-4 * len(listed(names)))
                self.transfer(False, listed(names), registers["sp"])
            case "pop", [names]:
                self.transfer(True, listed(names), registers["sp"])
                registers["sp"] = registers["sp"].plus(4 * len(listed(names)))
            case "ldm" | "stm", [base, names]:
                self.transfer(name == "ldm", listed(names), self.read(base))
            case "ldr" | "ldrd" | "str" | "strd", [*names, address]:
                base, *offset = map(self.read, address.strip("[]").split(", "))
                self.transfer(name.startswith("ld"), names, base.plus(sum(offset)))
            case "mov" | "movs", [target, source]:
                registers[target] = self.read(source)
                self.carry = None if name == "movs" else self.carry
            case "mul", [target, a, b]:
                registers[target] = z.times(self.unsigned(a), self.unsigned(b))
            case "lsr", [target, "#31"]:
                registers[target] = z.top_bit(z.if_mask(self.read(target), 32), 32)
            case "umaal", [low, high, a, b]:
                product = z.times(self.unsigned(a), self.unsigned(b))
                total = product + self.unsigned(low) + self.unsigned(high)
                registers[low], registers[high] = z.split(total, 32)
            case _ if found := SUMS.fullmatch(name):
                self.sum(found[1], found[2], operands)
            case _:
                raise Unproved(f"does not know the instruction {name} {', '.join(operands)}")

    def run(self, text: str, function: str) -> None:
        for line in text.partition(f"\n{function}:\n")[2].splitlines():
            name, operands = line.split(None, 1)
            self.step(name, re.findall(r"\[.*?\]|\{.*?\}|[^\s,]+", operands))
            if "pc" in self.registers:
                break
        self.registers["lr"] = self.registers.get("pc")
        require(
            self.callers.items() <= self.registers.items(),
            "does not restore its caller's registers",
        )
