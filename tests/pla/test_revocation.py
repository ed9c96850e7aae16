"""Lists of revoked certificates, whole and broken."""

import pytest

from cli.running import PEM_SAVED_AS, Command, read, write
from pla.captures import pcap, records_of
from pla.packets import udp
from pla.running import NOW, VERIFY, at_once
from pla.wire import START, Authority, Sender, pem

REVOKED = "--revoked revoked.pem"


@pytest.fixture(scope="module")
def three(default_sender):
    """Certificates that differ only in their periods."""
    return [Sender(default_sender.authority, not_after=START + 1000 + i) for i in range(3)]


@pytest.fixture(scope="module")
def records(three):
    return at_once(each.sign(udp(), NOW, 0) for each in three)


@pytest.mark.parametrize("form", ["clean", *PEM_SAVED_AS])
def test_a_certificate_and_a_response_however_saved(pla, three, records, form):
    text = three[0].certificate_pem() + b"# stolen in May\n" + three[2].response_pem()
    write("revoked.pem", PEM_SAVED_AS.get(form, bytes)(text))
    assert pla.verdicts(records, REVOKED) == ["revoked", "accepted", "revoked"]


def test_several_lists_and_other_authorities(pla, three, records):
    foreign = Sender(Authority("prime256v1")).certificate_pem()
    write("revoked.pem", foreign + three[1].certificate_pem() * 2)
    write("more.pem", three[2].certificate_pem())
    found = pla.verify(pcap(records), f"{REVOKED} --revoked more.pem")
    assert found == {"accepted": 1, "revoked": 2}


@pytest.mark.parametrize("text", ["", "\r\n", "\ufeff# none so far\n\n  # -----\n"])
def test_an_empty_list(pla, records, text):
    write("revoked.pem", text)
    assert pla.verify(pcap(records), REVOKED) == {"accepted": 3}


@pytest.mark.parametrize("form", ["crlf", "powershell"])
def test_every_entry_of_a_long_list_counts(pla, tauec, bin_dir, form):
    tauec("keygen --curve sect163k1 --out many.pem")
    traffic = Command(bin_dir / "pla-traffic")
    capture = traffic("many.pem signed 2000 2000 all.pem")
    entries = read("all.pem").split(b"-----BEGIN")[1:]
    write("revoked.pem", PEM_SAVED_AS[form](b"-----BEGIN".join([b"", *entries[3:]])))
    found = pla.verify(capture, f"--ca many.pem {REVOKED} --threads 2 --out ok.pcap")
    assert found == {"accepted": 3, "revoked": 1997}
    assert records_of(read("ok.pcap")) == records_of(capture)[:3]


DAMAGE = {
    "no BEGIN": lambda block: block.split(b"\n", 1)[1],
    "no END": lambda block: block[: block.index(b"-----END")],
    "cut in the body": lambda block: block[:70],
    "cut in the END": lambda block: block[:-4],
    "long dashes": lambda block: block.replace(b"-----", "—–".encode()),
    "commented out": lambda block: b"# " + block.replace(b"\n", b"\n# "),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("last", [False, True])
def test_no_damaged_entry_is_passed_over(pla, tauec, three, damage, last):
    first, second, third = (each.certificate_pem() for each in three)
    write("revoked.pem", first + DAMAGE[damage](second) + (b"" if last else b"\n" + third))
    assert "revoked.pem, entry 2: the PEM block is damaged" in tauec.fails(f"{VERIFY} {REVOKED}")


def test_what_is_no_list_is_refused(pla, tauec, sender):
    certificate = sender.certificate_der()
    named = certificate.replace(b"\xff\x01\x20", b"abc")
    for content, words in [
        (certificate, "has no PEM block"),
        (b"2001:db8:1::2\n", "has no PEM block"),
        (pem("PUBLIC KEY", sender.authority.public_key_der()), "block of type PUBLIC KEY"),
        (pem("TAUEC ICNR CERTIFICATE", certificate[:-1]), "entry 1: not a well-formed cert"),
        (pem("TAUEC ICNR CERTIFICATE", named), "entry 1: the certificate is not for a source"),
    ]:
        write("revoked.pem", content)
        assert words in tauec.fails(f"{VERIFY} {REVOKED}")
    assert "within 192 KiB" in tauec.fails(f"{VERIFY} --revoked /dev/zero")
    assert "cannot read absent" in tauec.fails(f"{VERIFY} --revoked absent")
