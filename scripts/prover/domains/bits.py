"""Words as lists of bits, for binary fields. Each bit is a sum over GF(2) of unknowns.

The unknowns are the bits of the inputs, and those of the carry-less products of two input words. A
bit is held as an int in which bit i stands for unknown i. Unknown 0 is the constant 1."""

from functools import reduce
from itertools import product
from operator import xor

from generator.polynomial import exponents
from prover import Unproved, require
from prover.execution.machine import Domain
from prover.execution.memory import Value

Word = tuple[int, ...]


def bits_of(x: Value, count: int = 64) -> Word:
    require(isinstance(x, int | tuple), "computes with an undefined word")
    return tuple(x >> i & 1 for i in range(count)) if isinstance(x, int) else x


def members(bit: int) -> list[int]:
    """The unknowns in a sum."""
    found = []
    while bit:
        found.append(bit.bit_length() - 1)
        bit ^= 1 << found[-1]
    return found


def add_shifted(total: list[int], x: Word | list[int], shift: int) -> None:
    total[shift : shift + len(x)] = map(xor, total[shift : shift + len(x)], x)


def remainder(x: list[int], f: int) -> list[int]:
    """A polynomial whose coefficients are bits, modulo f."""
    *lower, degree = exponents(f)
    x = x + [0] * (degree - len(x))
    while len(x) > degree:
        top = x.pop()
        for exponent in lower:
            x[len(x) - degree + exponent] ^= top
    return x


class Bits(Domain):
    def __init__(self, width: int = 64) -> None:
        self.width, self.count = width, 1
        self.inputs: dict[int, Word] = {}  # by their first unknowns
        self.word_products: dict[frozenset[int], Word] = {}
        self.bit_products: dict[frozenset[int], int] = {}
        self.factors: dict[int, frozenset[int]] = {0: frozenset()}

    def reserve(self, count: int) -> int:
        self.count += count
        return self.count - count

    def unknown(self, length: int = 0) -> Word:
        """A word of input, with only `length` bits if that is given."""
        first = self.reserve(length := length or self.width)
        self.inputs[first] = tuple((i < length) << first + i for i in range(self.width))
        return self.inputs[first]

    def summands(self, x: Word) -> list[int]:
        rest = [*x]
        for first in members(x[0]):
            add_shifted(rest, self.inputs.get(first, ()), 0)
        require(not any(rest), "multiplies two unknowns that are not sums of its operands' words")
        return members(x[0])

    def clmul(self, a: Value, b: Value) -> list[Value]:
        a, b = bits_of(a, self.width), bits_of(b, self.width)
        total = [0] * 2 * self.width
        for x, constant in (a, b), (b, a):
            if max(constant) <= 1:
                for shift in (i for i, bit in enumerate(constant) if bit):
                    add_shifted(total, x, shift)
                break
        else:
            for pair in product(self.summands(a), self.summands(b)):
                if (key := frozenset(pair)) not in self.word_products:
                    length = sum(bit > 0 for first in pair for bit in self.inputs[first]) - 1
                    start = self.reserve(length)
                    self.word_products[key] = tuple(1 << start + i for i in range(length))
                add_shifted(total, self.word_products[key], 0)
        return [tuple(total[: self.width]), tuple(total[self.width :])]

    def both(self, a: int, b: int) -> int:
        """The product of two bits. Each monomial in it becomes an unknown."""
        if a <= 1 or b <= 1:
            return a * b
        require(a.bit_count() * b.bit_count() < 100, "cannot follow a bitwise operation")
        total = 0
        for i, j in product(members(a), members(b)):
            monomial = self.factors.get(i, frozenset([i])) | self.factors.get(j, frozenset([j]))
            if len(monomial) > 1 and monomial not in self.bit_products:
                self.bit_products[monomial] = index = self.reserve(1)
                self.factors[index] = monomial
            total ^= 1 << self.bit_products.get(monomial, max(i, j))
        return total

    def columns(self, columns: list[list[int]]) -> Word:
        """The integer sum of bits of these weights. One that a carry may reach is a new unknown."""
        result, most_below = [], 0
        for i, column in enumerate(columns):
            result.append(1 << self.reserve(1) if most_below >> i else reduce(xor, column, 0))
            most_below += sum(map(bool, column)) << i
        return tuple(result)

    def count_ones(self, a: Value) -> Value:
        return self.columns([[*bits_of(a)], *([] for _ in range(63))])

    def binary(self, name: str, a: Value, b: Value, bits: int) -> Value:
        x, y = bits_of(a, bits), bits_of(b, bits)
        match name:
            case "xor":
                return tuple(map(xor, x, y))
            case "and":
                return tuple(map(self.both, x, y))
            case "or":
                return tuple(s ^ t ^ self.both(s, t) for s, t in zip(x, y, strict=True))
            case "shl":
                return (0,) * b + x[: bits - b]
            case "lshr":
                return x[b:] + (0,) * b
            case "ashr":
                return x[b:] + x[-1:] * b
            case "slt" if b == 0:
                return x[-1:]
            case "sub" if a == 0 and not any(y[1:]):
                return y[:1] * bits
            case "add" if b == 0:
                return x
            case "mul":
                rows = [i for i in range(bits) if x[i]]
                return self.columns(
                    [[self.both(x[i], y[k - i]) for i in rows if i <= k] for k in range(bits)]
                )
        raise Unproved(f"cannot follow `{name}` in a binary field")

    def resize(self, name: str, a: Value, bits: int, new_bits: int) -> Value:
        return (a + (a[-1] if name == "sext" else 0,) * new_bits)[:new_bits]
