"""What a receiver learns, forgets, revokes and hands back."""

import random
from ctypes import c_uint64
from dataclasses import replace

import pytest

from cli.running import flip
from ieee1609.api import Circle, Receiver
from model import ecdsa
from model.ieee1609 import (
    B256,
    B384,
    NOW,
    P256,
    PAYLOAD,
    SECOND,
    START,
    Fields,
    bits,
    choice,
    explicit,
    fixed,
    group,
    hash_of,
    header,
    implicit,
    linkage,
    linkage_value,
    message,
    permission,
    signature,
    unsecured,
)

SIGNS, ISSUES = Fields(app=[permission(32)]), Fields(issue=[group()])


def by_digest(car):
    return message(car, certs=[])


def test_a_signer_is_learnt_only_from_an_accepted_message(ctx, root, ca, car):
    receiver = Receiver(ctx, root)
    chain = [car.cert, ca.cert]
    for refused in flip(message(car, certs=chain), -1), message(car, header(33), certs=chain):
        assert receiver.statuses(refused) != ["OK"]
        assert receiver.statuses(by_digest(car)) == ["SIGNER_UNKNOWN"]
        assert receiver.statuses(message(car)) == ["ISSUER_UNKNOWN"]
    assert receiver.statuses(message(car, certs=chain)) == ["OK"]
    for _ in range(2):
        assert receiver.statuses(by_digest(car), flip(by_digest(car), -1)) == [
            "OK",
            "SIGNATURE_INVALID",
        ]
    assert receiver.statuses(message(implicit(ca, SIGNS))) == ["OK"]


def test_a_stowaway_is_not_learnt(ctx, root, ca, car):
    other, receiver = implicit(ca, SIGNS), Receiver(ctx, root, ca)
    assert receiver.statuses(message(car, certs=[car.cert, other.cert])) == ["OK"]
    assert receiver.statuses(by_digest(other)) == ["SIGNER_UNKNOWN"]


def test_a_signer_is_known_later_in_the_same_burst(ctx, root, ca, car):
    burst = by_digest(car), message(car), by_digest(car), message(car)
    assert Receiver(ctx, root, ca).statuses(*burst) == ["SIGNER_UNKNOWN", "OK", "OK", "OK"]


def test_a_forged_certificate_stays_refused_within_a_burst(ctx, root, ca):
    forged = explicit(replace(ca, d=99), replace(SIGNS, issue=ISSUES.issue))
    burst = message(forged), by_digest(forged), message(implicit(forged, SIGNS))
    assert Receiver(ctx, root, ca).statuses(*burst) == ["CERT_SIGNATURE"] * 3


def test_the_longest_silent_signer_is_forgotten(ctx, root, ca, certify):
    a, b, c, d = cars = [certify(ca, SIGNS) for _ in range(4)]
    receiver = Receiver(ctx, root, ca, capacity=3)
    for signed in message(a), message(b), message(c), by_digest(a), flip(by_digest(b), -1):
        receiver.statuses(signed)
    assert receiver.statuses(message(d)) == ["OK"]
    assert receiver.statuses(*map(by_digest, cars)) == ["OK", "SIGNER_UNKNOWN", "OK", "OK"]


def test_what_the_user_gave_is_never_forgotten(ctx, root, ca, car):
    other, receiver = implicit(ca, SIGNS), Receiver(ctx, root, car, ca, capacity=0)
    assert receiver.statuses(message(other), by_digest(car)) == ["OK", "OK"]
    assert receiver.statuses(by_digest(other), by_digest(car)) == ["SIGNER_UNKNOWN", "OK"]


def test_an_issuer_may_arrive_late(ctx, root, ca, car):
    receiver = Receiver(ctx, root, car)
    assert receiver.judge(by_digest(car)) == ("ISSUER_UNKNOWN", ca.id)
    receiver.add(ca.cert)
    assert receiver.judge(by_digest(car)) == ("OK", car.id)


@pytest.mark.parametrize("capacity", [0, 5, 1000])
def test_a_long_mixed_burst_has_the_verdicts_of_its_messages(ctx, root, ca, capacity):
    brainpool = explicit(root, ISSUES, B256)
    cars = [how(by, SIGNS) for how in (implicit, explicit) for by in (ca, brainpool) * 20]
    cases = []
    for car in [*cars, explicit(ca, SIGNS, B384)]:
        good = message(car, certs=[car.cert, brainpool.cert])
        cases += [(good, "OK"), (flip(good, -1), "SIGNATURE_INVALID"), (good[:-1], "TRUNCATED")]
    burst = random.Random(1).choices(cases, k=700)
    receiver = Receiver(ctx, root, ca, capacity=capacity)
    for _ in range(2):
        assert receiver.statuses(*(m for m, _ in burst)) == [status for _, status in burst]


def test_what_a_verdict_hands_back(ctx, root, certify):
    def circle(radius):
        return choice(0, fixed(-338_000_000, 4) + fixed(1_512_000_000, 4) + fixed(radius, 2))

    ca = certify(root, replace(ISSUES, region=circle(9000)))
    place = fixed(-338_000_001, 4) + fixed(1_512_000_002, 4) + fixed(4200, 2)
    fields = Fields(app=[permission(32), permission(36, "01fffc")])
    for region, radius in (b"", 9000), (circle(50), 50):
        car = certify(ca, replace(fields, region=region))
        signed = message(car, header(36, NOW - 5, NOW + 7, [place, b"", b"", b""]))
        (verdict,) = Receiver(ctx, root, ca, capacity=0).verdicts([signed])
        got, inside = verdict.header, Circle.from_address(verdict.region)
        assert bytes(verdict.payload.data) == PAYLOAD and not verdict.payload.nested
        assert (got.psid, got.generation_time, got.expiry_time) == (36, NOW - 5, NOW + 7)
        assert (*got.has, *got.location, got.elevation) == (1, 1, 1, -338000001, 1512000002, 4200)
        assert bytes(verdict.permission.ssp).hex() == "01fffc"
        assert (inside.type, *inside.centre, inside.radius) == (1, -338000000, 1512000000, radius)


