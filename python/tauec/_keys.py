"""Keys, and what one key does alone. Every key is valid, and never changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

from . import _native
from ._base import Buffer, Immutable, unpicklable, wrap
from ._curves import Curve, CurveLike, find_curve
from ._ecies import DEFAULT_PROFILE, Ecies, Option, format_of
from ._signatures import flags

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric import ec


def _encoded(pem: Buffer | str) -> Buffer:
    return pem.encode() if isinstance(pem, str) else pem


class PublicKey(Immutable):
    """A point of a curve's subgroup."""

    __slots__ = ()

    def __init__(self, *args: NoReturn) -> None:
        raise TypeError("use PublicKey.from_pem, from_der or from_bytes, or a key's public_key()")

    @classmethod
    def from_bytes(cls, curve: CurveLike, data: Buffer) -> PublicKey:
        """Reads a compressed, uncompressed or hybrid point of SEC 1."""
        return wrap(cls, _native.pubkey_from_bytes(find_curve(curve), data))

    @classmethod
    def from_der(cls, data: Buffer) -> PublicKey:
        """Reads SubjectPublicKeyInfo, the public half of a plain private key, or the key of an
        X.509 certificate, which it does not verify."""
        return wrap(cls, _native.pubkey_decode(data))

    @classmethod
    def from_pem(cls, data: Buffer | str) -> PublicKey:
        """The same as `from_der`, in PEM."""
        return cls.from_der(_encoded(data))

    @classmethod
    def from_pyca(cls, key: ec.EllipticCurvePublicKey) -> PublicKey:
        """Converts a key of pyca/cryptography."""
        from . import _pyca

        return cls.from_der(_pyca.public_der(key))

    def to_bytes(self, *, compressed: bool = False) -> bytes:
        """The point, as in SEC 1."""
        return _native.pubkey_to_bytes(self, bool(compressed))

    def to_der(self, *, compressed: bool = False) -> bytes:
        """SubjectPublicKeyInfo."""
        return _native.pubkey_encode(self, bool(compressed), False)

    def to_pem(self, *, compressed: bool = False) -> bytes:
        """SubjectPublicKeyInfo, in PEM."""
        return _native.pubkey_encode(self, bool(compressed), True)

    def to_pyca(self) -> ec.EllipticCurvePublicKey:
        """Raises UnsupportedAlgorithm where pyca/cryptography lacks the curve."""
        from . import _pyca

        return _pyca.public_key(self.to_der(), self.curve.name)

    @property
    def curve(self) -> Curve:
        return find_curve(_native.pubkey_curve(self))

    def verify(
        self,
        signature: Buffer,
        data: Buffer,
        *,
        hash: str = "SHA256",
        prehashed: bool = False,
        raw: bool = False,
        low_s: bool = False,
    ) -> None:
        """Raises InvalidSignature unless this is an ECDSA signature of the data.

        The options are those of `PrivateKey.sign`, and `low_s` refuses the larger s. Never verify
        a digest that the sender supplied: anyone can make a signature for some digest.
        """
        _native.ecdsa_verify(self, signature, data, hash, flags(raw, low_s), bool(prehashed))

    def encrypt(
        self, data: Buffer, *, profile: str | Ecies = DEFAULT_PROFILE, **options: Option
    ) -> bytes:
        """Encrypts with ECIES. The profile and the options are those of `Ecies`."""
        return _native.ecies_encrypt(format_of(profile, options), self, data)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PublicKey):
            return NotImplemented
        return _native.pubkey_equal(self, other)

    def __hash__(self) -> int:
        return hash(self.to_bytes())

    def __repr__(self) -> str:
        return f"<tauec.PublicKey {self.curve} {self.to_bytes(compressed=True).hex()}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return PublicKey.from_bytes, (self.curve.name, self.to_bytes())


