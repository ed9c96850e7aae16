"""AES-128 on one block (FIPS 197), which Python's standard library lacks."""

from functools import reduce

from .fields import BinaryField

FIELD = BinaryField([8, 4, 3, 1, 0])


def _substitute(byte: int) -> int:
    inverse = FIELD.div(1, byte) if byte else 0
    spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4
    return (spread ^ spread >> 8 ^ 0x63) & 0xFF


SUBSTITUTED = bytes(map(_substitute, range(256)))
DOUBLED = bytes(FIELD.mul(2, byte) for byte in range(256))


def xor(*strings: bytes) -> bytes:
    total = reduce(int.__xor__, (int.from_bytes(string, "big") for string in strings))
    return total.to_bytes(len(strings[0]), "big")


def _next_key(key: bytes, constant: int) -> bytes:
    words = [xor((key[13:] + key[12:13]).translate(SUBSTITUTED), bytes([constant, 0, 0, 0]))]
    for start in range(0, 16, 4):
        words.append(xor(words[-1], key[start : start + 4]))
    return b"".join(words[1:])


def _mix_columns(state: bytes) -> bytes:
    a, b, c, d = (bytes(state[i & 12 | i + up & 3] for i in range(16)) for up in range(4))
    return xor(xor(a, b).translate(DOUBLED), b, c, d)


def encrypt(key: bytes, block: bytes) -> bytes:
    state, constant = xor(block, key), 1
    for last in [False] * 9 + [True]:
        state = bytes(SUBSTITUTED[state[5 * i % 16]] for i in range(16))
        key, constant = _next_key(key, constant), DOUBLED[constant]
        state = xor(state if last else _mix_columns(state), key)
    return state
