/* Runs every protocol on every curve of a build that has no C library, no heap and no OpenSSL. The
 * exit status is the number of the first check that failed. */
#include "protocol/agree.h"
#include "protocol/ecqv.h"
#include "protocol/icnr.h"
#include "protocol/scalar.h"
#include "protocol/sign.h"

static tauec_platform platform;
static tauec_group group;
static const tauec_env env = {.group = &group, .platform = &platform};
static const tauec_hash *sha256;
static tauec_hasher hasher;
static int failed;

static void check(bool holds, int number)
{
    if (!holds && failed == 0)
        failed = number;
}

#define CHECK(condition) check(condition, __COUNTER__ + 1)
#define CHECK_OK(call) CHECK((call) == TAUEC_OK)

typedef struct {
    tauec_int d;
    tauec_compressed_key pub;
} key_pair;

static key_pair generate(void)
{
    tauec_pubkey pub = {.curve = group.curve};
    tauec_affine decoded;
    key_pair pair;

    CHECK_OK(tauec_scalar_random(&env, &pair.d));
    CHECK_OK(tauec_key_public_point(&env, &pub.point, &pair.d));
    tauec_key_compress(&group, &pair.pub, &pub);
    CHECK_OK(tauec_sec1_decode(&env, &decoded, pair.pub.encoded, pair.pub.encoded_len));
    CHECK(tauec_affine_equal(&decoded, &pub.point));
    return pair;
}

static tauec_span hash_of(tauec_span message)
{
    static uint8_t digest[TAUEC_MAX_HASH_BYTES];

    tauec_hasher_start(&hasher, sha256);
    tauec_hasher_add(&hasher, message.data, message.len);
    CHECK_OK(tauec_hasher_finish(&hasher, digest));
    return (tauec_span){digest, sizeof digest};
}

/* d signs a message, which verifies under the input's key, while another message does not. */
static void sign_and_verify(tauec_verify_input *input, const tauec_int *d)
{
    uint8_t der[TAUEC_MAX_SIGNATURE_BYTES];
    tauec_signature signature;

    CHECK_OK(tauec_verify_input_set_digest(group.curve, input, hash_of(TAUEC_LABEL("yes"))));
    CHECK_OK(tauec_sign_hedged(&env, &hasher, &signature, d, &input->e));

    const tauec_span sig = {der, tauec_signature_encode(group.curve, der, &signature, 0)};

    CHECK_OK(tauec_verify_input_set_signature(group.curve, input, sig, 0));
    CHECK_OK(tauec_verify(&env, input));
    CHECK_OK(tauec_verify_input_set_digest(group.curve, input, hash_of(TAUEC_LABEL("no"))));
    CHECK(tauec_verify(&env, input) == TAUEC_ERR_SIGNATURE_INVALID);
}

static bool equal(const uint8_t *a, const uint8_t *b, size_t len)
{
    while (len > 0 && a[len - 1] == b[len - 1])
        len--;
    return len == 0;
}

static void agree(const key_pair *a, const key_pair *b)
{
    const tauec_affine *a_point = &a->pub.key.point, *b_point = &b->pub.key.point;
    uint8_t z[2][TAUEC_INT_BYTES];

    CHECK_OK(tauec_agree_dh(&group, z[0], &a->d, b_point, false));
    CHECK_OK(tauec_agree_dh(&group, z[1], &b->d, a_point, false));
    CHECK(equal(z[0], z[1], group.curve->field_bytes));
    if (group.curve->composite)
        return;

    const key_pair x = generate(), y = generate();
    const tauec_affine *x_point = &x.pub.key.point, *y_point = &y.pub.key.point;

    CHECK_OK(tauec_agree_mqv(&group, z[0], &a->d, &x.d, x_point, b_point, y_point));
    CHECK(!equal(z[0], z[1], group.curve->field_bytes));
    CHECK_OK(tauec_agree_mqv(&group, z[1], &b->d, &y.d, y_point, a_point, x_point));
    CHECK(equal(z[0], z[1], group.curve->field_bytes));
}

