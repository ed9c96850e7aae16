"""Writes each prime field's arithmetic for MULX and ADX, with the functions and the contracts of
field/gfp_words_impl.h. A number is a list of words, the least significant first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import x86
from .x86 import RDX, At, Code, Operand, Word

ONES = 2**64 - 1
Number = Sequence[Operand]


class Routine(Code):
    """One function of a field of n words. Without p, it reads the prime from `f`."""

    def __init__(self, n: int, p: int | None) -> None:
        super().__init__()
        self.n, self.p = n, p
        self.constants: dict[int, Word] = {}

    def element(self, name: str) -> list[At]:
        base = self.pointer(
            name, {"f": "rdi", "r": "rsi", "a": "rax", "b": "rcx", "c": "rbx"}[name]
        )
        return [At(base, 8 * i) for i in range(self.n)]

    def load(self, number: Number) -> list[Word]:
        return [self.new("mov", word) for word in number]

    def finish(self, number: list[Word]) -> None:
        for word, at in zip(number, self.element("r"), strict=True):
            self.store(word, at)

    # Sums

    def chain(self, first: str, rest: str, t: list[Word], a: Number) -> None:
        """t += a or t -= a, which leaves the carry flag. A short `a` ends in zeros."""
        for i, word in enumerate(t):
            self.update(rest if i else first, a[i] if i < len(a) else 0, word)

    def add(self, t: list[Word], a: Number) -> None:
        self.chain("add", "adc", t, a)

    def sub(self, t: list[Word], a: Number) -> None:
        self.chain("sub", "sbb", t, a)

    def shared(self, value: int) -> Word:
        """A word that holds this value from now on."""
        if value not in self.constants:
            self.constants[value] = self.new("mov", value)
        return self.constants[value]

    def constant(self, value: int) -> Operand:
        """An immediate if the word fits one."""
        signed = value - (value >> 63 << 64)
        return signed if -(2**31) <= signed < 2**31 else self.shared(value)

    def prime_words(self) -> list[int]:
        assert self.p is not None
        return [self.p >> 64 * i & ONES for i in range(self.n)]

    def prime(self) -> Number:
        return self.element("f") if self.p is None else [*map(self.constant, self.prime_words())]

    def add_prime_if(self, t: list[Word], mask: Word) -> None:
        """t += p & mask, which leaves the carry flag."""

        def masked(word: Operand) -> Word:
            self.update("and", mask, result := self.new("mov", word))
            return result

        if self.p is not None:
            free: dict[int, Operand] = {0: 0, ONES: mask}
            self.add(t, [free[w] if w in free else masked(w) for w in self.prime_words()])
        elif self.n <= 5:
            self.add(t, [*map(masked, self.prime())])
        else:
            # There is no room for all the masked words, and a product changes no flag.
            self.update("neg", None, mask)
            self.set_factor(mask)
            for i, word in enumerate(self.prime()):
                self.update("adc" if i else "add", self.mulx(word)[0], t[i])

    def sub_modulo(self, t: list[Word], a: Number) -> None:
        self.sub(t, a)
        self.add_prime_if(t[-self.n :], self.borrow_mask())

    def add_modulo(self, t: list[Word], a: Number, room: bool = False) -> list[Word]:
        """(t + a) mod p, for a sum below 2p."""
        self.add(t, a)
        top = None
        if self.p is None or 2 * self.p >> 64 * self.n:
            self.update("adc", 0, top := self.new("mov", 0))
        return self.trim(t, top, room)

    def trim(self, t: list[Word], top: Word | None, room: bool) -> list[Word]:
        """t mod p, where t and the bit above it are below 2p. With `room` it takes twice the
        registers, and less time."""
        less = self.load(t) if room else t
        self.sub(less, self.prime())
        if top is not None:
            self.update("sbb", 0, top)
        if room:
            for word, kept in zip(less, t, strict=True):
                self.update("cmovc", kept, word)
        else:
            self.add_prime_if(less, top or self.borrow_mask())
        return less

    # Products. The factor is in RDX.

    def times(self, a: Number) -> list[Word]:
        """a times the factor."""
        result = [*self.mulx(a[0])]
        for i, word in enumerate(a[1:]):
            low, high = self.mulx(word)
            self.update("adc" if i else "add", low, result[-1])
            result.append(high)
        if len(a) > 1:
            self.update("adc", 0, result[-1])
        return result

    def add_times(self, t: list[Word], a: Number, carry: Word | None = None) -> Word:
        """t += carry + a times the factor. Returns the word that is carried out. The products' low
        halves travel on the carry flag, and the high ones on overflow."""
        zero = self.zero()
        for word, source in zip(t, a, strict=True):
            if carry is not None:
                self.update("adox", carry, word)
            low, carry = self.mulx(source)
            self.update("adcx", low, word)
        assert carry is not None
        if len(t) > 1:
            self.update("adox", zero if len(t) <= 6 else self.new("mov", 0), carry)
        self.update("adc", 0, carry)
        return carry

    def product(self, a: Number, b: Number) -> list[Word]:
        self.set_factor(b[0])
        wide = self.times(a)
        for i in range(1, self.n):
            self.set_factor(b[i])
            wide.append(self.add_times(wide[i:], a))
        return wide

    def square(self, a: Number) -> list[Word]:
        """Each product of two different words is taken once, and doubled."""
        self.set_factor(a[0])
        cross = self.times(a[1:])
        for i in range(1, self.n - 1):
            self.set_factor(a[i])
            cross.append(self.add_times(cross[2 * i :], a[i + 1 :]))
        zero, wide = self.zero(), list[Word]()
        for word in a:
            self.set_factor(word)
            for half in self.mulx(RDX):
                if 0 < len(wide) <= len(cross):
                    self.update("adcx", cross[len(wide) - 1], half)
                    self.update("adox", cross[len(wide) - 1], half)
                wide.append(half)
        self.update("adox", zero if self.n <= 6 else self.new("mov", 0), wide[-1])
        self.update("adc", 0, wide[-1])
        return wide


# The reductions. Each takes 2n words whose upper half is below p, and divides by the field's R.

Reduction = Callable[[Routine, list[Word]], list[Word]]


@dataclass(frozen=True)
class Montgomery:
    """`clear` adds the multiple of p that makes the first of n words zero, and gives the next."""

    clear: Callable[[Routine, list[Word]], Word]

    def __call__(self, s: Routine, wide: list[Word]) -> list[Word]:
        low = wide[: s.n]
        for _ in range(s.n):
            low = [*low[1:], self.clear(s, low)]
        return s.add_modulo(low, wide[s.n :], room=s.n <= 6)

    def product(self, s: Routine, a: Number, b: Number) -> list[Word]:
        """Each clearing waits for the last, so the rows of the product stand between them. After
        each, t and the bit above it are below 2p."""
        s.set_factor(b[0])
        t, top = s.times(a), None
        for i in range(s.n):
            if top is not None:
                s.set_factor(b[i])
                t.append(s.add_times(t, a))
            over = s.new("mov", 0)
            if top is not None:
                s.add([t[-1], over], [top])
            s.add([t[-1], over], [self.clear(s, t[:-1])])
            t, top = t[1:], over
        return s.trim(t, top, room=s.n <= 6)


def clear_any(s: Routine, t: list[Word]) -> Word:
    s.set_factor(t[0])
    s.set_factor(At(s.element("f")[0].base, "%c[inverse]"), "imul")
    return s.add_times(t, s.prime())


def clear_sm2(s: Routine, t: list[Word]) -> Word:
    """p = -1 mod 2^64, so q = t[0], and t[0] + qp = q(p + 1)."""
    assert s.p is not None
    s.set_factor(t[0])
    return s.add_times(t[1:], [s.shared(s.p + 1 >> 64 * i & ONES) for i in range(1, 4)])


def clear_p256(s: Routine, t: list[Word]) -> Word:
    """Likewise, with p + 1 = 2^96 + 2^192 p[3]."""
    s.set_factor(t[0])
    low, high = s.mulx(s.shared(s.prime_words()[3]))
    s.add(
        [*t[1:], high], [s.new("shlx", s.shared(32), t[0]), s.new("shrx", s.shared(32), t[0]), low]
    )
    return high


def clear_p384(s: Routine, t: list[Word]) -> Word:
    """p = 2^384 - c, with c = 2^128 + 2^96 - 2^32 + 1, whose inverse modulo 2^64 is 2^32 + 1."""
    s.update("shl", 32, shifted := s.new("mov", t[0]))
    s.set_factor(At(t[0], shifted), "lea")
    qc = [s.mulx(s.shared(0xFFFFFFFF00000001))[1]]
    low, high = s.mulx(s.shared(0xFFFFFFFF))
    qc += [high, s.new("mov", 0)]
    s.add(qc, [low, RDX])
    s.sub([*t[1:], top := s.new("mov", RDX)], qc)
    return top


def reduce_p224(s: Routine, wide: list[Word]) -> list[Word]:
    """p = 2^224 - 2^96 + 1. Subtracting qp adds u = 2^32 q at word 1 and takes it off at word 3,
    and each word of q is what then stands in the lower half. The rest lies between -p and p."""
    q, u = [wide[0]], [s.new("shlx", s.shared(32), wide[0])]
    s.update("neg", None, minus_u0 := s.new("mov", u[0]))
    for i in range(1, 4):
        s.update("adc" if i > 1 else "add", u[-1], wide[i])
        q.append(wide[i] if i < 3 else s.new("lea", At(wide[3], minus_u0)))
        halves = s.new("shlx", s.shared(32), q[-1]), s.new("shrx", s.shared(32), q[-2])
        u.append(s.new("lea", At(*halves)))
    u.append(s.new("shrx", s.shared(32), q[-1]))
    s.chain("adc", "adc", wide[4:], u[3:])
    s.sub_modulo(wide[3:], u)
    return wide[4:]


def reduce_secp256k1(s: Routine, wide: list[Word]) -> list[Word]:
    """p = 2^256 - c. Folding the upper half onto the lower leaves one word over, and folding that
    leaves less than 2p. With c more, the sum carries exactly when it had reached p."""
    low = wide[:4]
    s.set_factor(2**32 + 977)
    s.update("add", 1, over := s.add_times(low, wide[4:]))
    s.add(low, s.mulx(over))
    s.update("cmovnc", RDX, surplus := s.new("mov", 0))
    s.sub(low, [surplus])
    return low


def reduce_p521(s: Routine, wide: list[Word]) -> list[Word]:
    """p = 2^521 - 1, and a number below p^2 is the sum of its two digits in base 2^521. With 1
    more, the sum reaches 2^521 exactly when it had reached p."""
    low = wide[:9]
    s.update("shr", 9, first := s.new("mov", low[8]))
    s.update("add", 1, first)
    s.update("and", 511, low[8])
    s.set_factor(2**55)
    s.update("add", s.add_times(low[:8], wide[9:17], first), low[8])
    s.update("cmp", 512, low[8])
    s.chain("sbb", "sbb", low, [])
    s.update("and", 511, low[8])
    return low


REDUCTIONS: dict[str, Reduction] = {
    "p224": reduce_p224,
    "p256": Montgomery(clear_p256),
    "p384": Montgomery(clear_p384),
    "p521": reduce_p521,
    "secp256k1": reduce_secp256k1,
    "sm2": Montgomery(clear_sm2),
}


# The functions, each of which returns r.


def fe_add(s: Routine, _: Reduction) -> list[Word]:
    return s.add_modulo(s.load(s.element("a")), s.element("b"))


def fe_sub(s: Routine, _: Reduction) -> list[Word]:
    s.sub_modulo(t := s.load(s.element("a")), s.element("b"))
    return t


def fe_three_halves(s: Routine, _: Reduction) -> list[Word]:
    t = s.load(s.element("a"))
    s.update("and", 1, odd := s.new("mov", t[0]))
    s.update("neg", None, odd)
    s.add_prime_if(t, odd)
    for word in reversed(t):
        s.update("rcr", 1, word)
    return s.add_modulo(t, s.element("a"))


def fe_mul(s: Routine, reduce: Reduction) -> list[Word]:
    if isinstance(reduce, Montgomery):
        return reduce.product(s, s.element("a"), s.element("b"))
    return reduce(s, s.product(s.element("a"), s.element("b")))


def fe_sqr(s: Routine, reduce: Reduction) -> list[Word]:
    return reduce(s, s.square(s.element("a")))


def fe_mul_sub_sqr(s: Routine, reduce: Reduction) -> list[Word]:
    """One reduction serves both products. A negative difference gets p added to its upper half."""
    square = s.square(s.element("c"))
    s.sub_modulo(wide := s.product(s.element("a"), s.element("b")), square)
    return reduce(s, wide)


def function(write: Callable[[Routine, Reduction], list[Word]], name: str, n: int, p: int) -> str:
    s = Routine(n, p if name in REDUCTIONS else None)
    s.finish(write(s, REDUCTIONS.get(name, Montgomery(clear_any))))
    operands = "".join(f", const fe *{operand}" for operand in "abc" if operand in s.pointers)
    short = len(s.instructions) < 50
    constants = {"inverse": "offsetof(tauec_prime_field, inverse)"} if "f" in s.pointers else {}
    return (
        f"\n{'TAUEC_INLINE' if short else 'FE_ASSEMBLY'} void {write.__name__}"
        f"(const tauec_prime_field *f, fe *r{operands})\n{{\n"
        + x86.statement(s, constants)
        + ("" if "f" in s.pointers else "    (void)f;\n")
        + "}\n"
    )


def functions(name: str, n: int, p: int) -> str:
    """In larger fields two products do not fit the registers, and one reduction saves nothing."""
    fused = [fe_mul_sub_sqr] if n <= 6 else []
    written = [fe_add, fe_sub, fe_three_halves, fe_mul, fe_sqr, *fused]
    return (
        "#define FE_HAS_THREE_HALVES\n"
        + "#define FE_HAS_MUL_SUB_SQR\n" * len(fused)
        + "".join(function(write, name, n, p) for write in written)
    )
