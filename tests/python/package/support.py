"""What several of the package's tests need."""

import contextlib

import pytest

import tauec
from tauec import ieee1609

NOW = 700_000_000 * 10**6


@contextlib.contextmanager
def refused(kind, code, match=None):
    with pytest.raises(kind, match=match) as caught:
        yield caught
    assert caught.value.code == code


def private(case, field="d"):
    return tauec.PrivateKey.from_bytes(case["curve"], case.octets(field))


def public(case, field):
    return tauec.PublicKey.from_bytes(case["curve"], case.octets(field))


def changed(data, at=-1):
    copy = bytearray(data)
    copy[at] ^= 1
    return bytes(copy)


class Pki:
    """An IEEE 1609.2 root that may grant anything."""

    def __init__(self, curve="P-256", **fields):
        self.curve = curve
        self.key = tauec.PrivateKey.generate(curve)
        fields = ieee1609.Fields(0, 99, "years", issue_permissions=[ieee1609.Group()], **fields)
        self.root = ieee1609.issue_explicit(self.key, None, self.key.public_key(), fields)

    def enrol(self, encryption_key=None, **fields):
        """A key, and its implicit certificate for PSID 32."""
        secret = tauec.PrivateKey.generate(self.curve)
        fields = ieee1609.Fields(NOW, 24, app_permissions=[ieee1609.Permission(32)])._replace(
            **fields
        )
        certificate, r = ieee1609.issue_implicit(
            self.key, self.root, secret.public_key(), fields, encryption_key=encryption_key
        )
        return ieee1609.Receiver([self.root]).accept(secret, certificate, r), certificate

    def message(self, payload=b"ice", **fields):
        return ieee1609.sign(*self.enrol(**fields), ieee1609.Header(32), payload)