def test_other_payloads(ctx, root, ca, car):
    inner, receiver = message(car), Receiver(ctx, root, ca)
    burst = [
        message(car, payload=bits(0, 1, 0) + inner),
        message(car, payload=bits(0, 0, 1) + choice(0, b"h" * 32)),
        message(car, payload=bits(0, 1, 1) + unsecured(b"") + choice(1, b"H" * 48, root=1)),
    ]
    got = [verdict.payload for verdict in receiver.verdicts(burst)]
    assert [(bytes(p.data), bool(p.data.data), p.nested, bytes(p.external_hash)) for p in got] == [
        (inner, True, True, b""),
        (b"", False, False, b"h" * 32),
        (b"", True, False, b"H" * 48),
    ]


@pytest.mark.parametrize("length", [8, 10])
@pytest.mark.parametrize("which", range(3))
def test_revocation_by_digest_reaches_what_was_learnt(ctx, root, ca, car, which, length):
    revoked, receiver = (root, ca, car)[which], Receiver(ctx, root, ca)
    for number in range(100):
        receiver.revoke(hash_of(P256, bytes([number]))[-length:])
    assert receiver.statuses(message(car)) == ["OK"]
    receiver.revoke(hash_of(P256, revoked.cert)[-length:])
    for signed in by_digest(car), message(car, certs=[car.loose]):
        assert receiver.judge(signed) == ("CERT_REVOKED", revoked.id)
    sibling = message(implicit(ca, SIGNS))
    assert receiver.statuses(sibling) == ["OK" if revoked is car else "CERT_REVOKED"]


@pytest.mark.parametrize("upper", [P256, B384])
def test_a_holder_cannot_shed_a_revocation_by_rewriting_the_certificate(ctx, upper):
    root = explicit(None, ISSUES, upper)
    car = explicit(root, SIGNS)
    r, s = root.sign(car.tbs)
    forms = [
        replace(car, cert=b"\x80\x03\x00" + issuer + car.tbs + signature(upper, r_and_s))
        for issuer in {root.as_issuer(), choice(0, root.id)}
        for r_and_s in (ecdsa.Signature(r, s), ecdsa.Signature(r, upper.n - s))
    ]
    burst = [message(form) for form in forms]
    for form in forms:
        receiver = Receiver(ctx, root)
        assert set(receiver.statuses(*burst)) == {"OK"}
        receiver.revoke(form.id)
        assert set(receiver.statuses(*burst)) == {"CERT_REVOKED"}


def test_revocation_by_linkage_seed(ctx, root, ca):
    ids, seeds = [b"la", b"LA"], [b"the first seed..", b"the second seed."]

    def pseudonym(period, j, own_seeds=seeds):
        value = linkage_value(ids, own_seeds, max(0, period - 100), j)
        return message(implicit(ca, replace(SIGNS, id=linkage(period, value))))

    revoked = [pseudonym(*at) for at in [(100, 0), (100, 40), (104, 31), (100, 32), (109, 1)]]
    spared = [
        pseudonym(99, 1),
        pseudonym(110, 1),
        pseudonym(100, 41),
        pseudonym(100, 1, seeds[::-1]),
    ]
    receiver = Receiver(ctx, root, ca)
    receiver.revoke_linkage(range(65536), 20, bytes(36))
    assert set(receiver.statuses(*revoked, *spared)) == {"OK"}
    receiver.revoke_linkage(range(100, 110), 40, b"".join(ids + seeds))
    assert receiver.statuses(*revoked, *spared) == ["CERT_REVOKED"] * 5 + ["OK"] * 4


def test_the_linkage_values_that_camp_published(ctx, root, ca):
    receiver = Receiver(ctx, root, ca)
    seeds = "4840ed221502d9ab6786bf68fba9f210 6b71a7eb5755f16e89981d2189a6daea"
    receiver.revoke_linkage(range(2), 20, bytes.fromhex("8e09 59ce" + seeds))
    for period, value in enumerate(["688acf70e25ec01f32", "38479fda0b161a5357"]):
        car = implicit(ca, replace(SIGNS, id=linkage(period, bytes.fromhex(value))))
        assert receiver.judge(message(car)) == ("CERT_REVOKED", car.id)


def test_time_counts_leap_seconds(ctx):
    def convert(direction, seconds):
        return ctx.get(c_uint64, f"ieee1609_time_{direction}_unix", c_uint64(seconds * SECOND))

    epoch, new_year_2006, new_year_2017 = 1072915200, 1136073600, 1483228800
    for unix, time in [
        (epoch, 0),
        (new_year_2006 - 1, new_year_2006 - epoch - 1),
        (new_year_2006, new_year_2006 - epoch + 1),
        (new_year_2017 - 1, new_year_2017 - epoch + 3),
        (new_year_2017, new_year_2017 - epoch + 5),
        (1767225600, START),
    ]:
        assert (convert("from", unix), convert("to", time)) == (time * SECOND, unix * SECOND)
    assert convert("from", epoch - 1) == 0
    assert convert("to", new_year_2017 - epoch + 4) == (new_year_2017 - 1) * SECOND
