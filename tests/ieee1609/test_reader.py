"""The reader is strict and bounded."""

from dataclasses import replace

import pytest

from ieee1609.api import room
from model.ieee1609 import (
    P256,
    Fields,
    additions,
    bits,
    choice,
    explicit,
    fixed,
    group,
    header,
    message,
    name,
    octets,
    permission,
    sequence_of,
    ssp_range,
    unsecured,
)

SIGNS = Fields(app=[permission(32)])
HEAD = b"\x00\x03\x01\x80" + bytes(8)
VALUE = choice(1, choice(2, bytes(32)))
NOWHERE = bytes(8)


@pytest.fixture
def read_cert(ctx):
    return lambda encoded: ctx.status("ieee1609_read_cert", room(), encoded)


@pytest.fixture
def read_message(ctx):
    return lambda encoded: ctx.status("ieee1609_read_message", room(), encoded)


def cert(**changes):
    return HEAD + replace(SIGNS, **changes).encode(VALUE)


def place(latitude, longitude):
    return choice(0, fixed(latitude, 4) + fixed(longitude, 4) + bytes(2))


# A certificate that is well formed, and one that differs from it in one way and is not.
MALFORMED = {
    "a long length below 128": (cert(id=b"\x81\x01a"), cert(id=b"\x81\x81\x01a")),
    "a length with a leading zero": (
        cert(id=b"\x81\x81\x80" + bytes(128)),
        cert(id=b"\x81\x82\x00\x80" + bytes(128)),
    ),
    "an indefinite length": (cert(id=b"\x81\x00"), cert(id=b"\x81\x80")),
    "an integer with a leading zero": (cert(), cert(app=[b"\x00\x02\x00\x20"])),
    "an empty integer": (cert(app=[b"\x00\x01\x00"]), cert(app=[b"\x00\x00"])),
    "a repeated plus sign": (
        cert(issue=[b"\x80\x81\x02\x00\x80"]),
        cert(issue=[b"\x80\x81\x02\x00\x7f"]),
    ),
    "a repeated minus sign": (
        cert(issue=[b"\x40\x81\x02\xff\x7f"]),
        cert(issue=[b"\x40\x81\x02\xff\xff"]),
    ),
    "a default length": (cert(issue=[b"\x80\x81\x01\x02"]), cert(issue=[b"\x80\x81\x01\x01"])),
    "a default range": (cert(issue=[b"\x40\x81\x01\x01"]), cert(issue=[b"\x40\x81\x01\x00"])),
    "padding in a preamble": (cert(), cert(app=[b"\x01\x01\x20"])),
    "a tag of another class": (cert(id=b"\x83"), cert(id=b"\x03")),
    "a short alternative": (
        cert(app=[b"\x80\x01\x20\x81\x02\x01a"]),
        cert(app=[b"\x80\x01\x20\x81\x03\x01ab"]),
    ),
    "no extension after all": (cert(extensions=additions(b"")), cert(extensions=additions(None))),
    "an unused bit set": (
        cert(extensions=b"\x02\x06\xc0\x00\x00"),
        cert(extensions=b"\x02\x07\xc0\x00\x00"),
    ),
    "eight unused bits": (
        cert(extensions=b"\x03\x07\x80\x00\x00"),
        cert(extensions=b"\x03\x08\x80\x00\x00"),
    ),
    "no permissions": (cert(app=[], request=[group()]), cert(app=[])),
    "a long name": (cert(id=name("é".encode() * 255)), cert(id=name(b"e" * 256))),
    "a long binary id": (
        cert(id=choice(2, octets(bytes(64)))),
        cert(id=choice(2, octets(bytes(65)))),
    ),
    "an empty binary id": (cert(id=choice(2, octets(b"a"))), cert(id=choice(2, octets(b"")))),
    "a long bitmap": (cert(app=[permission(1, "00" * 31)]), cert(app=[permission(1, "00" * 32)])),
    "an empty mask": (
        cert(issue=[group(ssp_range(1, "00/00"))]),
        cert(issue=[group(ssp_range(1, "00/"))]),
    ),
    "beyond the pole": (cert(region=place(900000001, 0)), cert(region=place(900000002, 0))),
    "beyond the date line": (
        cert(region=place(0, -1799999999)),
        cert(region=place(0, -1800000000)),
    ),
    "a polygon of two corners": (
        cert(region=choice(2, sequence_of([NOWHERE] * 3))),
        cert(region=choice(2, sequence_of([NOWHERE] * 2))),
    ),
    "an eighth unit of time": (
        cert().replace(b"\x84\x00\x18", b"\x86\x00\x18"),
        cert().replace(b"\x84\x00\x18", b"\x87\x00\x18"),
    ),
    "a key that is x alone": (cert(), HEAD + SIGNS.encode(choice(1, choice(0, bytes(32))))),
    "an implicit one with a key": (cert(), HEAD + SIGNS.encode(choice(0, b"\x80" + VALUE[1:]))),
    "an implicit one with a signature": (cert(), b"\x80" + cert()[1:] + b"\x80\x80" + bytes(64)),
    "an implicit root": (cert(), b"\x00\x03\x01\x81\x00" + cert()[12:]),
}


