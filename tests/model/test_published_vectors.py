"""The model against other people's known answers.

The model is slow, so each round draws only a few cases from each file.
"""

import pytest

from model import ecdh, ecdsa, ecqv, icnr, stock, zigbee
from model.curve import RefusedError
from model.ecdsa import Signature
from model.seeding import ROUNDS, seeded


@pytest.fixture
def some(published):
    def draw(name, count=8):
        cases = published(name)
        return seeded(name).sample(cases, min(count * ROUNDS, len(cases)))

    return draw


def test_key_pairs(some):
    for case in some("ec_keypair"):
        assert case.curve.public_key(case.integer("d")) == case.q


def test_key_validation(some):
    for case in some("ec_pkv", 24):
        if case["valid"]:
            assert case.curve.validate(case.q) == case.q
        else:
            with pytest.raises(RefusedError):
                case.curve.validate(case.q)


@pytest.mark.parametrize("name", ["ecdsa_siggen", "ecdsa_gec2"])
def test_signing_with_a_given_nonce(some, name):
    for case in some(name):
        curve, d, k = case.curve, case.integer("d"), case.integer("k")
        e = ecdsa.hash_to_integer(curve, case.octets("msg"), case["hash"])
        assert ecdsa.sign_with_nonce(curve, d, e, k) == case.signature


def test_deterministic_signing(some):
    for case in some("ecdsa_rfc6979", 24):
        signature = ecdsa.sign(case.curve, case.integer("d"), case.octets("msg"), case["hash"])
        assert signature.der() == case.octets("sig_der")


def test_verification(some):
    for case in some("ecdsa_sigver"):
        valid = ecdsa.verify(case.curve, case.q, case.octets("msg"), case.signature, case["hash"])
        assert valid == case["valid"]


@pytest.mark.parametrize("name", ["ecdh_named_curves", "ecdh_rfc", "ecdh_gec2", "ecdh_cavp_cdh"])
def test_ecdh(some, name):
    own, peer = ("d", "peer_pub") if name == "ecdh_cavp_cdh" else ("d_a", "pub_b")
    for case in some(name, 4):
        curve, cofactor = case.curve, case.get("cofactor", True)
        point = curve.decode(case.octets(peer))
        z = ecdh.shared_secret(curve, case.integer(own), point, cofactor=cofactor)
        assert z == case.octets("z")


def test_kdf(some):
    for case in some("kdf_x963", 100):
        key = case.octets("key")
        assert (
            ecdh.kdf2(case.octets("z"), len(key), case.octets("shared_info"), case["hash"]) == key
        )


def test_icnr(some):
    for case in some("icnr", 6):
        curve, identity, message = case.curve, case.octets("id"), case.octets("message")
        t, k, j, s, d = map(case.integer, ["authority_d", "k", "j", "s", "d"])
        compact, scheme = case.octets("compact"), icnr.Icnr(curve, curve.public_key(t))
        assert curve.compress(scheme.w) == case.octets("authority_pub")
        assert scheme.identity_hash(identity) == case.integer("h")

        request = icnr.Request(curve.public_key(k), Signature.from_der(case.octets("proof")))
        assert curve.compress(request.point) == case.octets("request")
        assert scheme.ttp(t, request, identity, j) == (compact, s)
        assert scheme.finalkey(k, identity, compact, s) == d
        assert curve.encode(scheme.extract(identity, compact)) == case.octets("pub")
        certificate = icnr.certificate_der(scheme, stock.oid(curve.name), identity, compact)
        assert certificate == case.octets("certificate_der")

        signature = Signature.from_der(case.octets("signature"))
        assert scheme.verify(identity, compact, message, signature)
        assert not scheme.verify(identity, compact, message + b"!", signature)


def read_ecqv(case):
    curve, cert = case.curve, case.octets("cert")
    if "suite" in case:
        return zigbee.SUITES[case["suite"] - 1].read(cert)
    if "tbs" in case:
        return ecqv.read_ieee1609(curve, case.octets("tbs"), case.octets("issuer_cert"))
    return ecqv.read(curve, cert, case.truncation)


@pytest.mark.parametrize("name", ["ecqv_sec4", "ecqv_ieee1609", "ecqv_zigbee"])
def test_ecqv(some, name):
    for case in some(name):
        curve, cert = case.curve, read_ecqv(case)
        assert (cert.point, cert.e) == (case.point("recon_pub"), case.integer("e"))
        assert cert.public_key(case.point("ca_pub")) == case.point("pub")
        if "recon_priv" in case:
            d = cert.private_key(case.integer("request_d"), case.integer("recon_priv"))
            assert d == case.integer("d")
        if "ca_k" in case:
            t, k = case.integer("ca_d"), case.integer("ca_k")
            assert ecqv.issued_point(curve, case.point("request_pub"), k) == cert.point
            assert cert.reconstruction_value(t, k) == case.integer("recon_priv")


@pytest.mark.parametrize("name", ["ecmqv_gec2", "ecmqv_zigbee_cbke"])
def test_ecmqv(some, name):
    for case in some(name):
        secrets = case.integer("d_a"), case.integer("eph_d_a")
        z = ecqv.mqv(case.curve, *secrets, case.point("pub_b"), case.point("eph_pub_b"))
        assert z == case.octets("z")
        if "mac_key" in case:
            assert zigbee.derive(z) == (case.octets("mac_key"), case.octets("key"))
        else:
            assert ecdh.kdf2(z, 20, hash_name="sha1") == case.octets("key")
