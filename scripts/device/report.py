"""The command line of scripts/device-report."""

import hashlib
import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from device import build, machine
from device.calls import Device, curve_symbol
from model import ecdh, ecdsa
from model.named import CURVES

STANDARD = [
    "cortex-m4:prime256v1",
    "cortex-m4:brainpoolP256r1",
    "cortex-m4:sect163k1",
    "cortex-m0plus:prime256v1",
    "cortex-m0plus:sect163k1",
    "msp430:secp160r1",
]

# The functions whose flash is counted.
MEASURED = [f"tauec_device_{name}" for name in ("keygen", "sign", "verify", "ecdh", "sha256")]

Row = dict[str, str | int]


def operations(device: Device, name: str) -> Iterator[tuple[str, bool]]:
    """Runs each operation, and yields its name and whether the Python model agrees."""
    curve, random, message = CURVES[name], Random(name), b"a meter's reading"
    d, peer = random.randrange(1, curve.n), curve.public_key(random.randrange(1, curve.n))
    q, digest = curve.public_key(d), hashlib.sha256(message).digest()

    # The first candidate is the key, so that no rejected one is counted.
    device.machine.randomness = curve.encode_scalar(d << -curve.n.bit_length() % 8)
    key, pub = device.keygen()
    yield "keygen", (key, pub) == (curve.encode_scalar(d), curve.encode(q))
    if curve.has_prime_order:
        device.machine.randomness = random.randbytes(32)
        signature = device.sign(key, digest)
        yield "sign", ecdsa.verify(curve, q, message, ecdsa.Signature.from_der(signature))
        device.verify(pub, digest, signature)
        yield "verify", True  # or else it has raised
    yield "ecdh", device.ecdh(key, curve.encode(peer)) == ecdh.shared_secret(curve, d, peer)


def measure(target: str, name: str, comb: str, out: Path) -> Iterator[Row]:
    if build.main([str(out), target, name, "--comb", comb]) != 0:
        raise SystemExit(1)
    image = machine.load(target, out, [*MEASURED, curve_symbol(name)])
    device = Device(image, name, CURVES[name].order_bytes, CURVES[name].field_bytes)
    for operation, right in operations(device, name):
        if not right:
            raise SystemExit(f"device-report: {operation} on {name} is wrong on {target}")
        yield {
            "target": target,
            "curve": name,
            "operation": operation,
            "cost": device.last.cost,
            "unit": "cycles" if target == "msp430" else "instructions",
            "code_bytes": image.code_bytes,
            "stack_bytes": len(device.last.stack),
        }


def table(rows: list[Row]) -> Iterator[str]:
    yield "| Target | Curve | Key | Sign | Verify | ECDH | Flash | Stack |"
    yield "|---|---|---|---|---|---|---|---|"
    for target, curve in dict.fromkeys((row["target"], row["curve"]) for row in rows):
        own = [row for row in rows if (row["target"], row["curve"]) == (target, curve)]
        costs = {row["operation"]: f"{int(row['cost']) / 1e6:.2f}" for row in own}
        cells = [costs.get(operation, "") for operation in ("keygen", "sign", "verify", "ecdh")]
        cells += [f"{max(int(row[key]) for row in own):,}" for key in ("code_bytes", "stack_bytes")]
        yield f"| {target} | {curve} | {' | '.join(cells)} |"
    yield "\nMillions of instructions on Arm, and of cycles on the MSP430. Sizes are in bytes."
    yield "These are emulators, not boards, and an instruction may take more than one cycle."


def main() -> int:
    parser = ArgumentParser(description="Measure the device library in emulators.")
    parser.add_argument("builds", metavar="TARGET:CURVE", nargs="*", default=STANDARD)
    parser.add_argument("--comb", metavar="TEETH", default="6", help="as for build-device")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    build.install(machine.PACKAGES)
    rows: list[Row] = []
    with TemporaryDirectory() as folder:
        for wanted in args.builds:
            target, _, name = wanted.partition(":")
            if target == "host" or target not in build.TARGETS or name not in CURVES:
                parser.error(f"{wanted} is not an emulated target and a curve, as {STANDARD[0]} is")
            rows += measure(target, name, args.comb, Path(folder))
    print(json.dumps({"results": rows}, indent=1) if args.json else "\n".join(table(rows)))
    return 0
