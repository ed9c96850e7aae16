"""Arithmetic in GF(2)[x] modulo f, with bit i of an integer for x^i."""


def degree(f: int) -> int:
    return f.bit_length() - 1


def exponents(f: int) -> list[int]:
    return [i for i in range(f.bit_length()) if f >> i & 1]


def reduce(a: int, f: int) -> int:
    m = degree(f)
    low = exponents(f)[:-1]
    while high := a >> m:
        a &= (1 << m) - 1
        for e in low:
            a ^= high << e
    return a


def multiply(a: int, b: int, f: int) -> int:
    """Spread to one bit in twelve, the integer product keeps each coefficient's sum apart."""
    spread = int("00".join(f"{a:b}"), 16) * int("00".join(f"{b:b}"), 16)
    return reduce(int(f"{spread:b}"[::-12][::-1], 2), f)


def divide(a: int, b: int, f: int) -> int:
    """a/b, by Euclid's algorithm."""
    u, v, g, h = b, f, a, 0
    while u != 1:
        shift = u.bit_length() - v.bit_length()
        if shift < 0:
            u, v, g, h, shift = v, u, h, g, -shift
        u, g = u ^ v << shift, g ^ h << shift
    return reduce(g, f)


def square(a: int, count: int, f: int) -> int:
    """a^(2^count)."""
    for _ in range(count):
        a = reduce(int(f"{a:b}", 4), f)
    return a


def square_root(a: int, f: int) -> int:
    return square(a, degree(f) - 1, f)


def inverse_power_of_x(count: int, f: int) -> int:
    """x^-count."""
    a = 1
    for _ in range(count):
        a = (a ^ f if a & 1 else a) >> 1
    return a


def trace_mask(bits: int, f: int) -> int:
    """Has bit i set where Tr(x^i) = 1, for i < bits. The traces are the power sums of f's roots,
    which Newton's identities give."""
    m = degree(f)
    gaps = [m - e for e in exponents(f)[:-1]]
    traces = [m % 2]
    for i in range(1, bits):
        traces.append((sum(traces[i - j] for j in gaps if j < i) + i * (i in gaps)) % 2)
    return sum(t << i for i, t in enumerate(traces))