static void icnr(const key_pair *authority, const key_pair *request)
{
    uint8_t compact[TAUEC_INT_BYTES + 1];
    const tauec_span cert = {compact, tauec_icnr_compact_len(group.curve)};
    tauec_icnr_context context;
    tauec_verify_input input;
    tauec_int s, d = request->d;
    tauec_affine q;

    CHECK_OK(tauec_icnr_context_init(&context, &authority->pub, TAUEC_LABEL("meter")));
    CHECK_OK(tauec_icnr_issue(&env, &hasher, compact, &s, &authority->d, &context, &request->pub));
    CHECK_OK(tauec_icnr_set_key(&env, &hasher, &input, &context, cert));
    CHECK_OK(tauec_icnr_accept(&env, &q, &d, &input, &s));
    sign_and_verify(&input, &d);
    CHECK(tauec_icnr_accept(&env, &q, &d, &input, &s) == TAUEC_ERR_RESPONSE_MISMATCH);
}

/* The certificate is its point alone. */
static tauec_status make_cert(void *vcert, tauec_int *e, const tauec_affine *p)
{
    tauec_ecqv_cert *cert = vcert;
    tauec_compressed_key bytes;

    cert->p = (tauec_pubkey){group.curve, *p};
    tauec_key_compress(&group, &bytes, &cert->p);
    TAUEC_TRY(tauec_ecqv_set_digest(group.curve, cert,
                                    hash_of((tauec_span){bytes.encoded, bytes.encoded_len}), true));
    *e = cert->e;
    return TAUEC_OK;
}

static void ecqv(const key_pair *authority, const key_pair *request)
{
    tauec_ecqv_cert cert;
    const tauec_ecqv_draft draft = {&authority->pub.key.point, &request->pub.key.point, make_cert,
                                    &cert};
    tauec_verify_input input;
    tauec_int r, d = request->d;
    tauec_affine q;

    CHECK_OK(tauec_ecqv_certify(&env, &hasher, &r, &authority->d, &draft));
    tauec_ecqv_set_key(&input, draft.authority, &cert);
    CHECK_OK(tauec_ecqv_receive(&env, &q, &d, &input, &r));
    sign_and_verify(&input, &d);
    tauec_verify_input_set_key(&input, &q);
    sign_and_verify(&input, &d);
}

/* RFC 6979, A.2.5 and A.2.8: the keys, and the low word of s for SHA-256 and "sample". Returns
 * whether the curve is one of those. */
static bool known_answer(void)
{
    static const struct {
        tauec_span name;
        uint64_t d[4], s;
    } answers[] = {
        {{(const uint8_t *)"prime256v1", 11},
         {0x7b8a622b120f6721, 0x4e50c3db36e89b12, 0x6b5c215767b1d693, 0xc9afa9d845ba7516},
         0x4dc4ab2f843acda8},
        {{(const uint8_t *)"sect163k1", 10},
         {0x9cbc0f62e862272f, 0x295a7f730fc3f2b4, 0x9a4d6792},
         0xc455335545672d9f},
    };
    tauec_signature signature;
    tauec_int d = {{0}}, e;

    for (size_t i = 0; i < TAUEC_COUNT(answers); i++) {
        if (!equal(answers[i].name.data, (const uint8_t *)group.curve->name, answers[i].name.len))
            continue;

        const tauec_span digest = hash_of(TAUEC_LABEL("sample"));

        __builtin_memcpy(d.w, answers[i].d, group.curve->order.words * sizeof *d.w);
        tauec_scalar_from_digest(group.curve, &e, digest.data, digest.len);
        CHECK_OK(tauec_sign_deterministic(&env, sha256, &signature, &d, &e));
        CHECK(signature.s.w[0] == answers[i].s);
        return true;
    }
    return false;
}

int main(void)
{
    unsigned known = 0;
    tauec_int d;

    CHECK_OK(tauec_sha256(&platform, &sha256));
    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++) {
        tauec_group_init(&group, &tauec_curves[i], 0);

        const key_pair a = generate(), b = generate();

        agree(&a, &b);
        if (group.curve->composite)
            continue;
        icnr(&a, &b);
        ecqv(&a, &b);
        known += known_answer();
    }
    CHECK(known > 0);
    platform.broken = true;
    CHECK(tauec_scalar_random(&env, &d) == TAUEC_ERR_RANDOM);
    return failed;
}
