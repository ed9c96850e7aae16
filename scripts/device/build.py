"""The command line of scripts/build-device."""

import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from device import constants
from generator.curves import load

ROOT = Path(__file__).resolve().parents[2]

# The programs that each target needs, with Debian's packages for them.
ARM_TOOLS = {"arm-none-eabi-gcc": "gcc-arm-none-eabi libnewlib-arm-none-eabi"}
TARGETS = {
    "cortex-m4": ARM_TOOLS,
    "cortex-m0plus": ARM_TOOLS,
    "msp430": {"clang": "clang", "llvm-ar": "llvm"},
    "host": {"cc": "gcc"},
}
PROFILES = ["sec1", "suci-b", "ieee1609"]

# What a device shares with the hosted library. src/device has its own of everything else.
SHARED = """
    include/tauec/base.h include/tauec/curve.h include/tauec/device.h include/tauec/signature.h
    include/tauec/status.h src/protocol/* src/field/assumptions.h src/field/backend.h
    src/field/contract.h src/field/generated/backends.h src/field/gfp_composed_impl.h
    src/field/int.h src/field/modular.h src/field/wipe.* src/curve/curve.* src/curve/group.h
    src/curve/prime/affine_impl.h src/curve/prime/jacobian_impl.h src/curve/prime/point_impl.h
    src/curve/binary/arith.h src/curve/binary/coefficient_impl.h src/curve/binary/lambda_impl.h
    src/curve/binary/lanewise_impl.h src/curve/binary/lopez_dahab_impl.h
    src/curve/binary/point_impl.h src/curve/binary/validate_impl.h LICENSE
"""


def add_comb_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--comb",
        metavar="TEETH",
        type=int,
        choices=[0, *range(2, 9)],
        default=6,
        help="give each generator a table of 2^(TEETH - 1) points, or 0 for none (default: 6)",
    )


def parse(argv: list[str] | None) -> Namespace:
    parser = ArgumentParser(
        prog="build-device",
        description="Make OUT/libtauec_device.a, and its sources and headers in OUT/tauec_device.",
    )
    parser.add_argument("out", metavar="OUT", type=Path)
    parser.add_argument("target", metavar="TARGET", choices=TARGETS, help=", ".join(TARGETS))
    parser.add_argument("curves", metavar="CURVE", nargs="+", help="OpenSSL's name, or 'all'")
    add_comb_option(parser)
    parser.add_argument("--ecies", choices=PROFILES, default=PROFILES[0], help="the ECIES profile")
    parser.add_argument("--sources-only", action="store_true", help="compile nothing")
    args = parser.parse_args(argv)

    known = load()
    if unknown := set(args.curves) - {"all", *(curve.name for curve in known)}:
        parser.error(f"unknown curve {', '.join(sorted(unknown))}: `tauec curves` lists the names")
    args.curves = [curve for curve in known if {"all", curve.name} & {*args.curves}]
    return args


def sources(args: Namespace) -> dict[str, str]:
    """The text of every file, by its path in the gathered folder."""
    own = ROOT / "src/device"
    files = {str(p.relative_to(ROOT)): p for name in SHARED.split() for p in ROOT.glob(name)}
    files |= {f"src/{path.relative_to(own)}": path for path in own.glob("*/*")}
    files["CMakeLists.txt"] = own / "CMakeLists.txt"
    texts = {name: path.read_text() for name, path in files.items()}
    return texts | constants.files(args.curves, args.comb, args.ecies)


def gather(folder: Path, files: dict[str, str]) -> None:
    """Writes what has changed, and removes what an earlier run wrote and this one does not."""
    manifest = folder / "files.txt"
    for name in set(manifest.read_text().split() if manifest.exists() else []) - set(files):
        (folder / name).unlink(missing_ok=True)
    for name, text in (files | {manifest.name: "\n".join(sorted(files)) + "\n"}).items():
        path = folder / name
        if not path.exists() or path.read_text() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


def install(packages: str) -> None:
    """Installs those of Debian's packages that are missing. Elsewhere it names them."""
    script = f". scripts/common.sh && install_packages {packages}"
    subprocess.run(["sh", "-c", script], cwd=ROOT, check=True)


def compile_library(out: Path, target: str) -> None:
    tools = TARGETS[target] | {"cmake": "cmake", "ninja": "ninja-build"}
    if missing := [packages for tool, packages in tools.items() if not shutil.which(tool)]:
        install(" ".join(missing))
    objects, library = out / f"objects-{target}", "libtauec_device.a"
    toolchain = f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/cmake/toolchains/{target}.cmake"
    configure = ["cmake", "-GNinja", "-S", f"{out}/tauec_device", "-B", str(objects), toolchain]
    subprocess.run([*configure, "--no-warn-unused-cli"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["ninja", "--quiet", "-C", objects], check=True)
    (out / library).write_bytes((objects / library).read_bytes())


def main(argv: list[str] | None = None) -> int:
    args = parse(argv)
    try:
        gather(args.out / "tauec_device", sources(args))
        if not args.sources_only:
            compile_library(args.out, args.target)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"build-device: {error}", file=sys.stderr)
        return 1
    return 0
