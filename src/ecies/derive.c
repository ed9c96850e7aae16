#include "ecies/derive.h"

#include <openssl/core_names.h>
#include <openssl/kdf.h>

#include "api/hpke.h"
#include "field/wipe.h"
#include "protocol/kdf.h"
#include "protocol/sec1.h"

/* RFC 5869, 2.3 */
#define HKDF_MAX_BLOCKS 255

/* Output is made in windows of this size. All of HKDF's fits in one. */
#define WINDOW_BYTES ((size_t)HKDF_MAX_BLOCKS * EVP_MAX_MD_SIZE)

static void forget_input(tauec_ecies_kdf *kdf)
{
    OPENSSL_clear_free(kdf->input, kdf->z_len + kdf->info_len);
    kdf->input = NULL;
}

static uint8_t *append(uint8_t *end, tauec_span piece)
{
    if (piece.len > 0)
        memcpy(end, piece.data, piece.len);
    return end + piece.len;
}

/* Z and the shared information each come in two pieces. */
static tauec_status set_input(tauec_ecies_kdf *kdf, const tauec_span z[2], const tauec_span info[2])
{
    forget_input(kdf);
    kdf->z_len = z[0].len + z[1].len;
    kdf->info_len = info[0].len + info[1].len;
    if ((kdf->input = OPENSSL_malloc(kdf->z_len + kdf->info_len)) == NULL)
        return TAUEC_ERR_MEMORY;
    append(append(append(append(kdf->input, z[0]), z[1]), info[0]), info[1]);
    return TAUEC_OK;
}

/* Writes the shared point's x-coordinate, or all of it in the given form, and returns the length.
 * The order is prime and divides neither k nor the cofactor, so that point is finite. */
static size_t share(const tauec_ecies_format *f, const tauec_group *group, uint8_t *out,
                    const tauec_int *k, const tauec_affine *point, tauec_point_form form)
{
    const tauec_curve *curve = group->curve;
    size_t len = curve->field_bytes;
    tauec_int scalar = *k;
    tauec_affine shared;

    if (f->whole_secret) {
        if (f->cofactor)
            tauec_mod_mul(&curve->order, &scalar, k, &(tauec_int){{curve->cofactor}});
        tauec_mul(group, &shared, &scalar, point, NULL);
        len = tauec_sec1_encode(group, out, &shared, form);
        tauec_wipe_stack(TAUEC_STACK_PRODUCT(curve->order.words));
    } else {
        tauec_mul_x(group, &shared.x, k, point, f->cofactor);
        tauec_int_to_bytes(out, len, &shared.x);
    }
    tauec_wipe(&scalar, sizeof scalar);
    tauec_wipe(&shared, sizeof shared);
    return len;
}

tauec_status tauec_ecies_hash_in_place(tauec_hasher *hasher, uint8_t *data, size_t *len,
                                       const tauec_hash *hash)
{
    tauec_hasher_start(hasher, hash);
    tauec_hasher_add(hasher, data, *len);
    *len = hash->size;
    return tauec_hasher_finish(hasher, data);
}

/* Leaves the cipher's key and the nonce as the KDF's input. */
static tauec_status schedule_hpke(tauec_ecies_kdf *kdf, const tauec_group *group, tauec_span dh,
                                  tauec_span u, const tauec_affine *recipient)
{
    const tauec_ecies_format *f = &kdf->ecies->format;
    const tauec_hpke_kem *kem = tauec_hpke_kem_of(group->curve);
    uint8_t context[2 * TAUEC_MAX_POINT_BYTES], secret[TAUEC_HPKE_MAX_SECRET_BYTES];
    uint8_t keys[ECIES_MAX_CIPHER_KEY_BYTES + TAUEC_HPKE_NONCE_BYTES];
    size_t len = u.len + tauec_sec1_encode(group, append(context, u), recipient, f->form);
    tauec_status status =
        tauec_hpke_shared_secret(kdf->ecies->ctx, secret, kem, dh, (tauec_span){context, len});

    if (status == TAUEC_OK)
        status = tauec_hpke_key_schedule(kdf->ecies->ctx, keys, kem,
                                         f->kdf_hash != NULL ? f->kdf_hash->name : kem->hash,
                                         f->cipher.evp, secret, f->kdf_info);
    if (status == TAUEC_OK)
        status = tauec_ecies_kdf_reseed(kdf, (tauec_span){keys, f->cipher.key_len + f->iv_len});
    tauec_wipe(secret, sizeof secret);
    tauec_wipe(keys, sizeof keys);
    return status;
}

