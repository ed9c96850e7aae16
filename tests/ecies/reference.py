"""ECIES encryption as docs/ecies.md describes it, sharing nothing with the C code."""

import hashlib
import hmac
from dataclasses import dataclass
from itertools import count

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.cmac import CMAC

from model.curve import Curve, Finite, finite


def _block_cipher(name: str) -> tuple[type, int]:
    """The algorithm and its key's length."""
    if name.startswith("DES-EDE"):
        return algorithms.TripleDES, 24 if "EDE3" in name else 16
    family, bits, _ = name.split("-")
    return {"AES": algorithms.AES, "CAMELLIA": algorithms.Camellia}[family], int(bits) // 8


def _xor(data: bytes, keystream: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(data, keystream, strict=True))


@dataclass
class Reference:
    """The fields are the options, with the default profile's values."""

    kdf_info: bytes = b""
    mac_info: bytes = b""
    iv: bytes = b""
    agreement: str = "dh"
    point_format: str = "uncompressed"
    hash: str = "sha512"
    kdf: str = "kdf2"
    kdf_hash: str = ""
    kdf_salt: bytes = b""
    kdf_secret: str = "x"
    secret_hash: str = ""
    kdf_ephemeral: str = "point"
    key_order: str = "cipher-first"
    cipher: str = "AES-128-CBC"
    cipher_key_length: int = 32
    padding: str = "pkcs7"
    iv_source: str = "zero"
    iv_length: int = 12
    message_length: int | str = "any"
    mac: str = "hmac"
    mac_hash: str = ""
    mac_cipher: str = "AES-128-CBC"
    mac_key_length: int = 64
    mac_key_hashed: str = "no"
    mac_info_suffix: str = "bits"
    tag_length: int | None = None
    tag_position: str = "after"
    allow_malleable: str = "no"
    kdf_point_format: str = ""
    prefix: bytes = b""

    def encode(self, curve: Curve, point: Finite, form: str = "") -> bytes:
        form = form or self.point_format
        if form == "hybrid":
            return bytes([6 + curve.y_bit(point)]) + curve.encode(point)[1:]
        return curve.compress(point) if form == "compressed" else curve.encode(point)

    def derive(self, z: bytes, info: bytes, length: int) -> bytes:
        name, stream, block = self.kdf_hash or self.hash, b"", b""
        for counter in count(self.kdf != "kdf1"):
            if len(stream) >= length:
                break
            i = counter.to_bytes(4, "big")
            if self.kdf == "hkdf":
                block = hmac.digest(hmac.digest(self.kdf_salt, z, name), block + info + i[3:], name)
            else:
                block = hashlib.new(
                    name, (i + z if self.kdf == "sp800-56" else z + i) + info
                ).digest()
            stream += block
        return stream[:length]

    def kdf_input(self, curve: Curve, shared: Finite, u: bytes) -> tuple[bytes, bytes]:
        secret = curve.encode_element(shared[0])
        if self.kdf_secret.startswith("point"):
            secret = self.encode(curve, shared, self.kdf_point_format)
        if self.kdf_secret.endswith("-hash"):
            secret = hashlib.new(self.secret_hash or self.hash, secret).digest()
        before = {"point": u, "x": u[1 : 1 + curve.field_bytes]}.get(self.kdf_ephemeral, b"")
        return before + secret, (u if self.kdf_ephemeral == "info" else b"") + self.kdf_info

    def key_and_iv_lengths(self, message: bytes) -> tuple[int, int]:
        if self.cipher.startswith("xor"):
            return len(message) if self.cipher == "xor" else self.cipher_key_length, 0
        algorithm, key_length = _block_cipher(self.cipher)
        gcm = self.cipher.endswith("GCM")
        return key_length, len(self.iv) or (self.iv_length if gcm else algorithm.block_size // 8)

    def encipher(self, key: bytes, iv: bytes, message: bytes) -> bytes:
        """In GCM the tag ends the result."""
        if self.cipher == "xor":
            return _xor(message, key)
        if self.cipher == "xor-kdf":
            return _xor(message, self.derive(key, b"", len(message)))
        mode = self.cipher[-3:]
        state = Cipher(_block_cipher(self.cipher)[0](key), getattr(modes, mode)(iv)).encryptor()
        if mode == "CBC" and self.padding == "pkcs7":
            missing = len(iv) - len(message) % len(iv)
            message += bytes([missing]) * missing
        if self.mac == "none":
            state.authenticate_additional_data(self.mac_info)
        return state.update(message) + state.finalize() + (state.tag if mode == "GCM" else b"")

    def tag(self, key: bytes, data: bytes) -> bytes:
        data += self.mac_info
        if self.mac_info_suffix != "none":
            unit = 8 if self.mac_info_suffix == "bits" else 1
            data += (unit * len(self.mac_info)).to_bytes(8, "big")
        if self.mac == "cmac":
            state = CMAC(_block_cipher(self.mac_cipher)[0](key))
            state.update(data)
            return state.finalize()
        name = self.mac_hash or self.hash
        if self.mac_key_hashed == "yes":
            key = hashlib.new(name, key).digest()
        return hmac.digest(key, data, name)

    def encrypt(
        self, curve: Curve, d: int, k: int, message: bytes, random_iv: bytes = b""
    ) -> bytes:
        """To the holder of d, with the ephemeral key k."""
        point = curve.public_key(k)
        u, u_in_kdf = self.encode(curve, point), self.encode(curve, point, self.kdf_point_format)
        h = curve.h if self.agreement == "cofactor" else 1
        shared = finite(curve.mul(h * k * d % curve.n, curve.g))

        key_length, iv_length = self.key_and_iv_lengths(message)
        own = key_length + (iv_length if self.iv_source == "derived" else 0)
        mac_lengths = {"hmac": self.mac_key_length, "cmac": _block_cipher(self.mac_cipher)[1]}
        mac_length = mac_lengths.get(self.mac, 0)
        keys = self.derive(*self.kdf_input(curve, shared, u_in_kdf), own + mac_length)
        if self.key_order == "mac-first":
            keys = keys[mac_length:] + keys[:mac_length]

        carried = random_iv[:iv_length] if self.iv_source == "random" else b""
        iv = carried or keys[key_length:own] or self.iv or bytes(iv_length)
        body = self.encipher(keys[:key_length], iv, message)
        if self.mac == "none":
            body, tag = body[:-16], body[-16:]
        else:
            tag = self.tag(keys[own:], carried + body)
        tag = tag[: self.tag_length]
        rest = tag + body if self.tag_position == "before" else body + tag
        return self.prefix + u + carried + rest
