"""Tests of the C library's public API, through ctypes."""

import pytest

pytest.register_assert_rewrite("library.binding", "library.icnr_claims")
