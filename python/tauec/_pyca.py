"""Keys of pyca/cryptography, to and from DER. Only a conversion imports this module."""

import contextlib
from collections.abc import Iterator

from cryptography import exceptions
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from ._errors import error


def private_der(key: ec.EllipticCurvePrivateKey) -> bytes:
    if not isinstance(key, ec.EllipticCurvePrivateKey):
        raise TypeError(f"expected pyca's EllipticCurvePrivateKey, not {type(key).__name__}")
    der: bytes = key.private_bytes(
        serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return der


def public_der(key: ec.EllipticCurvePublicKey) -> bytes:
    if not isinstance(key, ec.EllipticCurvePublicKey):
        raise TypeError(f"expected pyca's EllipticCurvePublicKey, not {type(key).__name__}")
    der: bytes = key.public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return der


@contextlib.contextmanager
def _needing(curve: str) -> Iterator[None]:
    """The key is valid, so only its curve can make pyca refuse it."""
    try:
        yield
    except (exceptions.UnsupportedAlgorithm, ValueError) as cause:
        raise error("UNSUPPORTED", f"this version of pyca/cryptography lacks {curve}") from cause


def private_key(der: bytes, curve: str) -> ec.EllipticCurvePrivateKey:
    with _needing(curve):
        key = serialization.load_der_private_key(der, None)
    assert isinstance(key, ec.EllipticCurvePrivateKey)
    return key


def public_key(der: bytes, curve: str) -> ec.EllipticCurvePublicKey:
    with _needing(curve):
        key = serialization.load_der_public_key(der)
    assert isinstance(key, ec.EllipticCurvePublicKey)
    return key
