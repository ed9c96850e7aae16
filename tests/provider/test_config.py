"""The shipped configuration adds tauec to the system's, and undoes nothing there."""

import subprocess
from dataclasses import replace

import pytest

GENERATE = "genpkey -algorithm EC -pkeyopt group:secp384r1"

SYSTEM = """
openssl_conf = {init}
[{init}]
providers = {providers}
alg_section = {algorithms}
[{providers}]
base = base_sect
[base_sect]
activate = 1
[{algorithms}]
{setting}
"""
USUAL = {"init": "openssl_init", "providers": "provider_sect", "algorithms": "evp_properties"}
OTHER = {"init": "start", "providers": "loaded", "algorithms": "algorithm_sect"}


@pytest.fixture
def write_config(ours, source_dir, modules_dir, tmp_path):
    """Writes our two files as an installation does, for the system.cnf of this moment."""

    def write():
        script = tmp_path / "write.cmake"
        script.write_text(
            f'set(TAUEC_OPENSSL_PROGRAM "{ours.program}")\n'
            f'include("{source_dir}/provider/config.cmake")\n'
            f'tauec_write_config("{tmp_path}" "{tmp_path}" "{modules_dir}/tauec.so" '
            f'"{tmp_path}/system.cnf")'
        )
        subprocess.run(["cmake", "-P", script], check=True)

    return write


@pytest.fixture(params=["named", "included"])
def on_system(request, ours, write_config, tmp_path):
    """The command on a system with this configuration, in each way of switching tauec on."""

    def command(text):
        (tmp_path / "system.cnf").write_text(text)
        write_config()
        (tmp_path / "extended.cnf").write_text(f"{text}\n.include {tmp_path}/provider.cnf\n")
        name = "openssl.cnf" if request.param == "named" else "extended.cnf"
        return replace(ours, settings={"OPENSSL_CONF": name})

    return command


@pytest.mark.parametrize("names", [USUAL, OTHER], ids=["usual", "other"])
def test_the_systems_providers_stay(on_system, names):
    openssl = on_system("config_diagnostics = 1" + SYSTEM.format(**names, setting=""))
    assert openssl(GENERATE).served == ["generate secp384r1"]
    assert b"Base Provider" in openssl("list -providers").out


@pytest.mark.parametrize("names", [USUAL, OTHER], ids=["usual", "other"])
@pytest.mark.parametrize("setting", ["default_properties = fips=yes", "fips_mode = yes"])
def test_a_demand_for_fips_stays(on_system, names, setting):
    """No FIPS provider is loaded, so nothing may work."""
    openssl = on_system(SYSTEM.format(**names, setting=setting))
    refused = openssl.attempt(GENERATE)
    assert refused.status != 0 and refused.served == []
    assert openssl.attempt("dgst -sha256").out == b""


def test_a_system_that_changes_after_installation_wins(ours, write_config, tmp_path):
    write_config()
    demand = SYSTEM.format(**OTHER, setting="default_properties = fips=yes")
    (tmp_path / "system.cnf").write_text(demand)
    assert replace(ours, settings={"OPENSSL_CONF": "openssl.cnf"}).attempt(GENERATE).status != 0
