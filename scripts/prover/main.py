"""The command line of scripts/prove."""

import os
import shutil
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor

from generator import backends
from generator.curves import load
from prover import Unproved, builds, plan

NOT_COVERED = """\
Not proved: the code of inversion, square roots, table lookups, recodings and the loops of
scalar multiplication; and what the compiler makes of the C. See docs/proofs.md."""


def explained(error: Exception) -> str:
    return str(error) if isinstance(error, Unproved) else f"cannot be followed ({error!r})"


def run(job: plan.Job) -> tuple[list[str], list[str], float]:
    """The claims that hold, the complaints about the others, and the seconds that it took."""
    proved, complaints, start = [], [], time.monotonic()
    try:
        for name, prove in job.claims():
            try:
                prove()
                proved.append(name)
            except Exception as error:
                complaints.append(f"{name} {explained(error)}")
    except Exception as error:
        complaints.append(f"the field's code {explained(error)}")
    return proved, complaints, time.monotonic() - start


def main() -> int:
    curves, names = {curve.name: curve for curve in load()}, [b.name for b in backends.load()]
    names.append(plan.DEVICE)
    parser = ArgumentParser(
        description="Prove the field arithmetic and the point formulas, on every back end.",
        epilog=f"It exits 0 only if every claim is proved. {NOT_COVERED}",
    )
    parser.add_argument("curves", nargs="*", metavar="CURVE", help="a curve's name (default: all)")
    parser.add_argument("--backend", action="append", choices=names, help="only this back end")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes to run at once")
    parser.add_argument("--verbose", action="store_true", help="list each claim")
    args = parser.parse_args()
    if unknown := [name for name in args.curves if name not in curves]:
        parser.error(f"not in curves.ini: {', '.join(unknown)}")
    if args.jobs < 1:
        parser.error("--jobs must be at least 1")
    if not shutil.which(builds.CLANG):
        parser.error(f"{builds.CLANG} is not installed; set CLANG if it has another name")

    jobs = plan.jobs([curves[name] for name in args.curves or curves], args.backend or names)
    total = failures = 0
    with ProcessPoolExecutor(args.jobs) as pool:
        for job, (proved, complaints, seconds) in zip(jobs, pool.map(run, jobs), strict=True):
            print(f"{job.title}: {len(proved)} proved in {seconds:.1f} s")
            for line in proved if args.verbose else ():
                print(f"    {line}")
            for line in complaints:
                print(f"    NOT PROVED: {line}")
            print(end="", flush=True)
            total, failures = total + len(proved), failures + len(complaints)
    print(
        f"{total} claims proved, and {failures} not." if failures else f"All {total} claims proved."
    )
    print(NOT_COVERED)
    return 1 if failures else 0
