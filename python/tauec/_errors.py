"""The exceptions, and the statuses of the C API that each stands for."""


class Error(Exception):
    """The base of tauec's exceptions."""

    code: str
    """The exact cause: the C API's status without TAUEC_ERR_, such as "POINT_NOT_ON_CURVE"."""

    index: int | None = None
    """The item at fault, in a batch that raises."""

    certificate_id: bytes | None = None
    """The HashedId8 of the IEEE 1609.2 certificate that is at fault or missing."""


class InvalidSignature(Error):
    """A signature is wrong or malformed."""


class InvalidTag(Error):
    """The peer's tag does not confirm the agreed key."""


class DecryptionError(Error):
    """A cryptogram was changed, or is for another key or format."""


class InvalidKey(Error, ValueError):
    """A key, a point or a key file is bad, or its password is."""


class InvalidCertificate(Error, ValueError):
    """A certificate, its chain, a request or a response is bad."""


class InvalidMessage(Error, ValueError):
    """An IEEE 1609.2 message breaks a rule, or its COER or a certificate's is malformed."""


class InvalidArgument(Error, ValueError):
    """An option or a length is not allowed, or two keys are on different curves."""


class UnsupportedAlgorithm(Error, ValueError):
    """A curve, a hash, a cipher or a profile is unknown, or cannot serve here."""


# The beginnings of the codes of each class. The first match counts.
_CLASSES: dict[type[Error], tuple[str, ...]] = {
    InvalidSignature: ("SIGNATURE_",),
    InvalidTag: ("CONFIRMATION",),
    DecryptionError: ("DECRYPT", "CRYPTOGRAM_", "NOT_RECIPIENT"),
    InvalidKey: ("POINT_", "KEY_", "PASSPHRASE_"),
    InvalidCertificate: (
        "CERT_",
        "REQUEST_",
        "RESPONSE_",
        "IDENTITY_",
        "CHAIN_",
        "SIGNER_",
        "ISSUER_",
    ),
    InvalidArgument: ("ARGUMENT", "CURVE_MISMATCH", "OPTION_", "MALLEABLE", "MESSAGE_LENGTH"),
    InvalidMessage: ("MESSAGE_", "TRUNCATED", "TRAILING_", "COER", "TOO_", "ALGORITHM_MISMATCH"),
    UnsupportedAlgorithm: ("CURVE_", "HASH_", "CIPHER_", "PROFILE_", "UNSUPPORTED", "VERSION"),
}

for _class in (Error, *_CLASSES):
    _class.__module__ = "tauec"  # as tracebacks show it


def class_of(code: str) -> type[Error]:
    return next((kind for kind, starts in _CLASSES.items() if code.startswith(starts)), Error)


def error(code: str, message: str, kind: type[Error] | None = None) -> Error:
    made = (kind or class_of(code))(message)
    made.code = code
    return made
