"""Running `tauec pla` on captures."""

import json
import re

from cli.running import write
from pla.captures import SECOND, pcap, records_of
from pla.wire import START

NOW = (START + 60) * SECOND
SIGN = "pla sign --key host.key --cert host.cert"
VERIFY = "pla verify --ca ca.pub"
PASSING = {"accepted", "duplicate", "link_control", "icmp_error", "not_ipv6"}


def install(sender):
    write("ca.pub", sender.authority.public_key_der())
    write("host.key", sender.key_der())
    write("host.cert", sender.certificate_der())


def at_once(packets):
    return [(NOW, packet) for packet in packets]


def counts(report):
    """The counts that are not zero, from the last line of JSON in a report."""
    totals = json.loads(re.findall(rb"^\{.*", report, re.M)[-1])
    reasons = totals.pop("reasons")
    assert totals.pop("refused") == sum(reasons.values())
    assert totals.pop("packets") == sum(reasons.values()) + sum(totals.values())
    return {name: count for name, count in (totals | reasons).items() if count}


class Pla:
    def __init__(self, tauec):
        self.tauec = tauec

    def sign(self, capture, options="", status=0):
        """The signed capture, and the counts."""
        result = self.tauec.run(f"{SIGN} --json {options}", input=capture)
        assert result.returncode == status, result.stderr
        return result.stdout, counts(result.stderr)

    def signed(self, records):
        return records_of(self.sign(pcap(records))[0])

    def verify(self, capture, options=""):
        result = self.tauec.run(f"{VERIFY} --json {options}", input=capture)
        found = counts(result.stdout)
        assert result.returncode == bool(found.keys() - PASSING), result.stderr
        return found

    def verdicts(self, records, options=""):
        result = self.tauec.run(f"{VERIFY} --list {options}", input=pcap(records))
        refused = dict(re.findall(r"^packet (\d+): (.*)", result.stderr.decode(), re.M))
        assert result.returncode == bool(refused), result.stderr
        return [refused.get(str(i + 1), "accepted") for i in range(len(records))]
