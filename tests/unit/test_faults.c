/* What happens when memory runs out, the random source fails or repeats, or the process forks.
 * Memcheck runs this suite too, and finds what a failure leaks. */
#define _POSIX_C_SOURCE 200809L

#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixtures.h"
#include "scheme/icnr/files.h"

static enum {
    WORKING,
    FAILING,
    STUCK
} random_source;

/* The library, being linked statically, calls this and not libcrypto's. */
int RAND_priv_bytes_ex(OSSL_LIB_CTX *ctx, unsigned char *buf, size_t num, unsigned int strength)
{
    memset(buf, 0, num);
    return random_source == WORKING ? RAND_bytes_ex(ctx, buf, num, strength)
                                    : random_source == STUCK;
}

/* The allocation that brings this to 0 fails. While it is negative, none does. */
static long countdown = -1;

static void *failing_realloc(void *p, size_t size, const char *file, int line)
{
    (void)file;
    (void)line;
    return countdown > 0 && --countdown == 0 ? NULL : realloc(p, size);
}

static void *failing_malloc(size_t size, const char *file, int line)
{
    return failing_realloc(NULL, size, file, line);
}

__attribute__((constructor)) static void take_over_the_heap(void)
{
    if (!CRYPTO_set_mem_functions(failing_malloc, failing_realloc, NULL))
        abort();
}

typedef struct {
    tauec_ctx *ctx;
    holder h;
    tauec_icnr_response *received;
    tauec_signer *signer, *signer_copy;
    tauec_verifier *verifier, *verifier_copy;
    tauec_batch *batch;
    tauec_point *point;
} objects;

static tauec_status issue(objects *o, const tauec_curve *curve)
{
    holder *h = &o->h;
    bytes file;

    TAUEC_TRY(tauec_ctx_new(&o->ctx, NULL, "provider=default"));
    TAUEC_TRY(tauec_point_new(&o->point, curve));
    TAUEC_TRY(tauec_seckey_generate(o->ctx, &h->authority_key, curve));
    TAUEC_TRY(tauec_seckey_generate(o->ctx, &h->secret, curve));
    TAUEC_TRY(tauec_authority_new(o->ctx, &h->authority, tauec_seckey_public(h->authority_key)));
    TAUEC_TRY(tauec_icnr_blind(o->ctx, &h->request, h->secret));
    TAUEC_TRY(tauec_icnr_ttp(o->ctx, &h->response, h->authority_key, h->request, ID));
    TAUEC_TRY(tauec_icnr_response_encode(OUT(file), h->response, TAUEC_ENCODING_PEM));
    TAUEC_TRY(tauec_icnr_response_decode(o->ctx, &o->received, IN(file)));
    return tauec_icnr_finalkey(h->authority, &h->key, h->secret, o->received);
}

static tauec_status sign_and_verify(objects *o)
{
    const holder *h = &o->h;
    tauec_span compact;
    tauec_status verdicts[2];
    bytes sig;

    compact.data = tauec_icnr_cert_compact(tauec_icnr_response_cert(o->received), &compact.len);
    TAUEC_TRY(tauec_icnr_signer_new(h->authority, &o->signer, h->key, IN(compact), ID, NULL));
    TAUEC_TRY(tauec_signer_dup(&o->signer_copy, o->signer));
    TAUEC_TRY(tauec_signer_final(o->signer_copy, OUT(sig), TAUEC_SIG_DETERMINISTIC));
    TAUEC_TRY(tauec_icnr_verifier_new(h->authority, &o->verifier, IN(compact), ID, NULL));
    TAUEC_TRY(tauec_verifier_dup(&o->verifier_copy, o->verifier));
    TAUEC_TRY(tauec_verifier_final(o->verifier_copy, IN(sig), 0));
    TAUEC_TRY(tauec_batch_new(o->ctx, &o->batch));
    for (size_t i = 0; i < TAUEC_COUNT(verdicts); i++)
        TAUEC_TRY(tauec_batch_add_icnr(o->batch, h->authority, IN(compact), ID, IN(sig), NULL, 0));
    return tauec_batch_verify(o->batch, verdicts, TAUEC_COUNT(verdicts));
}

static tauec_status use_everything(const tauec_curve *curve)
{
    objects o = {0};
    tauec_status status = issue(&o, curve);

    if (status == TAUEC_OK)
        status = sign_and_verify(&o);
    tauec_point_free(o.point);
    tauec_batch_free(o.batch);
    tauec_verifier_free(o.verifier);
    tauec_verifier_free(o.verifier_copy);
    tauec_signer_free(o.signer);
    tauec_signer_free(o.signer_copy);
    tauec_icnr_response_free(o.received);
    holder_free(&o.h);
    tauec_ctx_free(o.ctx);
    return status;
}

TEST(each_allocation_fails_in_turn)
{
    const tauec_curve *curve = tauec_curve_find("wtls1");
    long failures = 0;

    CHECK_OK(use_everything(curve)); /* libcrypto sets itself up undisturbed */
    for (long turn = 1, left = 0; left == 0; turn++) {
        countdown = turn;
        tauec_status status = use_everything(curve);
        left = countdown;
        countdown = -1;
        ERR_clear_error();

        /* Where libcrypto fetches or parses, its failure looks like absence or bad input. */
        CHECK(status == TAUEC_OK ||
              (left == 0 && (status == TAUEC_ERR_MEMORY || status == TAUEC_ERR_LIBCRYPTO ||
                             status == TAUEC_ERR_RANDOM || status == TAUEC_ERR_HASH_UNAVAILABLE ||
                             status == TAUEC_ERR_RESPONSE_ENCODING)));
        failures += status != TAUEC_OK;
    }
    CHECK(failures > 20);
}

