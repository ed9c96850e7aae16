"""Times `tauec pla verify` as a whole process. tests/full/pla-speed runs it in a scratch folder.

Every packet has another certificate. Rounds alternate between the contenders, and the best counts.
"""

import json
import resource
import subprocess
import time
from pathlib import Path

PACKETS = 100_000
ROUNDS = 20


def make_captures():
    keygen = "tauec keygen --curve sect163k1 --out ca.pem --pub-out ca.pub --force"
    subprocess.run(keygen.split(), check=True, capture_output=True)
    for kind in "signed", "forged":
        with Path(f"{kind}.pcap").open("wb") as capture:
            command = ["pla-traffic", "ca.pem", kind, str(PACKETS), str(PACKETS)]
            subprocess.run(command, stdout=capture, check=True)


def stock():
    """Nanoseconds of CPU for stock OpenSSL's extraction and verification."""
    command = "tauec speed --json --quiet --seconds 0.2 sect163k1 extract-verify"
    return json.loads(subprocess.check_output(command.split()))["results"][0]["stock"]["ns"]


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def verify(kind, threads, accepted):
    """Nanoseconds for each packet, of CPU and by the wall clock."""
    command = f"tauec pla verify --ca ca.pub --in {kind}.pcap --threads {threads} --json"
    cpu, wall = children_cpu(), time.perf_counter()
    report = subprocess.run(command.split(), stdout=subprocess.PIPE).stdout
    cpu, wall = children_cpu() - cpu, time.perf_counter() - wall
    assert json.loads(report)["accepted"] == accepted
    return cpu * 1e9 / PACKETS, wall * 1e9 / PACKETS


def one_round():
    half_forged, _ = verify("forged", 1, PACKETS // 2)
    return stock(), *verify("signed", 1, PACKETS), verify("signed", 2, PACKETS)[1], half_forged


def main():
    make_captures()
    rounds = [one_round() for _ in range(ROUNDS)]
    reference, cpu, wall, two, forged = map(min, zip(*rounds, strict=True))
    for name, nanoseconds, ratio in [
        ("stock, CPU", reference, ""),
        ("one thread, CPU", cpu, f"{reference / cpu:.1f} times stock (target 70)"),
        ("one thread, wall clock", wall, f"{reference / wall:.1f} times stock"),
        ("two threads, wall clock", two, f"{wall / two:.2f} times one thread (target 1.7)"),
        ("half forged, CPU", forged, f"{forged / cpu:.2f} times as long as none"),
    ]:
        print(f"{name:24}{nanoseconds / 1000:8.2f} us a packet  {ratio}")


if __name__ == "__main__":
    main()
