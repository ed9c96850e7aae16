/* ECIES in one profile of docs/ecies.md, which the build chooses. A cryptogram is the ephemeral
 * point, the enciphered message and the tag. The keys come from KDF2, and the tag from HMAC, both
 * with SHA-256. */
#include "api/call.h"
#include "field/generated/config.h"
#include "protocol/kdf.h"

#define BLOCK 16
#define MAX_KEYS_BYTES (BLOCK + 64)

typedef struct {
    tauec_point_form form;
    bool with_cofactor;
    bool wraps_key; /* the message is one block, xored with the key; or else AES-128-CTR */
    uint8_t iv_len; /* of a derived IV, which follows the cipher's key; or else it is zero */
    uint8_t mac_key_len, tag_len;
} profile_options;

static const profile_options profile =
#if defined(TAUEC_DEVICE_ECIES_SUCI_B)
    {TAUEC_POINT_COMPRESSED, .with_cofactor = true, .iv_len = 16, .mac_key_len = 32, .tag_len = 8};
#elif defined(TAUEC_DEVICE_ECIES_IEEE1609)
    {TAUEC_POINT_COMPRESSED, .wraps_key = true, .mac_key_len = 32, .tag_len = 16};
#else /* sec1, with the hash SHA256 and the cipher AES-128-CTR */
    {TAUEC_POINT_UNCOMPRESSED, .mac_key_len = 64, .tag_len = 32};
#endif

/* The KDF's info is the ephemeral point, or in IEEE 1609.2 the hash of nothing. */
static tauec_status derive(const tauec_device_curve *curve, uint8_t *keys, const uint8_t *key,
                           tauec_span peer, tauec_span ephemeral)
{
    uint8_t z[TAUEC_INT_BYTES], hash_of_nothing[32];
    const tauec_span secret = {z, tauec_device_field_bytes(curve)};
    tauec_span info = ephemeral;
    tauec_hasher hasher;

    if (profile.wraps_key) {
        tauec_device_sha256(hash_of_nothing, NULL, 0);
        info = (tauec_span){hash_of_nothing, sizeof hash_of_nothing};
    }
    TAUEC_TRY(tauec_device_ecdh(curve, z, key, peer.data, peer.len, profile.with_cofactor));

    const tauec_status status =
        tauec_kdf(&hasher, keys, (size_t)BLOCK + profile.iv_len + profile.mac_key_len,
                  &tauec_hash_sha256, TAUEC_KDF2, &secret, 1, info.data, info.len);

    tauec_hasher_release(&hasher);
    tauec_wipe(z, sizeof z);
    return status;
}

static void encipher(uint8_t *out, const uint8_t *keys, const uint8_t *in, size_t len)
{
    uint8_t counter[BLOCK] = {0}, stream[BLOCK];

    __builtin_memcpy(counter, keys + BLOCK, profile.iv_len);
    for (size_t i = 0; i < len; i++) {
        if (!profile.wraps_key && i % BLOCK == 0) {
            unsigned carry = 1;

            tauec_platform_aes128(stream, keys, counter);
            for (unsigned j = BLOCK; j-- > 0; carry >>= 8)
                counter[j] = (uint8_t)(carry += counter[j]);
        }
        out[i] = in[i] ^ (profile.wraps_key ? keys : stream)[i % BLOCK];
    }
    tauec_wipe(counter, sizeof counter);
    tauec_wipe(stream, sizeof stream);
}

static tauec_status make_tag(uint8_t tag[32], const uint8_t *keys, tauec_span body)
{
    const tauec_span key = {keys + BLOCK + profile.iv_len, profile.mac_key_len};
    tauec_mac mac;

    TAUEC_TRY(tauec_mac_init(&mac, NULL, &tauec_hash_sha256));

    const tauec_status status = tauec_hmac(&mac, tag, key, &body, 1);

    tauec_mac_release(&mac);
    return status;
}

tauec_status tauec_device_encrypt(const tauec_device_curve *curve, uint8_t *out, size_t *out_len,
                                  const uint8_t *pub, size_t pub_len, const uint8_t *message,
                                  size_t message_len)
{
    const size_t point_len = tauec_device_point_bytes(curve, profile.form);
    const size_t len = point_len + message_len + profile.tag_len;
    uint8_t key[TAUEC_INT_BYTES], point[1 + 2 * TAUEC_INT_BYTES], keys[MAX_KEYS_BYTES], tag[32];

    TAUEC_TRY(tauec_need_prime_order(curve));
    if (len < message_len || (profile.wraps_key && message_len != BLOCK))
        return TAUEC_ERR_MESSAGE_LENGTH;
    TAUEC_TRY(tauec_need_room(out_len, len));
    TAUEC_TRY(tauec_device_keygen(curve, key, point, profile.form));

    tauec_status status =
        derive(curve, keys, key, (tauec_span){pub, pub_len}, (tauec_span){point, point_len});

    if (status == TAUEC_OK) {
        encipher(out + point_len, keys, message, message_len);
        status = make_tag(tag, keys, (tauec_span){out + point_len, message_len});
    }
    if (status == TAUEC_OK) {
        __builtin_memcpy(out, point, point_len);
        __builtin_memcpy(out + point_len + message_len, tag, profile.tag_len);
        *out_len = len;
    }
    tauec_wipe(key, sizeof key);
    tauec_wipe(keys, sizeof keys);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return status;
}

tauec_status tauec_device_decrypt(const tauec_device_curve *curve, uint8_t *out, size_t *out_len,
                                  const uint8_t *key, const uint8_t *cryptogram,
                                  size_t cryptogram_len)
{
    const tauec_span point = {cryptogram, tauec_device_point_bytes(curve, profile.form)};
    const size_t overhead = point.len + profile.tag_len;
    uint8_t keys[MAX_KEYS_BYTES], tag[32];

    TAUEC_TRY(tauec_need_prime_order(curve));
    if (cryptogram_len < overhead || (profile.wraps_key && cryptogram_len != overhead + BLOCK))
        return TAUEC_ERR_CRYPTOGRAM_LENGTH;

    const tauec_span body = {cryptogram + point.len, cryptogram_len - overhead};

    TAUEC_TRY(tauec_need_room(out_len, body.len));
    TAUEC_TRY(derive(curve, keys, key, point, point));

    tauec_status status = make_tag(tag, keys, body);

    if (status == TAUEC_OK && !tauec_tags_match(tag, body.data + body.len, profile.tag_len))
        status = TAUEC_ERR_DECRYPT;
    if (status == TAUEC_OK) {
        encipher(out, keys, body.data, body.len);
        *out_len = body.len;
    }
    tauec_wipe(keys, sizeof keys);
    tauec_wipe(tag, sizeof tag);
    tauec_wipe_stack(TAUEC_STACK_MODULAR);
    return status;
}
