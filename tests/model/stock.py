"""What the `openssl` command knows about a curve."""

import re
import subprocess


def _openssl(*arguments: str) -> bytes:
    return subprocess.run(["openssl", *arguments], check=True, capture_output=True).stdout


def curve_names() -> list[str]:
    return re.findall(r"^ +(\S+) *:", _openssl("ecparam", "-list_curves").decode(), re.MULTILINE)


def explicit_parameters(name: str) -> bytes:
    """SEC 1's SpecifiedECDomain, in DER."""
    return _openssl("ecparam", "-name", name, "-param_enc", "explicit", "-outform", "DER")


def oid(name: str) -> bytes:
    """In DER. Builds without binary curves still know their OIDs."""
    return _openssl("asn1parse", "-genstr", f"OID:{name}", "-noout", "-out", "-")