class PrivateKey(Immutable):
    """A private key. It lives outside Python's heap, and is wiped when it is freed."""

    __slots__ = ()

    def __init__(self, *args: NoReturn) -> None:
        raise TypeError("use PrivateKey.generate, from_pem, from_der or from_bytes")

    @classmethod
    def generate(cls, curve: CurveLike) -> PrivateKey:
        return wrap(cls, _native.seckey_generate(find_curve(curve)))

    @classmethod
    def from_bytes(cls, curve: CurveLike, data: Buffer) -> PrivateKey:
        """Reads a big-endian number, which must be above 0 and below the curve's order."""
        return wrap(cls, _native.seckey_from_bytes(find_curve(curve), data))

    @classmethod
    def from_der(cls, data: Buffer, password: Buffer | None = None) -> PrivateKey:
        """Reads PKCS #8 or SEC 1, plain or encrypted, or the first key of PKCS #12.

        An encrypted file sets its own cost, so give no password for one from a stranger.
        """
        return wrap(cls, _native.seckey_decode(data, password))

    @classmethod
    def from_pem(cls, data: Buffer | str, password: Buffer | None = None) -> PrivateKey:
        """The same as `from_der`, in PEM."""
        return cls.from_der(_encoded(data), password)

    @classmethod
    def from_pyca(cls, key: ec.EllipticCurvePrivateKey) -> PrivateKey:
        """Converts a key of pyca/cryptography."""
        from . import _pyca

        return cls.from_der(_pyca.private_der(key))

    def to_bytes(self) -> bytes:
        """A big-endian number, as long as the curve's order."""
        return _native.seckey_to_bytes(self)

    def to_der(self, password: Buffer | None = None) -> bytes:
        """PKCS #8, which is encrypted if there is a password."""
        return _native.seckey_encode(self, password, False)

    def to_pem(self, password: Buffer | None = None) -> bytes:
        """The same as `to_der`, in PEM."""
        return _native.seckey_encode(self, password, True)

    def to_pyca(self) -> ec.EllipticCurvePrivateKey:
        """Raises UnsupportedAlgorithm where pyca/cryptography lacks the curve."""
        from . import _pyca

        return _pyca.private_key(self.to_der(), self.curve.name)

    @property
    def curve(self) -> Curve:
        return find_curve(_native.seckey_curve(self))

    def public_key(self) -> PublicKey:
        return wrap(PublicKey, _native.seckey_public(self))

    def sign(
        self,
        data: Buffer,
        *,
        hash: str = "SHA256",
        prehashed: bool = False,
        raw: bool = False,
        low_s: bool = False,
        deterministic: bool = False,
    ) -> bytes:
        """Signs with ECDSA.

        hash: a digest's name in OpenSSL.
        prehashed: the data is already that digest.
        raw: write r || s, and not DER.
        low_s: write the smaller of s and n - s, as Bitcoin and Ethereum require.
        deterministic: use the nonce of RFC 6979, and not a hedged one.
        """
        return _native.ecdsa_sign(
            self, data, hash, flags(raw, low_s, deterministic), bool(prehashed)
        )

    def exchange(self, peer: PublicKey, *, cofactor: bool = False) -> bytes:
        """ECDH. Pass the result through a key derivation function."""
        return _native.ecdh(self, peer, bool(cofactor))

    def exchange_mqv(
        self, ephemeral: PrivateKey, peer: PublicKey, peer_ephemeral: PublicKey
    ) -> bytes:
        """ECMQV. Make a new `ephemeral` for each run, and derive a key from the result."""
        return _native.ecmqv(self, ephemeral, peer, peer_ephemeral)

    def decrypt(
        self, data: Buffer, *, profile: str | Ecies = DEFAULT_PROFILE, **options: Option
    ) -> bytes:
        """Undoes `PublicKey.encrypt`, or raises DecryptionError."""
        return _native.ecies_decrypt(format_of(profile, options), self, data)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PrivateKey):
            return NotImplemented
        return _native.seckey_equal(self, other)

    def __hash__(self) -> int:
        return hash(self.public_key())

    def __repr__(self) -> str:
        return f"<tauec.PrivateKey {self.curve}>"

    def __reduce__(self) -> NoReturn:
        unpicklable(self, "to_pem writes a private key where that is meant")


class Authority(Immutable):
    """The public key of an issuer of implicit certificates. Keep it: it gets faster with use."""

    __slots__ = ("_key",)

    def __init__(self, key: PublicKey) -> None:
        self._handle = _native.authority_new(key)
        self._key = key

    def public_key(self) -> PublicKey:
        return self._key

    def __repr__(self) -> str:
        return f"tauec.Authority({self._key!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Authority, (self._key,)
