"""Writes vectors/. To run it: cd tests && python3 -m model.known_answers"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from . import ecdh, ecdsa, ecqv, icnr, stock, zigbee
from .curve import Curve
from .named import CURVES

FOLDER = Path(__file__).resolve().parents[2] / "vectors"
MESSAGE = b"tauec known answer"
IDENTITY = "zoë@example.org".encode()
HASHES = ["sha224", "sha256", "sha384", "sha512", "sha3_256"]
ECQV_CURVES = ["secp160r1", "prime256v1", "secp521r1", "sect163k1", "sect283k1"]

Case = dict[str, str | int | bytes]
Reader = Callable[[bytes], ecqv.Certificate]


def secret(curve: Curve, label: str) -> int:
    stream = ecdh.kdf2(f"{curve.name} {label}".encode(), curve.order_bytes + 8)
    return 1 + int.from_bytes(stream, "big") % (curve.n - 1)


def ecdsa_case(curve: Curve) -> Case:
    d = secret(curve, "user")
    hash_name = HASHES[d % len(HASHES)]
    signature = ecdsa.sign(curve, d, MESSAGE, hash_name)
    qx, qy = curve.public_key(d)
    return {
        "hash": hash_name.replace("_", "-"),
        "msg": MESSAGE,
        "d": curve.encode_scalar(d),
        "qx": curve.encode_element(qx),
        "qy": curve.encode_element(qy),
        "r": curve.encode_scalar(signature.r),
        "s": curve.encode_scalar(signature.s),
        "sig_der": signature.der(),
    }


def ecdh_case(curve: Curve) -> Case:
    d, peer = secret(curve, "ecdh"), curve.public_key(secret(curve, "user"))
    return {
        "d": curve.encode_scalar(d),
        "peer_pub": curve.compress(peer),
        "z": ecdh.shared_secret(curve, d, peer),
        "z_cofactor": ecdh.shared_secret(curve, d, peer, cofactor=True),
    }


def icnr_case(curve: Curve) -> Case:
    t, k, j = (secret(curve, label) for label in ("authority", "user", "issuing"))
    scheme, oid = icnr.Icnr(curve, curve.public_key(t)), stock.oid(curve.name)
    request = icnr.blind(curve, k)
    compact, s = scheme.ttp(t, request, IDENTITY, j)
    d = (k + s) % curve.n
    certificate = icnr.certificate_der(scheme, oid, IDENTITY, compact)
    return {
        "authority_d": curve.encode_scalar(t),
        "authority_pub": curve.compress(scheme.w),
        "id": IDENTITY,
        "k": curve.encode_scalar(k),
        "request": curve.compress(request.point),
        "proof": request.proof.der(),
        "j": curve.encode_scalar(j),
        "h": curve.encode_element(scheme.identity_hash(IDENTITY)),
        "compact": compact,
        "s": curve.encode_scalar(s),
        "d": curve.encode_scalar(d),
        "pub": curve.encode(curve.public_key(d)),
        "message": MESSAGE,
        "signature": scheme.sign(d, IDENTITY, compact, MESSAGE).der(),
        "request_der": icnr.request_der(curve, oid, request),
        "certificate_der": certificate,
        "response_der": icnr.response_der(curve, certificate, s),
    }


def ecqv_case(curve: Curve, encode: Callable[[bytes], bytes], read: Reader) -> Case:
    """`encode` makes the certificate for a compressed point."""
    t, k_u, k = (secret(curve, label) for label in ("authority", "user", "issuing"))
    encoded = encode(curve.compress(ecqv.issued_point(curve, curve.public_key(k_u), k)))
    cert = read(encoded)
    r = cert.reconstruction_value(t, k)
    d = cert.private_key(k_u, r)
    return {
        "ca_d": curve.encode_scalar(t),
        "ca_pub": curve.compress(curve.public_key(t)),
        "request_d": curve.encode_scalar(k_u),
        "ca_k": curve.encode_scalar(k),
        "cert": encoded,
        "e": curve.encode_scalar(cert.e),
        "recon_priv": curve.encode_scalar(r),
        "d": curve.encode_scalar(d),
        "pub": curve.compress(curve.public_key(d)),
        "message": MESSAGE,
        "signature": ecdsa.sign(curve, d, MESSAGE).der(),
    }


def sec4_case(curve: Curve, truncation: ecqv.Truncation) -> Case:
    read = partial(ecqv.read, curve, truncation=truncation)
    return {"truncation": truncation.name.lower()} | ecqv_case(curve, IDENTITY.__add__, read)


def zigbee_case(suite: zigbee.Suite) -> Case:
    blank = suite.encode(
        subject=bytes.fromhex("0a0b0c0d0e0f1011"),
        issuer=b"TAUEC CA",
        valid_from=(1767225600).to_bytes(5, "big"),
        valid_for=(3650 * 86400).to_bytes(4, "big"),
    )
    encode = partial(suite.with_field, blank, "point")
    return {"suite": suite.number} | ecqv_case(suite.curve, encode, suite.read)


def lines(curve: Curve) -> Iterator[tuple[str, str]]:
    """The curve's lines, each after its file's name."""
    cases = [("ecdh", ecdh_case(curve))]
    if curve.has_prime_order:
        cases += [("ecdsa", ecdsa_case(curve)), ("icnr", icnr_case(curve))]
    if curve.name in ECQV_CURVES:
        cases += [("ecqv", sec4_case(curve, truncation)) for truncation in ecqv.Truncation]
    cases += [("zigbee", zigbee_case(suite)) for suite in zigbee.SUITES if suite.curve is curve]
    for name, case in cases:
        line = json.dumps({"curve": curve.name, **case}, separators=(",", ":"), default=bytes.hex)
        yield f"{name}.jsonl", line + "\n"


def files() -> dict[str, str]:
    texts: dict[str, str] = {}
    for curve in CURVES.values():
        for name, line in lines(curve):
            texts[name] = texts.get(name, "") + line
    return texts


if __name__ == "__main__":
    for file_name, text in files().items():
        (FOLDER / file_name).write_text(text, encoding="ascii")
