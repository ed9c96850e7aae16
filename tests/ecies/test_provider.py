"""ECIES through OpenSSL, on keys that its default provider made."""

import os
import random
from ctypes import byref, c_size_t, c_uint32, c_void_p, create_string_buffer

import pytest

from cli.running import MESSAGE, flip, read, write
from ecies.api import PROFILES, Param, curve_for, flags, spelled

ENCRYPT, DECRYPT = "-encrypt -pubin -inkey pub.pem", "-decrypt -inkey key.pem"


def pkeyopts(options):
    return [
        word
        for name, value in spelled(options)
        for word in (
            "-pkeyopt",
            f"hex{name}:{value.hex()}" if isinstance(value, bytes) else f"{name}:{value}",
        )
    ]


@pytest.fixture
def curve():
    return "brainpoolP256r1"


@pytest.fixture
def pkeyutl(openssl, modules_dir, curve):
    """Makes key.pem and pub.pem, and returns the start of a command line."""
    openssl(f"genpkey -algorithm EC -pkeyopt group:{curve} -out key.pem")
    openssl("pkey -in key.pem -pubout -out pub.pem")
    return f"pkeyutl -provider-path '{modules_dir}' -provider default -provider tauec"


def assert_interoperates(openssl, pkeyutl, tauec, options, message):
    ours = tauec("encrypt --key pub.pem", *flags(options), input=message)
    assert openssl(f"{pkeyutl} {DECRYPT}", *pkeyopts(options), input=ours) == message
    theirs = openssl(f"{pkeyutl} {ENCRYPT}", *pkeyopts(options), input=message)
    assert tauec("decrypt --key key.pem", *flags(options), input=theirs) == message


@pytest.mark.parametrize(
    ("profile", "curve"), [(profile, curve_for(profile, "brainpoolP256r1")) for profile in PROFILES]
)
def test_every_profile(openssl, pkeyutl, tauec, profile):
    options = {"profile": profile} | PROFILES[profile]
    assert_interoperates(openssl, pkeyutl, tauec, options, MESSAGE[:16])


@pytest.mark.parametrize("curve", ["prime256v1", "secp521r1", "secp256k1", "sect571r1"])
def test_curves_and_options(openssl, pkeyutl, tauec):
    options = {"kdf_info": b"\0\1", "mac_info": b"label", "hash": "SHA256", "tag_length": 16}
    assert_interoperates(openssl, pkeyutl, tauec, options, MESSAGE)


@pytest.mark.parametrize("curve", ["prime256v1", "secp384r1", "secp521r1"])
def test_hpke_suites(openssl, pkeyutl, tauec):
    options = {"profile": "hpke", "cipher": "ChaCha20-Poly1305", "hash": "SHA384"}
    assert_interoperates(openssl, pkeyutl, tauec, options | {"mac_info": b"aad"}, MESSAGE)


def test_openssl_passes_on_every_name(openssl, pkeyutl, tauec):
    """It has meanings of its own for some names that -pkeyopt takes."""
    common = {"agreement": "cofactor", "point_format": "compressed", "tag_position": "before"}
    common |= {"kdf": "hkdf", "kdf_hash": "SHA1", "kdf_salt": b"salt", "kdf_ephemeral": "x"}
    common |= {"kdf_point_format": "hybrid", "prefix": b"\0\1"}
    common |= {"kdf_secret": "point-hash", "secret_hash": "SHA1", "allow_malleable": "yes"}
    common |= {"cipher": "AES-256-CBC", "cipher_key_length": 32, "padding": "none"}
    common |= {"iv_source": "random", "iv_length": 16, "message_length": 16}
    common |= {"key_order": "mac-first", "mac_key_length": 32, "mac_info_suffix": "bytes"}
    for mac in (
        {"mac_hash": "SHA1", "mac_key_hashed": "yes"},
        {"mac": "cmac", "mac_cipher": "AES-256-CBC"},
    ):
        assert_interoperates(openssl, pkeyutl, tauec, common | mac, MESSAGE[:16])


@pytest.mark.parametrize("length", [0, 200_000])
@pytest.mark.parametrize("profile", ["ieee1363a", "bc-xor"])
def test_lengths(openssl, pkeyutl, tauec, profile, length):
    message = random.Random(0).randbytes(length)
    assert_interoperates(openssl, pkeyutl, tauec, {"profile": profile}, message)


