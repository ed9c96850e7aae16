"""Figures for whole programs. The long tests in tests/full print them, and we make the tables."""

import os
import re
import subprocess
from functools import cache, partial
from pathlib import Path

from .lab import ROOT, SKIPPED, Lab
from .layout import ABSENT, Section, figure, table
from .results import NotMeasured


@cache
def run_test(build: Path, test: str) -> str:
    done = subprocess.run(
        [ROOT / "tests/full" / test],
        env={**os.environ, "TAUEC_BUILD_DIR": str(build)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode == SKIPPED:
        raise NotMeasured(done.stdout.splitlines()[-1])
    done.check_returncode()
    return done.stdout


def output_of_test(lab: Lab, test: str) -> str:
    lab.name_machine()
    return lab.remembered(test, partial(run_test, lab.build, test))


def lines(output: str, pattern: str) -> list[tuple[str, ...]]:
    """The groups of each line that starts with the pattern, in which # stands for a number."""
    found = re.findall("(?m)^ *" + pattern.replace("#", r"([\d.]+)").replace(" ", " +"), output)
    if not found:
        raise ValueError(f"a long test printed no line like '{pattern}'")
    return found


def dropin(lab: Lab) -> Section:
    """a whole derivation through the provider, and `openssl speed` through the engine"""
    output = output_of_test(lab, "drop-in-speed")
    provider = lines(output, r"(\w+) (derive), .*: stock # us, tauec # us, # times")
    engine = lines(output, r"(\w+) (\w+), .*-engine: stock #/s, tauec #/s, # times")
    rows = [
        [form, curve, operation, figure(us(stock)), figure(us(ours)), figure(float(ratio))]
        for form, found, us in [("provider", provider, float), ("engine", engine, micro_of_rate)]
        for curve, operation, stock, ours, ratio in found
    ]
    header = ["Form", "Curve", "Operation", "Stock µs", "tauec µs", "Speed-up"]
    return Section([table(header, rows, labels=3)])


def micro_of_rate(per_second: str) -> float:
    return 1e6 / float(per_second)


def startup(lab: Lab) -> Section:
    """processes that do one operation"""
    found = lines(output_of_test(lab, "drop-in-speed"), r"one (\w+) (\w+) # # #")
    header = ["Curve", "Operation", "`openssl`, ms", "With the provider, ms", "`tauec`, ms"]
    return Section([table(header, ([c, op, *times] for op, c, *times in found), labels=2)])


def patch(lab: Lab) -> Section:
    """a patched OpenSSL 3.0, and then 3.5"""
    output = output_of_test(lab, "patched-openssl")
    found = lines(output, r"(\w+) (\w+) unpatched # us patched # us ratio #")
    series = ["3.0", "3.5"]
    rows = ([series[i * len(series) // len(found)], *line] for i, line in enumerate(found))
    header = ["OpenSSL", "Curve", "Operation", "Unpatched µs", "Patched µs", "Speed-up"]
    return Section([table(header, rows, labels=3)])


def nginx(lab: Lab) -> Section:
    """nginx's TLS handshakes, with and without the provider"""
    output = output_of_test(lab, "nginx")
    [rounds] = lines(output, r"Full handshakes a second, best of #")
    found = lines(output, r"(\w+) in TLS #: .* time stock #, tauec #; .* curl stock #, tauec #")

    def rates(stock: str, ours: str) -> list[str]:
        return [stock, ours, figure(float(ours) / float(stock))]

    rows = ([curve, tls, *rates(*r[:2]), *rates(*r[2:])] for curve, tls, *r in found)
    header = ["Curve", "TLS", "Stock, by CPU time", "Provider", "Speed-up"]
    header += ["Stock, by the clock", "Provider", "Speed-up"]
    return Section(
        [f"Full handshakes a second, the best of {rounds} runs:", table(header, rows, labels=2)]
    )


def vehicles(lab: Lab) -> Section:
    """whole messages of IEEE 1609.2"""
    found = lines(output_of_test(lab, "ieee1609-speed"), r"(prime\w+|brainpool\w+) (.*\w) # #$")
    rows = ([c, kind, f"{int(rate):,}", figure(float(ratio))] for c, kind, rate, ratio in found)
    return Section([table(["Curve", "Messages", "A second", "Speed-up"], rows, labels=2)])


def packets(lab: Lab) -> Section:
    """checking a capture of signed packets"""
    found = lines(output_of_test(lab, "pla-speed"), r"(\w[^\d\n]*\w) # us a packet([^(\n]*)")
    rows = ([run, ratio.strip() or ABSENT, us] for run, us, ratio in found)
    return Section([table(["Run", "Comparison", "µs a packet"], rows, labels=2)])


def revoked(lab: Lab) -> Section:
    """the same with a long list of revocations"""
    pattern = "# revocations: # us against # us, # times .* read in # s"
    [(count, revoking, plain, ratio, seconds)] = lines(output_of_test(lab, "pla-speed"), pattern)
    return Section(
        [
            f"With {int(count):,} other certificates revoked, a packet takes {revoking} µs of CPU"
            f" against {plain}, or {ratio} times as long. Reading the list first takes {seconds} s."
        ]
    )


def tunnel(lab: Lab) -> Section:
    """the packet tunnel beside an unsigned relay"""
    output = output_of_test(lab, "pla-speed")
    found = lines(output, r"(\w[^:\n]*): relay # us, tunnel # us, signature # us, (\S+) signatures")
    [(signed, plain)] = lines(output, r"TCP: .* # Gbit/s against #")
    header = ["Traffic", "Relay µs", "Tunnel µs", "One signature µs", "Difference, in signatures"]
    return Section(
        [
            table(header, found),
            f"TCP carries {signed} Gbit/s through the tunnel, and {plain} through the relay.",
        ]
    )


def floods(lab: Lab) -> Section:
    """a packet hop under floods"""
    found = lines(output_of_test(lab, "pla-speed"), r"(\w[^:\n]*): # a second, # of # honest")
    rows = ([flood, f"{int(rate):,}", f"{lost} of {sent}"] for flood, rate, lost, sent in found)
    return Section([table(["Flood", "Packets a second", "Honest packets lost"], rows)])


def streams(lab: Lab) -> Section:
    """ECIES on a long stream"""
    output = output_of_test(lab, "ecies-stream")
    memory = lines(output, r"(\w+) # MiB from a (\w+): # MB of memory")
    times = lines(output, r"(\w+) from a (\w+): # times the user time")
    ratios = {(command, source): ratio for command, source, ratio in times}
    rows = ([c, source, mib, peak, ratios[c, source]] for c, mib, source, peak in memory)
    header = ["Command", "Input", "MiB", "Peak memory, MB", "Time ratio"]
    return Section([table(header, rows, labels=2)])
