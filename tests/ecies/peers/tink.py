"""Tink as a peer. live.py describes the requests. The variant is the name of a key template.

Tink makes a key from the template, and the request's key then takes the place of its numbers.
"""

import sys

from cryptography.hazmat.primitives.asymmetric import ec
from tink import hybrid, new_keyset_handle, proto_keyset_format, secret_key_access
from tink.proto import ecies_aead_hkdf_pb2, hpke_pb2, tink_pb2

KEY_ID = 0x02030405


def template_of(name):
    if name != "HPKE_P256":
        return getattr(hybrid.hybrid_key_templates, name)
    template = tink_pb2.KeyTemplate()
    template.CopyFrom(hybrid.hybrid_key_templates.DHKEM_X25519_HKDF_SHA256_HKDF_SHA256_AES_128_GCM)
    key_format = hpke_pb2.HpkeKeyFormat.FromString(template.value)
    key_format.params.kem = hpke_pb2.DHKEM_P256_HKDF_SHA256
    template.value = key_format.SerializeToString()
    return template


def handle_for(variant, scalar, point):
    name, prefix = variant.split(",")
    made = new_keyset_handle(template_of(name))
    keyset = tink_pb2.Keyset.FromString(
        proto_keyset_format.serialize(made, secret_key_access.TOKEN)
    )
    entry = keyset.key[0]
    if name == "HPKE_P256":
        key = hpke_pb2.HpkePrivateKey.FromString(entry.key_data.value)
        key.private_key, key.public_key.public_key = scalar or key.private_key, point
    else:
        key = ecies_aead_hkdf_pb2.EciesAeadHkdfPrivateKey.FromString(entry.key_data.value)
        key.key_value = scalar or key.key_value
        key.public_key.x, key.public_key.y = point[1:33], point[33:]
    entry.key_data.value = key.SerializeToString()
    entry.key_id = keyset.primary_key_id = KEY_ID
    entry.output_prefix_type = tink_pb2.OutputPrefixType.Value(prefix)
    return proto_keyset_format.parse(keyset.SerializeToString(), secret_key_access.TOKEN)


def point_of(scalar):
    numbers = (
        ec.derive_private_key(int.from_bytes(scalar), ec.SECP256R1()).public_key().public_numbers()
    )
    return b"\4" + numbers.x.to_bytes(32) + numbers.y.to_bytes(32)


hybrid.register()
for line in sys.stdin:
    verb, variant, _, *fields = line.split()
    key, info, _, _, data = (bytes.fromhex(field[1:]) for field in fields)
    if verb == "encrypt":
        public = handle_for(variant, None, key).public_keyset_handle()
        print(public.primitive(hybrid.HybridEncrypt).encrypt(data, info).hex())
    else:
        private = handle_for(variant, key, point_of(key))
        print(private.primitive(hybrid.HybridDecrypt).decrypt(data, info).hex())
