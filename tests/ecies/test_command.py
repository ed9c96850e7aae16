"""tauec encrypt and tauec decrypt."""

import base64
import os
import random
import resource
import shlex
import subprocess
from pathlib import Path

import pytest

from cli.running import MESSAGE, SAVED_AS, flip, read, write
from ecies.api import PROFILES, curve_for, flags

pytestmark = pytest.mark.usefixtures("keys")

ENCRYPT, DECRYPT = "encrypt --key pub.pem", "decrypt --key key.pem"
LONG = random.Random(0).randbytes(3 << 20)  # too long to wait in memory


@pytest.mark.parametrize("profile", PROFILES)
def test_every_profile_through_files(tauec, profile):
    options = flags({"profile": profile} | PROFILES[profile])
    tauec(
        f"keygen --curve {curve_for(profile, 'sect283k1')} --out key.pem --pub-out pub.pem --force"
    )
    write("message", MESSAGE[:16])
    tauec(f"{ENCRYPT} --in message --out cryptogram", *options)
    tauec(f"{DECRYPT} --in cryptogram --out again", *options)
    assert read("again") == MESSAGE[:16]


def test_an_empty_message(tauec):
    tauec(f"{DECRYPT} --out again", input=tauec(ENCRYPT))
    assert read("again") == b""
    assert "is empty" in tauec.refuses(DECRYPT)


@pytest.mark.parametrize("profile", ["ieee1363a", "eciespy", "bc-xor", "eth-crypto"])
def test_long_messages_through_pipes_leave_no_temporary_file(tauec, profile, monkeypatch):
    Path("spool").mkdir()
    monkeypatch.setenv("TMPDIR", "spool")
    cryptogram = tauec(f"{ENCRYPT} --profile {profile}", input=LONG)
    assert tauec(f"{DECRYPT} --profile {profile}", input=cryptogram) == LONG
    tauec.refuses(f"{DECRYPT} --profile {profile}", input=flip(cryptogram, -1))
    assert not list(Path("spool").iterdir())


def test_memory_does_not_grow_with_the_message(tauec):
    size, program = 48 << 20, shlex.quote(str(tauec.path))
    if b"__asan_init" in tauec.path.read_bytes():
        pytest.skip("AddressSanitizer cannot run within a limit on memory")
    done = subprocess.run(
        f"head -c {size} /dev/zero | {program} {ENCRYPT} | {program} {DECRYPT} | wc -c",
        shell=True,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (16 << 20, 16 << 20)),
    )
    assert int(done.stdout) == size, done.stderr


def test_only_long_cryptograms_need_a_temporary_folder(tauec, monkeypatch):
    monkeypatch.setenv("TMPDIR", "absent")
    assert tauec(DECRYPT, input=tauec(ENCRYPT, input=MESSAGE)) == MESSAGE
    write("cryptogram", tauec(ENCRYPT, input=LONG))
    assert "TMPDIR" in tauec.fails(f"{DECRYPT} --in cryptogram --out again")


@pytest.mark.parametrize(
    ("encoding", "decode"), [("hex", bytes.fromhex), ("base64", base64.b64decode)]
)
def test_cryptograms_as_text(tauec, encoding, decode):
    text = tauec(f"{ENCRYPT} --encoding {encoding}", input=MESSAGE)
    assert tauec(DECRYPT, input=decode(text.decode())) == MESSAGE
    wrapped = b"".join(text[at : at + 64] + b"\n" for at in range(0, len(text), 64))
    for save in SAVED_AS.values():
        assert tauec(f"{DECRYPT} --encoding {encoding}", input=save(wrapped)) == MESSAGE
    assert "--encoding" in tauec.refuses(DECRYPT, input=text)


@pytest.mark.parametrize("profile", ["ieee1363a", "eth-crypto"])
def test_the_hint_about_encoding_is_given_only_where_it_helps(tauec, profile):
    line, text = (
        f"{DECRYPT} --profile {profile}",
        tauec(f"{ENCRYPT} --profile {profile} --encoding hex"),
    )
    assert "--encoding" in tauec.refuses(line, input=text)
    assert "--encoding" not in tauec.refuses(f"{line} --encoding hex", input=text.hex().encode())
    assert "--encoding" not in tauec.refuses(line, input=b"A" + bytes.fromhex(text.decode())[1:-1])


