"""Which back ends this machine should run, judged without asking the library."""

import platform
from functools import cache
from pathlib import Path

import pytest

from model.curve import BinaryCurve, PrimeCurve
from model.named import CURVES

# Each back end's kind of curve, and the flags in /proc/cpuinfo that it needs. The testing library
# builds vpclmul's wide product from two narrow ones, so it needs no VPCLMULQDQ.
ACCELERATED = {
    "x86_64": {
        "pclmul": (BinaryCurve, {"pclmulqdq", "sse4_1"}),
        "avx": (BinaryCurve, {"pclmulqdq", "avx"}),
        "vpclmul": (BinaryCurve, {"pclmulqdq", "avx2"}),
        "adx": (PrimeCurve, {"adx", "bmi2"}),
    },
    "aarch64": {"pmull": (BinaryCurve, {"pmull"})},
}.get(platform.machine(), {})

# The same for the back ends that only batches use. The testing library emulates AVX-512.
FOR_BATCHES = {
    "x86_64": {
        "avx2": (PrimeCurve, {"avx2"}),
        "ifma256": (PrimeCurve, {"avx2"}),
        "ifma": (PrimeCurve, {"avx2"}),
        "vpclmul512": (BinaryCurve, {"pclmulqdq", "avx2"}),
    },
}.get(platform.machine(), {})


@cache
def cpu_flags():
    cpuinfo = Path("/proc/cpuinfo")
    return set(cpuinfo.read_text().split()) if cpuinfo.exists() else set()


def skip_unless_cpu_runs(backend):
    if backend != "portable" and not (ACCELERATED | FOR_BATCHES)[backend][1] <= cpu_flags():
        pytest.skip(f"this CPU cannot run the {backend} back end")


def backends_of(curve):
    fitting = [name for name, (kind, _) in ACCELERATED.items() if isinstance(curve, kind)]
    return ["portable", *fitting]


def batch_backends_of(curve):
    fitting = [name for name, (kind, _) in FOR_BATCHES.items() if isinstance(curve, kind)]
    return fitting + (backends_of(curve) if isinstance(curve, BinaryCurve) else [])


def on_every_backend(keep=lambda curve: True):
    """Marks a test to run for each curve that is kept, on each back end for that curve."""
    pairs = [(c, backend) for c in CURVES.values() if keep(c) for backend in backends_of(c)]
    return pytest.mark.parametrize(("curve", "backend"), pairs, ids=str)


on_every_curve = on_every_backend()
on_every_signing_curve = on_every_backend(lambda curve: curve.has_prime_order)
