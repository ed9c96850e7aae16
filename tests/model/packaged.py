"""NIST's and RFC 6979's vectors, read from pyca's package cryptography_vectors.

Each reader takes the package's folder, and gives cases with the fields that the tests know from the
file of the same name in ../shared/vectors.
"""

import base64
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from . import der
from .casefiles import Case
from .ecdsa import Signature

# This release still has the binary curves.
VERSION = "45.0.7"


def install(version: str = VERSION) -> Path:
    """Installs the package in the user's cache, once, and returns its folder."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tauec"
    folder = cache / f"cryptography_vectors-{version}"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as target:
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", target]
            subprocess.run([*pip, f"cryptography_vectors=={version}"], check=True)
            with suppress(OSError):  # another suite got there first
                Path(target, "cryptography_vectors").rename(folder)
    return folder


def _curve_name(nist: str) -> str:
    irregular = {"P-192": "prime192v1", "P-256": "prime256v1", "B-163": "sect163r2"}
    pattern = {"P": "secp{}r1", "K": "sect{}k1", "B": "sect{}r1"}[nist[0]]
    return irregular.get(nist, pattern.format(nist[2:]))


def _records(path: Path) -> Iterator[Case]:
    """The paragraphs of a CAVP file, with the curve and the hash that their headings name."""
    heading = {}
    for paragraph in path.read_text().split("\n\n"):
        if curve := re.search(r"(?m)^\[([PKB]-\d+)", paragraph):
            heading["curve"] = _curve_name(curve[1])
        if bits := re.search(r"(?m)^\[.*SHA-(\d+)\]", paragraph):
            heading["hash"] = f"sha{bits[1]}"
        fields = {k.lower(): v for k, v in re.findall(r"(?m)^(\w+) = ?(.*)", paragraph)}
        if result := re.match(r"([PF]) \(\d+ -? ?(.*)\)", fields.get("result", "")):
            fields |= {"valid": result[1] == "P", "reason": result[2].lower()}
        if len(fields) > 1:
            yield Case(heading | fields)


def _fips_186(name: str):
    return lambda folder: _records(folder / "asymmetric/ECDSA/FIPS_186-3" / name)


def _x963(folder: Path) -> Iterator[Case]:
    for case in _records(folder / "KDF/ansx963_2001.txt"):
        yield Case(case, shared_info=case["sharedinfo"], key=case["key_data"])


def _key_agreement(folder: Path) -> Iterator[Case]:
    """These files have only the prime curves, which the length of Z tells apart."""
    curves = {(bits + 7) // 8: _curve_name(f"P-{bits}") for bits in (192, 224, 256, 384, 521)}
    for path in sorted(folder.glob("asymmetric/ECDH/KASValidityTest_*_ZZOnly_*.fax")):
        for case in _records(path):
            yield Case(case, curve=curves[len(case.octets("z"))])


def _rfc_6979(folder: Path) -> Iterator[Case]:
    """The file is in the format of OpenSSL's evp_test."""
    text = (folder / "asymmetric/ECDSA/RFC6979/evppkey_ecdsa_rfc6979.txt").read_text()
    keys = {
        name: der.members(base64.b64decode(body))[-1]
        for name, body in re.findall(r"Key=(\S+)\n-----BEGIN .*\n([^-]+)", text)
    }
    signed = r'DigestSign = (\w+)\nKey = (\S+)_PRIV\n.*\nInput = "(.*)"\nOutput = (\w+)'
    for hash_name, nist, message, output in re.findall(signed, text):
        case = Case(curve=_curve_name(nist), hash=hash_name.lower(), sig_der=output.lower())
        case |= {"msg": message.encode().hex(), "d": der.members(keys[f"{nist}_PRIV"])[1].hex()}
        point = case.curve.decode(keys[f"{nist}_PUB"][1:])
        numbers = [*point, *Signature.from_der(case.octets("sig_der"))]
        yield Case(
            case, **{k: f"{n:x}" for k, n in zip(["qx", "qy", "r", "s"], numbers, strict=True)}
        )


READERS = {
    "ec_keypair": _fips_186("KeyPair.rsp"),
    "ec_pkv": _fips_186("PKV.rsp"),
    "ecdsa_siggen": _fips_186("SigGen.txt"),
    "ecdsa_sigver": _fips_186("SigVer.rsp"),
    "ecdsa_rfc6979": _rfc_6979,
    "ecdh_cavp_kas": _key_agreement,
    "kdf_x963": _x963,
}
