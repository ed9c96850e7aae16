"""PyHPKE as a peer. live.py describes the requests. The variant names the KDF and the AEAD."""

import sys

from pyhpke import AEADId, CipherSuite, KDFId, KEMId

KEMS = {
    "1.2.840.10045.3.1.7": (KEMId.DHKEM_P256_HKDF_SHA256, 65),
    "1.3.132.0.34": (KEMId.DHKEM_P384_HKDF_SHA384, 97),
    "1.3.132.0.35": (KEMId.DHKEM_P521_HKDF_SHA512, 133),
}

for line in sys.stdin:
    verb, variant, oid, *fields = line.split()
    key, info, aad, _, data = (bytes.fromhex(field[1:]) for field in fields)
    (kem, point_length), (kdf, aead) = KEMS[oid], variant.split(",")
    suite = CipherSuite.new(kem, KDFId[kdf], AEADId[aead])
    if verb == "encrypt":
        enc, sender = suite.create_sender_context(suite.kem.deserialize_public_key(key), info)
        print((enc + sender.seal(data, aad)).hex())
    else:
        private = suite.kem.deserialize_private_key(key)
        recipient = suite.create_recipient_context(data[:point_length], private, info)
        print(recipient.open(data[point_length:], aad).hex())
