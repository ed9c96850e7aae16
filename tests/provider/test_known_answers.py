"""The cases of vectors/, through the openssl command."""

from pathlib import Path

import pytest

from model import casefiles, der

# One of each kind. The C tests compare every curve with stock.
CURVES = {"sect163k1", "c2tnb239v1", "secp112r2", "brainpoolP384r1", "prime256v1"}


def cases(name):
    everything = casefiles.read(Path(__file__).resolve().parents[2] / "vectors" / name)
    return [pytest.param(case, id=case["curve"]) for case in everything if case["curve"] in CURVES]


def write_private_key(openssl, case, field):
    """Writes the file `key`, which has no public half."""
    openssl(f"asn1parse -genstr OID:{case['curve']} -noout -out oid")
    oid = (openssl.folder / "oid").read_bytes()
    key = der.sequence(der.integer(1), der.octets(case.octets(field)), der.element(0xA0, oid))
    (openssl.folder / "key").write_bytes(key)


def icnr_options(option, case, **fields):
    return " ".join(f"{option} hexicnr-{name}:{case[field]}" for name, field in fields.items())


def public_point(openssl, key):
    info = openssl("pkey -pubout -outform DER", key).out
    return der.members(info)[1][1:]


@pytest.mark.parametrize("case", cases("ecdsa.jsonl"))
def test_deterministic_nonces(ours, case):
    write_private_key(ours, case, "d")
    signed = ours(f"dgst -{case['hash']} -sign key -sigopt nonce-type:1", case.octets("msg"))
    assert signed.out == case.octets("sig_der")


@pytest.mark.parametrize("case", cases("icnr.jsonl"))
def test_icnr_signatures(ours, case):
    message, curve = case.octets("message"), case["curve"]
    verifier = icnr_options("-sigopt", case, cert="compact", id="id")
    signer = f"{verifier} {icnr_options('-sigopt', case, authority='authority_pub')}"

    write_private_key(ours, case, "d")
    signed = ours(f"dgst -sha256 -sign key {signer} -sigopt nonce-type:1 -out sig", message)
    assert (ours.folder / "sig").read_bytes() == case.octets("signature")
    assert signed.served == [f"icnr-sign {curve}"]

    write_private_key(ours, case, "authority_d")
    ours("pkey -in key -pubout -out authority")
    verify = f"dgst -sha256 -verify authority {verifier} -signature sig"
    assert ours(verify, message).served == [f"icnr-verify {curve}"]
    assert ours.attempt(verify, message + b"!").out == b"Verification failure\n"


@pytest.mark.parametrize("case", cases("icnr.jsonl"))
def test_icnr_finalkey(ours, case):
    options = icnr_options("-pkeyopt", case, authority="authority_pub", response="response_der")
    made = ours(
        f"genpkey -algorithm ICNR -pkeyopt icnr-step:finalkey -pkeyopt group:{case['curve']} "
        f"-pkeyopt priv:0x{case['k']} {options}"
    )
    assert made.served == [f"icnr-finalkey {case['curve']}"]
    assert public_point(ours, made.out) == case.octets("pub")


def test_stock_refuses_icnr_options_on_the_command_line(stock):
    stock.new_key("a", "P-256")
    assert stock.attempt("dgst -sign a.key -sigopt icnr-id:alice").status != 0
