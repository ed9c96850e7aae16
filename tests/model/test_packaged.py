"""The readers of cryptography_vectors lose no case and no curve."""

import pytest

# The numbers of cases and of curves.
SIZES = {
    "ec_keypair": (150, 15),
    "ec_pkv": (180, 15),
    "ecdsa_siggen": (1125, 15),
    "ecdsa_sigver": (1125, 15),
    "ecdsa_rfc6979": (150, 15),
    "ecdh_cavp_kas": (300, 5),
    "kdf_x963": (100, 0),
}


@pytest.mark.parametrize("name", SIZES)
def test_every_case_is_read(from_package, name):
    cases = from_package(name)
    assert (len(cases), len({case.curve.name for case in cases if "curve" in case})) == SIZES[name]
