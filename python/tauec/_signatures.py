"""What the signature schemes share."""

from . import _native
from ._base import Buffer
from ._curves import CurveLike, find_curve
from ._errors import Error, InvalidSignature, error


def flags(raw: bool, low_s: bool, deterministic: bool = False) -> int:
    return (
        (_native.SIG_RAW if raw else 0)
        | (_native.SIG_LOW_S if low_s else 0)
        | (_native.SIG_DETERMINISTIC if deterministic else 0)
    )


def as_invalid_signature(cause: Error) -> Error:
    """Under an implicit certificate, chance decides whether a forgery fails as a certificate or as
    a signature. Callers get one exception for both."""
    return error(cause.code, str(cause), InvalidSignature)


def signature_to_raw(curve: CurveLike, signature: Buffer) -> bytes:
    """Rewrites a DER signature as r || s. It verifies nothing."""
    return _native.convert_signature(find_curve(curve), signature, True)


def signature_to_der(curve: CurveLike, signature: Buffer) -> bytes:
    """Rewrites r || s in DER. It verifies nothing."""
    return _native.convert_signature(find_curve(curve), signature, False)
