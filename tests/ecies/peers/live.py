"""Messages both ways between the command and running peers, which tests/full/ecies-peers builds.

A peer reads requests, one a line, and answers each with a line of hex. A request is `encrypt` or
`decrypt`, a variant, the curve's OID, and then the key, kdf-info, mac-info, the IV and the data,
each as `x` and hex.
"""

import json
import os
import subprocess
from itertools import product
from pathlib import Path

import pytest

from cli.running import write
from ecies.api import flags
from model.named import CURVES

PRIME = ["prime256v1", "secp256k1", "secp521r1"]
BINARY = ["sect163k1", "sect233k1"]
LENGTHS = [0, 16, 1001]
LABEL = {"mac_info": b"label"}
INFOS = LABEL | {"kdf_info": b"shared"}
COMPRESSED = {"point_format": "compressed"}


@pytest.fixture(scope="session")
def work_dir(build_dir):
    return build_dir / "full/ecies-peers"


@pytest.fixture
def exchange(tauec):
    oids = {curve["name"]: curve["oid"] for curve in json.loads(tauec("curves --json"))}

    def run(peer, variant, options, curve_names, lengths=LENGTHS):
        requests, checks = [], []
        for name, length in ((name, length) for name in curve_names for length in lengths):
            curve, message = CURVES[name], os.urandom(length).hex()[:length].encode()
            d = curve.n // 3
            private, public = curve.encode_scalar(d), curve.encode(curve.public_key(d))
            write(name, private)
            write("public", public)
            ours = tauec(f"encrypt --key public --curve {name}", *flags(options), input=message)
            for verb, key, data in ("decrypt", private, ours), ("encrypt", public, message):
                agreed = [options.get(option, b"") for option in ("kdf_info", "mac_info", "iv")]
                fields = " ".join(f"x{field.hex()}" for field in (key, *agreed, data))
                requests.append(f"{verb} {variant} {oids[name]} {fields}\n")
            checks.append((name, message))

        lines = subprocess.check_output(peer, input="".join(requests), text=True).splitlines()
        answers = [bytes.fromhex(line) for line in lines]
        for (name, message), read, theirs in zip(checks, answers[::2], answers[1::2], strict=True):
            assert read == message
            assert (
                tauec(f"decrypt --key {name} --curve {name}", *flags(options), input=theirs)
                == message
            )

    return run


@pytest.fixture(scope="session")
def bouncy_castle(work_dir):
    return ["java", "-cp", f"{work_dir}:{work_dir}/*", "BouncyCastle"]


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("ECIESwithSHA512andAES-CBC,512,uncompressed", {}),
        ("ECIESwithSHA512andAES-CBC,512,compressed", INFOS | COMPRESSED),
        ("ECIES,128,uncompressed", {"profile": "bc-xor"} | INFOS),
        ("ECIESwithSHA256,128,uncompressed", {"profile": "bc-xor", "hash": "SHA256"}),
        ("ECIESwithAES-CBC,128,uncompressed", {"profile": "bc-aes-cbc", "iv": b"i" * 16} | INFOS),
    ],
)
def test_bouncy_castle(exchange, bouncy_castle, variant, options):
    exchange(bouncy_castle, variant, options, PRIME + BINARY)


def test_bouncy_castle_key_wrapping(exchange, bouncy_castle):
    options, curves = (
        {"profile": "ieee1609", "kdf_info": b"p" * 32},
        ["prime256v1", "brainpoolP256r1"],
    )
    exchange(bouncy_castle, "ETSIKEMwithSHA256,256,compressed", options, curves, [16] * 4)


