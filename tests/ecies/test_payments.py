"""The manual's options for Google Pay and Apple Pay, on tokens made as their makers describe."""

import hashlib
import hmac
import re

import pytest

from cli.running import MESSAGE, der_of, write
from model.named import CURVES

ciphers = pytest.importorskip("cryptography.hazmat.primitives.ciphers")

P256, D, K = CURVES["prime256v1"], 1234567, 7654321
U, X = P256.encode(P256.public_key(K)), P256.encode_element(P256.public_key(D * K)[0])


@pytest.fixture
def decrypt(tauec, source_dir):
    def run(row, cryptogram, info=""):
        page = (source_dir / "docs/ecies.md").read_text()
        options = re.search(rf"(?m)^\| {row}.*?\| `(--.*?)`", page)[1].replace("INFO", info)
        write("key", P256.encode_scalar(D))
        return tauec(f"decrypt --key key --curve P-256 {options}", input=cryptogram)

    return run


def test_google_pay(decrypt):
    prk = hmac.digest(bytes(32), U + X, "sha256")
    key = hmac.digest(prk, b"Google\1", "sha256")
    mac_key = hmac.digest(prk, key + b"Google\2", "sha256")
    cipher = ciphers.Cipher(ciphers.algorithms.AES(key), ciphers.modes.CTR(bytes(16)))
    body = cipher.encryptor().update(MESSAGE)
    assert decrypt("Google Pay", U + body + hmac.digest(mac_key, body, "sha256")) == MESSAGE


def test_apple_pay(tauec, decrypt):
    info = b"\x0did-aes256-GCM" + b"Apple" + hashlib.sha256(b"merchant.org.example").digest()
    key = hashlib.sha256(b"\0\0\0\1" + X + info).digest()
    state = ciphers.Cipher(ciphers.algorithms.AES(key), ciphers.modes.GCM(bytes(16))).encryptor()
    data = state.update(MESSAGE) + state.finalize() + state.tag
    spki = der_of(tauec("pubkey --key - --curve P-256", input=U))
    point = tauec("pubkey --key - --format raw", input=spki)
    assert decrypt("Apple Pay", point + data, info.hex()) == MESSAGE
