"""usage: one_operation.py BUILD

Times whole processes that do one operation: openssl, openssl with the provider, and the command.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 40
CURVES = ["sect163k1", "sect571k1", "secp112r1", "prime256v1", "brainpoolP256r1", "secp521r1"]
OPERATIONS = {
    "sign": ("dgst -sha256 -sign key -out sig pub", "sign --key key --in pub"),
    "verify": (
        "dgst -sha256 -verify pub -signature sig pub",
        "verify --key pub --sig sig --in pub",
    ),
    "derive": ("pkeyutl -derive -inkey key -peerkey pub", "derive --key key --peer pub"),
}


def milliseconds(command, environment):
    start = time.perf_counter()
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return 1000 * (time.perf_counter() - start)


def main(build):
    tauec = build / "bin/tauec"
    with_provider = os.environ | {"OPENSSL_CONF": str(build / "share/tauec/openssl.cnf")}
    print("ms for a whole process     openssl  with provider  tauec")
    for curve in CURVES:
        keygen = [tauec, *f"keygen --curve {curve} --out key --pub-out pub --force".split()]
        subprocess.run(keygen, stderr=subprocess.DEVNULL, check=True)
        for name, (theirs, ours) in OPERATIONS.items():
            stock = ["openssl", *theirs.split()]
            ways = [(stock, None), (stock, with_provider), ([tauec, *ours.split()], None)]
            rounds = [[milliseconds(*way) for way in ways] for _ in range(ROUNDS)]
            best = [min(times) for times in zip(*rounds, strict=True)]
            print(f"one {name:6} {curve:16}{best[0]:7.2f}{best[1]:15.2f}{best[2]:7.2f}")


if __name__ == "__main__":
    build_dir = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(build_dir)
