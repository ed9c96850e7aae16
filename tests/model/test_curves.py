"""The curve list against stock OpenSSL, and the model's own algebra."""

from itertools import product

import pytest

from model import der, stock
from model.awkward import random_point
from model.curve import BinaryCurve, PrimeCurve, RefusedError
from model.fields import BinaryField, PrimeField
from model.named import CURVES
from model.seeding import seeded

STOCK_NAMES = stock.curve_names()

TINY_CURVES = [
    PrimeCurve("p = 3 mod 4", PrimeField(23), 1, 1, (17, 3), 7, 4),
    PrimeCurve("p = 1 mod 16", PrimeField(17), 2, 2, (5, 1), 19, 1),
    BinaryCurve("odd degree", BinaryField([5, 2, 0]), 1, 1, (8, 23), 11, 2),
    BinaryCurve("even degree", BinaryField([4, 1, 0]), 8, 9, (8, 1), 11, 2),
]


def number(data):
    return int.from_bytes(data, "big")


def test_the_list_has_stocks_names_in_stocks_order():
    assert len(CURVES) == 82
    assert [name for name in CURVES if name in STOCK_NAMES] == STOCK_NAMES


@pytest.mark.parametrize("curve", CURVES.values(), ids=str)
def test_parameters_equal_stocks(curve):
    if curve.name not in STOCK_NAMES:
        pytest.skip("this OpenSSL was built without the curve")
    _, field, equation, g, n, h = der.members(stock.explicit_parameters(curve.name))
    _, field_parameters = der.contents(field)
    if isinstance(curve, PrimeCurve):
        assert curve.field.p == number(field_parameters)
    else:
        degree, _, basis = der.contents(field_parameters)
        is_trinomial = len(basis) <= 2
        middle = [basis] if is_trinomial else der.contents(basis)[::-1]
        assert [curve.field.bits, *curve.field.low_exponents] == [
            *map(number, [degree, *middle]),
            0,
        ]
    a, b, *_seed = der.contents(equation)
    assert (curve.a, curve.b, curve.n, curve.h) == tuple(map(number, (a, b, n, h)))
    assert curve.encode(curve.g) == g
    assert curve.has_prime_order == (pow(2, curve.n - 1, curve.n) == 1)


@pytest.mark.parametrize("curve", CURVES.values(), ids=str)
def test_compression_round_trips(curve):
    point = random_point(curve, seeded(curve))
    assert curve.contains(point)
    for p in point, curve.neg(point), curve.g:
        assert curve.decode(curve.compress(p)) == curve.decode(curve.encode(p)) == p


@pytest.mark.parametrize("curve", TINY_CURVES, ids=str)
def test_tiny_groups_exhaustively(curve):
    points = [None, *filter(curve.contains, product(range(curve.field.size), repeat=2))]
    assert len(points) == curve.h * curve.n
    for p, q, r in product(points, repeat=3):
        assert curve.add(curve.add(p, q), r) == curve.add(r, curve.add(q, p))
        assert curve.add(curve.add(p, q), r) == curve.add(p, curve.add(q, r))

    subgroup = {curve.mul(k, curve.g) for k in range(1, curve.n)}
    assert len(subgroup) == curve.n - 1
    for p in points:
        assert curve.decode(curve.compress(p)) == p
        total = None
        for k in range(2 * len(points)):
            assert (curve.mul(k, p), curve.mul(-k, p)) == (total, curve.neg(total))
            total = curve.add(total, p)
        if p in subgroup:
            assert curve.validate(p) == p
        else:
            with pytest.raises(RefusedError):
                curve.validate(p)
