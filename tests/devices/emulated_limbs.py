"""The assembly, on operands full of carries, and the MSP430's emulator against another one."""

import re
import subprocess
from functools import reduce
from operator import xor
from random import Random

from device import umaal
from device.calls import UNCOMPRESSED
from devices.builds import only
from generator.curves import load

KERNELS = {curve.name: curve for curve in load() if umaal.serves(curve)}


def operands(bits, seed):
    ones, random = 2**bits - 1, Random(seed)
    values = [0, 1, ones, ones - 1, ones // 3, 1 << bits - 1, random.getrandbits(bits)]
    return [(a, b) for a in values for b in (ones, 1, random.getrandbits(bits))]


def number(data):
    return int.from_bytes(data, "little")


@only(lambda curve: curve.name == "sect163k1")
def test_inner_loops_of_every_length(device):
    machine, word = device.machine, device.machine.word
    limb = 2 ** (8 * word) - 1

    def call(name, start, *arguments):
        """The array that it wrote, with its result as one more limb."""
        r = bytearray(start)
        return machine.call(f"tauec_limbs_{name}", r, *arguments).result << 8 * len(r) | number(r)

    for n in range(1, 24 // word + 1):
        size = 2 ** (8 * word * n)
        for a, b in operands(8 * word * n, n)[n % 2 :: 2]:
            x, y = (value.to_bytes(word * n, "little") for value in (a, b))
            assert call("add", x, x, y, n) == call("add_if", x, y, limb, n) == a + b
            assert call("add_if", x, y, 0, n) == a
            assert call("sub", x, x, y, n) == (a - b) % (2 * size)
            assert call("mul_add", x, y, (a | b) & limb, n) == a + b * ((a | b) & limb)
    for a, b in operands(8 * word, 0):
        product = reduce(xor, (a << i for i in range(8 * word) if b >> i & 1), 0)
        assert call("clmul_add", bytes(2 * word), a, b) % 2 ** (16 * word) == product


@only(lambda curve: curve.name in KERNELS, targets=["cortex-m4"])
def test_generated_kernels(device, curve):
    symbol, p, size = (
        KERNELS[curve.name].symbol,
        KERNELS[curve.name].modulus,
        -(-curve.field_bytes // 4) * 4,
    )
    values = [0, 1, p - 1, p - 2, p // 2, 2 ** (p.bit_length() - 1) - 1, Random(p).randrange(p)]
    for a, b in ((v, w) for v in values for w in (v, p - 1)):
        wanted = {"mul": a * b * pow(256, -size, p), "add": a + b, "sub": a - b}
        for name, value in wanted.items():
            r, x, y = (bytearray(v.to_bytes(size, "little")) for v in (0, a, b))
            device.machine.call(f"tauec_{symbol}_{name}", f"{symbol}_prime", r, x, y)
            assert number(r) == value % p


@only(lambda curve: curve.name == "secp160r1", targets=["msp430"])
def test_mspdebug_agrees(device, curve, tmp_path, monkeypatch):
    """Its release 0.22 charges a constant from the generators as it does an operand in memory. The
    processor does not, so its count is a few percent too high."""
    machine, emulate, script = device.machine, device.machine.emulate, []

    def note_state(function, values):
        """The return address lies at 0x3f00, and is 0x3f02."""
        (tmp_path / "memory").write_bytes(machine.view[0x200:0x10000])
        registers = {0: machine.address(function), 1: 0x3F00} | dict(enumerate(values, 12))
        script.extend(["simio add hwmult m", "simio add tracer t", "load_raw memory 0x200"])
        script.extend(f"set {register} {value}" for register, value in registers.items())
        script.extend(["mw 0x3f00 02 3f", "setbreak 0x3f02", "run", "simio info t"])
        script.append(f"save_raw {values[1]} {device.point_bytes(UNCOMPRESSED)} point")
        return emulate(function, values)

    monkeypatch.setattr(machine, "emulate", note_state)
    point = device.point("public_key", curve.encode_scalar(curve.n // 3), UNCOMPRESSED)
    output = subprocess.check_output(["mspdebug", "-n", "sim", *script], cwd=tmp_path, text=True)
    assert (tmp_path / "point").read_bytes() == point
    assert 1 <= int(re.search(r"MCLK: +(\d+)", output)[1]) / device.last.cost < 1.07
