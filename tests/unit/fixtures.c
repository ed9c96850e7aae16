#include "fixtures.h"

#include <openssl/crypto.h>
#include <unistd.h>

#include "api/key.h"

size_t *bytes_room(bytes *b)
{
    b->len = sizeof b->data;
    return &b->len;
}

bool bytes_equal(const bytes *a, const bytes *b)
{
    return a->len == b->len && memcmp(a->data, b->data, a->len) == 0;
}

bytes bytes_from_hex(const char *hex)
{
    bytes b = {0};

    CHECK(OPENSSL_hexstr2buf_ex(b.data, sizeof b.data, &b.len, hex, ' '));
    return b;
}

bytes bytes_from_scalar(const tauec_curve *curve, const tauec_int *k)
{
    bytes b = {.len = curve->order_bytes};

    tauec_int_to_bytes(b.data, b.len, k);
    return b;
}

tauec_int scalar_from_small(const tauec_curve *curve, int value)
{
    tauec_int k = {{(uint64_t)(value < 0 ? -value : value)}};

    if (value < 0)
        tauec_int_sub(&k, &curve->order.value, &k);
    return k;
}

tauec_int scalar_at_random(const tauec_curve *curve)
{
    uint8_t wide[TAUEC_INT_BYTES];
    tauec_int k;

    test_random_bytes(wide, sizeof wide);
    tauec_mod_from_bytes(&curve->order, &k, wide, sizeof wide);
    return k;
}

void forbid_table(tauec_lazy_table *table)
{
    atomic_store(&table->builder, getpid());
}

tauec_ctx *context_with_tables(const tauec_curve *curve, bool tables)
{
    tauec_ctx *ctx;

    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));

    tauec_domain *domain = tauec_ctx_domain(ctx, curve);

    forbid_table(&domain->comb);
    forbid_table(&domain->wnaf);
    forbid_table(&domain->roots);
    if (tables)
        CHECK_OK(tauec_ctx_precompute(ctx, curve));
    return ctx;
}

tauec_ctx *context_in_lanes(const tauec_curve *curve, unsigned backend)
{
    tauec_ctx *ctx;

    if (curve->lane_ops[backend] == NULL || !(tauec_backends_detect() >> backend & 1))
        return NULL;
    CHECK_OK(tauec_ctx_new_with_backends(&ctx, NULL, NULL, 1U << backend));
    CHECK_OK(tauec_domain_force_lanes(tauec_ctx_domain(ctx, curve)));
    return ctx;
}

tauec_int scalar_of(const tauec_seckey *key)
{
    tauec_int d;

    tauec_seckey_scalar(&d, key);
    return d;
}

tauec_seckey *key_at_random(const tauec_curve *curve)
{
    tauec_seckey *key;

    CHECK_OK(tauec_seckey_generate(test_ctx, &key, curve));
    return key;
}

tauec_seckey *key_from_scalar(const tauec_curve *curve, const tauec_int *d)
{
    const bytes encoded = bytes_from_scalar(curve, d);
    tauec_seckey *key;

    CHECK_OK(tauec_seckey_from_bytes(test_ctx, &key, curve, IN(encoded)));
    return key;
}

/* It is told by multiplying by the order, and not by the check that is under test. */
tauec_affine point_outside_subgroup(const tauec_curve *curve)
{
    const tauec_group *group = &tauec_ctx_domain(test_ctx, curve)->group;
    const tauec_int one = {{1}}, minus_one = scalar_from_small(curve, -1);
    tauec_affine p, multiple = {.infinity = TAUEC_TRUE};
    const tauec_term n_times_p[] = {{&minus_one, &p, NULL}, {&one, &p, NULL}};

    CHECK(curve->cofactor > 1);
    while (multiple.infinity) {
        uint8_t random[TAUEC_INT_BYTES];
        tauec_int x;

        test_random_bytes(random, curve->field_bytes - 1);
        tauec_int_from_bytes(&x, random, curve->field_bytes - 1);
        if (tauec_decompress_vartime(group, &p, &x, random[0] & 1U, NULL))
            tauec_sum_vartime(group, &multiple, n_times_p, 2, TAUEC_SUM_PLAIN);
    }
    return p;
}

holder holder_new(tauec_ctx *ctx, const tauec_curve *curve)
{
    holder h = {0};

    CHECK_OK(tauec_seckey_generate(ctx, &h.authority_key, curve));
    CHECK_OK(tauec_seckey_generate(ctx, &h.secret, curve));
    CHECK_OK(tauec_authority_new(ctx, &h.authority, tauec_seckey_public(h.authority_key)));
    CHECK_OK(tauec_icnr_blind(ctx, &h.request, h.secret));
    CHECK_OK(tauec_icnr_ttp(ctx, &h.response, h.authority_key, h.request, ID));
    CHECK_OK(tauec_icnr_finalkey(h.authority, &h.key, h.secret, h.response));

    const uint8_t *compact =
        tauec_icnr_cert_compact(tauec_icnr_response_cert(h.response), &h.compact.len);

    memcpy(h.compact.data, compact, h.compact.len);
    return h;
}

void holder_free(holder *h)
{
    tauec_seckey_free(h->authority_key);
    tauec_seckey_free(h->secret);
    tauec_seckey_free(h->key);
    tauec_authority_free(h->authority);
    tauec_icnr_request_free(h->request);
    tauec_icnr_response_free(h->response);
}

bytes holder_sign(const holder *h, unsigned flags)
{
    bytes sig;

    CHECK_OK(
        tauec_icnr_sign(h->authority, OUT(sig), h->key, IN(h->compact), ID, MESSAGE, NULL, flags));
    return sig;
}
