"""Words as parts of whole field elements, for the point formulas. They may be moved and masked, and
in a binary field added. Only the field's operations, which are proved apart, look inside."""

from dataclasses import dataclass

from prover import Unproved, require
from prover.domains.algebra import Ratio, Ring
from prover.execution.machine import ONES, Domain
from prover.execution.memory import Pointer, Value


@dataclass(frozen=True, eq=False)
class Element:
    value: Ratio
    bounds: Value = None  # of its limbs, in the fields that have lazy ones


@dataclass(frozen=True)
class Word:
    """The exclusive or of a constant and some words, each named by its element and its index."""

    parts: frozenset[tuple[Element, int]]
    constant: int = 0


def as_word(x: Value) -> Word:
    require(isinstance(x, int | Word), "computes with an undefined word")
    return Word(frozenset(), x) if isinstance(x, int) else x


class Elements(Domain):
    def binary(self, name: str, a: Value, b: Value, bits: int) -> Value:
        if name == "xor":
            a, b = as_word(a), as_word(b)
            return Word(a.parts ^ b.parts, a.constant ^ b.constant)
        if name == "and" and {a, b} & {0, ONES}:
            return 0 if 0 in (a, b) else a if b == ONES else b
        raise Unproved(f"applies `{name}` to part of an element")


@dataclass(frozen=True)
class Layout:
    """How memory holds an element in each lane, as r times its value."""

    ring: Ring
    words: int
    lanes: int = 1
    r: int = 1

    @property
    def together(self) -> int:
        """How many words of one lane are neighbours."""
        return 2 if self.ring.binary else 1

    @property
    def padded(self) -> int:
        return self.words + self.words % self.together

    @property
    def size(self) -> int:
        return 8 * self.padded * self.lanes

    def word_at(self, at: Pointer, lane: int, i: int) -> Pointer:
        within = i % self.together
        return at.plus(8 * ((i - within) * self.lanes + lane * self.together + within))

    def write(self, at: Pointer, elements: list[Element]) -> None:
        """A spare word gets an index too, so that it passes for no other."""
        for lane, element in zip(range(self.lanes), elements, strict=True):
            number = Element(element.value * self.r)
            for i in range(self.padded):
                self.word_at(at, lane, i).store(8, Word(frozenset([(number, i)])))

    def read_lane(self, at: Pointer, lane: int) -> Element:
        words = [as_word(self.word_at(at, lane, i).load(8)) for i in range(self.words)]
        summands = [element for element, _ in words[0].parts]
        whole = all(word.parts == {(x, i) for x in summands} for i, word in enumerate(words))
        require(whole, "mixes the words of different elements")
        constants = [word.constant for word in words]
        alone = len(summands) + any(constants) <= 1
        require(self.ring.binary or alone, "takes the exclusive or of elements")
        constant = self.ring.constant(sum(word << 64 * i for i, word in enumerate(constants)))
        return Element(sum((x.value for x in summands), constant) / self.r)

    def read(self, at: Pointer) -> list[Element]:
        return [self.read_lane(at, lane) for lane in range(self.lanes)]
