"""Reads the part of LLVM's textual IR that clang emits for C before it optimises anything."""

import re
from dataclasses import dataclass, field
from typing import Any

from prover import Unproved
from prover.execution.memory import Block, Pointer, Value

TOKEN = re.compile(r'c?"[^"]*"|[%@#!]?[-\w.$]+|<\{|\}>|\S')
TYPE_START = re.compile(r"i\d+$|ptr$|void$|double$|%[a-z]|[\[<{]")
CONSTANT_WORDS = {"true": 1, "false": 0, "null": 0, "undef": None, "poison": None}
CASTS = ("zext", "sext", "trunc", "bitcast", "ptrtoint")
VALUE_WORDS = (*CONSTANT_WORDS, "zeroinitializer", "getelementptr", "bitcast", "asm")


@dataclass(frozen=True)
class Type:
    size: int
    align: int
    bits: int = 0  # of a scalar, or of a vector's element
    lanes: int = 0  # a vector's elements
    members: tuple[tuple[int, "Type"], ...] = ()  # an aggregate's, with their offsets

    def load(self, at: Pointer) -> Value:
        if self.members:
            return [member.load(at.plus(offset)) for offset, member in self.members]
        return at.load(self.size)

    def store(self, at: Pointer, value: Value) -> None:
        if not self.members:
            at.store(self.size, value)
        for (offset, member), part in zip(self.members, value if self.members else (), strict=True):
            member.store(at.plus(offset), part)

    def filled(self, word: Value) -> Value:
        if self.members:
            return [member.filled(word) for _, member in self.members]
        return [word] * self.lanes if self.lanes else word


POINTER = Type(8, 8, 64)


def structure(types: list[Type], packed: bool = False) -> Type:
    members, size, align = [], 0, 1
    for member in types:
        if not packed:
            size, align = size + -size % member.align, max(align, member.align)
        members.append((size, member))
        size += member.size
    return Type(size + -size % align, align, members=tuple(members))


def unquoted(token: str) -> str:
    return re.sub(r"\\(\w\w)", lambda m: chr(int(m[1], 16)), token[token.index('"') + 1 : -1])


def element_at(kind: Type, indices: list[int]) -> int:
    """The offset that getelementptr adds."""
    offset = indices[0] * kind.size
    for index in indices[1:]:
        if index in range(len(kind.members)):
            offset, kind = offset + kind.members[index][0], kind.members[index][1]
        else:  # past the end of an array
            kind = kind.members[0][1]
            offset += index * kind.size
    return offset


@dataclass(slots=True)
class Instruction:
    """Operands are registers. A constant is a register that the function starts with."""

    result: str
    name: str
    type: Type
    operands: list[str]
    detail: Any = None


@dataclass
class Function:
    parameters: list[str] = field(default_factory=list)
    constants: dict[str, Value] = field(default_factory=dict)
    blocks: dict[str, list[Instruction]] = field(default_factory=dict)


class Module:
    """One translation unit, parsed on demand. It finds what it lacks in those that are `linked`."""

    def __init__(self, text: str, linked: list["Module"]) -> None:
        self.linked = linked
        self.type_lines = dict(re.findall(r"(?m)^(%\S+) = type (.*)", text))
        self.data_lines = dict(
            re.findall(r"(?m)^@(\S+) = (?!external).*?\b(?:global|constant) (.*)", text)
        )
        self.bodies = dict(re.findall(r"(?ms)^define [^@]*@([\w.]+)(\(.*?)^}", text))
        self.types: dict[str, Type] = {}
        self.symbols: dict[str, Pointer] = {}
        self.functions: dict[str, Function] = {}

    def type(self, name: str) -> Type:
        if name not in self.types:
            self.types[name] = Reader(self, self.type_lines[name]).type()
        return self.types[name]

    def symbol(self, name: str) -> Pointer:
        """A function is a block that has only a name. Nothing global may be written."""
        owner = next((m for m in (self, *self.linked) if name in m.data_lines), None)
        if owner is None:
            return self.symbols.setdefault(name, Pointer(Block(0, name)))
        if name not in owner.symbols:
            reader = Reader(owner, owner.data_lines[name])
            kind = reader.type()
            owner.symbols[name] = at = Pointer(Block(kind.size, name))
            kind.store(at, reader.constant(kind))
            at.block.writable = False
        return owner.symbols[name]

    def function(self, name: str) -> Function:
        if name not in self.functions:
            owner = next((m for m in (self, *self.linked) if name in m.bodies), None)
            if owner is None:
                raise Unproved(f"finds no function {name}")
            self.functions[name] = owner.parse(name) if owner is self else owner.function(name)
        return self.functions[name]

    def parse(self, name: str) -> Function:
        body = re.sub(r"(?m)\s*; preds.*|, !\w.*|\n(?=    i|  \])", " ", self.bodies[name])
        head, *lines = body.splitlines()
        function = Function(re.findall(r"%\d+(?=[,)])", head))
        block = function.blocks[f"%{len(function.parameters)}"] = []
        for line in filter(None, map(str.strip, lines)):
            if line.endswith(":"):
                block = function.blocks["%" + line[:-1]] = []
            else:
                block.append(Reader(self, line, function.constants).instruction())
        return function


