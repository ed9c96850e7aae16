"""These tests reach IEEE 1609.2 through the library and the command."""

import pytest

from cli.conftest import folder, tauec  # noqa: F401
from library.conftest import backend, ctx, curve, library, new_ctx  # noqa: F401
from model.ieee1609 import Fields, explicit, group, implicit, permission


@pytest.fixture(scope="session")
def root():
    return explicit(None, Fields(issue=[group()]))


@pytest.fixture(scope="session")
def ca(root):
    return explicit(root, Fields(issue=[group()]))


@pytest.fixture(scope="session", params=[implicit, explicit])
def certify(request):
    """Each of the two ways to make a certificate."""
    return request.param


@pytest.fixture(scope="session")
def car(certify, ca):
    return certify(ca, Fields(app=[permission(32)]))
