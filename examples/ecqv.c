/* Issues an ECQV certificate in an encoding of our own, and verifies its holder's signature. */
#include <string.h>

#include "check.h"

#define CURVE "prime256v1"

/* The encoding: a name, and a compressed point. */
typedef struct {
    char name[16];
    uint8_t point[33];
} certificate;

static tauec_ctx *ctx;

static tauec_status read_certificate(tauec_ecqv_cert **cert, const certificate *in)
{
    return tauec_ecqv_cert_new(ctx, cert, tauec_curve_find(CURVE), (const uint8_t *)in, sizeof *in,
                               in->point, sizeof in->point, "SHA256", TAUEC_ECQV_TRUNCATE_SEC4);
}

static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    certificate *draft = arg;

    memcpy(draft->point, point, len);
    return read_certificate(cert, draft);
}

int main(void)
{
    const tauec_curve *curve = tauec_curve_find(CURVE);
    tauec_seckey *authority_key, *secret, *key;
    tauec_authority *authority;

    check(tauec_ctx_new(&ctx, NULL, NULL));
    check(tauec_seckey_generate(ctx, &authority_key, curve));
    check(tauec_authority_new(ctx, &authority, tauec_seckey_public(authority_key)));

    /* The car keeps a secret, and sends a request. */
    uint8_t request[TAUEC_MAX_POINT_BYTES], r[TAUEC_MAX_SCALAR_BYTES];
    size_t request_len = sizeof request, r_len = sizeof r;

    check(tauec_ecqv_request(ctx, &secret, request, &request_len, curve));

    /* The authority answers with a certificate and r. */
    certificate issued = {.name = "car 54"};
    tauec_pubkey *requested;

    check(tauec_pubkey_from_bytes(ctx, &requested, curve, request, request_len));
    check(tauec_ecqv_issue(ctx, r, &r_len, authority_key, requested, encode, &issued));

    /* The car computes its private key, and signs with plain ECDSA. */
    const uint8_t message[] = "braking";
    uint8_t sig[TAUEC_MAX_SIGNATURE_BYTES];
    size_t sig_len = sizeof sig;
    tauec_ecqv_cert *cert;

    check(read_certificate(&cert, &issued));
    check(tauec_ecqv_accept(authority, &key, secret, cert, r, r_len));
    check(tauec_ecdsa_sign(ctx, sig, &sig_len, key, message, sizeof message, "SHA256", 0));

    /* Anyone who trusts the authority verifies. */
    check(tauec_ecqv_verify(authority, cert, sig, sig_len, message, sizeof message, "SHA256", 0));
    printf("Good signature from %.16s\n", issued.name);

    tauec_ecqv_cert_free(cert);
    tauec_pubkey_free(requested);
    tauec_seckey_free(key);
    tauec_seckey_free(secret);
    tauec_seckey_free(authority_key);
    tauec_authority_free(authority);
    tauec_ctx_free(ctx);
    return EXIT_SUCCESS;
}
