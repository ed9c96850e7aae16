"""The specifications, each with the run of the shipped code that proves it."""

from collections.abc import Callable

# What is claimed, and a function that raises unless it holds.
Claim = tuple[str, Callable[[], object]]
