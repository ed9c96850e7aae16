"""Faults that other providers have shipped, each with the project and the number of its report.
test_known_faults.c has the others."""

from dataclasses import replace

import pytest

from .test_tls import handshake


def test_a_chain_may_mix_key_types(ours):
    """tpm2-openssl 113"""
    ours("genpkey -algorithm RSA -out root.key")
    ours.new_certificate("root")
    ours.new_key("middle", "sect283k1")
    ours("genpkey -algorithm ED25519 -out leaf.key")
    for name, issuer in ("middle", "root"), ("leaf", "middle"):
        ours(
            f"req -new -x509 -key {name}.key -subj /CN={name} -CA {issuer}.crt -CAkey {issuer}.key "
            f"-addext basicConstraints=critical,CA:TRUE -out {name}.crt"
        )
    verified = ours("verify -CAfile root.crt -untrusted middle.crt leaf.crt")
    assert "verify sect283k1" in verified.served


def test_tls_1_2_with_only_an_ephemeral_key_of_ours(ours):
    """pkcs11-provider 395"""
    ours("genpkey -algorithm RSA -out a.key")
    ours.new_certificate("a")
    for trace in handshake(ours, ours, "tls1_2", "secp384r1"):
        assert {"generate secp384r1", "derive secp384r1"} <= set(trace)


@pytest.mark.parametrize("providers", ["default tauec", "tauec default"])
def test_loading_from_a_configuration_reenters_nothing(ours, modules_dir, providers):
    """openssl 20653. The file adds an OID too, as the one in the report did."""
    (ours.folder / "own.cnf").write_text(
        "openssl_conf = init\nconfig_diagnostics = 1\n"
        "[init]\nproviders = list\noid_section = oids\nalg_section = algorithms\n"
        "[oids]\nexample = 2.999.1\n[algorithms]\ndefault_properties = ?provider=tauec\n"
        "[on]\nactivate = 1\n[list]\n" + "".join(f"{name} = on\n" for name in providers.split())
    )
    settings = {"OPENSSL_CONF": "own.cnf", "OPENSSL_MODULES": str(modules_dir)}
    made = replace(ours, settings=settings)("genpkey -algorithm EC -pkeyopt group:K-163")
    assert made.served == ["generate sect163k1"]
