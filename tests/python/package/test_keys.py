"""Curves, keys, ECDSA, ECDH and their batches."""

import array
import copy
import hashlib
import importlib.metadata
import pickle
import re

import pytest

import tauec
from model.named import CURVES
from tauec import PrivateKey, PublicKey

from .support import changed, private, public, refused


def test_the_version_is_the_projects(source_dir):
    version = re.search(r"  VERSION (\S+)", (source_dir / "CMakeLists.txt").read_text())[1]
    assert tauec.__version__ == importlib.metadata.version("tauec") == version


def test_curves_are_described_as_in_the_model():
    described = {c.name: (c.order_bits, c.cofactor) for c in tauec.curves()}
    assert described == {name: (c.n.bit_length(), c.h) for name, c in CURVES.items()}
    curve = tauec.find_curve("K-283")
    assert (curve.name, curve.oid, curve.field, curve.standing) == (
        "sect283k1",
        "1.3.132.0.16",
        "binary",
        "legacy",
    )
    assert tauec.find_curve(curve.oid) is pickle.loads(pickle.dumps(curve)) is curve


def test_a_mistyped_curve_gets_a_suggestion():
    with refused(
        tauec.UnsupportedAlgorithm, "CURVE_UNKNOWN", "'sect283kk1'; did you mean sect283k1"
    ):
        PrivateKey.generate("sect283kk1")


@pytest.mark.parametrize("curve", tauec.curves(), ids=str)
def test_a_key_survives_every_encoding(curve):
    key = PrivateKey.generate(curve)
    pub = key.public_key()
    assert key.curve is pub.curve is curve
    assert key != PrivateKey.generate(curve)
    keys = {
        PrivateKey.from_bytes(curve, key.to_bytes()),
        PrivateKey.from_pem(key.to_pem()),
        PrivateKey.from_pem(key.to_pem().decode()),
        PrivateKey.from_der(key.to_der()),
        copy.deepcopy(key),
    }
    assert keys == {key}
    for compressed in (False, True):
        assert (pub.to_bytes(compressed=compressed)[0] == 4) != compressed
        publics = {
            PublicKey.from_bytes(curve, pub.to_bytes(compressed=compressed)),
            PublicKey.from_pem(pub.to_pem(compressed=compressed)),
            PublicKey.from_der(pub.to_der(compressed=compressed)),
            pickle.loads(pickle.dumps(pub)),
        }
        assert publics == {pub}


def test_a_file_from_windows_is_read(key):
    text = "\ufeffMy key\r\n" + key.to_pem().decode().replace("\n", "\r\n")
    assert PrivateKey.from_pem(text) == PrivateKey.from_pem(text.encode()) == key


def test_passwords(key):
    locked = key.to_pem(b"sesame")
    assert PrivateKey.from_pem(locked, bytearray(b"sesame")) == key
    with refused(tauec.InvalidKey, "PASSPHRASE_NEEDED"):
        PrivateKey.from_pem(locked)
    with refused(tauec.InvalidKey, "PASSPHRASE_WRONG"):
        PrivateKey.from_pem(locked, b"barley")
    with refused(tauec.InvalidArgument, "ARGUMENT", "password is empty"):
        key.to_pem(b"")


def test_bad_keys_name_their_cause(key):
    pub = key.public_key()
    with refused(tauec.InvalidKey, "POINT_NOT_ON_CURVE"):
        PublicKey.from_bytes(key.curve, changed(pub.to_bytes()))
    with refused(tauec.InvalidKey, "POINT_NOT_IN_SUBGROUP"):
        PublicKey.from_bytes(key.curve, b"\x04" + bytes(71) + b"\x01")
    with refused(ValueError, "KEY_RANGE"):
        PrivateKey.from_bytes(key.curve, b"\0")
    with refused(tauec.InvalidKey, "KEY_NOT_PRIVATE"):
        PrivateKey.from_pem(pub.to_pem())
    with refused(tauec.InvalidArgument, "CURVE_MISMATCH"):
        PrivateKey.generate("P-256").exchange(pub)


def test_a_private_key_is_never_shown_or_pickled(key):
    assert repr(key) == str(key) == f"{key}" == "<tauec.PrivateKey sect283k1>"
    with pytest.raises(TypeError, match="to_pem"):
        pickle.dumps(key)
    with pytest.raises(TypeError) as caught:
        key.exchange(key.to_bytes())
    assert str(caught.value) == "expected an initialised tauec.PublicKey, not bytes"


