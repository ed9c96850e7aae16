"""The JSON of `tauec speed`, as objects."""

import json
from dataclasses import dataclass
from statistics import fmean
from typing import Any


@dataclass(frozen=True)
class Result:
    """One operation on one curve. Times are in nanoseconds."""

    fields: dict[str, Any]

    @property
    def curve(self) -> str:
        return str(self.fields["curve"])

    @property
    def operation(self) -> str:
        return str(self.fields["operation"])

    @property
    def ns(self) -> float:
        return float(self.fields["tauec"]["ns"])

    @property
    def slices(self) -> list[float]:
        return list(self.fields["tauec"]["slices"])

    @property
    def ciphertext_bytes(self) -> int:
        return int(self.fields["ciphertext_bytes"])

    def time_of(self, implementation: str) -> float | None:
        timing = self.fields.get(implementation)
        return float(timing["ns"]) if timing else None

    @property
    def stock(self) -> float:
        """Stock's time, for tables that make no sense without it."""
        time = self.time_of("stock")
        if time is None:
            raise NotMeasured(f"this OpenSSL cannot do {self.operation} on {self.curve}")
        return time

    def speedup(self, implementation: str = "tauec") -> float | None:
        time, stock = self.time_of(implementation), self.time_of("stock")
        return stock / time if time and stock else None

    @property
    def mean_speedup(self) -> float:
        """The speed-up over all slices, slow spells included."""
        return fmean(self.fields["stock"]["slices"]) / fmean(self.slices)


class NotMeasured(Exception):
    """Something that a part needs is missing from this machine."""


class Survey:
    """The results of one run, which `survey[curve, operation]` looks up."""

    def __init__(self, text: str) -> None:
        self.header: dict[str, Any] = json.loads(text)
        self.results = [Result(fields) for fields in self.header.pop("results")]
        self._index = {(r.curve, r.operation): r for r in self.results}

    def keep_best(self, other: "Survey") -> None:
        """Takes each timing from another run of the same command, where that is the shorter."""
        for result in self.results:
            for name, timing in other[result.curve, result.operation].fields.items():
                if isinstance(timing, dict) and timing["ns"] < result.fields[name]["ns"]:
                    result.fields[name] = timing

    def __getitem__(self, key: tuple[str, str]) -> Result:
        return self._index[key]

    def get(self, curve: str, operation: str) -> Result | None:
        return self._index.get((curve, operation))

    def ns(self, curve: str, operation: str) -> float | None:
        result = self.get(curve, operation)
        return result.ns if result else None

    def speedup(self, curve: str, operation: str) -> float | None:
        result = self.get(curve, operation)
        return result.speedup() if result else None

    @property
    def curves(self) -> list[str]:
        return list(dict.fromkeys(result.curve for result in self.results))

    @property
    def machine(self) -> str:
        openssl = " ".join(self.header["openssl"].split()[:2])
        return f"{self.header['cpu']}, {self.header['compiler'].strip()}, {openssl}"
