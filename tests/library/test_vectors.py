"""Every known answer, ours and other people's, on every back end."""

import hashlib
from ctypes import c_void_p

import pytest

from library import certificates
from library.backends import ACCELERATED, backends_of
from library.binding import (
    COMPRESSED,
    DER,
    ECDH_COFACTOR,
    OUT,
    SIG_DETERMINISTIC,
    SIG_RAW,
    UNCOMPRESSED,
    New,
    TauecError,
    big_endian,
)
from model import casefiles, der

pytestmark = pytest.mark.parametrize("backend", ["portable", *ACCELERATED])


@pytest.fixture
def cases(published, ctx, backend, source_dir):
    """The files' cases that the back end serves. Names without a folder are other people's."""

    def load(name):
        return casefiles.read(source_dir / f"{name}.jsonl") if "/" in name else published(name)

    def read(*names):
        every = (case for name in names for case in load(name))
        served = [case for case in every if backend in backends_of(case.curve)]
        assert {ctx.backend(case.curve) for case in served} == {backend}
        return served

    return read


def encoded_q(case):
    """A coordinate that is too long for the field stays too long."""
    return b"\4" + b"".join(big_endian(c).rjust(case.curve.field_bytes, b"\0") for c in case.q)


def ecdh(ctx, case, own, peer, cofactor):
    key, point = (
        ctx.seckey(case.curve, case.integer(own)),
        ctx.pubkey(case.curve, case.octets(peer)),
    )
    return ctx.call("ecdh", ctx, OUT, key, point, ECDH_COFACTOR if cofactor else 0)


def verify(ctx, case):
    key, message = ctx.pubkey(case.curve, encoded_q(case)), case.octets("msg")
    return ctx.status("ecdsa_verify", ctx, key, case.signature.der(), message, case["hash"], 0)


@pytest.mark.parametrize("name", ["ec_keypair", "vectors/ecdsa"])
def test_key_pairs(ctx, cases, name):
    for case in cases(name):
        assert ctx.public_half(ctx.seckey(case.curve, case.integer("d"))) == encoded_q(case), case


def test_key_validation(ctx, cases):
    refusals = {
        "point not on curve": "POINT_NOT_ON_CURVE",
        "q_x or q_y out of range": "POINT_ENCODING|POINT_NOT_ON_CURVE",
    }
    for case in cases("ec_pkv"):
        if case["valid"]:
            key = ctx.pubkey(case.curve, encoded_q(case))
            assert ctx.call("pubkey_to_bytes", ctx, OUT, key, UNCOMPRESSED) == encoded_q(case)
        else:
            with pytest.raises(TauecError, match=refusals[case["reason"]]):
                ctx.pubkey(case.curve, encoded_q(case))


@pytest.mark.parametrize("name", ["ecdsa_siggen", "ecdsa_gec2"])
def test_signatures_with_given_nonces(ctx, cases, name):
    for case in cases(name):
        key, nonce = (ctx.seckey(case.curve, case.integer(number)) for number in "dk")
        digest = hashlib.new(case["hash"], case.octets("msg")).digest()
        signature = ctx.call("test_sign_with_nonce", ctx, OUT, key, nonce, digest)
        assert ctx.public_half(key) == encoded_q(case), case
        assert signature == case.signature.der(), case
        assert verify(ctx, case) == "OK", case


@pytest.mark.parametrize("name", ["ecdsa_rfc6979", "vectors/ecdsa"])
def test_deterministic_signatures(ctx, cases, name):
    for case in cases(name):
        inputs = ctx.seckey(case.curve, case.integer("d")), case.octets("msg"), case["hash"]
        signature = ctx.call("ecdsa_sign", ctx, OUT, *inputs, SIG_DETERMINISTIC)
        assert signature == case.octets("sig_der"), case
        signature = ctx.call("ecdsa_sign", ctx, OUT, *inputs, SIG_DETERMINISTIC | SIG_RAW)
        assert signature == case.signature.raw(case.curve), case
        assert verify(ctx, case) == "OK", case


