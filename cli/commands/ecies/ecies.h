/* What encrypt and decrypt share: their options, and passing the input through a stream. */
#ifndef TAUEC_CLI_COMMANDS_ECIES_ECIES_H
#define TAUEC_CLI_COMMANDS_ECIES_ECIES_H

#include <tauec/ecies.h>

#include "keys/key.h"

/* The library's options, under their own names, and those for any key and output. */
/* clang-format off */
#define CLI_OPTIONS_ECIES \
    {"profile", "NAME", "the format: ieee1363a (default), sec1, javacard, bc-xor, bc-aes-cbc, " \
     "cryptopp, botan, eciespy, ethereum, apple, apple-legacy, suci-b, ieee1609, hpke, tink, " \
     "tink-ctr or eth-crypto", CLI_OPTIONAL}, \
    {"kdf-info", "HEX", "shared information for the KDF", CLI_OPTIONAL}, \
    {"mac-info", "HEX", "a label that the tag covers", CLI_OPTIONAL}, \
    {"iv", "HEX", "the IV, where both sides must agree on one", CLI_OPTIONAL}, \
    {"prefix", "HEX", "bytes that stand before the cryptogram, such as Tink's key id", \
     CLI_OPTIONAL}, \
    CLI_OPTION_ENCODING("the cryptogram's file"), \
    CLI_OPTIONS_READ_KEY, \
    CLI_OPTION_FORCE, \
    {"provider", "NAME", "also load this OpenSSL provider, such as legacy", CLI_REPEATABLE}, \
    {"agreement", "KIND", "dh or cofactor", CLI_OPTIONAL}, \
    {"point-format", "FORM", "uncompressed, compressed or hybrid", CLI_OPTIONAL}, \
    {"hash", "NAME", "the hash of the KDF, the secret and HMAC", CLI_OPTIONAL}, \
    {"kdf", "KIND", "kdf1, kdf2, x963, sp800-56 or hkdf", CLI_OPTIONAL}, \
    {"kdf-hash", "NAME", "the KDF's hash alone", CLI_OPTIONAL}, \
    {"kdf-salt", "HEX", "HKDF's salt", CLI_OPTIONAL}, \
    {"kdf-point-format", "FORM", "the form of points inside the KDF (default: as sent)", \
     CLI_OPTIONAL}, \
    {"kdf-secret", "WHAT", "x, point, x-hash or point-hash", CLI_OPTIONAL}, \
    {"secret-hash", "NAME", "the hash of x-hash and point-hash alone", CLI_OPTIONAL}, \
    {"kdf-ephemeral", "HOW", "how the ephemeral point enters the KDF: none, point, x or info", \
     CLI_OPTIONAL}, \
    {"key-order", "ORDER", "cipher-first or mac-first", CLI_OPTIONAL}, \
    {"cipher", "NAME", "xor, xor-kdf, or a cipher in CBC, CTR or GCM mode; in hpke also " \
     "ChaCha20-Poly1305", CLI_OPTIONAL}, \
    {"cipher-key-length", "BYTES", "for xor-kdf and ciphers that take several", CLI_OPTIONAL}, \
    {"padding", "KIND", "in CBC: pkcs7 or none", CLI_OPTIONAL}, \
    {"iv-source", "WHERE", "zero, given, derived or random", CLI_OPTIONAL}, \
    {"iv-length", "BYTES", "the length of GCM's IV", CLI_OPTIONAL}, \
    {"message-length", "BYTES", "the length that every message has, or any", CLI_OPTIONAL}, \
    {"mac", "KIND", "hmac, cmac, or with GCM none", CLI_OPTIONAL}, \
    {"mac-hash", "NAME", "HMAC's hash alone", CLI_OPTIONAL}, \
    {"mac-cipher", "NAME", "CMAC's cipher, such as AES-256-CBC", CLI_OPTIONAL}, \
    {"mac-key-length", "BYTES", "the length of HMAC's key", CLI_OPTIONAL}, \
    {"mac-key-hashed", "YES|NO", "hash HMAC's key first", CLI_OPTIONAL}, \
    {"mac-info-suffix", "UNIT", "the length after mac-info: none, bits or bytes", CLI_OPTIONAL}, \
    {"tag-length", "BYTES", "at least 8, or full", CLI_OPTIONAL}, \
    {"tag-position", "WHERE", "after or before the ciphertext", CLI_OPTIONAL}, \
    {"allow-malleable", "YES|NO", "accept options under which a changed cryptogram may decrypt", \
     CLI_OPTIONAL}
/* clang-format on */

/* Loads the providers and reads the format, or fails with the option at fault. The caller frees the
 * result. */
tauec_ecies *cli_arg_ecies(const cli_args *args);

/* These pass --in to --out. */
void cli_encrypt(const cli_args *args, const tauec_ecies *ecies, const tauec_pubkey *key);
void cli_decrypt(const cli_args *args, const tauec_ecies *ecies, const tauec_seckey *key);

#endif
