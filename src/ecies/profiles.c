#include "ecies/profiles.h"

/* IEEE 1609.2's parameter P1 where there is no recipient information: SHA-256 of nothing. */
static const uint8_t hash_of_nothing[] = {
    0xe3, 0xb0, 0xc4, 0x42, 0x98, 0xfc, 0x1c, 0x14, 0x9a, 0xfb, 0xf4, 0xc8, 0x99, 0x6f, 0xb9, 0x24,
    0x27, 0xae, 0x41, 0xe4, 0x64, 0x9b, 0x93, 0x4c, 0xa4, 0x95, 0x99, 0x1b, 0x78, 0x52, 0xb8, 0x55,
};

/* clang-format off */

/* IEEE 1363a's stream mode, as Bouncy Castle and Crypto++ both have it. */
#define DHAES_XOR \
    [ECIES_HASH] = "SHA1", \
    [ECIES_KEY_ORDER] = "mac-first", \
    [ECIES_CIPHER] = "xor", \
    [ECIES_MAC_KEY_LENGTH] = "16"

#define APPLE_GCM \
    [ECIES_AGREEMENT] = "cofactor", \
    [ECIES_HASH] = "SHA256", \
    [ECIES_KDF_EPHEMERAL] = "info", \
    [ECIES_CIPHER] = "AES-128-GCM", \
    [ECIES_IV_LENGTH] = "16", \
    [ECIES_MAC] = "none"

#define TINK \
    [ECIES_HASH] = "SHA256", \
    [ECIES_KDF] = "hkdf", \
    [ECIES_IV_SOURCE] = "random"

