"""Has clang translate the shipped sources to IR, with the options of their back ends."""

import os
import subprocess
from functools import cache
from pathlib import Path

from generator.backends import Backend
from generator.curves import Curve
from prover import Unproved
from prover.execution.ir import Module
from prover.execution.machine import signed
from prover.execution.memory import Pointer

SOURCE = Path(__file__).parents[2] / "src"
CLANG = os.environ.get("CLANG", "clang")

# No pass runs, not even the inliner, so each function of the source is one of the IR.
TO_IR = "-std=gnu11 -S -emit-llvm -O0 -Xclang -disable-llvm-passes -ffreestanding -nostdlibinc -w"
X86 = ["--target=x86_64-linux-gnu"]
ARM = ["--target=aarch64-linux-gnu", "-march=armv8-a+crypto"]


def options(backend: Backend) -> list[str]:
    cpu = ARM if backend.family == "ARM" else [*X86, *(f"-m{name}" for name in backend.features)]
    return [*cpu, f"-DTAUEC_BUILD={backend.name}", f"-DTAUEC_BUILD_{backend.name.upper()}"]


class Unit(Module):
    """Some shipped files, and the values there of some constant expressions of C. A macro
    that is not defined is 0."""

    def __init__(
        self,
        files: list[str],
        flags: list[str],
        expressions: tuple[str, ...] = (),
        linked: tuple[Module, ...] = (),
    ) -> None:
        source = "".join(f'#include "{name}"\n' for name in files)
        source += "".join(
            f"#ifndef {e}\n#define {e} 0\n#endif\n" for e in expressions if e.isidentifier()
        )
        source += f"const long long probes[] = {{{', '.join((*expressions, '0'))}}};\n"
        command = [CLANG, *TO_IR.split(), *flags, "-DTAUEC_WITH_BATCHES", f"-I{SOURCE}"]
        done = subprocess.run(
            [*command, "-xc", "-", "-o", "-"], input=source, capture_output=True, text=True
        )
        if done.returncode != 0:
            raise Unproved(f"does not compile:\n{done.stderr}")
        super().__init__(done.stdout, list(linked))
        values = self.symbol("probes").words(len(expressions))
        self.values = {e: signed(v, 64) for e, v in zip(expressions, values, strict=True)}

    def __getitem__(self, expression: str) -> int:
        return self.values[expression]


MEMBERS = {
    "tauec_curve": "name field order a b sqrt_b a_is_bit koblitz prime_constants",
    "tauec_modulus": "value rr inverse bits words",
    "struct tauec_prime_curve": "field glv a b u u_inverse x_in y_in x_out y_out",
    "tauec_prime_field": "p inverse one rrr two_adicity root_exponent root_of_unity",
    "tauec_glv": "beta beta_integer basis weight bits",
    "tauec_koblitz": "ring half_words reciprocal minus_delta next_block regular_length",
    "tauec_tau_ring": "mu t packed_re packed_tau_part",
}


@cache
def tables() -> Unit:
    """The constants of every curve."""
    generated = sorted(str(path.relative_to(SOURCE)) for path in SOURCE.glob("curve/generated/*.c"))
    offsets = [f"offsetof({kind}, {name})" for kind in MEMBERS for name in MEMBERS[kind].split()]
    sizes = (
        "sizeof(tauec_curve)",
        "sizeof(tauec_proj)",
        "TAUEC_CURVE_COUNT",
        "TAUEC_WORDS",
        "TAUEC_HALF_WORDS",
    )
    return Unit([*generated, "curve/koblitz.h", "curve/prime/constants.h"], X86, (*offsets, *sizes))


def member(at: Pointer, kind: str, name: str) -> Pointer:
    return at.plus(tables()[f"offsetof({kind}, {name})"])


def integer(at: Pointer, words: int = 0) -> int:
    """By default, a tauec_int."""
    return sum(word << 64 * i for i, word in enumerate(at.words(words or tables()["TAUEC_WORDS"])))


def shipped(curve: Curve) -> Pointer:
    """The curve's tauec_curve."""
    first, size = tables().symbol("tauec_curves"), tables()["sizeof(tauec_curve)"]
    for i in range(tables()["TAUEC_CURVE_COUNT"]):
        name = member(first.plus(size * i), "tauec_curve", "name").load(8)
        if bytes(name.words(name.block.size - 1, 1)).decode() == curve.name:
            return first.plus(size * i)
    raise Unproved(f"finds no {curve.name} in the table of curves")


def prime_constants(curve: Curve, name: str) -> Pointer:
    constants = member(shipped(curve), "tauec_curve", "prime_constants").load(8)
    return member(constants, "struct tauec_prime_curve", name)
