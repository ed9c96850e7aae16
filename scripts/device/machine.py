"""Links the device library into an image, and calls its functions on the host or in an emulator."""

import ctypes
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from device import build

HERE = Path(__file__).parent
ARGUMENTS, FLASH = 0x400, 0x4000  # the stack grows down from the flash
STACK_LIMIT, PAINT = 0x1800, b"\xa5"
WORD = {"cortex-m4": 4, "cortex-m0plus": 4, "msp430": 2, "host": ctypes.sizeof(ctypes.c_void_p)}
PACKAGES = "gcc libunicorn-dev lld llvm libnewlib-arm-none-eabi"
FUNCTIONS = re.findall(r"(tauec_device_\w+)\(", (build.ROOT / "include/tauec/device.h").read_text())

# A number; a symbol; bytes to read; bytes to write; or a structure whose members are all words.
Argument = int | str | bytes | bytearray | tuple["Argument", ...]


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Call(ctypes.Structure):
    """As in emulator/run.h."""

    _fields_ = (
        ("memory", ctypes.c_void_p),
        ("size", ctypes.c_size_t),
        ("pc", ctypes.c_uint32),
        ("sp", ctypes.c_uint32),
        ("registers", ctypes.c_uint32 * 4),
        ("cost", ctypes.c_uint64),
        ("trace", ctypes.c_uint64),
    )


@cache
def emulator() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        sources = HERE.glob("emulator/*.c")
        run("cc", "-O2", "-shared", "-fPIC", *sources, "-lunicorn", "-o", f"{folder}/emulator.so")
        return ctypes.CDLL(f"{folder}/emulator.so")


def compiler(target: str) -> list[str]:
    small = ["-Os", "-ffunction-sections", "-fdata-sections"]
    if target == "msp430":
        return ["clang", "--target=msp430", "-ffreestanding", *small]
    if target == "host":
        return ["cc", "-fPIC"]
    return ["arm-none-eabi-gcc", f"-mcpu={target}", "-mthumb", *small]


def link(target: str, image: Path, objects: Sequence[Path | str], kept: Sequence[str]) -> None:
    """Links what the kept symbols need, and nothing else."""
    options = [f"-u{name}" for name in (*kept, "board_randomness")]
    if target == "host":
        run("cc", "-shared", *options, *objects, "-o", image)
        return
    options += [f"-T{HERE}/board.ld", f"-e{kept[0]}"]
    if target == "msp430":
        run("ld.lld", "-mmsp430elf", "--gc-sections", *options, *objects, "-o", image)
    else:
        run(
            *compiler(target), "-nostartfiles", "-Wl,--gc-sections", *options, *objects, "-o", image
        )


@dataclass(frozen=True)
class Outcome:
    result: int
    cost: int = 0
    trace: int = 0
    stack: bytes = b""  # all that the call used, as it was left


class Machine:
    """An image, with the memory that it runs in."""

    def __init__(self, target: str, image: Path) -> None:
        self.target, self.image, self.word = target, image, WORD[target]
        self.randomness, self.tracing = b"", False
        self.memory = (ctypes.c_uint8 * 0x100000)()
        self.view = memoryview(self.memory).cast("B")
        if target == "host":
            self.base, self.library = ctypes.addressof(self.memory), ctypes.CDLL(str(image))
            return
        run("llvm-objcopy", "-Obinary", "-j.text", image, f"{image}.bin")
        code = Path(f"{image}.bin").read_bytes()
        rows = map(str.split, run("llvm-nm", "--defined-only", image).splitlines())
        self.base, self.symbols = 0, {row[-1]: int(row[0], 16) for row in rows}
        self.code_bytes = len(code)
        self.view[FLASH : FLASH + len(code)] = code

    def address(self, symbol: str) -> int:
        if self.target == "host":
            return ctypes.addressof(ctypes.c_char.in_dll(self.library, symbol))
        return self.symbols[symbol]

    def words(self, values: Sequence[int]) -> bytes:
        return b"".join(value.to_bytes(self.word, "little") for value in values)

    def call(self, function: str, *arguments: Argument) -> Outcome:
        """What the function writes to a bytearray is there afterwards."""
        outputs: list[tuple[bytearray, int]] = []
        free = ARGUMENTS

        def place(argument: Argument) -> int:
            nonlocal free
            if isinstance(argument, int):
                return argument
            if isinstance(argument, str):
                return self.address(argument)
            data = self.words([*map(place, argument)]) if isinstance(argument, tuple) else argument
            at, free = free, free + len(data) // 8 * 8 + 8
            if free > STACK_LIMIT:
                raise ValueError(f"{function}: the arguments do not fit")
            self.view[at : at + len(data)] = data
            if isinstance(argument, bytearray):
                outputs.append((argument, at))
            return self.base + at

        values = [*map(place, arguments)]
        source = self.words([place(self.randomness), len(self.randomness)])
        if self.target == "host":
            ctypes.memmove(self.address("board_randomness"), source, len(source))
            outcome = Outcome(self.library[function](*map(ctypes.c_size_t, values)))
        else:
            at = self.address("board_randomness")
            self.view[at : at + len(source)] = source
            outcome = self.emulate(function, values)
        for output, at in outputs:
            output[:] = self.view[at : at + len(output)]
        return outcome

    def emulate(self, function: str, values: list[int]) -> Outcome:
        sp, stacked = FLASH - 64, self.words(values[4:])
        self.view[STACK_LIMIT:sp] = PAINT * (sp - STACK_LIMIT)
        self.view[sp : sp + len(stacked)] = stacked
        call = Call(ctypes.addressof(self.memory), len(self.memory), self.address(function), sp)
        call.registers[: len(values[:4])] = values[:4]
        call.trace = self.tracing
        if not emulator()[f"run_{self.target.replace('-', '_')}"](ctypes.byref(call)) & 1:
            raise RuntimeError(f"{function} did not return on {self.target}")
        stack = bytes(self.view[STACK_LIMIT:sp]).lstrip(PAINT)
        return Outcome(call.registers[0], call.cost, call.trace, stack)


def board_object(target: str, out: Path, source: Path, *options: str) -> Path:
    made = out / f"{source.parent.name}-{source.stem}.o"
    run(*compiler(target), f"-I{build.ROOT}/include", *options, "-c", source, "-o", made)
    return made


def load(target: str, out: Path, kept: Sequence[str], *sources: Path) -> Machine:
    """An image of the library in `out`. The sources are linked before it."""
    objects = [board_object(target, out, source) for source in (HERE / "board.c", *sources)]
    image = out / f"image-{len(kept)}-{objects[-1].stem}.elf"
    link(target, image, [*objects, out / "libtauec_device.a"], kept)
    return Machine(target, image)
