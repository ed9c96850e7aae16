"""usage: TAUEC_KEY_TABLES=0 python measure.py C_API_MODULE SECONDS

Times the Python package beside the C API and other packages, and prints nanoseconds as JSON.
`bench/run python` installs what it needs and lays the figures out.
"""

import ctypes
import functools
import hashlib
import json
import platform
import sys
import time
import timeit
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import coincurve
import ecdsa
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

import tauec
from tauec import ieee1609

MESSAGE = bytes(range(32))
BATCH = 256
TURN_SECONDS = 0.001

# The fastest curve in use, where the package's own time shows best.
QUICKEST = "sect163k1"

# Each curve's names in pyca and in python-ecdsa.
CURVES = {
    "prime256v1": (ec.SECP256R1, ecdsa.NIST256p),
    "secp256k1": (ec.SECP256K1, ecdsa.SECP256k1),
    "secp384r1": (ec.SECP384R1, ecdsa.NIST384p),
    "brainpoolP256r1": (ec.BrainpoolP256R1, ecdsa.BRAINPOOLP256r1),
    "sect283k1": (None, None),
}

# Runs an operation so many times, and returns the seconds that took.
Timer = Callable[[int], float]


def timers(statements: dict[str, str], **names: Any) -> dict[str, Timer]:
    return {
        operation: timeit.Timer(statement, timer=time.thread_time, globals=names).timeit
        for operation, statement in statements.items()
    }


def race(entrants: dict[str, Timer], seconds: float) -> dict[str, float]:
    """Each entrant's nanoseconds in its best turn, after a warm-up that builds any tables."""
    counts = {}
    for name, timer in entrants.items():
        timer(min(1000, 1 + int(0.1 / timer(1))))
        counts[name] = 1 + int(TURN_SECONDS / timer(1))
    turns = [
        {name: timer(counts[name]) / counts[name] for name, timer in entrants.items()}
        for _ in range(1 + int(seconds / TURN_SECONDS))
    ]
    return {name: 1e9 * min(turn[name] for turn in turns) for name in entrants}


def with_tauec(key: tauec.PrivateKey) -> dict[str, Timer]:
    statements = {
        "generate": "tauec.PrivateKey.generate(curve)",
        "sign": "key.sign(message)",
        "verify": "public.verify(signature, message)",
        "exchange": "key.exchange(public)",
    }
    return timers(
        statements,
        tauec=tauec,
        curve=key.curve.name,
        key=key,
        public=key.public_key(),
        message=MESSAGE,
        signature=key.sign(MESSAGE, deterministic=True),
    )


def with_pyca(curve: ec.EllipticCurve) -> dict[str, Timer]:
    statements = {
        "generate": "ec.generate_private_key(curve)",
        "sign": "key.sign(message, scheme)",
        "verify": "public.verify(signature, message, scheme)",
        "exchange": "key.exchange(ecdh, public)",
    }
    key, scheme = ec.generate_private_key(curve), ec.ECDSA(hashes.SHA256())
    return timers(
        statements,
        ec=ec,
        curve=curve,
        key=key,
        public=key.public_key(),
        scheme=scheme,
        ecdh=ec.ECDH(),
        message=MESSAGE,
        signature=key.sign(MESSAGE, scheme),
    )


def with_ecdsa(curve: Any) -> dict[str, Timer]:
    statements = {
        "generate": "ecdsa.SigningKey.generate(curve)",
        "sign": "key.sign(message)",
        "verify": "public.verify(signature, message)",
        "exchange": "ecdh.generate_sharedsecret_bytes()",
    }
    key = ecdsa.SigningKey.generate(curve, hashfunc=hashlib.sha256)
    return timers(
        statements,
        ecdsa=ecdsa,
        curve=curve,
        key=key,
        public=key.verifying_key,
        ecdh=ecdsa.ECDH(curve, key, key.verifying_key),
        message=MESSAGE,
        signature=key.sign(MESSAGE),
    )


def with_coincurve() -> dict[str, Timer]:
    statements = {
        "generate": "coincurve.PrivateKey()",
        "sign": "key.sign(message)",
        "verify": "assert public.verify(signature, message)",
        "exchange": "key.ecdh(point)",
    }
    key = coincurve.PrivateKey()
    return timers(
        statements,
        coincurve=coincurve,
        key=key,
        public=key.public_key,
        point=key.public_key.format(compressed=False),
        message=MESSAGE,
        signature=key.sign(MESSAGE),
    )


