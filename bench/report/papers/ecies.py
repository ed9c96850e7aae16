"""Gayoso Martínez, Hernández Encinas and Queiruga Dios, "Security and Practical Considerations
when Implementing the Elliptic Curve Integrated Encryption Scheme"."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .. import plots
from ..lab import Lab
from ..layout import Section, milli, table
from ..results import Survey

CURVES = {bits: f"brainpoolP{bits}r1" for bits in (160, 192, 224, 256, 320, 384, 512)}

# Table 7: the cryptogram's bytes, by the message's bytes and then by curve. Table 8 divides them.
LENGTHS = {
    16: (137, 145, 153, 161, 177, 193, 225),
    32: (153, 161, 169, 177, 193, 209, 241),
    64: (185, 193, 201, 209, 225, 241, 273),
    128: (249, 257, 265, 273, 289, 305, 337),
    256: (377, 385, 393, 401, 417, 433, 465),
    512: (633, 641, 649, 657, 673, 689, 721),
    1024: (1145, 1153, 1161, 1169, 1185, 1201, 1233),
}

# Table 9: milliseconds for 1024 bytes, in Java 6 on a 3.4 GHz Core i7.
TIMES = {
    "encrypt": (7.59, 10.33, 13.91, 17.14, 26.90, 40.95, 81.70),
    "decrypt": (7.36, 10.47, 13.31, 17.27, 28.21, 39.75, 82.84),
}

# Tables 11 and 12, by the level of security.
LEVELS = {80: CURVES[160], 112: CURVES[224], 128: CURVES[256], 192: CURVES[384], 256: CURVES[512]}
LEVEL_LENGTHS = {
    "encrypt": (1145, 1161, 1169, 1201, 1233),
    "rsa-aes-encrypt": (1296, 1552, 1808, 2960, 4880),
}
LEVEL_TIMES = {
    "encrypt": (7.41, 13.73, 16.96, 40.77, 81.52),
    "rsa-aes-encrypt": (1.81, 6.42, 18.88, 240.55, 1827.05),
    "decrypt": (7.36, 13.31, 17.27, 39.75, 82.84),
    "rsa-aes-decrypt": (1.81, 6.53, 19.01, 239.76, 1834.13),
}


def measure_lengths(lab: Lab) -> dict[int, list[int]]:
    lengths = {}
    for size in LENGTHS:
        words = ["--slices", "1", "--bytes", str(size), *CURVES.values(), "encrypt"]
        lengths[size] = [
            r.ciphertext_bytes for r in lab.speed(*words, seconds=1e-4, rounds=1).results
        ]
    return lengths


def length_tables(lengths: dict[int, list[int]]) -> list[str]:
    def rows(cell: Callable[[int, int, int], str]) -> list[list[str]]:
        return [
            [str(size), *(cell(size, *pair) for pair in zip(ours, LENGTHS[size], strict=True))]
            for size, ours in lengths.items()
        ]

    header = [f"{bits} bits" for bits in CURVES]
    return [
        table(["Table 7: bytes", *header], rows(lambda _, ours, paper: f"{ours} ({paper})")),
        table(
            ["Table 8: expansion", *header],
            rows(lambda size, ours, paper: f"{ours / size:.2f} ({paper / size:.2f})"),
        ),
    ]


def time_rows(
    survey: Survey, curves: list[str], paper: Mapping[str, Sequence[float]]
) -> list[list[str]]:
    return [
        [op, *(f"{milli(survey[c, op].ns)} ({ms:.2f})" for c, ms in zip(curves, row, strict=True))]
        for op, row in paper.items()
    ]


def draw(picture: Any, lengths: dict[int, list[int]], survey: Survey) -> None:
    left, right = picture.subplots(1, 2)
    expansion = {
        f"{bits} bits": [row[i] / size for size, row in lengths.items()]
        for i, bits in enumerate(CURVES)
        if bits in (160, 256, 384, 512)
    }
    plots.points(left, list(map(str, lengths)), expansion, "Expansion", "ratio", joined=True)
    left.set_xlabel("bytes of the message")

    times = {
        "ECIES, tauec": [survey[curve, "encrypt"].ns / 1e6 for curve in LEVELS.values()],
        "RSA-AES": [survey[curve, "rsa-aes-encrypt"].ns / 1e6 for curve in LEVELS.values()],
        "ECIES, paper": list(LEVEL_TIMES["encrypt"]),
        "RSA-AES, paper": list(LEVEL_TIMES["rsa-aes-encrypt"]),
    }
    plots.points(right, list(map(str, LEVELS)), times, "Encrypting 1024 bytes", "ms", joined=True)
    right.set_xlabel("bits of security")


def ecies(lab: Lab) -> Section:
    """Gayoso Martínez and others: ECIES on Brainpool curves, against RSA with AES"""
    lengths = measure_lengths(lab)
    curves, paired = list(CURVES.values()), list(LEVELS.values())
    survey = lab.speed(*curves, "ecies", "rsa-aes", seconds=0.12, rounds=2, program="tauec-lab")

    levels = [f"level {level}" for level in LEVELS]
    sizes = (
        [op, *(f"{survey[c, op].ciphertext_bytes} ({n})" for c, n in zip(paired, row, strict=True))]
        for op, row in LEVEL_LENGTHS.items()
    )
    return Section(
        [
            *length_tables(lengths),
            table(
                ["Table 9: ms", *(f"{n} bits" for n in CURVES)], time_rows(survey, curves, TIMES)
            ),
            table(["Table 11: bytes", *levels], sizes),
            table(["Table 12: ms", *levels], time_rows(survey, paired, LEVEL_TIMES)),
        ],
        lambda picture: draw(picture, lengths, survey),
    )
