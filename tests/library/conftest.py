"""Fixtures that load the library and make contexts."""

from contextlib import ExitStack
from ctypes import CDLL

import pytest

from library.backends import skip_unless_cpu_runs
from library.binding import Context


@pytest.fixture(scope="session")
def library(lib_dir):
    return CDLL(str(lib_dir / "libtauec_testing_shared.so"))


@pytest.fixture
def backend():
    """The library's own choice, unless the test has a parameter of this name."""


@pytest.fixture
def curve():
    """No curve in particular, unless the test has a parameter of this name."""


@pytest.fixture
def new_ctx(library, backend, curve, monkeypatch):
    """Makes contexts that have no tables yet, and asserts that the wanted back end serves."""
    if backend:
        skip_unless_cpu_runs(backend)
        monkeypatch.setenv("TAUEC_BACKEND", backend)

    def make():
        ctx = contexts.enter_context(Context(library))
        if backend and curve:
            assert ctx.backend(curve) == backend
        return ctx

    with ExitStack() as contexts:
        yield make


@pytest.fixture
def ctx(new_ctx):
    return new_ctx()


@pytest.fixture(scope="session")
def warm_contexts():
    """One context for each back end, kept because its tables take long to build."""
    contexts = {}
    yield contexts
    for context in contexts.values():
        context.close()


@pytest.fixture
def warm_ctx(library, warm_contexts, ctx, backend, curve):
    """A context like `ctx`, in which the curve's tables are built."""
    if backend not in warm_contexts:
        warm_contexts[backend] = Context(library)
    warm = warm_contexts[backend]
    assert warm.backend(curve) == ctx.backend(curve)
    warm.precompute(curve)
    return warm
