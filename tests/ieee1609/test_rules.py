"""For each rule, a chain or a message that breaks that rule alone, and one that keeps it."""

from dataclasses import replace

import pytest

from cli.running import flip
from ieee1609.api import Receiver
from library.binding import TauecError
from model.ieee1609 import (
    B256,
    B384,
    HOUR,
    NOW,
    P256,
    SECOND,
    START,
    SUITES,
    Fields,
    Holder,
    additions,
    bits,
    choice,
    explicit,
    group,
    header,
    implicit,
    message,
    permission,
    ssp_range,
    unsecured,
)

SIGNS, ISSUES = Fields(app=[permission(32)]), Fields(issue=[group()])
END = (START + 24 * HOUR) * SECOND
NOBODY = bytes(8)


def grants(*groups):
    return Fields(issue=groups)


def only(*ranges, **lengths):
    return grants(group(*ranges, **lengths))


def signs(*permissions):
    return Fields(app=permissions)


BITMAPS, OPAQUES = only(ssp_range(32, "01f0/ff0f")), only(ssp_range(32, opaque=["0a", "0b0c"]))

# The fields of a root, an authority and a signer; the verdict; and which of the three it names.
CHAINS = {
    "everything": (ISSUES, ISSUES, SIGNS, "OK", 2),
    "root may not issue": (SIGNS, ISSUES, SIGNS, "CERT_NOT_AUTHORITY", 1),
    "issuer may not issue": (ISSUES, SIGNS, SIGNS, "CERT_NOT_AUTHORITY", 2),
    "issuer may only request": (ISSUES, Fields(request=[group()]), SIGNS, "CERT_NOT_AUTHORITY", 2),
    "exact lengths": (only(length=2, more=0), only(more=0), SIGNS, "OK", 2),
    "a range of lengths": (only(more=1), ISSUES, SIGNS, "OK", 2),
    "too long for the root": (only(more=0), ISSUES, SIGNS, "CHAIN_LENGTH", 2),
    "too short for the root": (only(length=3), ISSUES, SIGNS, "CHAIN_LENGTH", 2),
    "too short for the issuer": (ISSUES, only(length=2), SIGNS, "CHAIN_LENGTH", 2),
    "a length of zero": (ISSUES, only(length=0), SIGNS, "CHAIN_LENGTH", 1),
    "a negative range": (only(more=-2), ISSUES, SIGNS, "CHAIN_LENGTH", 2),
    "the largest range": (only(more=2**63 - 1), ISSUES, SIGNS, "OK", 2),
    "a second group has the length": (
        grants(group(ssp_range(32), more=0), group(ssp_range(32), length=2)),
        only(ssp_range(32)),
        SIGNS,
        "OK",
        2,
    ),
    "eeType written out": (only(ee_type=0x80), only(ee_type=0xC0), SIGNS, "OK", 2),
    "enrolment only": (ISSUES, only(ee_type=0x40), SIGNS, "CERT_USAGE", 2),
    "PSID not granted": (ISSUES, only(ssp_range(33)), SIGNS, "CERT_PSID", 2),
    "an unused PSID not granted": (
        ISSUES,
        only(ssp_range(32)),
        signs(permission(32), permission(33)),
        "CERT_PSID",
        2,
    ),
    "issuer has a PSID that the root lacks": (
        only(ssp_range(32)),
        only(ssp_range(32), ssp_range(33)),
        SIGNS,
        "CERT_PSID",
        1,
    ),
    "issuer has all under a list": (only(ssp_range(32)), ISSUES, SIGNS, "CERT_PSID", 1),
    "all does not cover a listed PSID": (
        grants(group(), group(ssp_range(32, "01/ff"))),
        ISSUES,
        signs(permission(32, "02")),
        "CERT_SSP",
        2,
    ),
    "bitmap inside": (ISSUES, BITMAPS, signs(permission(32, "0150")), "OK", 2),
    "bitmap sets a fixed bit": (ISSUES, BITMAPS, signs(permission(32, "0151")), "CERT_SSP", 2),
    "bitmap clears a fixed bit": (ISSUES, BITMAPS, signs(permission(32, "0050")), "CERT_SSP", 2),
    "bitmap too short": (ISSUES, BITMAPS, signs(permission(32, "01")), "CERT_SSP", 2),
    "bitmap too long": (ISSUES, BITMAPS, signs(permission(32, "015000")), "CERT_SSP", 2),
    "no SSP under bitmaps": (ISSUES, BITMAPS, SIGNS, "CERT_SSP", 2),
    "opaque under bitmaps": (ISSUES, BITMAPS, signs(permission(32, opaque="0150")), "CERT_SSP", 2),
    "mask and value differ in length": (
        ISSUES,
        only(ssp_range(32, "01/ff00")),
        signs(permission(32, "0100")),
        "CERT_SSP",
        2,
    ),
    "narrower bitmaps": (
        BITMAPS,
        only(ssp_range(32, "0150/ff3f")),
        signs(permission(32, "01d0")),
        "OK",
        2,
    ),
    "wider bitmaps": (
        BITMAPS,
        only(ssp_range(32, "01f0/ff07")),
        signs(permission(32, "0150")),
        "CERT_SSP",
        1,
    ),
    "any SSP under bitmaps": (
        BITMAPS,
        only(ssp_range(32)),
        signs(permission(32, "0150")),
        "CERT_SSP",
        1,
    ),
    "opaque listed": (OPAQUES, OPAQUES, signs(permission(32, opaque="0b0c")), "OK", 2),
    "opaque not listed": (ISSUES, OPAQUES, signs(permission(32, opaque="0b")), "CERT_SSP", 2),
    "more opaques": (
        OPAQUES,
        only(ssp_range(32, opaque=["0a", "0d"])),
        signs(permission(32, opaque="0a")),
        "CERT_SSP",
        1,
    ),
    "no SSP under opaques": (ISSUES, OPAQUES, SIGNS, "CERT_SSP", 2),
    "no SSP under an empty opaque": (ISSUES, only(ssp_range(32, opaque=[""])), SIGNS, "OK", 2),
    "all SSPs written out": (
        ISSUES,
        only(b"\x80\x01\x20\x81"),
        signs(permission(32, "07")),
        "OK",
        2,
    ),
    "an unknown range": (ISSUES, only(b"\x80\x01\x20\x83\x00"), SIGNS, "CERT_SSP", 2),
    "an unknown group": (ISSUES, grants(group(), b"\x00\x82\x00"), SIGNS, "UNSUPPORTED", 2),
    "signer begins early": (ISSUES, ISSUES, replace(SIGNS, start=START - 1), "CERT_PERIOD", 2),
    "signer ends late": (ISSUES, ISSUES, replace(SIGNS, start=START + 1), "CERT_PERIOD", 2),
    "issuer ends late": (ISSUES, replace(ISSUES, hours=25), SIGNS, "CERT_PERIOD", 1),
    "signer lacks the PSID": (ISSUES, ISSUES, signs(permission(33)), "MESSAGE_PSID", 2),
    "signer may only issue": (ISSUES, ISSUES, ISSUES, "MESSAGE_PSID", 2),
    "signer has the PSID twice": (ISSUES, ISSUES, signs(*[permission(32)] * 2), "MESSAGE_PSID", 2),
    "an unknown kind of id": (ISSUES, ISSUES, replace(SIGNS, id=b"\x84\x00"), "UNSUPPORTED", 2),
}


