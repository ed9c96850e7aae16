"""Figures for whole programs. The long tests in tests/full print them, and we only quote them."""

import os
import re
import subprocess
from functools import partial

from .lab import ROOT, Lab
from .layout import Section
from .results import NotMeasured

SKIPPED = 77


def run_test(lab: Lab, test: str) -> str:
    done = subprocess.run(
        [ROOT / "tests/full" / test],
        env={**os.environ, "TAUEC_BUILD_DIR": str(lab.build)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode == SKIPPED:
        raise NotMeasured(done.stdout.splitlines()[-1])
    done.check_returncode()
    return done.stdout


def quote(lab: Lab, pattern: str, *tests: str) -> Section:
    """The lines of the tests' outputs that match."""
    lab.speed("secp112r1", "sign", seconds=0.001, rounds=1)  # to learn the machine's description
    output = "".join(lab.remembered(test, partial(run_test, lab, test)) for test in tests)
    lines = [line.rstrip() for line in output.splitlines() if re.search(pattern, line)]
    if not lines:
        raise ValueError(f"{' and '.join(tests)} printed no figures")
    return Section(["\n".join(["```", *lines, "```"])])


def dropin(lab: Lab) -> Section:
    """a whole derivation through the provider, and `openssl speed` through the engine"""
    return quote(lab, r"stock .* times$", "drop-in-speed")


def startup(lab: Lab) -> Section:
    """processes that do one operation"""
    return quote(lab, r"^ms for|^one ", "drop-in-speed")


def patch(lab: Lab) -> Section:
    """a patched OpenSSL 3.0, and then 3.5"""
    return quote(lab, r" unpatched .* ratio ", "patched-openssl")


def nginx(lab: Lab) -> Section:
    """nginx's TLS handshakes, with and without the provider"""
    return quote(lab, r"^Full handshakes|by nginx's CPU time", "nginx")


def packets(lab: Lab) -> Section:
    """checking a capture of signed packets"""
    return quote(lab, r"us a packet", "pla-speed")


def streams(lab: Lab) -> Section:
    """ECIES on a long stream"""
    return quote(lab, r"MB of memory$|cipher and MAC alone$", "ecies-stream")