@pytest.mark.parametrize(("field", "curves"), [("prime", PRIME), ("binary", BINARY)])
@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("default", {}),
        ("default", INFOS),
        ("label-octets", INFOS | {"hash": "SHA256", "mac_info_suffix": "bytes"}),
        ("cofactor", {"agreement": "cofactor"}),
        (
            "p1363",
            INFOS
            | {"kdf_ephemeral": "none", "key_order": "cipher-first", "mac_info_suffix": "none"}
            | {"allow_malleable": "yes"},
        ),
    ],
)
def test_cryptopp(exchange, work_dir, field, curves, variant, options):
    exchange(
        [work_dir / "cryptopp"], f"{field},{variant}", {"profile": "cryptopp"} | options, curves
    )


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("KDF2(SHA-512),AES-128/CBC/PKCS7,16,HMAC(SHA-512),64,uncompressed,0", {}),
        ("KDF2(SHA-512),AES-128/CBC/PKCS7,16,HMAC(SHA-512),64,compressed,0", LABEL | COMPRESSED),
        (
            "KDF1-18033(SHA-256),AES-256/GCM,32,HMAC(SHA-256),64,uncompressed,0",
            {"kdf": "kdf1", "hash": "SHA256", "cipher": "AES-256-GCM", "iv_length": 16},
        ),
        (
            "HKDF(SHA-512),Camellia-128/CBC/PKCS7,16,CMAC(AES-256),32,uncompressed,1",
            {
                "kdf": "hkdf",
                "cipher": "CAMELLIA-128-CBC",
                "mac": "cmac",
                "mac_cipher": "AES-256-CBC",
            }
            | {"kdf_ephemeral": "none", "allow_malleable": "yes"},
        ),
        (
            "KDF2(Whirlpool),SEED/CBC/PKCS7,16,HMAC(RIPEMD-160),20,uncompressed,0",
            {"kdf_hash": "WHIRLPOOL", "cipher": "SEED-CBC", "mac_hash": "RIPEMD-160"}
            | {"mac_key_length": 20, "provider": "legacy"},
        ),
        (
            "SP800-56A(SHA-512),CAST-128/CBC/PKCS7,12,HMAC(SHA-512),64,uncompressed,0",
            {"kdf": "sp800-56", "cipher": "CAST5-CBC", "cipher_key_length": 12}
            | {"iv_source": "given", "iv": b"12345678", "provider": "legacy"},
        ),
    ],
)
def test_botan(exchange, work_dir, variant, options):
    exchange([work_dir / "botan"], variant, {"profile": "botan"} | options, PRIME)


@pytest.fixture(scope="session")
def python(work_dir):
    """With -I a script can have the name of the package that it imports."""
    return lambda script: [work_dir / "venv/bin/python", "-I", Path(__file__).with_name(script)]


@pytest.fixture
def node(work_dir, monkeypatch):
    monkeypatch.setenv("NODE_PATH", str(work_dir / "node_modules"))
    return ["node", Path(__file__).with_name("node.js")]


@pytest.mark.parametrize(("sent", "hashed"), product(["uncompressed", "compressed"], repeat=2))
def test_eciespy_and_eciesjs(exchange, python, node, sent, hashed):
    options = {"profile": "eciespy", "point_format": sent}
    options |= {"kdf_point_format": hashed} if hashed != sent else {}
    for peer in python("eciespy.py"), node:
        exchange(peer, f"{sent},{hashed}", options, ["secp256k1"])


def test_eth_crypto(exchange, node):
    exchange(node, "eth-crypto", {"profile": "eth-crypto"}, ["secp256k1"])


@pytest.mark.parametrize("bits", [256, 384, 512])
@pytest.mark.parametrize(
    ("aead", "options"),
    [
        ("AES128_GCM", {}),
        ("AES256_GCM", {"cipher": "AES-256-GCM"} | INFOS),
        ("CHACHA20_POLY1305", {"cipher": "ChaCha20-Poly1305"} | INFOS),
    ],
)
def test_pyhpke(exchange, python, bits, aead, options):
    options = options | {"profile": "hpke", "hash": f"SHA{bits}"}
    curves = ["prime256v1", "secp384r1", "secp521r1"]
    exchange(python("pyhpke.py"), f"HKDF_SHA{bits},{aead}", options, curves)


@pytest.mark.parametrize(
    ("prefix", "more"), [("RAW", {}), ("TINK", {"prefix": b"\1\2\3\4\5", "kdf_info": b"context"})]
)
@pytest.mark.parametrize(
    ("template", "options"),
    [
        ("ECIES_P256_HKDF_HMAC_SHA256_AES128_GCM", {"profile": "tink"}),
        ("ECIES_P256_COMPRESSED_HKDF_HMAC_SHA256_AES128_GCM", {"profile": "tink"} | COMPRESSED),
        ("ECIES_P256_HKDF_HMAC_SHA256_AES128_CTR_HMAC_SHA256", {"profile": "tink-ctr"}),
        ("HPKE_P256", {"profile": "hpke"}),
    ],
)
def test_tink(exchange, python, template, options, prefix, more):
    exchange(python("tink.py"), f"{template},{prefix}", options | more, ["prime256v1"])
