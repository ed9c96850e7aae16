"""Generates keys, signs, verifies and derives with pyca's cryptography."""

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

alice, bob = (ec.generate_private_key(ec.SECP384R1()) for _ in range(2))
ecdsa = ec.ECDSA(hashes.SHA384())
alice.public_key().verify(alice.sign(b"hello", ecdsa), b"hello", ecdsa)
assert alice.exchange(ec.ECDH(), bob.public_key()) == bob.exchange(ec.ECDH(), alice.public_key())
