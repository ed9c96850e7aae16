"""Writes old_pyca.jsonl: keys, signatures and secrets on the binary curves that pyca once had.

Run it with cryptography 41, as `scripts/test --full python-install` does.
"""

import json

import cryptography
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec

PEM, DER = forms.Encoding.PEM, forms.Encoding.DER
PKCS8, SEC1 = forms.PrivateFormat.PKCS8, forms.PrivateFormat.TraditionalOpenSSL
PLAIN, LOCKED = forms.NoEncryption(), forms.BestAvailableEncryption(b"tauec")
MESSAGE = b"meter reading 42"


def case(curve):
    key, peer = ec.generate_private_key(curve), ec.generate_private_key(curve).public_key()
    public = key.public_key()
    return {
        "pyca": cryptography.__version__,
        "curve": curve.name,
        "d": f"{key.private_numbers().private_value:x}",
        "pkcs8_der": key.private_bytes(DER, PKCS8, PLAIN).hex(),
        "sec1_pem": key.private_bytes(PEM, SEC1, PLAIN).decode(),
        "locked_pkcs8_pem": key.private_bytes(PEM, PKCS8, LOCKED).decode(),
        "locked_sec1_pem": key.private_bytes(PEM, SEC1, LOCKED).decode(),
        "public_pem": public.public_bytes(PEM, forms.PublicFormat.SubjectPublicKeyInfo).decode(),
        "peer": peer.public_bytes(forms.Encoding.X962, forms.PublicFormat.CompressedPoint).hex(),
        "secret": key.exchange(ec.ECDH(), peer).hex(),
        "message": MESSAGE.decode(),
        "signatures": {
            hash.name: key.sign(MESSAGE, ec.ECDSA(hash)).hex()
            for hash in (hashes.SHA1(), hashes.SHA256(), hashes.SHA512())
        },
    }


if __name__ == "__main__":
    for name in sorted(name for name in dir(ec) if name.startswith("SECT")):
        print(json.dumps(case(getattr(ec, name)())))
