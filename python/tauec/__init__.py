"""Fast, constant-time elliptic-curve cryptography on 82 named curves.

    key = tauec.PrivateKey.generate("sect283k1")
    key.public_key().verify(key.sign(b"text"), b"text")

Implicit certificates are in `icnr`, `ecqv` and `zigbee`, and vehicles' messages in `ieee1609`.
"""

from . import _native, ecqv, icnr, ieee1609, zigbee
from ._batches import exchange_many, generate_many, sign_many, verify_many
from ._curves import Curve, curves, find_curve
from ._ecies import Ecies, ecies_profiles
from ._errors import (
    DecryptionError,
    Error,
    InvalidArgument,
    InvalidCertificate,
    InvalidKey,
    InvalidMessage,
    InvalidSignature,
    InvalidTag,
    UnsupportedAlgorithm,
)
from ._keys import Authority, PrivateKey, PublicKey
from ._signatures import signature_to_der, signature_to_raw

__version__ = _native.version()

__all__ = [
    "Authority",
    "Curve",
    "DecryptionError",
    "Ecies",
    "Error",
    "InvalidArgument",
    "InvalidCertificate",
    "InvalidKey",
    "InvalidMessage",
    "InvalidSignature",
    "InvalidTag",
    "PrivateKey",
    "PublicKey",
    "UnsupportedAlgorithm",
    "curves",
    "ecies_profiles",
    "ecqv",
    "exchange_many",
    "find_curve",
    "generate_many",
    "icnr",
    "ieee1609",
    "sign_many",
    "signature_to_der",
    "signature_to_raw",
    "verify_many",
    "zigbee",
]