def test_known_signatures(known):
    for case in known("ecdsa"):
        key, message, der = private(case), case.octets("msg"), case.octets("sig_der")
        raw, digest = (
            case.octets("r") + case.octets("s"),
            hashlib.new(case["hash"], message).digest(),
        )
        options = {"hash": case["hash"], "deterministic": True}
        assert key.sign(message, **options) == der == tauec.signature_to_der(key.curve, raw)
        assert (
            key.sign(message, raw=True, **options) == raw == tauec.signature_to_raw(key.curve, der)
        )
        assert key.sign(digest, prehashed=True, **options) == der
        key.public_key().verify(der, message, hash=case["hash"])
        key.public_key().verify(raw, digest, prehashed=True, raw=True)
        with refused(tauec.InvalidSignature, "SIGNATURE_INVALID"):
            key.public_key().verify(der, changed(message), hash=case["hash"])


def test_low_s(key):
    n = CURVES[key.curve.name].n
    low = key.sign(b"text", raw=True, low_s=True)
    s = int.from_bytes(low[36:], "big")
    high = low[:36] + (n - s).to_bytes(36, "big")
    items = [(key.public_key(), signature, b"text") for signature in (low, high)]
    assert 2 * s < n
    assert tauec.verify_many(items, raw=True) == [True, True]
    assert tauec.verify_many(items, raw=True, low_s=True) == [True, False]
    with pytest.raises(tauec.InvalidSignature):
        key.public_key().verify(high, b"text", raw=True, low_s=True)


def test_any_buffer_serves_as_bytes(key):
    buffers = [bytearray(b"text"), memoryview(b"t.e.x.t")[::2], array.array("H", b"text")]
    expected = key.sign(b"text", deterministic=True)
    assert [key.sign(data, deterministic=True) for data in buffers] == [expected] * 3
    assert buffers[0] == b"text"
    with pytest.raises(TypeError, match="expected bytes, not str"):
        key.sign("text")


def test_known_secrets(known):
    cases = known("ecdh")
    pairs = [(private(case), public(case, "peer_pub")) for case in cases]
    for field, cofactor in ("z", False), ("z_cofactor", True):
        expected = [case.octets(field) for case in cases]
        assert [key.exchange(peer, cofactor=cofactor) for key, peer in pairs] == expected
        assert tauec.exchange_many(pairs, cofactor=cofactor) == expected


@pytest.mark.parametrize("prehashed", [False, True])
def test_batches_agree_with_single_calls(prehashed):
    keys = tauec.generate_many("sect163k1", 150) + tauec.generate_many("P-256", 50)
    assert len(set(keys)) == 200
    items = [(key, bytes([i]) * 32) for i, key in enumerate(keys)]
    options = {"hash": "SHA3-256", "prehashed": prehashed}
    signatures = tauec.sign_many(iter(items), deterministic=True, **options)
    assert signatures == [key.sign(data, deterministic=True, **options) for key, data in items]
    signatures[3], signatures[160] = b"junk", changed(signatures[160])
    triples = ((k.public_key(), s, data) for (k, data), s in zip(items, signatures, strict=True))
    assert tauec.verify_many(triples, **options) == [i not in (3, 160) for i in range(200)]


def test_empty_batches():
    assert tauec.verify_many([]) == tauec.sign_many([]) == tauec.generate_many("P-256", 0) == []


def test_a_batch_names_the_item_at_fault(key):
    oakley = PrivateKey.generate("ipsec3")
    with refused(tauec.UnsupportedAlgorithm, "CURVE_ECDH_ONLY", "item 1") as caught:
        tauec.sign_many([(key, b""), (oakley, b"")])
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (copied.code, copied.index) == ("CURVE_ECDH_ONLY", 1)


def test_an_unknown_hash_is_not_taken_for_a_forgery(key):
    with refused(tauec.UnsupportedAlgorithm, "HASH_UNAVAILABLE"):
        tauec.verify_many([(key.public_key(), key.sign(b""), b"")], hash="SHA257")


def test_every_cause_in_the_input_has_a_class_of_its_own(source_dir):
    codes = re.findall(
        r"TAUEC_ERR_(\w+) = (\d+)", (source_dir / "include/tauec/status.h").read_text()
    )
    assert max(int(number) for _, number in codes) < 256
    general = [
        c for c, number in codes if int(number) >= 20 and tauec._errors.class_of(c) is tauec.Error
    ]
    assert [code for code in general if not code.startswith("PACKET_")] == []