def test_verification(ctx, cases):
    for case in cases("ecdsa_sigver"):
        assert verify(ctx, case) == ("OK" if case["valid"] else "SIGNATURE_INVALID"), case


def test_ecdh_from_both_sides(ctx, cases):
    for case in cases("ecdh_named_curves", "ecdh_rfc", "ecdh_gec2"):
        for own, peer in ("d_a", "pub_b"), ("d_b", "pub_a"):
            assert ecdh(ctx, case, own, peer, case["cofactor"]) == case.octets("z"), case


def test_cofactor_ecdh(ctx, cases):
    for case in cases("ecdh_cavp_cdh"):
        assert ctx.public_half(ctx.seckey(case.curve, case.integer("d"))) == case.octets("pub")
        assert ecdh(ctx, case, "d", "peer_pub", cofactor=True) == case.octets("z"), case


def test_ecdh_on_every_curve(ctx, cases):
    for case in cases("vectors/ecdh"):
        assert ecdh(ctx, case, "d", "peer_pub", cofactor=False) == case.octets("z"), case
        assert ecdh(ctx, case, "d", "peer_pub", cofactor=True) == case.octets("z_cofactor"), case


@pytest.mark.parametrize("name", ["icnr", "vectors/icnr"])
def test_icnr_from_the_response_on(ctx, cases, name):
    for case in cases(name):
        curve, message = case.curve, case.octets("message")
        authority = ctx.authority(curve, case.octets("authority_pub"))
        holder = case.octets("compact"), case.octets("id")
        encoded = der.sequence(case.octets("certificate_der"), der.octets(case.octets("s")))
        response = ctx.call("icnr_response_decode", ctx, New("icnr_response"), encoded)
        assert ctx.call("icnr_response_encode", OUT, response, DER) == encoded, case
        certificate = ctx.get(c_void_p, "icnr_response_cert", response)
        assert ctx.call("icnr_cert_encode", OUT, certificate, DER) == case.octets("certificate_der")

        secret = ctx.seckey(curve, case.integer("k"))
        key = ctx.call("icnr_finalkey", authority, New("seckey"), secret, response)
        assert ctx.call("seckey_to_bytes", OUT, key) == case.octets("d"), case
        assert ctx.call("icnr_extract", authority, OUT, *holder, UNCOMPRESSED) == case.octets("pub")

        signature = case.octets("signature")
        assert ctx.status("icnr_verify", authority, *holder, signature, message, None, 0) == "OK"
        own = ctx.call("icnr_sign", authority, OUT, key, *holder, message, None, SIG_DETERMINISTIC)
        assert ctx.status("icnr_verify", authority, *holder, own, message, None, 0) == "OK"
        if name == "vectors/icnr":  # the other file's nonces are random
            assert own == signature, case


@pytest.mark.parametrize("name", ["icnr", "vectors/icnr"])
def test_icnr_requests_are_answered(ctx, cases, name):
    for case in cases(name):
        curve, oid = case.curve, der.members(case.octets("certificate_der"))[1]
        fields = der.octets(case.octets("request")), der.octets(case.octets("proof"))
        encoded = der.sequence(der.integer(1), der.element(0x06, oid), *fields)
        request = ctx.call("icnr_request_decode", ctx, New("icnr_request"), encoded)
        assert ctx.call("icnr_request_encode", OUT, request, DER) == encoded, case

        issuer = ctx.seckey(curve, case.integer("authority_d"))
        assert ctx.public_half(issuer, COMPRESSED) == case.octets("authority_pub"), case
        response = ctx.call(
            "icnr_ttp", ctx, New("icnr_response"), issuer, request, case.octets("id")
        )
        authority = ctx.authority(curve, case.octets("authority_pub"))
        secret = ctx.seckey(curve, case.integer("k"))
        assert ctx.status("icnr_finalkey", authority, New("seckey"), secret, response) == "OK", case


