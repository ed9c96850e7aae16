"""Memory as separate blocks, so that an access outside its object is an error."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from prover import Unproved, require

# An unsigned int, a Pointer, a word of some domain, or None for undefined. An aggregate is a list
# of its members, and a vector is a list of 64-bit words whatever its type.
Value = Any


@dataclass(eq=False, slots=True)
class Block:
    size: int
    name: str = "a local variable"
    cells: dict[int, tuple[int, Value]] = field(default_factory=dict)  # offset: size, value
    writable: bool = True

    # Blocks that may be this one. Each loses the bytes that are written here.
    aliases: tuple["Block", ...] = ()

    def cut(self, offset: int) -> None:
        """Splits any cell that has this offset inside it."""
        if offset in self.cells:
            return
        for start in range(offset - 1, max(offset - 64, -1), -1):
            if start in self.cells:
                size, value = self.cells[start]
                if start + size > offset:
                    require(isinstance(value, int | list), f"takes part of a word of {self.name}")
                    parts = value if isinstance(value, list) else value.to_bytes(size, "little")
                    step = size // len(parts)
                    self.cells |= {start + step * i: (step, part) for i, part in enumerate(parts)}
                    self.cut(offset)
                return

    def inside(self, start: int, size: int) -> list[int]:
        """The offsets of the cells that make up this range."""
        require(0 <= start <= self.size - size, f"goes outside {self.name}")
        self.cut(start)
        self.cut(start + size)
        return [at for at in range(start, start + size) if at in self.cells]

    def erase(self, start: int, size: int) -> None:
        for at in self.inside(start, size) if self.cells else ():
            del self.cells[at]


class Pointer(NamedTuple):
    block: Block
    offset: int = 0

    def plus(self, distance: int) -> "Pointer":
        return Pointer(self.block, self.offset + distance)

    def load(self, size: int) -> Value:
        block, offset = self
        cell = block.cells.get(offset)
        if cell is not None and cell[0] == size:
            return cell[1]
        if size > 8:
            return [self.plus(at).load(8) for at in range(0, size, 8)]
        cells = [(at - offset, *block.cells[at]) for at in block.inside(offset, size)]
        if sum(length for _, length, _ in cells) < size:
            raise Unproved(f"reads {block.name} where it is unset, or perhaps overwritten")
        return cells[0][2] if len(cells) == 1 else sum(part << 8 * at for at, _, part in cells)

    def store(self, size: int, value: Value) -> None:
        block, offset = self
        if not block.writable or not 0 <= offset <= block.size - size:
            raise Unproved(f"writes {block.name} where it must not")
        cell = block.cells.get(offset)
        if cell is None or cell[0] != size:
            block.erase(offset, size)
        block.cells[offset] = size, value
        for alias in block.aliases:
            alias.erase(offset, size)

    def words(self, count: int, size: int = 8) -> list[Value]:
        return [self.plus(size * i).load(size) for i in range(count)]

    def put(self, words: list[Value], size: int = 8) -> None:
        for i, word in enumerate(words):
            self.plus(size * i).store(size, word)

    def copy_from(self, source: "Pointer", size: int) -> None:
        cells = [(at, source.block.cells[at]) for at in source.block.inside(source.offset, size)]
        self.block.erase(self.offset, size)
        for at, cell in cells:
            self.plus(at - source.offset).store(*cell)


def room(size: int, name: str = "the result") -> Pointer:
    return Pointer(Block(size, name))


def holding(words: list[Value], size: int = 8, writable: bool = False) -> Pointer:
    pointer = room(size * len(words), "an operand")
    pointer.put(words, size)
    pointer.block.writable = writable
    return pointer


def result_for(operands: list[Pointer]) -> Pointer:
    """Room for a result that may be any of the operands, so that one run covers every aliasing."""
    result = room(operands[0].block.size)
    result.block.aliases = tuple(operand.block for operand in operands)
    return result