def test_with_the_configuration_file_and_a_certificate(openssl, pkeyutl, build_dir):
    env = os.environ | {"OPENSSL_CONF": str(build_dir / "share/tauec/openssl.cnf")}
    openssl("req -x509 -key key.pem -subj /CN=Bob -out cert.pem")
    assert openssl.run(f"pkeyutl {ENCRYPT}", input=MESSAGE).returncode != 0
    cryptogram = openssl("pkeyutl -encrypt -certin -inkey cert.pem", input=MESSAGE, env=env)
    assert openssl(f"pkeyutl {DECRYPT}", input=cryptogram, env=env) == MESSAGE


def test_algorithms_of_the_legacy_provider(openssl, pkeyutl, modules_dir):
    if openssl.run("list -providers -provider legacy").returncode != 0:
        pytest.skip("this OpenSSL has no legacy provider")
    line = pkeyutl.replace("pkeyutl", "pkeyutl -provider legacy", 1)
    options = pkeyopts({"cipher": "SEED-CBC", "hash": "WHIRLPOOL"})
    cryptogram = openssl(f"{line} {ENCRYPT}", *options, input=MESSAGE)
    assert openssl(f"{line} {DECRYPT}", *options, input=cryptogram) == MESSAGE


@pytest.mark.parametrize("message", [MESSAGE, b""])
@pytest.mark.parametrize("profile", ["ieee1363a", "bc-xor", "apple"])
def test_a_changed_cryptogram_is_refused(openssl, pkeyutl, profile, message):
    options = pkeyopts({"profile": profile})
    write("bad", flip(openssl(f"{pkeyutl} {ENCRYPT}", *options, input=message), -1))
    result = openssl.run(f"{pkeyutl} {DECRYPT} -in bad -out again", *options)
    assert result.returncode != 0 and b"decryption failed" in result.stderr
    assert read("again") == b""


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"profile": "bouncy"}, b"unknown ECIES profile"),
        ({"profile": "bc-aes-cbc"}, b"iv: a required option"),
        ({"cipher": "MISTY1-CBC"}, b"no loaded OpenSSL provider has this cipher"),
        ({"hash": "RIPEMD-128"}, b"no loaded OpenSSL provider has this hash"),
        ({"cipher": "xor"}, b"malleable"),
        ({"profile": "javacard"}, b"this length"),
    ],
)
def test_errors_say_why(openssl, pkeyutl, options, words):
    result = openssl.run(f"{pkeyutl} {ENCRYPT}", *pkeyopts(options), input=MESSAGE)
    assert result.returncode != 0 and words in result.stderr and not result.stdout


def test_from_c_a_copied_context_keeps_an_integer_parameter(library, modules_dir):
    def new(function, *arguments):
        getattr(library, function).restype = c_void_p
        made = getattr(library, function)(*arguments)
        assert made, function
        return c_void_p(made)

    def integer(name, value):
        unsigned = 2
        return (Param * 2)(Param(name, unsigned, bytes(c_uint32(value)), 4))

    def run(function, context, data):
        out, size = create_string_buffer(300), c_size_t(300)
        assert function(context, out, byref(size), data, c_size_t(len(data))) == 1
        return out.raw[: size.value]

    libctx = new("OSSL_LIB_CTX_new")
    providers = [new("OSSL_PROVIDER_load", libctx, b"default")]
    library.OSSL_PROVIDER_set_default_search_path(libctx, bytes(modules_dir))
    providers.append(new("OSSL_PROVIDER_load", libctx, b"tauec"))
    key = new("EVP_PKEY_Q_keygen", libctx, None, b"EC", b"P-256")
    context = new("EVP_PKEY_CTX_new_from_pkey", libctx, key, None)

    assert library.EVP_PKEY_encrypt_init_ex(context, integer(b"tag-length", 8)) == 1
    copy = new("EVP_PKEY_CTX_dup", context)
    assert library.EVP_PKEY_CTX_set_params(context, integer(b"tag-lenght", 9)) == 0
    assert library.EVP_PKEY_decrypt_init_ex(context, integer(b"tag-length", 8)) == 1
    cryptogram = run(library.EVP_PKEY_encrypt, copy, MESSAGE)
    assert len(cryptogram) == 65 + 32 + 8
    assert run(library.EVP_PKEY_decrypt, context, cryptogram) == MESSAGE

    library.ERR_clear_error()
    library.EVP_PKEY_CTX_free(copy)
    library.EVP_PKEY_CTX_free(context)
    library.EVP_PKEY_free(key)
    for provider in providers:
        library.OSSL_PROVIDER_unload(provider)
    library.OSSL_LIB_CTX_free(libctx)
