"""tauec zigbee: install codes, and the steps of key establishment."""

import binascii
from pathlib import Path

import pytest

from cli.running import SAVED_AS, flip, read, write
from model import zigbee

# The example of Zigbee's Base Device Behavior specification.
CODE = "83FE D340 7A93 9723 A5C6 39B2 6916 D505 C3B5"
LINK_KEY = b"66b6900981e1ee3ca4206b6b861c02bb\n"

ADDRESSES = {"meter": "00" * 7 + "01", "hub": "00" * 7 + "02"}
SIDES = {"meter": ("initiator", "hub"), "hub": ("responder", "meter")}


def with_crc(code):
    """X-25's CRC is XMODEM's with every bit reflected, and all ones at both ends."""
    reflected = bytes(int(f"{byte:08b}"[::-1], 2) for byte in code)
    crc = int(f"{binascii.crc_hqx(reflected, 0xFFFF):016b}"[::-1], 2) ^ 0xFFFF
    return code + crc.to_bytes(2, "little")


def unhex(name):
    return bytes.fromhex(read(name).decode())


@pytest.mark.parametrize("how", SAVED_AS)
def test_an_install_code_as_people_save_it(tauec, how):
    for text in (CODE, f"Z:02ABCD0000000001$I:{CODE.replace(' ', '')}%G$M:maker"):
        assert tauec("zigbee install-code", input=SAVED_AS[how](f"{text}\n".encode())) == LINK_KEY


@pytest.mark.parametrize("size", [6, 8, 12, 16])
def test_each_length_of_install_code(tauec, size):
    code = with_crc(bytes(range(200, 200 + size)))
    tauec(f"zigbee install-code --code {code.hex('-')} --out key --out-encoding binary")
    assert read("key") == zigbee.mmo(code) and Path("key").stat().st_mode & 0o077 == 0
    assert tauec("zigbee install-code --out-encoding binary", input=code) == read("key")


def test_a_bad_install_code_is_refused_with_the_cause(tauec):
    line = "zigbee install-code --out key --code"
    assert "does not end in its CRC" in tauec.refuses(line, CODE.replace("7A", "7B"))
    assert "16 bytes in hex" in tauec.fails(line, CODE[:-5])
    assert "is not hex" in tauec.fails(line, CODE.replace("0", "O"))
    assert "is empty" in tauec.fails(line, "")
    assert "exclude each other" in tauec.fails(line, CODE, "--in", "code")


def certify(tauec, curve, name, options=""):
    tauec(f"cert request --scheme zigbee --curve {curve} --secret {name}.u --out req --force")
    tauec(
        f"cert issue --scheme zigbee --ca-key {curve}.pem --request req --out resp {options}"
        f" --subject {ADDRESSES[name]} --issuer {'11' * 8}"
    )
    tauec(
        f"cert accept --scheme zigbee --ca {curve}.pem --secret {name}.u --response resp"
        f" --key-out {name}.key --out {name}.cert --force"
    )


def options(name, curve="sect283k1"):
    role, peer = SIDES[name]
    return (
        f"--role {role} --ca {curve}.pem --key {name}.key --cert {name}.cert --secret {name}.secret"
        f" --peer-cert {peer}.cert --peer-ephemeral {peer}.ephemeral"
    )


def exchange_tags(tauec, curve):
    tauec(f"keygen --curve {curve} --out {curve}.pem")
    for name in SIDES:
        certify(tauec, curve, name)
        tauec(f"zigbee start --cert {name}.cert --secret {name}.secret --out {name}.ephemeral")
    for name in SIDES:
        tauec(f"zigbee tag {options(name, curve)} --out {name}.tag")


@pytest.mark.parametrize("curve", ["sect163k1", "sect283k1"])
def test_both_sides_get_the_same_link_key(tauec, curve):
    exchange_tags(tauec, curve)
    for name, (_, peer) in SIDES.items():
        line = f"zigbee confirm {options(name, curve)} --subject {ADDRESSES[peer]}"
        tauec(f"{line} --peer-tag {peer}.tag --out {name}.link")
    assert unhex("meter.link") == unhex("hub.link") and len(unhex("hub.link")) == 16
    assert Path("hub.link").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("suite", zigbee.SUITES, ids=lambda suite: suite.curve.name)
def test_the_standards_own_example(tauec, published, suite):
    (case,) = (c for c in published("ecmqv_zigbee_cbke") if c["suite"] == suite.number)
    write("sect283k1.pem", case["ca_pub"])
    for name, side in (("meter", "a"), ("hub", "b")):
        for suffix, field in {"key": "d", "cert": "cert", "secret": "eph_d"}.items():
            write(f"{name}.{suffix}", case[f"{field}_{side}"])
        write(f"{name}.ephemeral", case[f"eph_pub_{side}"])
    tauec(f"zigbee tag {options('meter')} --out meter.tag")
    tauec(f"zigbee confirm {options('hub')} --peer-tag meter.tag --out link")
    parties = [
        (suite.decode(unhex(f"{name}.cert"))["subject"], unhex(f"{name}.ephemeral"))
        for name in SIDES
    ]
    assert unhex("meter.tag") == zigbee.tags(case.octets("mac_key"), *parties)[0]
    assert unhex("link") == case.octets("key")


def test_no_key_is_written_unless_all_is_right(tauec):
    exchange_tags(tauec, "sect283k1")
    good = f"zigbee confirm {options('hub')} --peer-tag meter.tag --out link"
    write("flipped", flip(unhex("meter.tag"), 15))
    write("short", unhex("meter.tag")[1:].hex())
    write("other.cert", flip(unhex("meter.cert"), 1))
    write("suite1.cert", bytes(48).hex())
    for old, new, status, cause in [
        ("meter.tag", "flipped", 1, "does not confirm"),
        ("meter.tag", "hub.tag", 1, "does not confirm"),
        ("responder", "initiator", 1, "roles differ"),
        ("meter.cert", "other.cert", 1, "does not confirm"),
        ("meter.cert", "suite1.cert", 1, "another suite"),
        ("--out", f"--subject {ADDRESSES['hub']} --out", 1, "another device"),
        ("meter.tag", "short", 2, "15 bytes in hex, but a tag has 16"),
        ("meter.ephemeral", "short", 2, "a point on sect283k1"),
        ("hub.key", "meter.key", 2, "is not the key of hub.cert"),
        ("responder", "server", 2, "use initiator or responder"),
    ]:
        assert cause in tauec.fails(good.replace(old, new), status=status)
    certify(tauec, "sect283k1", "meter", "--key-usage 80")
    assert "does not allow key agreement" in tauec.refuses(good)
