"""Runs the shipped arithmetic on unknowns, and checks the results against their specifications."""


class Unproved(Exception):
    """The code is wrong, or does something that the prover cannot follow."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Unproved(complaint)