TEST(work_goes_on_without_a_table_that_cannot_be_allocated)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    const tauec_int one = {{1}};
    tauec_affine product;
    tauec_ctx *ctx;

    CHECK_OK(tauec_ctx_new(&ctx, NULL, NULL));

    tauec_domain *domain = tauec_ctx_domain(ctx, curve);

    countdown = 1;
    for (int round = 0; round < 2; round++) {
        for (unsigned i = 0; i <= tauec_table_payback(&domain->group, TAUEC_TABLE_COMB); i++)
            tauec_mul_generator(domain, &product, &one);
        CHECK(countdown == 0 && tauec_int_equal(&product.y, &curve->generator.y));
        CHECK((atomic_load(&domain->comb.built) != NULL) == (round == 1));
    }
    tauec_ctx_free(ctx);
}

TEST(a_failed_random_source_gives_an_error_and_no_output)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    holder h = holder_new(test_ctx, curve);
    tauec_seckey *key;
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    bytes sig = {0};

    random_source = FAILING;
    CHECK_STATUS(tauec_seckey_generate(test_ctx, &key, curve), TAUEC_ERR_RANDOM);
    CHECK_STATUS(tauec_icnr_blind(test_ctx, &request, h.secret), TAUEC_ERR_RANDOM);
    CHECK_STATUS(tauec_icnr_ttp(test_ctx, &response, h.authority_key, h.request, ID),
                 TAUEC_ERR_RANDOM);
    CHECK_STATUS(tauec_ecdsa_sign(test_ctx, OUT(sig), h.key, MESSAGE, NULL, 0), TAUEC_ERR_RANDOM);
    CHECK(key == NULL && request == NULL && response == NULL && sig.data[0] == 0);
    CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(sig), h.key, MESSAGE, NULL, TAUEC_SIG_DETERMINISTIC));
    random_source = WORKING;
    holder_free(&h);
}

/* The r of a signature, which stands for its nonce. */
static bytes ecdsa_commitment(const tauec_seckey *key, const uint8_t *message, size_t len)
{
    bytes sig;

    CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(sig), key, message, len, NULL, TAUEC_SIG_RAW));
    sig.len /= 2;
    return sig;
}

/* The authority's nonce j = s + rt, on a binary curve. */
static tauec_int issuing_nonce(const tauec_seckey *key, const tauec_icnr_request *request,
                               const uint8_t *id, size_t id_len)
{
    const tauec_curve *curve = key->pub.curve;
    tauec_icnr_response *response;
    tauec_int j;

    CHECK_OK(tauec_icnr_ttp(test_ctx, &response, key, request, id, id_len));
    response->cert.compact[0] &= (1U << curve->field_bits % 8) - 1;
    tauec_mod_from_bytes(&curve->order, &j, response->cert.compact, curve->field_bytes);
    tauec_mod_mul(&curve->order, &j, &j, &key->d);
    tauec_mod_add(&curve->order, &j, &j, &response->s);
    tauec_icnr_response_free(response);
    return j;
}

TEST(a_stuck_random_source_repeats_no_nonce_between_uses)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    holder h = holder_new(test_ctx, curve), other = holder_new(test_ctx, curve);
    tauec_seckey *key;

    random_source = STUCK;

    const bytes r[] = {ecdsa_commitment(h.key, MESSAGE), ecdsa_commitment(h.key, MESSAGE),
                       ecdsa_commitment(h.key, TEXT("another")),
                       ecdsa_commitment(other.key, MESSAGE)};
    const tauec_int j[] = {issuing_nonce(h.authority_key, h.request, ID),
                           issuing_nonce(h.authority_key, h.request, ID),
                           issuing_nonce(h.authority_key, h.request, TEXT("bob")),
                           issuing_nonce(h.authority_key, other.request, ID),
                           issuing_nonce(other.authority_key, h.request, ID)};

    CHECK_STATUS(tauec_seckey_generate(test_ctx, &key, curve), TAUEC_ERR_RANDOM);
    random_source = WORKING;
    for (size_t i = 1; i < TAUEC_COUNT(r); i++)
        CHECK(bytes_equal(&r[0], &r[i]) == (i == 1));
    for (size_t i = 1; i < TAUEC_COUNT(j); i++)
        CHECK((tauec_int_equal(&j[0], &j[i]) != 0) == (i == 1));
    holder_free(&h);
    holder_free(&other);
}

TEST(a_forked_child_draws_another_nonce)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    bytes ours = ecdsa_commitment(key, MESSAGE), theirs = ours;
    int ends[2], status;

    CHECK(pipe(ends) == 0);

    const pid_t child = fork();

    CHECK(child >= 0);
    ours = ecdsa_commitment(key, MESSAGE);
    tauec_seckey_free(key);
    if (child == 0)
        _exit(write(ends[1], IN(ours)) != (ssize_t)ours.len);
    close(ends[1]);
    CHECK(read(ends[0], IN(theirs)) == (ssize_t)theirs.len && !bytes_equal(&ours, &theirs));
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    close(ends[0]);
}
