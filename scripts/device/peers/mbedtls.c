/* The calls that scripts/device-report measures, on Mbed TLS, for a curve of 256 bits. Signatures
 * are raw, and points uncompressed. */
#include <mbedtls/ecdh.h>
#include <mbedtls/ecdsa.h>
#include <mbedtls/sha256.h>
#include <tauec/device.h>

#define BYTES 32

struct tauec_device_curve {
    mbedtls_ecp_group_id id;
};

const tauec_device_curve tauec_device_prime256v1 = {MBEDTLS_ECP_DP_SECP256R1};
const tauec_device_curve tauec_device_brainpoolp256r1 = {MBEDTLS_ECP_DP_BP256R1};

/* The heap behind the C library's calloc. */
void *_sbrk(ptrdiff_t more)
{
    static _Alignas(8) uint8_t heap[0x10000];
    static size_t used;

    used += (size_t)more;
    return heap + used - more;
}

static int draw(void *unused, unsigned char *out, size_t len)
{
    (void)unused;
    return tauec_platform_random(out, len) ? 0 : MBEDTLS_ERR_ECP_RANDOM_FAILED;
}

typedef struct {
    mbedtls_ecp_group group;
    mbedtls_ecp_point point;
    mbedtls_mpi d, r, s;
} work;

static int start(work *w, const tauec_device_curve *curve)
{
    mbedtls_ecp_group_init(&w->group);
    mbedtls_ecp_point_init(&w->point);
    mbedtls_mpi_init(&w->d);
    mbedtls_mpi_init(&w->r);
    mbedtls_mpi_init(&w->s);
    return mbedtls_ecp_group_load(&w->group, curve->id);
}

static tauec_status finish(work *w, bool failed)
{
    mbedtls_ecp_group_free(&w->group);
    mbedtls_ecp_point_free(&w->point);
    mbedtls_mpi_free(&w->d);
    mbedtls_mpi_free(&w->r);
    mbedtls_mpi_free(&w->s);
    return failed ? TAUEC_ERR_ARGUMENT : TAUEC_OK;
}

void tauec_device_sha256(uint8_t digest[32], const uint8_t *data, size_t data_len)
{
    mbedtls_sha256(data, data_len, digest, 0);
}

tauec_status tauec_device_keygen(const tauec_device_curve *curve, uint8_t *key, uint8_t *pub,
                                 tauec_point_form form)
{
    size_t len;
    work w;

    (void)form;
    return finish(
        &w, start(&w, curve) || mbedtls_ecp_gen_keypair(&w.group, &w.d, &w.point, draw, NULL) ||
                mbedtls_mpi_write_binary(&w.d, key, BYTES) ||
                mbedtls_ecp_point_write_binary(&w.group, &w.point, MBEDTLS_ECP_PF_UNCOMPRESSED,
                                               &len, pub, 1 + 2 * BYTES));
}

tauec_status tauec_device_sign(const tauec_device_curve *curve, uint8_t *sig, size_t *sig_len,
                               const uint8_t *key, const uint8_t *digest, size_t digest_len,
                               unsigned flags)
{
    work w;

    (void)flags;
    *sig_len = 2 * BYTES;
    return finish(
        &w, start(&w, curve) || mbedtls_mpi_read_binary(&w.d, key, BYTES) ||
                mbedtls_ecdsa_sign(&w.group, &w.r, &w.s, &w.d, digest, digest_len, draw, NULL) ||
                mbedtls_mpi_write_binary(&w.r, sig, BYTES) ||
                mbedtls_mpi_write_binary(&w.s, sig + BYTES, BYTES));
}

tauec_status tauec_device_verify(const tauec_device_curve *curve, const uint8_t *pub,
                                 size_t pub_len, const uint8_t *digest, size_t digest_len,
                                 const uint8_t *sig, size_t sig_len, unsigned flags)
{
    work w;

    (void)sig_len, (void)flags;
    return finish(&w, start(&w, curve) ||
                          mbedtls_ecp_point_read_binary(&w.group, &w.point, pub, pub_len) ||
                          mbedtls_mpi_read_binary(&w.r, sig, BYTES) ||
                          mbedtls_mpi_read_binary(&w.s, sig + BYTES, BYTES) ||
                          mbedtls_ecdsa_verify(&w.group, digest, digest_len, &w.point, &w.r, &w.s));
}

tauec_status tauec_device_ecdh(const tauec_device_curve *curve, uint8_t *secret, const uint8_t *key,
                               const uint8_t *peer, size_t peer_len, bool with_cofactor)
{
    work w;

    (void)with_cofactor;
    return finish(&w, start(&w, curve) || mbedtls_mpi_read_binary(&w.d, key, BYTES) ||
                          mbedtls_ecp_point_read_binary(&w.group, &w.point, peer, peer_len) ||
                          mbedtls_ecdh_compute_shared(&w.group, &w.r, &w.point, &w.d, draw, NULL) ||
                          mbedtls_mpi_write_binary(&w.r, secret, BYTES));
}
