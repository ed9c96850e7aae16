"""The openssl command with -engine tauec, and with the engine in its configuration."""

from dataclasses import replace

import pytest

from provider.command import OpenSSL, program_of

CURVE = "brainpoolP256r1"


@pytest.fixture
def openssl(build_dir, engines_dir, tmp_path):
    return OpenSSL(program_of(build_dir), tmp_path, {"OPENSSL_ENGINES": str(engines_dir)})


def test_the_option(openssl):
    made = openssl(f"ecparam -engine tauec -name {CURVE} -genkey -noout -out key")
    signed = openssl("dgst -engine tauec -sign key -out sig", b"message")
    verified = openssl("dgst -engine tauec -prverify key -signature sig", b"message")
    assert f"generate {CURVE}" in made.served
    assert signed.served + verified.served == [f"sign {CURVE}", f"verify {CURVE}"]
    assert openssl("dgst -prverify key -signature sig", b"message").served == []


def test_speed(openssl):
    timed = openssl("speed -engine tauec -seconds 1 -elapsed ecdhbrp512r1")
    assert timed.served.count("derive brainpoolP512r1") > 10


@pytest.fixture
def configured(openssl, engines_dir, tmp_path):
    (tmp_path / "engine.cnf").write_text(
        "openssl_conf = openssl_init\n[openssl_init]\nengines = engine_sect\n"
        "[engine_sect]\ntauec = tauec_engine\n"
        f"[tauec_engine]\ndynamic_path = {engines_dir}/tauec.so\ndefault_algorithms = EC\n"
    )
    return replace(openssl, settings={"OPENSSL_CONF": "engine.cnf"})


def test_a_configuration(configured):
    assert f"generate {CURVE}" in configured(f"ecparam -name {CURVE} -genkey").served


@pytest.mark.parametrize("scenario", ["free-at-exit", "fork"])
def test_it_does_no_harm(configured, bin_dir, scenario):
    guest = replace(configured, program=bin_dir / "provider_guest")
    assert f"sign {CURVE}" in guest(scenario).served