@pytest.mark.parametrize("fault", MALFORMED)
def test_malformed_certificates(read_cert, fault):
    assert tuple(map(read_cert, MALFORMED[fault])) == ("OK", "COER")


def test_other_refusals(read_cert, read_message, car):
    assert read_cert(b"\x00\x02" + cert()[2:]) == "VERSION"
    assert read_cert(b"\x00\x03\x02" + cert()[3:]) == "UNSUPPORTED"
    assert read_cert(cert() + b"\0") == "TRAILING_BYTES"
    assert read_message(b"\x02" + unsecured(b"")[1:]) == "VERSION"
    assert read_message(message(car) + b"\0") == "TRAILING_BYTES"
    assert read_message(message(car, payload=b"\0")) == "COER"
    assert read_message(message(car, r_form=1)) == "COER"
    assert read_message(message(car, header(extensions=additions(b"\x01\x01ab")))) == "COER"
    assert read_message(message(car).replace(b"\x81\x01\x01" + car.cert, b"\x81\x01\x00")) == "COER"


def test_every_prefix_is_cut_short(read_cert, read_message, ca):
    fields = Fields(
        app=[permission(32, "01"), permission(33, opaque="02")],
        issue=[group(ssp_range(32, "01/ff"), ssp_range(33, opaque=["02"]), length=2)],
        id=name(b"all of it"),
        region=place(1, 2),
        encryption_key=(P256, 3),
        extensions=additions(b"\x80"),
    )
    holder = explicit(ca, fields)
    for read, whole in (read_cert, holder.loose), (read_message, message(holder)):
        assert read(whole) == "OK"
        assert {read(whole[:length]) for length in range(len(whole))} == {"TRUNCATED"}


def test_sizes_are_bounded(read_cert, read_message, car):
    def of_size(size):
        padded = cert(extensions=additions(bytes(1000)))
        return cert(extensions=additions(bytes(1000 + size - len(padded))))

    for size, status in (8192, "OK"), (8193, "TOO_LARGE"):
        assert read_cert(of_size(size)) == status
        assert read_message(message(car, certs=[of_size(size)])) == status
    for size, status in (2**20, "OK"), (2**20 + 1, "TOO_LARGE"):
        assert read_message(unsecured(bytes(size - 6))) == status
    for count, status in (8, "OK"), (9, "TOO_LARGE"):
        assert read_message(message(car, certs=[car.cert] * count)) == status
    for psid, status in (2**64 - 1, "OK"), (2**64, "TOO_LARGE"):
        assert read_cert(cert(app=[permission(psid)])) == status


def test_a_huge_count_or_length_is_refused_at_once(read_message):
    assert read_message(b"\x03\x82\x08" + b"\xff" * 8 + bytes(100)) == "TRUNCATED"
    assert read_message(b"\x03\x80\x88" + b"\xff" * 8 + bytes(100)) == "TRUNCATED"


def test_depth_is_bounded(read_message, car):
    nested, statuses = unsecured(b""), []
    for _ in range(4):
        nested = message(car, payload=bits(0, 1, 0) + nested)
        statuses.append(read_message(nested))
    assert statuses == ["OK", "OK", "OK", "TOO_DEEP"]
    assert read_message(b"\x03\x81\x00\x40" * 200_000) == "TOO_DEEP"