@pytest.mark.parametrize("chain", CHAINS)
def test_chains(ctx, certify, chain):
    *fields, status, named = CHAINS[chain]
    root = explicit(None, fields[0])
    ca = certify(root, fields[1])
    car = certify(ca, fields[2])
    wanted = status, (root, ca, car)[named].id
    receiver = Receiver(ctx, root, ca)
    assert [receiver.judge(message(car)) for _ in range(2)] == [wanted] * 2
    assert Receiver(ctx, root).judge(message(car, certs=[car.cert, ca.cert])) == wanted


def test_times(ctx, root, ca, car):
    receiver, start = Receiver(ctx, root, ca), START * SECOND
    for generated, expires, now, status in [
        (start, None, start, "OK"),
        (END - 1, None, END - 1, "OK"),
        (None, None, NOW, "OK"),
        (NOW, NOW + 1, END - 1, "OK"),  # whether it is stale is for the caller to say
        (start - 1, None, NOW, "MESSAGE_TIME"),
        (END, None, NOW, "MESSAGE_TIME"),
        (NOW, None, start - 1, "CERT_NOT_YET_VALID"),
        (NOW, None, END, "CERT_EXPIRED"),
        (None, None, END, "CERT_EXPIRED"),
        (NOW, NOW, NOW, "MESSAGE_EXPIRY"),
    ]:
        signed = message(car, header(32, generated, expires))
        assert receiver.statuses(signed, now=now) == [status]


