"""The command line of scripts/device-report."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from device import anomaly, build, machine, operations, peers
from device.measure import Result, measure, own_image, symbols
from model.named import CURVES

STANDARD = [
    "cortex-m4:prime256v1",
    "cortex-m4:brainpoolP256r1",
    "cortex-m4:sect163k1",
    "cortex-m0plus:prime256v1",
    "cortex-m0plus:sect163k1",
    "msp430:secp160r1",
]

# The functions whose flash is counted, unless all are.
BASIC = [f"tauec_device_{name}" for name in ("keygen", "sign", "verify", "ecdh", "sha256")]


def parse() -> Namespace:
    parser = ArgumentParser(
        prog="device-report", description="Measure the device library in emulators."
    )
    parser.add_argument("builds", metavar="TARGET:CURVE", nargs="*", default=STANDARD)
    build.add_comb_option(parser)
    parser.add_argument("--json", action="store_true")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--peers", action="store_true", help="measure BearSSL and Mbed TLS too")
    part.add_argument("--protocols", action="store_true", help="measure the other protocols")
    part.add_argument("--anomaly", action="store_true", help="repeat a paper's table on the MSP430")
    args = parser.parse_args()

    if args.anomaly and (args.json or args.builds is not STANDARD):
        parser.error("--anomaly has its own curves, and no JSON")
    for wanted in args.builds:
        target, _, name = wanted.partition(":")
        if target == "host" or target not in build.TARGETS or name not in CURVES:
            parser.error(f"{wanted} is not an emulated target and a curve, as {STANDARD[0]} is")
        if args.protocols and not CURVES[name].has_prime_order:
            parser.error(f"{name} serves only keys and ECDH")
    return args


def results(args: Namespace, folder: Path) -> Iterator[Result]:
    functions, steps = BASIC, operations.basic
    if args.protocols:
        functions, steps = machine.FUNCTIONS, operations.protocols
    for target, curve in (wanted.split(":") for wanted in args.builds):
        image = own_image(target, curve, args.comb, folder, functions)
        yield from measure("tauec", image, curve, steps)
        if args.peers:
            for name, image in peers.load(target, curve, folder, symbols(curve, functions)):
                yield from measure(name, image, curve, steps)


def table(found: list[Result]) -> Iterator[str]:
    names = [*dict.fromkeys(result.operation for result in found)]
    yield f"| Target | Curve | Library | {' | '.join(names)} | Flash | Stack |"
    yield "|---|---|---|" + "--:|" * (len(names) + 2)
    for labels, group in groupby(found, lambda r: (r.target, r.curve, r.library)):
        own = list(group)
        costs = {result.operation: f"{result.cost / 1e6:.2f}" for result in own}
        sizes = [f"{own[0].code_bytes:,}", f"{max(result.stack_bytes for result in own):,}"]
        yield f"| {' | '.join([*labels, *(costs.get(name, '–') for name in names), *sizes])} |"
    yield "\nMillions of instructions on Arm, and of cycles on the MSP430. Sizes are in bytes."
    yield "These are emulators, not boards, and an instruction may take more than one cycle."


def main() -> int:
    args = parse()
    build.install(machine.PACKAGES + " dpkg-dev" * args.peers)
    with TemporaryDirectory() as folder:
        if args.anomaly:
            print("\n".join(anomaly.table(args.comb, Path(folder))))
        elif args.json:
            print(json.dumps({"results": [*map(asdict, results(args, Path(folder)))]}, indent=1))
        else:
            print("\n".join(table([*results(args, Path(folder))])))
    return 0