class Reader:
    """The tokens of one line."""

    def __init__(self, module: Module, text: str, constants: dict[str, Value] | None = None):
        self.module, self.constants = module, {} if constants is None else constants
        self.tokens: list[str] = ["", *reversed(TOKEN.findall(text))]
        self.next = self.tokens.pop

    def take(self, token: str) -> bool:
        return self.tokens[-1] == token and bool(self.next())

    def skip_group(self) -> None:
        depth = int(self.take("("))
        while depth:
            depth += {"(": 1, ")": -1}.get(self.next(), 0)

    def more(self, closing: str) -> bool:
        self.take(",")
        return not self.take(closing)

    def type(self) -> Type:
        """Passes over any attributes before it."""
        while not TYPE_START.match(token := self.next()):
            self.skip_group()
        if token in ("[", "<"):
            count, _, element, _ = int(self.next()), self.next(), self.type(), self.next()
            size = max(1, count * element.bits // 8)
            kind = (
                structure([element] * count)
                if token == "["
                else Type(size, size, element.bits, count)
            )
        elif token in ("{", "<{"):
            types = []
            while self.more("}" if token == "{" else "}>"):
                types.append(self.type())
            kind = structure(types, packed=token != "{")
        elif token[0] == "i":
            size = -(-int(token[1:]) // 8)
            kind = Type(size, size, int(token[1:]))
        elif token[0] == "%" and self.tokens[-1] != "*":
            kind = self.module.type(token)
        else:
            kind = POINTER
        while self.tokens[-1] in ("(", "*"):
            self.skip_group()
            kind = POINTER if self.take("*") else kind
        return kind

    def constant(self, kind: Type) -> Value:
        token = self.next()
        if token in CONSTANT_WORDS or token == "zeroinitializer":
            return kind.filled(CONSTANT_WORDS.get(token, 0))
        if token[0] == "@":
            return self.module.symbol(token[1:])
        if token[0] == "c":
            return [*map(ord, unquoted(token))]
        if token == "bitcast":
            self.next()
            value, _, _, _ = self.constant(self.type()), self.next(), self.type(), self.next()
            return value
        if token == "getelementptr":
            while self.next() != "(":
                pass
            pointee = self.type()
            base, *indices = self.constants_until(")")
            return base.plus(element_at(pointee, indices))
        if closing := {"[": "]", "<": ">", "{": "}", "<{": "}>"}.get(token):
            return self.constants_until(closing)
        return int(token) % (1 << kind.bits)

    def constants_until(self, closing: str) -> list[Value]:
        values = []
        while self.more(closing):
            values.append(self.constant(self.type()))
        return values

    def operand(self, kind: Type) -> str:
        """Passes over any attributes before it."""
        self.take(",")
        while self.tokens[-1][0].isalpha() and self.tokens[-1] not in VALUE_WORDS:
            if self.next() == "align":
                self.next()
            self.skip_group()
        if self.tokens[-1][0] == "%":
            return self.next()
        self.constants[name := str(len(self.constants))] = self.constant(kind)
        return name

    def typed_operands(self) -> tuple[list[Type], list[str]]:
        types, operands = [], []
        while self.more(")") and self.tokens[-1] not in ("", "align", "to"):
            types.append(self.type())
            operands.append(self.operand(types[-1]))
        return types, operands

    def instruction(self) -> Instruction:
        result = self.next() if self.tokens[-2] == "=" else ""
        self.take("=")
        name, words = self.next(), self.tokens[::-1]
        labels = [words[i + 1] for i, word in enumerate(words) if word == "label"]
        if name == "unreachable" or (name, words[0]) in (("ret", "void"), ("br", "label")):
            return Instruction(result, name, POINTER, [], labels)
        if name in ("store", "select", "shufflevector", "insertelement", "extractelement", *CASTS):
            types, operands = self.typed_operands()
            return Instruction(result, name, types[0], operands, self.take("to") and self.type())

        kind = self.type()
        detail: Any = None
        if name == "alloca":
            operands = []
        elif name in ("load", "getelementptr"):
            detail, operands = self.typed_operands()
        elif name == "call" and self.take("asm"):
            name, detail = "asm", [unquoted(word) for word in words if word.startswith('"')]
            while self.next() != "(":
                pass
            operands = self.typed_operands()[1]
        elif name == "call":
            callee, _ = self.operand(POINTER), self.next()
            operands, detail = [callee, *self.typed_operands()[1]], "byval" in words
        elif name == "phi":
            operands, detail = [], {}
            while self.take("[") or (self.take(",") and self.take("[")):
                source, _, label, _ = self.operand(kind), self.next(), self.next(), self.next()
                detail[label] = source
        elif name == "switch":
            cases = [int(words[i - 2]) for i, word in enumerate(words) if word == "label" and i > 3]
            operands, detail = (
                [self.operand(kind)],
                (labels[0], dict(zip(cases, labels[1:], strict=True))),
            )
        elif name in ("br", "ret", "extractvalue"):
            operands = [self.operand(kind)]
            detail = int(words[-2]) if name == "extractvalue" else labels
        else:
            name = words[0] if name == "icmp" else name
            operands = [self.operand(kind), self.operand(kind)]
        return Instruction(result, name, kind, operands, detail)
