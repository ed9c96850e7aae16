"""A plain-integer model of what tauec computes, for the tests to compare it with.

It follows the standards and shares no algorithm with the C: affine points, Euclid's inverses, and
a multiplication by the order for the subgroup check. It is not constant-time. Never use it on
real keys.
"""
