"""The command line of scripts/generate."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from generator import backends, binary, emit, koblitz, prime, prime_lanes, table
from generator.curves import Curve, load


def generate(curves: list[Curve]) -> emit.Files:
    distinct = list({curve.same: curve for curve in curves}.values())
    return (
        table.files(curves)
        | backends.files()
        | prime_lanes.files(curves)
        | binary.files([curve for curve in distinct if curve.binary])
        | koblitz.files([curve for curve in distinct if curve.koblitz])
        | prime.files([curve for curve in distinct if not curve.binary])
    )


def main() -> int:
    parser = ArgumentParser(description="Write the generated/ folders of the arithmetic core.")
    parser.add_argument(
        "curves", nargs="*", help="curves' names, 'binary' or 'prime' (default: all)"
    )
    parser.add_argument("--out", type=Path, help="a folder to write to in place of src/")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    args = parser.parse_args()

    curves = load()
    if args.curves:
        if args.out is None:
            parser.error("a subset of the curves needs --out")
        if unknown := set(args.curves) - {"binary", "prime", *(curve.name for curve in curves)}:
            parser.error(f"not in curves.ini: {', '.join(sorted(unknown))}")
        curves = [c for c in curves if {c.name, "binary" if c.binary else "prime"} & {*args.curves}]

    out: Path = args.out or Path(__file__).parents[2] / "src"
    wanted = {out / name: text for name, text in generate(curves).items()}
    found = {path: path.read_text() for path in out.glob("*/generated/**/*.[ch]")}
    stale = sorted(p for p in wanted.keys() | found.keys() if wanted.get(p) != found.get(p))
    for path in stale:
        if args.check:
            print(f"out of date: {path}", file=sys.stderr)
        elif path in wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(wanted[path])
        elif found[path].startswith(emit.BANNER):
            path.unlink()
    return 1 if args.check and stale else 0
