"""Encrypted messages, both ways, against a reference on pyca/cryptography's AES-CCM."""

import hashlib
import hmac
import json
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESCCM

from cli.running import flip, write
from ieee1609.api import save
from model.aes import xor
from model.ieee1609 import (
    B256,
    B384,
    NOW_TEXT,
    P256,
    PAYLOAD,
    Fields,
    Holder,
    butterfly,
    choice,
    explicit,
    fixed,
    hash_of,
    message,
    octets,
    on_curve,
    permission,
    point,
    sequence_of,
    unsecured,
)

SIGNS = Fields(app=[permission(32)])
KEY, NONCE = b"sixteen byte key", b"twelve bytes"
ENCRYPT, DECRYPT = "encrypt --scheme ieee1609", "decrypt --scheme ieee1609"


def address(key, holder=None):
    """The start of a RecipientInfo, and ECIES's parameter P1."""
    if holder:
        return choice(2, holder.id), hash_of(holder.curve, holder.cert)
    encoded = b"\0" + on_curve(key.curve, point(key.curve, key.curve.public_key(key.d)))
    return choice(4, hash_of(P256, encoded)[-8:]), hash_of(P256, b"")


def mask_and_tag(curve, shared, p1, data, encrypting):
    z = curve.encode_element(shared[0])
    stream = b"".join(hashlib.sha256(z + fixed(n, 4) + p1).digest() for n in (1, 2))
    masked = xor(stream[:16], data)
    return masked, hmac.digest(stream[16:48], masked if encrypting else data, "sha256")[:16]


def recipient(key, holder=None, compressed=True):
    (start, p1), curve, v = address(key, holder), key.curve, 12345
    c, t = mask_and_tag(curve, curve.public_key(v * key.d % curve.n), p1, KEY, True)
    return start + on_curve(curve, point(curve, curve.public_key(v), compressed) + c + t)


def encrypted(plaintext, *recipients):
    ciphertext = choice(0, NONCE + octets(AESCCM(KEY).encrypt(NONCE, plaintext, None)))
    return b"\x03" + choice(2, sequence_of(recipients) + ciphertext)


def opened(tauec, sent, key, holder=None):
    (start, p1), curve = address(key, holder), key.curve
    _, rest = sent.split(start + on_curve(curve, b""))
    v = curve.decode(bytes([rest[0] & 3]) + rest[1:33])
    aes_key, t = mask_and_tag(curve, curve.mul(key.d, v), p1, rest[33:49], False)
    assert t == rest[49:65]
    shown = json.loads(tauec("cert show --json", input=sent))
    nonce, ciphertext = bytes.fromhex(shown["nonce"]), bytes.fromhex(shown["ciphertext"])
    assert sent.endswith(choice(0, nonce + octets(ciphertext)))
    return AESCCM(aes_key).decrypt(nonce, ciphertext, None)


@pytest.fixture(params=[(P256, P256), (B256, B384)], ids=["small", "large"])
def bob(request, ca):
    """An encryption key, and the holder of a certificate that has it."""
    curve, signing_curve = request.param
    key = Holder(curve, 777)
    holder = explicit(ca, replace(SIGNS, encryption_key=(curve, key.d)), signing_curve)
    save(own=key, bob=holder.loose)
    return key, holder


def test_what_we_encrypt_opens_for_each_recipient(tauec, bob):
    key, holder = bob
    line = f"{ENCRYPT} --cert bob --key own.pub --curve {key.curve.name}"
    for payload in b"", PAYLOAD, bytes(70000):
        sent = tauec(line, input=payload)
        assert opened(tauec, sent, key, holder) == opened(tauec, sent, key) == unsecured(payload)
    assert tauec(line) != tauec(line)


@pytest.mark.parametrize("compressed", [True, False])
def test_we_open_what_the_reference_encrypts(tauec, bob, compressed):
    key, holder = bob
    others = [
        choice(0, bytes(8)),
        choice(1, bytes(8) + choice(0, NONCE + octets(bytes(32)))),
        choice(3, holder.id + choice(2, bytes(81), root=2)),
    ]
    ours = recipient(key, holder, compressed), recipient(key, None, compressed)
    sent = encrypted(unsecured(PAYLOAD), *others, *ours)
    line = f"{DECRYPT} --key own.key --curve {key.curve.name}"
    assert tauec(line, input=sent) == tauec(f"{line} --cert bob", input=sent) == PAYLOAD


def test_refusals(tauec, ca, bob):
    key, holder = bob
    save(ca=ca, signed=message(holder), large=Holder(B384, 5))
    sent, curve = encrypted(unsecured(PAYLOAD), recipient(key, holder)), f"--curve {key.curve.name}"
    line = f"{DECRYPT} {curve} --key own.key --out out"
    for at in 13, 20, 50, 70, 85, 95, -1:  # the curve, V, c, t, the nonce, the text and its tag
        assert "decryption failed" in tauec.refuses(f"{line} --cert bob", input=flip(sent, at))
    assert "not encrypted to this recipient" in tauec.refuses(line, input=sent)
    assert "not the encryption key of ca" in tauec.refuses(f"{line} --cert ca", input=sent)
    assert "not an encrypted message" in tauec.refuses(f"{line} --in signed")
    assert "is encrypted" in tauec.refuses("verify --scheme ieee1609 --ca ca", input=sent)
    for wrong, cause in [
        (ENCRYPT, "no recipient"),
        (f"{ENCRYPT} --cert ca", "has no encryption key"),
        (f"{ENCRYPT} --key large.pub --curve brainpoolP384r1", "P-256 and brainpoolP256r1 only"),
        (f"{ENCRYPT} --cert bob --profile sec1", "exclude each other"),
        ("encrypt --cert bob", "needs --scheme ieee1609"),
    ]:
        assert cause in tauec.fails(wrong)


def test_signed_and_then_encrypted(tauec, ca, car, bob):
    save(ca=ca)
    sent = tauec(f"{ENCRYPT} --cert bob --nested", input=message(car))
    signed = tauec(f"{DECRYPT} --cert bob --key own.key --curve {bob[0].curve.name}", input=sent)
    assert signed == message(car)
    assert tauec(f"verify --scheme ieee1609 --ca ca --at {NOW_TEXT}", input=signed) == PAYLOAD


def test_a_butterfly_encryption_key(tauec):
    """The seed, the expansion key and the expanded key are a vector that CAMP published."""
    seed = "4624a6f9f6bc6bd088a71ed97b3aee983b5cc2f574f64e96a531d2464137049f"
    key, i, j = "f9fce2371b4523c0a75fc352ba7ebd8d", 0x217D79E1, 0x11
    cocoon = 0xE77A422D7415EF1BBB8A8310E7D4039AC9EF9C2EA28022C8010C1A611E72A7B6
    assert butterfly(P256, int(seed, 16), bytes.fromhex(key), i, j, encryption=True) == cocoon
    write("seed", seed)
    write("expansion", key)
    line = f"{DECRYPT} --key seed --curve P-256 --expansion-key expansion --butterfly {i},{j}"
    assert (
        tauec(line, input=encrypted(unsecured(PAYLOAD), recipient(Holder(P256, cocoon)))) == PAYLOAD
    )
