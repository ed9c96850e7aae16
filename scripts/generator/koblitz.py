"""The constants of src/curve/koblitz.h, which says what each one is."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import sqrt

from generator import emit
from generator.curves import Curve

WIDTHS = (2, 4, 5, 9, 10)
REGULAR_STEP = 4
MAX_JUMP = 16
BLOCK = 40
BLOCK_BITS = BLOCK + max(WIDTHS)

Element = tuple[int, int]  # re + tau_part tau
Recipe = tuple[int, int, int, bool]  # left, right, frobenius, negate
TAU = (0, 1)


@dataclass(frozen=True)
class Ring:
    """Z[tau], where tau^2 = mu tau - 2."""

    mu: int

    @property
    def symbol(self) -> str:
        return "mu_plus" if self.mu > 0 else "mu_minus"

    def mul(self, a: Element, b: Element) -> Element:
        return a[0] * b[0] - 2 * a[1] * b[1], a[0] * b[1] + a[1] * b[0] + self.mu * a[1] * b[1]

    def power(self, a: Element, count: int) -> Element:
        result = (1, 0)
        for _ in range(count):
            result = self.mul(result, a)
        return result

    def conjugate(self, a: Element) -> Element:
        return a[0] + self.mu * a[1], -a[1]

    def norm(self, a: Element) -> int:
        return self.mul(a, self.conjugate(a))[0]

    def root(self) -> int:
        t = 0
        for _ in range(64):
            t = self.mu * (t * t + 2) % 2**64
        return t

    def residues(self, elements: list[Element]) -> list[int]:
        t = self.root()
        return [(re + tau_part * t) % 2**64 for re, tau_part in elements]

    def digits(self, width: int) -> list[Element]:
        reach = range(-(2 ** (width // 2 + 1)), 2 ** (width // 2 + 1))
        t = self.root()
        least: dict[int, Element] = {}
        for a in sorted(((re, im) for re in reach for im in reach), key=self.norm):
            least.setdefault((a[0] + a[1] * t) % 2**width, a)
        return [least[u] for u in range(1, 2 ** (width - 1), 2)]

    def recipe(self, target: Element, made: dict[Element, int]) -> Recipe | None:
        for frobenius, (left, slot), sign in product(range(1, 5), made.items(), (1, -1)):
            shifted = self.mul(self.power(TAU, frobenius), left)
            right = (sign * (target[0] - shifted[0]), sign * (target[1] - shifted[1]))
            if right in made:
                return slot, made[right], frobenius, sign < 0
        return None

    def table(self, width: int) -> dict[Element, Recipe]:
        """The digits by slot: each time, the first that can be made from those before it."""
        table = {(1, 0): (0, 0, 0, False)}
        wanted = self.digits(width)[1:]
        while wanted:
            made = {digit: slot for slot, digit in enumerate(table)}
            digit, recipe = next((d, r) for d in wanted if (r := self.recipe(d, made)))
            table[digit] = recipe
            wanted.remove(digit)
        return table


def rows(items: Sequence[tuple[int, ...]]) -> str:
    spelled = ["{" + ", ".join(str(int(n)) for n in item) + "}" for item in items]
    lines = [", ".join(spelled[i : i + 5]) for i in range(0, len(spelled), 5)]
    return "{\n    " + ",\n    ".join(lines) + "}"


def hex_rows(items: list[int]) -> str:
    lines = [", ".join(map(hex, items[i : i + 4])) for i in range(0, len(items), 4)]
    return "{\n    " + ",\n    ".join(lines) + "}"


def ring_constants(ring: Ring) -> str:
    text, widths = "", ""
    for width in WIDTHS:
        table, name = ring.table(width), f"{ring.symbol}_{width}"
        digits: list[tuple[int, ...]] = [(*d, list(table).index(d)) for d in ring.digits(width)]
        text += f"static const tauec_tau_digit digits_{name}[] = {rows(digits)};\n"
        residues = hex_rows(ring.residues(ring.digits(width)))
        text += f"static const uint64_t residues_{name}[] = {residues};\n"
        text += f"static const tauec_tau_recipe recipes_{name}[] = {rows([*table.values()])};\n\n"
        widths += f"    .width[{width}] = {{digits_{name}, residues_{name}, recipes_{name}}},\n"

    regular = ring.digits(REGULAR_STEP + 1)
    if list(ring.table(REGULAR_STEP + 1)) != regular:
        raise ValueError("the regular recoding needs its slots in order")
    packed = [sum((d[part] & 15) << 4 * i for i, d in enumerate(regular)) for part in (0, 1)]
    signed = [(-re, -tau_part) for re, tau_part in reversed(regular)] + regular
    regular_rows = "".join(
        f"\n        {{{residue:#x}, {re}, {tau_part}}},"
        for residue, (re, tau_part) in zip(ring.residues(signed), signed, strict=True)
    )
    powers = [ring.power(ring.conjugate(TAU), i) for i in range(MAX_JUMP + 1)]
    jumps = rows([(*power, *ring.mul(power, TAU)) for power in powers])
    return f"""{text}static const tauec_tau_ring {ring.symbol} = {{
    .mu = {ring.mu},
    .t = {ring.root():#x},
    .jump = {jumps},
    .jump_residue = {hex_rows(ring.residues(powers))},
{widths}    .packed_re = {packed[0]:#x},
    .packed_tau_part = {packed[1]:#x},
    .regular = {{{regular_rows}
    }},
}};

"""


def regular_length(ring: Ring, n: int) -> int:
    """Each digit takes |r| to at most (|r| + the largest digit)/4. Reduction leaves |r| a little
    over 2 sqrt(n). An odd r that is under half of |tau^5| is a digit."""
    largest = sqrt(max(map(ring.norm, ring.digits(REGULAR_STEP + 1))))
    bound, length = 2.05 * sqrt(n), 1
    while bound >= sqrt(2 ** (REGULAR_STEP + 1)) / 2:
        bound, length = (bound + largest) / sqrt(2**REGULAR_STEP), length + 1
    return length


def matrix(columns: list[Element], count: int) -> str:
    """The initialiser of the matrix that has these images of (1, 0) and (0, 1)."""
    spelled = [[f"{{{emit.words(column[row], count)}}}" for column in columns] for row in (0, 1)]
    return "{" + ",\n        ".join("{" + ",\n        ".join(row) + "}" for row in spelled) + "}"


def reduction(ring: Ring, curve: Curve) -> tuple[list[int], list[Element]]:
    """What takes a scalar modulo delta: the reciprocal, and the columns of minus_delta."""
    delta = (0, 0)
    for _ in range(curve.bits):
        re, tau_part = ring.mul(delta, TAU)
        delta = (re + 1, tau_part)
    if ring.norm(delta) != curve.n:
        raise ValueError(f"{curve.name}: the order is not the norm of delta")

    scale = 2 ** (64 * emit.word_count(curve.n.bit_length()))
    inverse = ring.conjugate(delta)  # times n
    reciprocal = [(2 * abs(c) * scale + curve.n) // (2 * curve.n) for c in inverse]
    signs = [-1 if c > 0 else 1 for c in inverse]
    return reciprocal, [ring.mul(delta, (signs[0], 0)), ring.mul(delta, (0, signs[1]))]


def curve_constants(curve: Curve) -> str:
    ring = Ring(1 if curve.a else -1)
    reciprocal, minus_delta = reduction(ring, curve)
    half_words = emit.word_count(curve.n.bit_length() // 2 + 5)
    jump = ring.mul(ring.power(ring.conjugate(TAU), BLOCK), (2 ** (BLOCK_BITS - BLOCK), 0))
    return f"""const tauec_koblitz tauec_koblitz_{curve.symbol} = {{
    .ring = &{ring.symbol},
    .half_words = {half_words},
    .reciprocal = {{{emit.integer(reciprocal[0])},
        {emit.integer(reciprocal[1])}}},
    .minus_delta = {matrix(minus_delta, half_words)},
    .next_block = {matrix([jump, ring.mul(jump, TAU)], half_words)},
    .regular_length = {regular_length(ring, curve.n)},
}};
"""


def files(curves: list[Curve]) -> emit.Files:
    if not curves:
        return {}
    rings = [Ring(1 if a else -1) for a in sorted({curve.a for curve in curves})]
    return {
        "curve/generated/koblitz_constants.c": emit.source(
            '#include "curve/generated/instances.h"\n#include "curve/koblitz.h"\n\n'
            + "".join(map(ring_constants, rings))
            + "\n".join(map(curve_constants, curves))
        )
    }