const tauec_ecies_profile tauec_ecies_profiles[] = {
    /* Gayoso Martínez, Hernández Encinas and Queiruga Dios, "Security and Practical Considerations
     * when Implementing ECIES", section 7. It also holds the defaults of options that it does not
     * use. */
    {.name = "ieee1363a", .values = {
        [ECIES_PROFILE] = "ieee1363a",
        [ECIES_AGREEMENT] = "dh",
        [ECIES_POINT_FORMAT] = "uncompressed",
        [ECIES_HASH] = "SHA512",
        [ECIES_KDF] = "kdf2",
        [ECIES_KDF_SECRET] = "x",
        [ECIES_KDF_EPHEMERAL] = "point",
        [ECIES_KEY_ORDER] = "cipher-first",
        [ECIES_CIPHER] = "AES-128-CBC",
        [ECIES_PADDING] = "pkcs7",
        [ECIES_IV_SOURCE] = "zero",
        [ECIES_IV_LENGTH] = "12",
        [ECIES_MESSAGE_LENGTH] = "any",
        [ECIES_MAC] = "hmac",
        [ECIES_MAC_CIPHER] = "AES-128-CBC",
        [ECIES_MAC_KEY_LENGTH] = "64",
        [ECIES_MAC_KEY_HASHED] = "no",
        [ECIES_MAC_INFO_SUFFIX] = "bits",
        [ECIES_TAG_LENGTH] = "full",
        [ECIES_TAG_POSITION] = "after",
        [ECIES_ALLOW_MALLEABLE] = "no",
    }},
    /* The same paper's alternative, section 6.2. */
    {.name = "sec1", .values = {
        [ECIES_KDF_EPHEMERAL] = "info",
        [ECIES_MAC_INFO_SUFFIX] = "none",
    }},
    {.name = "javacard", .no_kdf_info = true, .no_mac_info = true, .unbound = true, .values = {
        [ECIES_HASH] = "SHA1",
        [ECIES_KDF] = "kdf1",
        [ECIES_KDF_SECRET] = "x-hash",
        [ECIES_KDF_EPHEMERAL] = "none",
        [ECIES_CIPHER] = "DES-EDE-CBC",
        [ECIES_PADDING] = "none",
        [ECIES_MAC_KEY_LENGTH] = "20",
        [ECIES_MAC_INFO_SUFFIX] = "none",
    }},
    {.name = "bc-xor", .values = {DHAES_XOR}},
    {.name = "bc-aes-cbc", .values = {
        [ECIES_HASH] = "SHA1",
        [ECIES_IV_SOURCE] = "given",
        [ECIES_MAC_KEY_LENGTH] = "16",
    }},
    {.name = "cryptopp", .values = {DHAES_XOR}},
    {.name = "botan", .no_kdf_info = true, .values = {
        [ECIES_MAC_INFO_SUFFIX] = "none",
    }},
    {.name = "eciespy", .no_kdf_info = true, .no_mac_info = true, .values = {
        [ECIES_HASH] = "SHA256",
        [ECIES_KDF] = "hkdf",
        [ECIES_KDF_SECRET] = "point",
        [ECIES_CIPHER] = "AES-256-GCM",
        [ECIES_IV_SOURCE] = "random",
        [ECIES_IV_LENGTH] = "16",
        [ECIES_MAC] = "none",
        [ECIES_TAG_POSITION] = "before",
    }},
    {.name = "ethereum", .unbound = true, .values = {
        [ECIES_HASH] = "SHA256",
        [ECIES_KDF] = "sp800-56",
        [ECIES_KDF_EPHEMERAL] = "none",
        [ECIES_CIPHER] = "AES-128-CTR",
        [ECIES_IV_SOURCE] = "random",
        [ECIES_MAC_KEY_LENGTH] = "16",
        [ECIES_MAC_KEY_HASHED] = "yes",
        [ECIES_MAC_INFO_SUFFIX] = "none",
    }},
    {.name = "apple", .no_kdf_info = true, .no_mac_info = true, .large_cipher = "AES-256-GCM",
     .values = {APPLE_GCM, [ECIES_IV_SOURCE] = "derived"}},
    {.name = "apple-legacy", .no_kdf_info = true, .no_mac_info = true, .large_cipher = "AES-256-GCM",
     .values = {APPLE_GCM}},
    /* 3GPP TS 33.501, C.3.4.2 */
    {.name = "suci-b", .no_kdf_info = true, .no_mac_info = true, .values = {
        [ECIES_AGREEMENT] = "cofactor",
        [ECIES_POINT_FORMAT] = "compressed",
        [ECIES_HASH] = "SHA256",
        [ECIES_KDF_EPHEMERAL] = "info",
        [ECIES_CIPHER] = "AES-128-CTR",
        [ECIES_IV_SOURCE] = "derived",
        [ECIES_MAC_KEY_LENGTH] = "32",
        [ECIES_MAC_INFO_SUFFIX] = "none",
        [ECIES_TAG_LENGTH] = "8",
    }},
    /* It wraps an AES-128 key. Only that fixed length makes its order of keys safe. */
    {.name = "ieee1609", .no_mac_info = true, .unbound = true,
     .kdf_info = {hash_of_nothing, sizeof hash_of_nothing}, .values = {
        [ECIES_POINT_FORMAT] = "compressed",
        [ECIES_HASH] = "SHA256",
        [ECIES_KDF_EPHEMERAL] = "none",
        [ECIES_CIPHER] = "xor",
        [ECIES_MESSAGE_LENGTH] = "16",
        [ECIES_MAC_KEY_LENGTH] = "32",
        [ECIES_MAC_INFO_SUFFIX] = "none",
        [ECIES_TAG_LENGTH] = "16",
    }},
    /* RFC 9180: base mode, and one message. */
    {.name = "hpke", .hpke = true, .values = {
        [ECIES_CIPHER] = "AES-128-GCM",
    }},
    {.name = "tink", .no_mac_info = true, .values = {
        TINK,
        [ECIES_CIPHER] = "AES-128-GCM",
        [ECIES_MAC] = "none",
    }},
    /* Tink's tag ends with the length of its empty associated data, which is our suffix. */
    {.name = "tink-ctr", .no_mac_info = true, .values = {
        TINK,
        [ECIES_CIPHER] = "AES-128-CTR",
        [ECIES_MAC_KEY_LENGTH] = "32",
        [ECIES_TAG_LENGTH] = "16",
    }},
    {.name = "eth-crypto", .no_kdf_info = true, .no_mac_info = true, .plain_hash = true,
     .iv_first = true, .mac_covers_point = true, .values = {
        [ECIES_POINT_FORMAT] = "compressed",
        [ECIES_KDF_EPHEMERAL] = "none",
        [ECIES_CIPHER] = "AES-256-CBC",
        [ECIES_IV_SOURCE] = "random",
        [ECIES_MAC_HASH] = "SHA256",
        [ECIES_MAC_KEY_LENGTH] = "32",
        [ECIES_MAC_INFO_SUFFIX] = "none",
        [ECIES_TAG_POSITION] = "before",
    }},
};

/* clang-format on */

const size_t tauec_ecies_profile_count = TAUEC_COUNT(tauec_ecies_profiles);