def beside_peers(curve: str, seconds: float) -> dict[str, dict[str, float]]:
    in_pyca, in_ecdsa = CURVES[curve]
    packages = {"tauec": with_tauec(tauec.PrivateKey.generate(curve))}
    if in_pyca:
        packages |= {"cryptography": with_pyca(in_pyca()), "ecdsa": with_ecdsa(in_ecdsa)}
    if curve == "secp256k1":
        packages["coincurve"] = with_coincurve()
    return {
        operation: race({name: own[operation] for name, own in packages.items()}, seconds)
        for operation in packages["tauec"]
    }


class Bytes(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("len", ctypes.c_size_t))


class Inputs(ctypes.Structure):
    _fields_ = (("strings", Bytes * 7), ("now", ctypes.c_uint64))


def signed_by_a_car(now: int) -> tuple[ieee1609.Certificate, bytes]:
    """A root, and a message under an implicit certificate that it issued."""
    root_key, secret = tauec.generate_many("P-256", 2)
    fields = ieee1609.Fields(now, 1, issue_permissions=[ieee1609.Group()])
    root = ieee1609.issue_explicit(root_key, None, root_key.public_key(), fields)
    fields = ieee1609.Fields(now, 1, app_permissions=[ieee1609.Permission(32)])
    certificate, r = ieee1609.issue_implicit(root_key, root, secret.public_key(), fields)
    key = ieee1609.Receiver([root]).accept(secret, certificate, r)
    return root, ieee1609.sign(key, certificate, ieee1609.Header(32, now), MESSAGE)


def beside_c(module: str, seconds: float) -> dict[str, dict[str, float]]:
    key, now = tauec.PrivateKey.generate(QUICKEST), ieee1609.time64()
    public, signature = key.public_key(), key.sign(MESSAGE, deterministic=True)
    point, cryptogram = public.to_bytes(), public.encrypt(MESSAGE)
    root, signed = signed_by_a_car(now)
    statements = {
        "from_bytes": "tauec.PublicKey.from_bytes(curve, point)",
        "encrypt": "public.encrypt(message)",
        "decrypt": "key.decrypt(cryptogram)",
        "verify_many": "tauec.verify_many(items)",
        "receive": "receiver.verify(signed, at=now)",
    }
    in_python = with_tauec(key) | timers(
        statements,
        tauec=tauec,
        curve=QUICKEST,
        key=key,
        public=public,
        point=point,
        message=MESSAGE,
        cryptogram=cryptogram,
        items=[(public, signature, MESSAGE)] * BATCH,
        receiver=ieee1609.Receiver([root]),
        signed=signed,
        now=now,
    )

    library = ctypes.CDLL(module)
    library.prepare.restype = library.repeat.restype = ctypes.c_bool
    strings = [key.to_bytes(), point, MESSAGE, signature, cryptogram, root.to_bytes(), signed]
    inputs = Inputs(tuple(Bytes(string, len(string)) for string in strings), now)
    if not library.prepare(QUICKEST.encode(), ctypes.byref(inputs)):
        sys.exit("the C API refused the inputs")

    def in_c(operation: bytes, count: int) -> float:
        start = time.thread_time()
        if not library.repeat(operation, ctypes.c_size_t(count)):
            sys.exit(f"{operation!r} failed in C")
        return time.thread_time() - start

    times = {
        name: race({"c": functools.partial(in_c, name.encode()), "python": timer}, 4 * seconds)
        for name, timer in in_python.items()
    }
    times["verify_many"] = {side: ns / BATCH for side, ns in times["verify_many"].items()}
    return times


if __name__ == "__main__":
    module, seconds = sys.argv[1], float(sys.argv[2])
    report = {
        "python": platform.python_version(),
        "versions": {name: version(name) for name in ("cryptography", "ecdsa", "coincurve")},
        "curve": QUICKEST,
        "batch": BATCH,
        "c": beside_c(module, seconds),
        "peers": {curve: beside_peers(curve, seconds) for curve in CURVES},
    }
    print(json.dumps(report))
