"""The provider inside programs that clean up late, fork, or bring an OpenSSL of their own."""

from dataclasses import replace

import pytest

from .command import cmake_setting

LATE = ["free-at-exit", "free-after-context", "thread-after-context"]
POISON = {"MALLOC_PERTURB_": "165"}  # makes glibc overwrite whatever is freed


@pytest.fixture
def guest(ours, bin_dir):
    return replace(ours, program=bin_dir / "provider_guest", settings=ours.settings | POISON)


@pytest.mark.parametrize("scenario", [*LATE, "fork"])
def test_it_does_no_harm(guest, scenario):
    assert "sign brainpoolP256r1" in guest(scenario).served


def test_a_secure_heap_holds_at_least_half_as_many_keys(guest):
    ours = list(map(int, guest("secure-heap").out.split()))
    stock = list(map(int, replace(guest, settings={})("secure-heap").out.split()))
    assert len(ours) == 12
    assert all(0 < mine <= 2 * theirs for mine, theirs in zip(ours, stock, strict=True))


def test_an_error_has_its_text(guest):
    assert b":tauec:run_step:a required option" in guest("error").out


def test_a_program_with_openssl_built_in(guest, build_dir, bin_dir):
    if cmake_setting(build_dir, "TAUEC_STATIC_OPENSSL") != "TRUE":
        pytest.skip("this OpenSSL has no static libraries")
    built_in = replace(guest, program=bin_dir / "provider_guest_static")
    for scenario in LATE:
        assert "sign brainpoolP256r1" in built_in(scenario).served
    assert b"a required option" in built_in("error").out
