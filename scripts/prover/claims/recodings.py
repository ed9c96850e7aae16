"""The regular recodings of secret scalars: that their fixed lengths hold every scalar."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import ceil, isqrt

from generator import glv, koblitz, prime
from generator.curves import Curve
from generator.emit import word_count
from prover import builds, require
from prover.claims import Claim
from prover.domains.integers import Integers, every_case, join, unknown
from prover.execution.machine import Machine, signed
from prover.execution.memory import Pointer, holding, room

LONGEST, TAU_STEP = "(int)TAUEC_REGULAR_MAX_LENGTH", "TAUEC_TAU_REGULAR_STEP"
STEPS = range(4, 8)  # all that tauec_recode_regular takes


@cache
def recoder() -> builds.Unit:
    return builds.Unit(["curve/recode.c"], builds.X86, (LONGEST, TAU_STEP))


@cache
def prove_regular(length: int) -> None:
    """The code itself, for every k below 2^length. A table has a row for each `step` bits."""

    def case(step: int, z: Integers) -> None:
        bits = [unknown((0, 1)) for _ in range(length)]
        k = holding(
            [join(bits[64 * i : 64 * i + 64], 1) for i in range(builds.tables()["TAUEC_WORDS"])]
        )
        out = room(recoder()[LONGEST], "the array of digits")
        count = Machine(recoder(), z).call("tauec_recode_regular", out, k, length, step)
        digits = [z.signed(digit, 8) for digit in out.words(count, 1)]
        require(count == ceil(length / step), "has the wrong length")
        require(z.within(join(digits, step) - join([1, *bits[1:]], 1), 0, 0), "may be wrong")
        for digit in digits:
            is_odd = z.unsigned(digit, 1) == 1
            require(is_odd and z.within(digit, -(1 << step), 1 << step), "may have no such entry")

    for step in STEPS:
        every_case(partial(case, step))


def signed_integers(at: Pointer, count: int, stride: int, words: int) -> list[int]:
    starts = (at.plus(8 * stride * i) for i in range(count))
    return [signed(builds.integer(start, words), 64 * words) for start in starts]


def prove_glv(curve: Curve) -> None:
    """Each coefficient is k times a weight, rounded down, and then perhaps one more."""
    member = partial(builds.member, builds.prime_constants(curve, "glv").load(8), "tauec_glv")
    n, p, words = curve.n, curve.modulus, word_count(curve.n.bit_length())
    stride, bits = builds.tables()["TAUEC_WORDS"], member("bits").load(4)
    a, b, c, d = signed_integers(member("basis"), 4, stride, words)
    weights = [builds.integer(member("weight").plus(8 * stride * i)) for i in (0, 1)]
    beta, determinant = builds.integer(member("beta_integer")), a * d - b * c

    image = glv.times_generator(curve, -a * pow(b, -1, n) % n)
    same_beta = builds.integer(member("beta")) == beta * prime.field_of(curve).r % p
    require(abs(determinant) == n, "has no basis of its lattice")
    require(same_beta and image == (beta * curve.x % p, curve.y), "has the wrong endomorphism")

    exact = Fraction(d, determinant), Fraction(-b, determinant)
    errors = [
        1 + n * abs(Fraction(w, 1 << 64 * words) - x) for w, x in zip(weights, exact, strict=True)
    ]
    longest = max(errors[0] * abs(x) + errors[1] * abs(y) for x, y in ((a, c), (b, d)))
    require(longest < 1 << bits < 1 << 64 * words - 1, "may give a part that is too long")
    prove_regular(bits)


def root_above(x: Fraction | int) -> Fraction:
    return Fraction(isqrt(ceil(x * 2**64)) + 1, 2**32)


def prove_tau_length(curve: Curve) -> None:
    """Bounds the reduced scalar, and follows that bound until only digits are within it."""
    constants = builds.member(builds.shipped(curve), "tauec_curve", "koblitz").load(8)
    member = partial(builds.member, constants, "tauec_koblitz")
    of_ring = partial(builds.member, member("ring").load(8), "tauec_tau_ring")
    ring, n, step = koblitz.Ring(1 if curve.a else -1), curve.n, recoder()[TAU_STEP]
    half_words, length = member("half_words").load(4), member("regular_length").load(4)

    delta = (0, 0)
    for _ in range(curve.bits):
        re, tau_part = ring.mul(delta, koblitz.TAU)
        delta = re + 1, tau_part
    inverse = ring.conjugate(delta)  # times n
    signs = [1 if x < 0 else -1 for x in inverse]
    matrix = signed_integers(
        member("minus_delta"), 4, builds.tables()["TAUEC_HALF_WORDS"], half_words
    )
    columns = ring.mul(delta, (signs[0], 0)), ring.mul(delta, (0, signs[1]))
    require(
        ring.norm(delta) == n and columns == ((*matrix[::2],), (*matrix[1::2],)),
        "has the wrong delta",
    )

    # How far each coefficient of q is from that of k/delta. Parity may add one to the first.
    scale, stride = 1 << 64 * word_count(n.bit_length()), 8 * builds.tables()["TAUEC_WORDS"]
    reciprocal = [
        Fraction(builds.integer(member("reciprocal").plus(stride * i)), scale) for i in (0, 1)
    ]
    x, y = (Fraction(1, 2) + abs(n * r - abs(c)) for r, c in zip(reciprocal, inverse, strict=True))
    size = root_above(n * ((x + 1) ** 2 + (x + 1) * y + 2 * y * y))
    require(2 * size < 1 << 64 * half_words - 1, "may overflow its words")

    packed = [of_ring(name).load(4) for name in ("packed_re", "packed_tau_part")]
    digits = [
        (signed(packed[0] >> i & 15, 4), signed(packed[1] >> i & 15, 4)) for i in range(0, 32, 4)
    ]
    residues = [residue % (2 << step) for residue in ring.residues(digits)]
    require(
        of_ring("t").load(8) == ring.root() and residues == [*range(1, 1 << step, 2)],
        "has the wrong digits",
    )
    for _ in range(length - 1):
        size = root_above((size + root_above(max(map(ring.norm, digits)))) ** 2 / (1 << step))
    require(size < 1 << step, "is too short")
    for left in product(range(-2 << step, 2 << step), repeat=2):
        if left[0] % 2 and ring.norm((left[0], left[1])) <= size**2:
            require(left in digits or (-left[0], -left[1]) in digits, "is too short")
    require(length <= recoder()[LONGEST], "overflows the array of digits")


def claims(curve: Curve) -> Iterator[Claim]:
    yield "regular recoding", partial(prove_regular, curve.n.bit_length())
    if curve.koblitz:
        yield "regular recoding in base tau", partial(prove_tau_length, curve)
    if not curve.binary and curve.a == 0:
        yield "split scalar", partial(prove_glv, curve)