@pytest.mark.parametrize("lower", SUITES)
@pytest.mark.parametrize("upper", SUITES)
def test_every_pair_of_curves_in_every_form(ctx, upper, lower):
    root = explicit(None, replace(ISSUES, encryption_key=(B256, 5)), upper)
    ca = explicit(root, replace(ISSUES, encryption_key=(P256, 7)), lower)
    cars = [explicit(ca, SIGNS, upper)] + [implicit(ca, SIGNS)] * (lower.field_bytes == 32)
    for car in cars:
        for r_form in 0, 2, 3, 4:
            assert Receiver(ctx, root, ca).judge(message(car, r_form=r_form)) == ("OK", car.id)
        receiver = Receiver(ctx, replace(root, cert=root.loose))
        assert receiver.judge(message(car, certs=[car.loose, ca.loose])) == ("OK", car.id)
        assert receiver.judge(message(car, certs=[])) == ("OK", car.id)


def test_a_missing_or_untrusted_certificate_is_named(ctx, root, ca, car):
    other = explicit(None, ISSUES)
    assert Receiver(ctx, root, ca).judge(message(car, certs=[])) == ("SIGNER_UNKNOWN", car.id)
    assert Receiver(ctx, root).judge(message(car)) == ("ISSUER_UNKNOWN", ca.id)
    assert Receiver(ctx, other, ca).judge(message(car)) == ("ISSUER_UNKNOWN", root.id)
    assert Receiver(ctx, other, root, ca).judge(message(car)) == ("CERT_UNTRUSTED", root.id)
    whole = message(car, certs=[car.cert, ca.cert, root.cert])
    assert Receiver(ctx, other).judge(whole) == ("CERT_UNTRUSTED", root.id)


def test_any_certificate_may_be_trusted(ctx, root, ca, car):
    assert Receiver(ctx, ca).judge(message(car)) == ("OK", car.id)
    receiver, key = Receiver(ctx, root), P256.encode(P256.public_key(car.d))
    receiver.trust(car.cert, ctx.pubkey(P256, key))
    assert receiver.judge(message(car, certs=[])) == ("OK", car.id)
    with pytest.raises(TauecError, match="KEY_MISMATCH"):
        receiver.trust(ca.cert, ctx.pubkey(P256, key))
    assert receiver.judge(message(implicit(ca, SIGNS))) == ("ISSUER_UNKNOWN", ca.id)


def test_a_forged_link(ctx, root, ca, certify):
    """An impostor has an issuer's certificate, but not its key."""
    forged = certify(replace(ca, d=99), SIGNS)
    status = "CERT_SIGNATURE" if certify is explicit else "SIGNATURE_INVALID"
    assert Receiver(ctx, root, ca).judge(message(forged)) == (status, forged.id)

    forged = certify(replace(root, d=99), ISSUES)
    below = explicit(forged, SIGNS)
    named = forged if certify is explicit else below
    assert Receiver(ctx, root, forged).judge(message(below)) == ("CERT_SIGNATURE", named.id)


