"""Reads src/backends.json, the one list of back ends, and writes it for C."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from generator import emit


@dataclass(frozen=True)
class Backend:
    """Among the back ends that serve a job, a later one is preferred."""

    name: str
    family: str  # of CPUs: ANY, X86 or ARM
    features: list[str]  # of the CPU, as the compiler's -m options name them
    single: list[str]  # the kinds of field on which it does single operations
    batch: list[str]  # and batches
    vec: str = ""  # the header of its primitives
    multiplier_bits: int = 0  # for prime fields in lanes
    emulated_with: list[str] = field(default_factory=list)  # what the tests' build of it needs


def load() -> list[Backend]:
    manifest = Path(__file__).parents[2] / "src/backends.json"
    return [Backend(**entry) for entry in json.loads(manifest.read_text())]


def feature_set(features: list[str]) -> str:
    return " | ".join(f"CPU_{name.upper().replace('.', '_')}" for name in features) or "0"


def row(backend: Backend) -> str:
    needs = feature_set(backend.features), feature_set(backend.emulated_with or backend.features)
    return f' \\\n    X({backend.name.upper()}, "{backend.name}", {needs[0]}, {needs[1]})'


def vec_header(backend: Backend) -> str:
    define = f'#define TAUEC_VEC_HEADER "{backend.vec}"'
    return f"\n#ifdef TAUEC_BUILD_{backend.name.upper()}\n{define}\n#endif\n" if backend.vec else ""


def files() -> emit.Files:
    backends = load()
    body = (
        "/* The suffix and the name of each back end, and the CPU features that it needs: as it\n"
        " * ships, and in the tests' build. */\n"
        f"#define TAUEC_BACKENDS(X){''.join(map(row, backends))}\n"
        + "".join(map(vec_header, backends))
    )
    return {"field/generated/backends.h": emit.header("TAUEC_FIELD_BACKENDS_H", body)}
