"""What scripts/build-device makes, with each of its options, and what a firmware then links."""

import subprocess

import pytest

from cli.running import Command
from device import build, machine
from device.calls import COMPRESSED, curve_symbol, spans
from devices.builds import only, refused
from devices.test_protocols import check_ecies, sha256

on_p256 = only(lambda curve: curve.name == "prime256v1", targets=["host"])
on_k163 = only(lambda curve: curve.name == "sect163k1")


def symbols(*arguments):
    return {row.split()[-1] for row in machine.run("nm", *arguments).splitlines() if " " in row}


@on_k163
def test_the_library_has_no_variables_and_needs_only_randomness(builds, target, curve):
    library = builds.library_with(target, curve) / "libtauec_device.a"
    sections = [row.split() for row in machine.run("size", "-A", library).splitlines()]
    variables = [row for row in sections if row and row[0].startswith((".bss", ".data"))]
    assert [row for row in variables if row[1] != "0" and ".rel.ro" not in row[0]] == []
    needed = symbols("-u", library) - symbols("--defined-only", library)
    of_the_toolchain = {"memcpy", "memmove", "memset", "__aeabi_llsl", "_GLOBAL_OFFSET_TABLE_"}
    assert needed - of_the_toolchain == {"tauec_platform_random"}


@only(lambda curve: curve.name == "sect163k1", targets=["cortex-m4", "cortex-m0plus", "msp430"])
def test_what_is_not_called_is_not_linked(builds, target, curve):
    kept = ["tauec_device_ecdh", curve_symbol(curve.name)]
    linked = " ".join(machine.load(target, builds.library_with(target, curve), kept).symbols)
    assert "tauec_mul_koblitz" in linked
    assert [
        word for word in ("sha256", "aes", "tauec_sign", "icnr", "jacobian") if word in linked
    ] == []


@on_p256
def test_the_sources_build_in_a_flat_project(target, curve, tmp_path):
    """As in a vendor's makefile, which puts all objects in one folder, and links every one."""
    assert build.main([str(tmp_path), target, curve.name, "--sources-only"]) == 0
    folder = tmp_path / "tauec_device"
    sources = [*folder.glob("src/**/*.[cS]")]
    assert len({path.stem for path in sources}) == len(sources)
    (tmp_path / "main.c").write_text("""
        #include <tauec/device_curves.h>
        bool tauec_platform_random(uint8_t *out, size_t len) { return false; }
        int main(void) { return tauec_device_field_bytes(&tauec_device_prime256v1); }""")
    command = ["cc", f"-I{folder}/include", f"-I{folder}/src", "main.c", *sources]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert subprocess.run(tmp_path / "a.out").returncode == 32


@pytest.mark.parametrize("teeth", [0, 3])
@only(lambda curve: curve.name in ("sect163k1", "prime256v1"), targets=["host"])
def test_other_tables(builds, target, curve, teeth):
    device = builds.device(target, curve, (f"--comb={teeth}",))
    key, pub = device.keygen(COMPRESSED)
    assert pub == curve.compress(curve.public_key(int.from_bytes(key, "big")))
    device.verify(pub, sha256(b""), device.sign(key, sha256(b"")))


@pytest.mark.parametrize("profile", build.PROFILES)
@on_p256
def test_each_ecies_profile_speaks_to_the_command(
    builds, target, curve, profile, tauec_bin, tmp_path
):
    device, message = builds.device(target, curve, (f"--ecies={profile}",)), bytes(range(16))
    check_ecies(device, curve, profile, message)

    key, pub = device.keygen()
    (tmp_path / "key").write_text(key.hex())
    (tmp_path / "pub").write_text(pub.hex())
    options = f"--curve {curve.name} --profile {profile}"
    options += " --hash SHA256 --cipher AES-128-CTR" * (profile == "sec1")
    tauec, sent = Command(tauec_bin), device.sized("encrypt", *spans(pub, message))
    assert tauec(f"decrypt {options} --key", tmp_path / "key", input=sent) == message
    sent = tauec(f"encrypt {options} --key", tmp_path / "pub", input=message)
    assert device.sized("decrypt", key, *spans(sent)) == message
    if profile == "ieee1609":
        with refused("MESSAGE_LENGTH"):
            device.sized("encrypt", *spans(pub, message + b"!"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [("z80 sect163k1", "cortex-m0plus"), ("host sect163k2", "sect163k2"), ("host", "CURVE")],
)
def test_bad_usage_makes_nothing(source_dir, tmp_path, line, cause):
    result = Command(source_dir / "scripts/build-device").run(f"{tmp_path}/out {line}")
    assert result.returncode == 2 and cause in result.stderr.decode().splitlines()[-1]
    assert not (tmp_path / "out").exists()
