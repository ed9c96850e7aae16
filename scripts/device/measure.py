"""Runs operations on an image, and notes what each one cost."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from device import build, machine
from device.calls import Device, curve_symbol
from device.operations import Steps
from model.named import CURVES


@dataclass(frozen=True)
class Result:
    library: str
    target: str
    curve: str
    operation: str
    cost: int
    unit: str
    code_bytes: int
    stack_bytes: int


def symbols(curve: str, functions: Sequence[str]) -> list[str]:
    return [*functions, curve_symbol(curve)]


def own_image(
    target: str, curve: str, comb: int, out: Path, functions: Sequence[str]
) -> machine.Machine:
    """One curve of tauec, with what these functions need."""
    if build.main([str(out), target, curve, f"--comb={comb}"]) != 0:
        raise SystemExit(1)
    return machine.load(target, out, symbols(curve, functions))


def measure(
    library: str, image: machine.Machine, curve: str, steps: Callable[[Device, str], Steps]
) -> Iterator[Result]:
    device = Device(image, curve, CURVES[curve].order_bytes, CURVES[curve].field_bytes)
    unit = "cycles" if image.target == "msp430" else "instructions"
    for operation, right in steps(device, curve):
        if not right:
            raise SystemExit(f"{library}'s {operation} on {curve} is wrong on {image.target}")
        cost, stack = device.last.cost, len(device.last.stack)
        yield Result(library, image.target, curve, operation, cost, unit, image.code_bytes, stack)