def test_a_wrong_or_missing_prefix_is_named(tauec):
    cryptogram = tauec(f"{ENCRYPT} --profile tink --prefix 01aabbccdd", input=MESSAGE)
    line = f"{DECRYPT} --profile tink"
    assert tauec(line, input=cryptogram[5:]) == MESSAGE
    assert "try --prefix 01aabbccdd" in tauec.refuses(line, input=cryptogram)
    assert "the bytes of --prefix" in tauec.refuses(f"{line} --prefix 01aabbccde", input=cryptogram)


def test_a_refusal_writes_nothing_and_keeps_the_old_file(tauec):
    cryptogram = tauec(ENCRYPT, input=MESSAGE)
    write("old", "keep me")
    for out in "old", "new", "-":
        for bad in flip(cryptogram, 5), flip(cryptogram, 80), cryptogram[:-1], b"":
            tauec.refuses(f"{DECRYPT} --out {out}", input=bad)
        tauec.refuses(f"decrypt --key other.pem --out {out}", input=cryptogram)
        tauec.refuses(f"{DECRYPT} --mac-info 00 --out {out}", input=cryptogram)


def test_bad_padding_and_a_bad_tag_say_the_same(tauec):
    bad_padding = tauec(f"{ENCRYPT} --padding none", input=bytes(32))
    bad_tag = flip(tauec(ENCRYPT, input=MESSAGE), -1)
    assert tauec.refuses(DECRYPT, input=bad_padding) == tauec.refuses(DECRYPT, input=bad_tag)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--profile bc-aes-cbc", "--iv: a required option"),
        ("--profile bc-aes-cbc --iv 0011", "length"),
        ("--profile bouncy", "bc-xor"),
        ("--profile eciespy --kdf-info 00", "--kdf-info: the profile does not use"),
        ("--profile hpke", "needs a key on P-256, P-384 or P-521"),
        ("--profile eth-crypto --hash SHA256", "longer than the profile's one digest"),
        ("--prefix " + "00" * 65, "at most 64 bytes"),
        ("--mac-info label", "not valid hex"),
        ("--cipher MISTY1-CBC", "--cipher MISTY1-CBC: no loaded OpenSSL provider"),
        ("--hash RIPEMD-128", "--hash RIPEMD-128: no loaded OpenSSL provider"),
        ("--cipher xor", "--allow-malleable yes"),
        ("--provider absent", "cannot load"),
    ],
)
def test_bad_options(tauec, options, words):
    for command in ENCRYPT, DECRYPT:
        assert words in tauec.fails(f"{command} {options} --out new", input=MESSAGE)


@pytest.mark.parametrize("profile", ["javacard", "ieee1609"])
def test_a_refused_length_writes_no_part_of_a_cryptogram(tauec, profile):
    assert "length" in tauec.fails(f"{ENCRYPT} --profile {profile}", input=bytes(17))


def test_keys_that_cannot_serve(tauec):
    assert "private" in tauec.fails("decrypt --key pub.pem")
    write("oakley", "01" * 20)
    assert "Oakley" in tauec.fails("decrypt --key oakley --curve Oakley-EC2N-3")


@pytest.mark.parametrize(
    "options",
    [
        "--cipher SEED-CBC --hash WHIRLPOOL",
        "--cipher CAST5-CBC --hash RIPEMD-160",
        "--cipher CAST5-CBC --cipher-key-length 10 --mac cmac --mac-cipher SEED-CBC",
    ],
)
def test_algorithms_of_the_legacy_provider(tauec, openssl, options, monkeypatch):
    if openssl.run("list -providers -provider legacy").returncode != 0:
        pytest.skip("this OpenSSL has no legacy provider")
    monkeypatch.setenv("OPENSSL_CONF", os.devnull)
    assert "--provider legacy" in tauec.fails(f"{ENCRYPT} {options}")
    cryptogram = tauec(f"{ENCRYPT} {options} --provider legacy", input=MESSAGE)
    assert tauec(f"{DECRYPT} {options} --provider legacy", input=cryptogram) == MESSAGE
