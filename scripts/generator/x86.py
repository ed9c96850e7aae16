"""Straight-line x86-64 code on any number of virtual registers, as one asm statement of GNU C."""

from dataclasses import dataclass, field

# RDX is left out, since MULX reads it. Those that a function must save come last.
REGISTERS = ["rax", "rcx", "rsi", "rdi", *(f"r{i}" for i in range(8, 12)), "rbx"]
REGISTERS += [f"r{i}" for i in range(12, 16)]
CONSTRAINTS = {"rax": "a", "rbx": "b", "rcx": "c", "rsi": "S", "rdi": "D"}
RDX = "%%rdx"


class Word:
    """A virtual register."""


@dataclass(frozen=True)
class At:
    """Memory, or an address for LEA: base + offset, where the offset may be a Word."""

    base: Word
    offset: int | str | Word


Operand = Word | At | int | str


@dataclass
class Instruction:
    name: str
    sources: list[Operand]
    updated: list[Word]
    written: list[Word | str]

    def in_registers(self) -> list[Word]:
        """The words that it reads and cannot read from memory. Only a first source can be."""
        parts: list[Operand] = [*self.updated, *self.sources[1:]]
        if self.name in ("shlx", "shrx"):
            parts += self.sources[:1]
        for source in self.sources:
            parts += [source.base, source.offset] if isinstance(source, At) else []
        return [part for part in parts if isinstance(part, Word)]

    def reads(self) -> list[Word]:
        return self.in_registers() + [s for s in self.sources[:1] if isinstance(s, Word)]


@dataclass
class Code:
    """Instructions in AT&T order. No instruction that the allocator adds changes a flag."""

    pointers: dict[str, tuple[Word, str]] = field(default_factory=dict)
    instructions: list[Instruction] = field(default_factory=list)

    def pointer(self, name: str, register: str) -> Word:
        """A variable of the C function, which arrives in this register."""
        return self.pointers.setdefault(name, (Word(), register))[0]

    def new(self, name: str, *sources: Operand) -> Word:
        """An instruction that writes a new word."""
        self.instructions.append(Instruction(name, list(sources), [], [word := Word()]))
        return word

    def update(self, name: str, source: Operand | None, word: Word) -> None:
        self.instructions.append(Instruction(name, [] if source is None else [source], [word], []))

    def zero(self) -> Word:
        """It also clears both carry flags."""
        return self.new("zero")

    def borrow_mask(self) -> Word:
        """All ones if the carry flag is set. Some CPUs would wait for a register's old value."""
        self.update("sbb", 0, mask := self.new("mov", 0))
        return mask

    def set_factor(self, source: Operand, name: str = "mov") -> None:
        """An instruction that writes or updates RDX."""
        self.instructions.append(Instruction(name, [source], [], [RDX]))

    def mulx(self, source: Operand) -> tuple[Word, Word]:
        """The low and high words of the factor times the source."""
        low, high = Word(), Word()
        self.instructions.append(Instruction("mulx", [source], [], [low, high]))
        return low, high

    def store(self, word: Word, at: At) -> None:
        self.instructions.append(Instruction("store", [at, word], [], []))


class Allocator:
    """Belady's rule: where registers run out, the word that is needed last goes to the stack."""

    def __init__(self, code: Code) -> None:
        self.uses: dict[Word, list[int]] = {}
        for position, instruction in enumerate(code.instructions):
            for word in dict.fromkeys(instruction.reads()):
                self.uses.setdefault(word, []).append(position)
        self.registers = dict(code.pointers.values())
        self.slots: dict[Word, int] = {}
        self.slot_count = 0
        self.touched = set(self.registers.values())
        self.lines: list[str] = []
        for instruction in code.instructions:
            self.translate(instruction)

    def take_register(self, word: Word, kept: list[Word]) -> None:
        free = [name for name in REGISTERS if name not in self.registers.values()]
        if not free:
            victim = max(
                (w for w in self.registers if w not in kept), key=lambda w: self.uses[w][0]
            )
            free = [self.registers.pop(victim)]
            if victim not in self.slots:
                self.slots[victim] = min({*range(self.slot_count + 1)} - {*self.slots.values()})
                self.slot_count = max(self.slot_count, self.slots[victim] + 1)
                self.lines.append(f"mov %%{free[0]}, {self.text(victim)}")
        self.registers[word] = free[0]
        self.touched.add(free[0])

    def release_if_dead(self, word: Word) -> None:
        if not self.uses.get(word):
            self.registers.pop(word, None)
            self.slots.pop(word, None)

    def text(self, operand: Operand) -> str:
        if isinstance(operand, Word):
            in_register = operand in self.registers
            return f"%%{self.registers[operand]}" if in_register else f"%[s{self.slots[operand]}]"
        if isinstance(operand, At) and isinstance(operand.offset, Word):
            return f"({self.text(operand.base)},{self.text(operand.offset)})"
        if isinstance(operand, At):
            return f"{operand.offset or ''}({self.text(operand.base)})"
        if isinstance(operand, int):
            return f"${operand}" if abs(operand) < 100 else f"${operand:#x}"
        return operand

    def translate(self, instruction: Instruction) -> None:
        needed, read = instruction.in_registers(), list(dict.fromkeys(instruction.reads()))
        for word in needed:
            if word not in self.registers:
                slot = self.text(word)
                self.take_register(word, read)
                self.lines.append(f"mov {slot}, {self.text(word)}")
        operands = [self.text(operand) for operand in (*instruction.sources, *instruction.updated)]
        for word in instruction.updated:
            self.slots.pop(word, None)

        # A result may take the register of a source that ends here, but a slot must last.
        for word in read:
            self.uses[word].pop(0)
            if not self.uses[word]:
                self.registers.pop(word, None)
        written = [word for word in instruction.written if isinstance(word, Word)]
        for word in written:
            self.take_register(word, read + written)
        operands += [self.text(word) for word in instruction.written]
        for word in read + written:
            self.release_if_dead(word)

        if instruction.name == "store":
            self.lines.append(f"mov {operands[1]}, {operands[0]}")
        elif instruction.name == "zero":
            self.lines.append(f"xor {operands[0]}, {operands[0]}")
        elif instruction.name != "mov" or operands[0] != operands[1]:
            self.lines.append(f"{instruction.name} {', '.join(operands)}")


def statement(code: Code, constants: dict[str, str]) -> str:
    """The body of a C function. `constants` are expressions that the code names as %c[name]."""
    done = Allocator(code)
    slots = [f"s{i}" for i in range(done.slot_count)]
    arriving = {register: name for name, (_, register) in code.pointers.items()}
    outputs = [f'"+{CONSTRAINTS[register]}"({name})' for register, name in arriving.items()]
    outputs += [f'[{slot}] "=m"({slot})' for slot in slots]
    inputs = [f'[{name}] "i"({value})' for name, value in constants.items()]
    clobbered = [name for name in REGISTERS if name in done.touched and name not in arriving]
    clobbered += ["rdx"] * any(RDX in line for line in done.lines) + ["cc", "memory"]
    return (
        (f"    uint64_t {', '.join(slots)};\n\n" if slots else "")
        + "    __asm__ volatile(\n"
        + "".join(f'        "{line}\\n\\t"\n' for line in done.lines)
        + "".join(
            f"        : {', '.join(part)}\n".replace(" \n", "\n")
            for part in (outputs, inputs, [f'"{name}"' for name in clobbered])
        )
        + "    );\n"
    )
