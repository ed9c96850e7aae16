"""The kinds of file that release 0.2.0 was the first to write."""

import shutil

import pytest

from cli.running import MESSAGE, read

CHAIN = "--scheme ieee1609 --ca root.cert --issuer-cert authority.cert"
THEN = "--at 2027-01-02T00:00:00Z"


@pytest.fixture(autouse=True, params=["0.2.0"])
def release(request, source_dir, folder):
    shutil.copytree(source_dir / "vectors" / request.param, folder, dirs_exist_ok=True)


def test_keys_in_jwk(tauec):
    assert tauec("pubkey --key key.jwk --format jwk --kid one") == read("pub.jwk")
    tauec("verify --key pub.jwk --in message.txt --sig jwk.sig")


def test_signed_and_encrypted_vehicle_messages(tauec):
    assert tauec(f"verify {CHAIN} {THEN} --in signed.oer") == MESSAGE
    tauec.refuses(f"verify {CHAIN} --at 2028-01-01T00:00:00Z --in signed.oer")
    opened = tauec("decrypt --scheme ieee1609 --key key.jwk --cert unit.cert --in sealed.oer")
    assert opened == read("signed.oer")


def test_a_pseudonym_certificate(tauec):
    butterfly = "--secret key.jwk --expansion-key expansion.key --butterfly 520,3"
    certificate = tauec(f"cert accept {CHAIN} {butterfly} --response car.resp --key-out key.pem")
    assert (certificate, read("key.pem")) == (read("car.cert"), read("car.pem"))
