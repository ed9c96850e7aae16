"""Reproducible randomness. docs/testing.md describes the two variables."""

import os
import random

SEED = int(os.environ.get("TAUEC_TEST_SEED", "1"))
ROUNDS = int(os.environ.get("TAUEC_TEST_ROUNDS", "1"))


def seeded(*labels: object) -> random.Random:
    """A generator that depends on the seed and the labels, and not on which other tests run."""
    return random.Random(repr((SEED, *labels)))
