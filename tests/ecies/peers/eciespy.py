"""eciespy as a peer. live.py describes the requests.

The variant is the form of U as sent, and then that of the points in the KDF.
"""

import sys

import ecies
from ecies.config import Config

for line in sys.stdin:
    verb, variant, _, key, *_, data = line.split()
    sent, hashed = (form == "compressed" for form in variant.split(","))
    config = Config(is_ephemeral_key_compressed=sent, is_hkdf_key_compressed=hashed)
    run = ecies.encrypt if verb == "encrypt" else ecies.decrypt
    print(run(bytes.fromhex(key[1:]), bytes.fromhex(data[1:]), config).hex())
