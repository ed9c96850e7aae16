"""eciespy as a peer. live.py describes the requests. The variant is the form of both points."""

import sys

import ecies
from ecies.config import Config

for line in sys.stdin:
    verb, variant, _, key, *_, data = line.split()
    compressed = variant == "compressed"
    config = Config(is_ephemeral_key_compressed=compressed, is_hkdf_key_compressed=compressed)
    run = ecies.encrypt if verb == "encrypt" else ecies.decrypt
    print(run(bytes.fromhex(key[1:]), bytes.fromhex(data[1:]), config).hex())