def read_ecqv(ctx, case):
    curve, cert = case.curve, case.octets("cert")
    if "suite" in case:
        return ctx.call("ecqv_cert_from_zigbee", ctx, certificates.CERT, case["suite"], cert)
    if "tbs" in case:
        parts = ctx.curve(curve), case.octets("tbs"), case.octets("issuer_cert")
        return ctx.call("ecqv_cert_from_ieee1609", ctx, certificates.CERT, *parts)
    return certificates.read(ctx, curve, cert, case.truncation)


@pytest.mark.parametrize(
    "names",
    [["ecqv_sec4", "ecqv_ieee1609", "ecqv_zigbee"], ["vectors/ecqv", "vectors/zigbee"]],
    ids=["published", "ours"],
)
def test_ecqv(ctx, cases, names):
    for case in cases(*names):
        curve, cert = case.curve, read_ecqv(ctx, case)
        authority = ctx.authority(curve, case.octets("ca_pub"))
        public = certificates.extract(ctx, authority, cert)
        assert public == curve.compress(case.point("pub")), case
        key = ctx.seckey(curve, case.integer("d"))
        assert public == ctx.public_half(key, COMPRESSED), case
        if "recon_priv" in case:
            secret, r = ctx.seckey(curve, case.integer("request_d")), case.octets("recon_priv")
            assert certificates.accept(ctx, authority, secret, cert, r) == case.integer("d"), case
        if "signature" in case:
            signed = case.octets("signature"), case.octets("message")
        else:
            signed = ctx.call("ecdsa_sign", ctx, OUT, key, b"hello", None, 0), b"hello"
        assert certificates.verdict(ctx, authority, cert, *signed) == "OK", case


# MACU and MACV in Zigbee Smart Energy, C.5.3 and C.6.3, as other implementations' tests quote them.
CBKE_TAGS = {
    1: ["b82f1f9774740c32f80fcfc3921b6420", "79d5f2ad1c31d4d1ee7cb719ac683c3c"],
    2: ["bf7e1a26d4ef7038b56813e465a131c9", "c5b432a9995a092f4449f83613930064"],
}


def check_cbke(ctx, case):
    curve, tags = case.curve, [bytes.fromhex(tag) for tag in CBKE_TAGS[case["suite"]]]
    mac_key, key = certificates.block(), certificates.block()
    ctx.call("cbke_derive", ctx, mac_key, key, case.octets("z"))
    assert (mac_key.raw, key.raw) == (case.octets("mac_key"), case.octets("key")), case

    authority = ctx.authority(curve, case.octets("ca_pub"))
    for side, (a, b) in enumerate(["ab", "ba"]):
        d, ephemeral = (ctx.seckey(curve, case.integer(f"{k}_{a}")) for k in ("d", "eph_d"))
        peer = case.octets(f"cert_{b}"), ctx.pubkey(curve, case.octets(f"eph_pub_{b}"))
        own = d, case.octets(f"cert_{a}"), ephemeral
        run = certificates.cbke(ctx, authority, 1 + side, own, peer)
        assert certificates.tag(ctx, run) == tags[side], case
        assert certificates.confirm(ctx, run, tags[1 - side]) == case.octets("key"), case


def test_ecmqv_and_cbke_from_both_sides(ctx, cases):
    for case in cases("ecmqv_gec2", "ecmqv_zigbee_cbke"):
        for own, peer in "ab", "ba":
            secrets = [ctx.seckey(case.curve, case.integer(f"{k}_{own}")) for k in ("d", "eph_d")]
            points = [
                ctx.pubkey(case.curve, case.octets(f"{k}_{peer}")) for k in ("pub", "eph_pub")
            ]
            assert ctx.call("ecmqv", ctx, OUT, *secrets, *points) == case.octets("z"), case
        if "suite" in case:
            check_cbke(ctx, case)
