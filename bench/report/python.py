"""The Python package."""

import json
from typing import Any

from .lab import ROOT, Lab, output_of
from .layout import ABSENT, Section, listing, micro, table

PEERS = {"cryptography": "pyca", "ecdsa": "python-ecdsa", "coincurve": "coincurve"}
TARGET_NS = 2000


def measure(lab: Lab) -> str:
    venv = lab.build / "python/venv"
    output_of(["env", f"TAUEC_BUILD_DIR={lab.build}", ROOT / "scripts/python-venv"])
    output_of([venv / "bin/pip", "install", "-r", ROOT / "bench/python/requirements.txt"])
    output_of(["cmake", "--build", lab.build, "--target", "tauec_c_api"])
    arguments = [ROOT / "bench/python/measure.py", lab.build / "lib/libtauec_c_api.so"]
    seconds = f"{0.1 * lab.effort:g}"
    return output_of(["env", "TAUEC_KEY_TABLES=0", venv / "bin/python", *arguments, seconds])


def beside_peers(report: Any) -> str:
    def cell(times: Any, package: str) -> str:
        if package not in times["sign"]:
            return ABSENT
        return " / ".join(micro(operation[package]) for operation in times.values())

    names = [f"{name} {report['versions'][package]}" for package, name in PEERS.items()]
    rows = (
        [curve, *(cell(times, package) for package in ["tauec", *PEERS])]
        for curve, times in report["peers"].items()
    )
    return table(["µs: generate / sign / verify / exchange", "tauec", *names], rows)


def beside_c(report: Any) -> list[str]:
    labels = {name: f"`{name}`" for name in report["c"]} | {
        "from_bytes": "`PublicKey.from_bytes`",
        "verify_many": f"`verify_many`, each of {report['batch']}",
        "receive": "`Receiver.verify`, on P-256",
    }
    added = {name: times["python"] - times["c"] for name, times in report["c"].items()}
    rows = (
        [labels[name], micro(times["c"]), micro(times["python"]), f"{added[name] / 1e3:.2f}"]
        for name, times in report["c"].items()
    )
    over = [labels[name] for name, ns in added.items() if ns > TARGET_NS]
    verdict = f"{listing(over)} missed that" if over else "each of these meets that"
    return [
        f"A call should add at most {TARGET_NS // 1000} µs to the C API's time. With Python"
        f" {report['python']}, {verdict}:",
        table([f"µs, on {report['curve']}", "C", "Python", "Added"], rows),
    ]


def python(lab: Lab) -> Section:
    """the Python package, beside the C API, pyca, python-ecdsa and coincurve"""
    lab.speed("sect163k1", "sign", seconds=0.01, rounds=1)  # for the machine's name
    report = json.loads(lab.remembered("measure.py", lambda: measure(lab)))
    return Section([beside_peers(report), *beside_c(report)])
