"""Beside pyca/cryptography: today's, and one that still had binary curves."""

import os
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

import tauec
from model import casefiles
from tauec import PrivateKey, PublicKey

from .support import changed, public, refused

OLD = Path(os.environ.get("TAUEC_OLD_PYCA", Path(__file__).parents[1] / "old_pyca.jsonl"))


@pytest.mark.parametrize("case", casefiles.read(OLD), ids=lambda case: case["curve"])
def test_what_an_older_pyca_wrote_on_a_binary_curve(case):
    key = PrivateKey.from_der(case.octets("pkcs8_der"))
    assert (key.curve.name, key.curve.field) == (case["curve"], "binary")
    assert int.from_bytes(key.to_bytes(), "big") == case.integer("d")
    assert PrivateKey.from_pem(case["sec1_pem"]) == key
    assert PrivateKey.from_pem(case["locked_pkcs8_pem"], b"tauec") == key
    assert PrivateKey.from_pem(case["locked_sec1_pem"], b"tauec") == key
    assert key.exchange(public(case, "peer")) == case.octets("secret")
    pub, message = PublicKey.from_pem(case["public_pem"]), case["message"].encode()
    assert pub == key.public_key()
    for hash, signature in case["signatures"].items():
        pub.verify(bytes.fromhex(signature), message, hash=hash)
        with pytest.raises(tauec.InvalidSignature):
            pub.verify(bytes.fromhex(signature), changed(message), hash=hash)


@pytest.mark.parametrize(
    "curve",
    [
        ec.SECP224R1(),
        ec.SECP256R1(),
        ec.SECP256K1(),
        ec.SECP384R1(),
        ec.SECP521R1(),
        ec.BrainpoolP256R1(),
    ],
    ids=lambda curve: curve.name,
)
def test_keys_convert_both_ways(curve):
    theirs, ours = ec.generate_private_key(curve), PrivateKey.generate(curve)
    ecdsa = ec.ECDSA(hashes.SHA256())
    theirs.public_key().verify(PrivateKey.from_pyca(theirs).sign(b"text"), b"text", ecdsa)
    ours.public_key().verify(ours.to_pyca().sign(b"text", ecdsa), b"text")
    secret = theirs.exchange(ec.ECDH(), ours.public_key().to_pyca())
    assert ours.exchange(PublicKey.from_pyca(theirs.public_key())) == secret


@pytest.mark.parametrize("curve", ["sect283k1", "ipsec3", "SM2"])
def test_a_curve_that_pyca_lacks_is_named(curve):
    key = PrivateKey.generate(curve)
    for half in key, key.public_key():
        with refused(tauec.UnsupportedAlgorithm, "UNSUPPORTED", key.curve.name):
            half.to_pyca()


def test_pyca_is_not_needed(run):
    assert run("import sys, tauec; print('cryptography' in sys.modules)") == "False\n"


@pytest.mark.parametrize(
    "imports", ["tauec, ssl, hashlib, cryptography.x509", "cryptography.x509, hashlib, ssl, tauec"]
)
def test_one_process_with_ssl_and_hashlib(run, imports):
    """A handshake in memory, under a key from tauec and a certificate from pyca, while tauec keeps
    failing on the error queue that it shares with ssl."""
    output = run(f"""
        import {imports}, contextlib, datetime, pathlib
        from cryptography import x509
        from cryptography.hazmat.primitives import hashes, serialization

        key = tauec.PrivateKey.generate("P-256")
        name = x509.Name.from_rfc4514_string("CN=meter")
        period = datetime.datetime(2020, 1, 1), datetime.datetime(2120, 1, 1)
        builder = x509.CertificateBuilder(name, name, key.public_key().to_pyca(), 1, *period)
        pem = builder.sign(key.to_pyca(), hashes.SHA256()).public_bytes(serialization.Encoding.PEM)
        pathlib.Path("server.pem").write_bytes(key.to_pem() + pem)

        serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        serving.load_cert_chain("server.pem")
        asking = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        asking.load_verify_locations(cadata=pem.decode())
        up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
        client = asking.wrap_bio(down, up, server_hostname="meter")
        server = serving.wrap_bio(up, down, server_side=True)
        for side in [client, server] * 3:
            for fail in tauec.PrivateKey.from_der, key.decrypt, lambda _: tauec.Ecies(cipher="x"):
                with contextlib.suppress(tauec.Error):
                    fail(pem[:161])
            with contextlib.suppress(ssl.SSLWantReadError):
                side.do_handshake()
        client.write(key.sign(hashlib.sha256(b"text").digest(), prehashed=True))
        tauec.PublicKey.from_der(client.getpeercert(True)).verify(server.read(), b"text")
        print(client.version())
    """)
    assert output == "TLSv1.3\n"
