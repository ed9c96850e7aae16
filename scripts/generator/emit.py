"""Spells numbers and files in C."""

BANNER = "/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */\n"

Files = dict[str, str]  # text by path below src/


def word_count(bits: int) -> int:
    return -(-bits // 64)


def words(value: int, count: int = 0) -> str:
    """An array initialiser, least significant word first; two's complement in `count` words."""
    count = count or max(1, word_count(value.bit_length()))
    parts = [f"{value >> 64 * i & (1 << 64) - 1:#x}" for i in range(count)]
    lines = [", ".join(parts[i : i + 4]) for i in range(0, count, 4)]
    return "{" + ",\n        ".join(lines) + "}"


def integer(value: int) -> str:
    """The initialiser of a tauec_int."""
    return "{" + words(value) + "}"


def source(body: str) -> str:
    return BANNER + body


def header(guard: str, body: str) -> str:
    return source(f"#ifndef {guard}\n#define {guard}\n\n{body}\n#endif\n")
