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
PIPE_BYTES = 1 << 16


def make_captures():
    keygen = "tauec keygen --curve sect163k1 --out ca.pem --pub-out ca.pub --force"
    subprocess.run(keygen.split(), check=True, capture_output=True)
    for kind in "signed", "forged":
        with Path(f"{kind}.pcap").open("wb") as capture:
            command = ["pla-traffic", "ca.pem", kind, str(PACKETS), str(PACKETS), f"{kind}.pem"]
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


def cpu_of(process):
    """Nanoseconds that the main thread of a running process has had."""
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])


def verify_from_a_pipe(options):
    """Nanoseconds of CPU before the first packet is read, and then for each packet."""
    command = f"tauec pla verify --ca ca.pub --json {options}"
    capture, before = Path("signed.pcap").read_bytes(), children_cpu()
    with subprocess.Popen(
        command.split(), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdin.write(capture[: PIPE_BYTES + 1])  # this returns once the reading has begun
        process.stdin.flush()
        start = cpu_of(process)
        report, _ = process.communicate(capture[PIPE_BYTES + 1 :])
    assert json.loads(report)["accepted"] == PACKETS
    return start, ((children_cpu() - before) * 1e9 - start) / PACKETS


def compare_with_revocations():
    """The certificates that are revoked are those of the other capture."""
    rounds = [
        (*verify_from_a_pipe(""), *verify_from_a_pipe("--revoked forged.pem"))
        for _ in range(ROUNDS)
    ]
    _, plain, start, revoking = map(min, zip(*rounds, strict=True))
    print(
        f"{PACKETS} revocations: {revoking / 1000:.2f} us against {plain / 1000:.2f} us,"
        f" {revoking / plain:.3f} times (target 1.05), read in {start / 1e9:.2f} s"
    )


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
    compare_with_revocations()


if __name__ == "__main__":
    main()
