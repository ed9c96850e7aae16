"""The module as a file: what it exports, and how it is installed and switched on."""

import subprocess
from dataclasses import replace

GENERATE = "genpkey -algorithm EC -pkeyopt group:sect163k1"


def test_one_symbol_is_exported(modules_dir):
    listing = subprocess.run(
        ["nm", "-D", "--defined-only", modules_dir / "tauec.so"], check=True, capture_output=True
    )
    assert listing.stdout.split()[2::3] == [b"OSSL_provider_init"]


def install(build_dir, prefix):
    subprocess.run(
        ["cmake", "--install", build_dir / "provider", "--prefix", prefix],
        check=True,
        capture_output=True,
    )
    return prefix / "share/tauec"


def test_the_installed_configuration_works_from_any_prefix(ours, build_dir, tmp_path):
    prefix = tmp_path / "a $prefix #1"
    installed = replace(
        ours, settings={"OPENSSL_CONF": str(install(build_dir, prefix) / "openssl.cnf")}
    )
    assert installed(GENERATE).served == ["generate sect163k1"]
    assert b"name: tauec" in installed("list -providers").out

    next(prefix.rglob("tauec.so")).unlink()
    assert installed.attempt(GENERATE).served == []


def test_the_fragment_adds_to_an_existing_configuration(ours, build_dir, tmp_path):
    (tmp_path / "own.cnf").write_text(
        "openssl_conf = openssl_init\n[openssl_init]\noid_section = oids\n"
        f"[oids]\nexample = 2.999.1\n.include {build_dir}/share/tauec/provider.cnf\n"
    )
    extended = replace(ours, settings={"OPENSSL_CONF": "own.cnf"})
    assert extended(GENERATE).served == ["generate sect163k1"]
    assert b":example" in extended("asn1parse -genstr OID:2.999.1").out


def test_options_switch_it_on_for_one_command(ours, modules_dir):
    plain = replace(ours, settings={"OPENSSL_MODULES": str(modules_dir)})
    options = "-provider default -provider tauec -propquery ?provider=tauec"
    made = plain(GENERATE.replace("genpkey", f"genpkey {options}"))
    assert made.served == ["generate sect163k1"]
