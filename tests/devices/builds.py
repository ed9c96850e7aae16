"""Builds and links the device library for the tests, once for each set of options."""

from contextlib import contextmanager
from random import Random

import pytest

from device import build, machine
from device.calls import Device, RefusedError, curve_symbol


class Builds:
    def __init__(self, folder, names):
        self.folder, self.names, self.machines = folder, names, {}

    def curves_with(self, target, curve, options):
        """An MSP430 has room for one curve at a time."""
        return [curve.name] if options or target == "msp430" else self.names[target]

    def library_with(self, target, curve, options=()):
        names = self.curves_with(target, curve, options)
        out = self.folder / "-".join([target, names[0], str(len(names)), *options])
        if out not in self.machines:
            assert build.main([str(out), target, *names, *options]) == 0
            self.machines[out] = {}
        return out

    def device(self, target, curve, options=(), sources=()):
        names = self.curves_with(target, curve, options)
        out = self.library_with(target, curve, options)
        if sources not in self.machines[out]:
            kept = [*machine.FUNCTIONS, *map(curve_symbol, names)]
            self.machines[out][sources] = machine.load(target, out, kept, *sources)
        image = self.machines[out][sources]
        image.randomness, image.tracing = Random(curve.name).randbytes(2000), False
        return Device(image, curve.name, curve.order_bytes, curve.field_bytes)


def only(curves, targets=build.TARGETS):
    def mark(test):
        test.applies = lambda target, curve: target in targets and curves(curve)
        return test

    return mark


prime_order = only(lambda curve: curve.has_prime_order)


@contextmanager
def refused(status):
    with pytest.raises(RefusedError, match=f"^{status}$"):
        yield