tauec_status tauec_ecies_kdf_agree(tauec_ecies_kdf *kdf, const tauec_group *group,
                                   const tauec_int *k, const tauec_affine *point, tauec_span u,
                                   const tauec_affine *recipient)
{
    const tauec_ecies_format *f = &kdf->ecies->format;
    uint8_t secret[TAUEC_MAX_POINT_BYTES];
    size_t len = share(f, group, secret, k, point, (tauec_point_form)(u.data[0] & ~1U));
    tauec_status status = TAUEC_OK;

    if (f->secret_hash != NULL)
        status = tauec_ecies_hash_in_place(&kdf->hasher, secret, &len, f->secret_hash);

    tauec_span z[2] = {{0}, {secret, len}}, info[2] = {{0}, f->kdf_info};

    if (f->ephemeral == ECIES_EPHEMERAL_POINT)
        z[0] = u;
    else if (f->ephemeral == ECIES_EPHEMERAL_X)
        z[0] = (tauec_span){u.data + 1, group->curve->field_bytes};
    else if (f->ephemeral == ECIES_EPHEMERAL_INFO)
        info[0] = u;
    if (status == TAUEC_OK)
        status = f->kdf == ECIES_HPKE ? schedule_hpke(kdf, group, z[1], u, recipient)
                                      : set_input(kdf, z, info);
    tauec_wipe(secret, sizeof secret);
    return status;
}

tauec_status tauec_ecies_kdf_reseed(tauec_ecies_kdf *kdf, tauec_span seed)
{
    return set_input(kdf, (tauec_span[2]){seed}, (tauec_span[2]){{0}});
}

uint64_t tauec_ecies_kdf_capacity(const tauec_ecies_format *f)
{
    return (uint64_t)f->kdf_hash->size * (f->kdf == ECIES_HKDF ? HKDF_MAX_BLOCKS : UINT32_MAX);
}

static tauec_status run_hkdf(const tauec_ecies_kdf *kdf, uint8_t *out, size_t len)
{
    const tauec_ecies_format *f = &kdf->ecies->format;
    char *properties = kdf->ecies->ctx->platform.properties;
    OSSL_PARAM params[6], *p = params;

    *p++ = OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, (char *)f->kdf_hash->name, 0);
    *p++ = OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_KEY, kdf->input, kdf->z_len);
    if (kdf->info_len > 0)
        *p++ = OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_INFO, kdf->input + kdf->z_len,
                                                 kdf->info_len);
    if (f->kdf_salt.len > 0)
        *p++ = OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_SALT, (void *)f->kdf_salt.data,
                                                 f->kdf_salt.len);
    if (properties != NULL)
        *p++ = OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_PROPERTIES, properties, 0);
    *p = OSSL_PARAM_construct_end();

    EVP_KDF_CTX *state = EVP_KDF_CTX_new(f->hkdf);
    bool derived = state != NULL && EVP_KDF_derive(state, out, len, params) > 0;

    EVP_KDF_CTX_free(state);
    return derived ? TAUEC_OK : TAUEC_ERR_LIBCRYPTO;
}

/* SP 800-56's KDF hashes counter || Z || info, which is KDF2 with all of its input as info. */
static tauec_status run_counter_kdf(tauec_ecies_kdf *kdf, uint8_t *out, size_t len, uint32_t block)
{
    const tauec_ecies_format *f = &kdf->ecies->format;
    const tauec_span z = {kdf->input, f->kdf == ECIES_SP800_56 ? 0 : kdf->z_len};

    return tauec_kdf(&kdf->hasher, out, len, f->kdf_hash,
                     block + (f->kdf == ECIES_KDF1 ? TAUEC_KDF1 : TAUEC_KDF2), &z, 1,
                     kdf->input + z.len, kdf->z_len + kdf->info_len - z.len);
}

tauec_status tauec_ecies_kdf_mask(tauec_ecies_kdf *kdf, uint8_t *data, size_t len, uint64_t offset)
{
    const tauec_ecies_format *f = &kdf->ecies->format;

    if (f->kdf == ECIES_PLAIN_HASH || f->kdf == ECIES_HPKE) { /* these have run already */
        for (size_t i = 0; i < len; i++)
            data[i] ^= kdf->input[offset + i];
        return TAUEC_OK;
    }

    const size_t block_len = f->kdf_hash->size;

    while (len > 0) {
        /* A counter KDF can start at any block, and HKDF only at its first. */
        uint32_t block = f->kdf == ECIES_HKDF ? 0 : (uint32_t)(offset / block_len);
        size_t skip = (size_t)(offset - (uint64_t)block * block_len);
        size_t count = len < WINDOW_BYTES - skip ? len : WINDOW_BYTES - skip;
        uint8_t *window = OPENSSL_malloc(skip + count);

        if (window == NULL)
            return TAUEC_ERR_MEMORY;

        tauec_status status = f->kdf == ECIES_HKDF
                                  ? run_hkdf(kdf, window, skip + count)
                                  : run_counter_kdf(kdf, window, skip + count, block);

        for (size_t i = 0; status == TAUEC_OK && i < count; i++)
            data[i] ^= window[skip + i];
        tauec_wipe(window, skip + count);
        OPENSSL_free(window);
        TAUEC_TRY(status);
        data += count;
        len -= count;
        offset += count;
    }
    return TAUEC_OK;
}

void tauec_ecies_kdf_release(tauec_ecies_kdf *kdf)
{
    forget_input(kdf);
    tauec_hasher_release(&kdf->hasher);
}