def test_no_changed_byte_passes(ctx, root, ca, car):
    good = message(car)
    receiver = Receiver(ctx, root, ca)
    changed = [flip(good, at) for at in range(len(good))]
    assert "OK" not in receiver.statuses(*changed)
    assert receiver.statuses(good) == ["OK"]
    assert "OK" not in receiver.statuses(*changed)


def test_a_chain_has_at_most_eight_certificates(ctx, root, certify):
    chain = [root]
    for _ in range(8):
        chain.append(certify(chain[-1], replace(ISSUES, app=SIGNS.app)))
    for order in (7, 8), (8, 7):
        receiver = Receiver(ctx, *chain)
        verdicts = {n: receiver.statuses(message(chain[n]))[0] for n in order}
        assert verdicts == {7: "OK", 8: "CHAIN_LENGTH"}


def test_algorithms_must_be_those_of_the_key(ctx, root, ca):
    car, receiver = explicit(ca, SIGNS), Receiver(ctx, root, ca)
    good = message(car)
    other_curve = replace(car, cert=flip(car.cert, -66))
    other_hash = replace(car, cert=car.cert[:3] + b"\x82\x08" + car.cert[4:])
    for wrong in flip(good, 2), flip(good, -66), message(other_curve), message(other_hash):
        assert receiver.statuses(wrong) == ["ALGORITHM_MISMATCH"]

    large = explicit(root, ISSUES, B384)
    under_large = Holder(P256, 1, b"\x00\x03\x01" + large.as_issuer() + implicit(ca, SIGNS).tbs)
    assert Receiver(ctx, root, large).judge(message(under_large)) == ("CERT_SUITE", under_large.id)


def test_points_are_validated(ctx, root, ca, car):
    y_at = -1 if car.r else -99
    off_curve = message(car, certs=[flip(car.loose, y_at - 8)])
    assert Receiver(ctx, root, ca, car).statuses(off_curve) == ["POINT_NOT_ON_CURVE"]

    no_y = P256.encode_element(next(x for x in range(9) if P256.lift(x) is None))
    bad = replace(car, cert=car.cert.replace(car.tbs[-32:], no_y))
    assert Receiver(ctx, root, ca).judge(message(bad)) == ("POINT_NOT_ON_CURVE", bad.id)


def test_what_is_not_an_applications_signed_message(ctx, root, ca, car):
    good = message(car, certs=[])
    for wrong, status in [
        (unsecured(b"trust me"), "MESSAGE_TYPE"),
        (message(Holder(P256, 5)), "MESSAGE_TYPE"),
        (message(car, header(extensions=additions(None, None, b"\x01"))), "UNSUPPORTED"),
        (message(car, payload=bits(True) + additions(b"")), "UNSUPPORTED"),
        (message(car, payload=bits(0, 0, 1) + choice(2, bytes(32), root=1)), "UNSUPPORTED"),
        (good[:-75] + choice(3, b"", root=3) + good[-66:], "UNSUPPORTED"),
    ]:
        assert Receiver(ctx, root, ca).judge(wrong) == (status, NOBODY)
    for sm2 in good[:2] + b"\x02" + good[3:], good[:-66] + choice(4, bytes(64), root=2):
        assert Receiver(ctx, root, ca, car).judge(sm2) == ("UNSUPPORTED", car.id)


def test_extensions_are_signed_and_passed_over(ctx, root, certify):
    flags_and_more = additions(b"\x80", None, None, None, b"later", *[None] * 5, bytes(200))
    ca = certify(root, replace(ISSUES, extensions=flags_and_more))
    car = certify(ca, replace(SIGNS, extensions=flags_and_more, region=choice(9, b"moon", root=4)))
    extended = header(extensions=additions(b"\x01\x01abc", ca.cert, None, b"\x01\x00", b"later"))
    signed = message(car, extended, certs=[car.loose, ca.loose])
    assert Receiver(ctx, root).judge(signed) == ("OK", car.id)
    for changed in signed.replace(b"later", b"Later", 1), signed.replace(b"moon", b"mars"):
        assert Receiver(ctx, root).statuses(changed) != ["OK"]
