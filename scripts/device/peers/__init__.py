"""Builds BearSSL and Mbed TLS from Debian's sources, behind the functions of <tauec/device.h>."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from device import build, machine

HERE = Path(__file__).parent
SUITE = "trixie"
BEARSSL_FILES = """
    ec/ec_p256_m* ec/ec_secp* ec/ecdsa_i*_raw ec/ecdsa_i*_bits int/i15_* int/i31_* int/i32_div32
    hash/sha2small mac/hmac rand/hmac_drbg codec/ccopy codec/*32be
"""
MBEDTLS_FILES = "bignum bignum_core constant_time ecdh ecdsa ecp ecp_curves platform_util sha256"
MBEDTLS_CURVES = {"prime256v1": "SECP256R1", "brainpoolP256r1": "BP256R1"}

# Their variables do not fit below the arguments.
VARIABLES = "-Wl,--section-start=.bss=0x60000"


def source(package: str) -> tuple[Path, str]:
    """Its folder and its version."""
    tree = Path(machine.run(build.ROOT / "scripts/debian-source", package, SUITE).strip())
    version = machine.run("dpkg-parsechangelog", f"-l{tree}/debian/changelog", "-SVersion")
    return tree, version.replace("+", "-").split("-")[0]


def recipes(curve: str) -> Iterator[tuple[str, list[Path], list[str]]]:
    """The name, sources and compiler's options of each library that has this curve."""
    if curve == "prime256v1":
        tree, version = source("bearssl")
        files = [path for name in BEARSSL_FILES.split() for path in tree.glob(f"src/{name}.c")]
        options = [f"-I{tree}/inc", f"-I{tree}/src", "-DBR_ARMEL_CORTEXM_GCC=1"]
        yield f"BearSSL {version}", [HERE / "bearssl.c", *files], options
    if curve in MBEDTLS_CURVES:
        tree, version = source("mbedtls")
        files = [tree / f"library/{name}.c" for name in MBEDTLS_FILES.split()]
        options = [f"-I{tree}/include", f'-DMBEDTLS_CONFIG_FILE="{HERE}/mbedtls_options.h"']
        options.append(f"-DMBEDTLS_ECP_DP_{MBEDTLS_CURVES[curve]}_ENABLED")
        yield f"Mbed TLS {version}", [HERE / "mbedtls.c", *files], options


def load(
    target: str, curve: str, out: Path, kept: Sequence[str]
) -> Iterator[tuple[str, machine.Machine]]:
    """Each library's name, and an image of it. Only Arm has any."""
    for name, files, options in recipes(curve) if target != "msp430" else []:
        sources = [machine.HERE / "board.c", *files]
        objects = [machine.board_object(target, out, path, *options) for path in sources]
        machine.link(target, out / "peer.elf", [*objects, VARIABLES], kept)
        yield name, machine.Machine(target, out / "peer.elf")
