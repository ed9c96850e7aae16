"""tauec/ecies.h for Python. Options are keywords, with underscores for their hyphens."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p
from itertools import count, takewhile
from typing import Any

from library.binding import Context, New, Out
from model.curve import Curve

Options = dict[str, Any]

# What each profile needs besides its name. A message of 16 bytes suits them all.
PROFILES: dict[str, Options] = {
    "ieee1363a": {},
    "sec1": {},
    "javacard": {},
    "bc-xor": {},
    "bc-aes-cbc": {"iv": bytes(range(16))},
    "cryptopp": {},
    "botan": {},
    "eciespy": {},
    "ethereum": {},
    "apple": {},
    "apple-legacy": {},
    "suci-b": {},
    "ieee1609": {},
    "hpke": {},
    "tink": {"prefix": b"\1\2\3\4\5"},
    "tink-ctr": {},
    "eth-crypto": {},
}


def curve_for(profile: str, preferred: str) -> str:
    """hpke has only three curves."""
    return "prime256v1" if profile == "hpke" else preferred


def spelled(options: Options) -> Iterator[tuple[str, str | bytes]]:
    for name, value in options.items():
        yield name.replace("_", "-"), value if isinstance(value, bytes) else str(value)


def flags(options: Options) -> list[str]:
    """The options as the command takes them."""
    return [f"--{k}={v.hex() if isinstance(v, bytes) else v}" for k, v in spelled(options)]


def listed(ctx: Context, function: str, *arguments: str) -> list[str]:
    """The strings that a function gives for index = 0, 1, ..."""
    names = (ctx.get(c_char_p, function, *arguments, index) for index in count())
    return [name.decode() for name in takewhile(bool, names)]


class KeyPair:
    def __init__(self, ctx: Context, curve: Curve, d: int | None = None) -> None:
        self.curve, self.d = curve, d or curve.n // 3
        self.private = ctx.seckey(curve, self.d)
        self.encoded = ctx.public_half(self.private)
        self.public = ctx.pubkey(curve, self.encoded)


class Ecies:
    def __init__(self, ctx: Context, maker: Any = None, **options: Any) -> None:
        """`maker` is another tauec_ctx, to take algorithms and randomness from."""
        self.ctx = ctx
        self._as_parameter_ = ctx.call("ecies_new", maker or ctx, New("ecies"))
        for name, value in spelled(options):
            ctx.call(
                "ecies_set_bytes" if isinstance(value, bytes) else "ecies_set", self, name, value
            )

    def check(self) -> tuple[str, str | None]:
        """The status, and the option at fault."""
        option = c_char_p()
        status = self.ctx.status("ecies_check", self, byref(option))
        return status, option.value.decode() if option.value else None

    def encrypt(self, key: KeyPair, message: bytes) -> Any:
        return self.ctx.call("ecies_encrypt", self, Out(len(message) + 512), key.public, message)

    def decrypt(self, key: KeyPair, cryptogram: bytes) -> Any:
        return self.ctx.call("ecies_decrypt", self, Out(len(cryptogram)), key.private, cryptogram)

    def verdict(self, key: KeyPair, cryptogram: bytes) -> str:
        out = Out(len(cryptogram))
        return self.ctx.status("ecies_decrypt", self, out, key.private, cryptogram)


class Param(ctypes.Structure):
    """OSSL_PARAM"""

    _fields_ = (
        ("key", c_char_p),
        ("data_type", c_int),
        ("data", c_char_p),
        ("data_size", c_size_t),
        ("return_size", c_size_t),
    )


@contextmanager
def rigged_context(ctx: Context, curve: Curve, k: int, iv: bytes = b"") -> Iterator[Any]:
    """A tauec_ctx whose next ephemeral key is k, by way of OpenSSL's TEST-RAND."""
    crypto = ctx.library  # it finds libcrypto's symbols too
    crypto.OSSL_LIB_CTX_new.restype = c_void_p
    libctx = c_void_p(crypto.OSSL_LIB_CTX_new())
    assert crypto.RAND_set_DRBG_type(libctx, b"TEST-RAND", None, None, None)
    leftmost_bits = curve.encode_scalar(k << -curve.n.bit_length() % 8)
    for source, data in (crypto.RAND_get0_private, leftmost_bits), (crypto.RAND_get0_public, iv):
        source.restype, octet_string = c_void_p, 5
        params = (Param * 2)(Param(b"test_entropy", octet_string, data.ljust(1024), 1024))
        assert crypto.EVP_RAND_CTX_set_params(c_void_p(source(libctx)), params)
    rigged = c_void_p()
    ctx.call("ctx_new", byref(rigged), libctx, None)
    # What is made from it must go first, so it gets a Context of its own.
    with Context(ctx.library) as owner:
        yield owner, rigged
    ctx.get(None, "ctx_free", rigged)
    crypto.OSSL_LIB_CTX_free(libctx)


def encrypt_with(ctx: Context, k: int, key: KeyPair, message: bytes, options: Options, iv=b""):
    """Encrypts with a chosen ephemeral key, and a chosen IV where that would be random."""
    with rigged_context(ctx, key.curve, k, iv) as (owner, rigged):
        return Ecies(owner, rigged, **options).encrypt(key, message)
