/* No piece of a secret stays in the memory that a call frees, or on the stack below it. */
#define _GNU_SOURCE /* for memmem */

#include <malloc.h>
#include <openssl/crypto.h>
#include <stdio.h>
#include <stdlib.h>

#include "../core/stack.h"
#include "fixtures.h"
#include "api/key.h"

#define PIECE 8

/* What the last watched call left behind: its stack, and then every block that it freed. */
static uint8_t remains[STACK_BYTES + (4 << 20)];
static size_t remains_len;
static bool watching;

static void keeping_free(void *block, const char *file, int line)
{
    const size_t size = watching && block != NULL ? malloc_usable_size(block) : 0;

    (void)file, (void)line;
    if (size > sizeof remains - remains_len)
        abort();
    if (size > 0)
        memcpy(remains + remains_len, block, size);
    remains_len += size;
    free(block);
}

static void *clean_malloc(size_t size, const char *file, int line)
{
    (void)file, (void)line;
    return calloc(1, size);
}

__attribute__((constructor)) static void take_over_the_heap(void)
{
    if (!CRYPTO_set_mem_functions(clean_malloc, NULL, keeping_free))
        abort();
}

/* The tests' own copies are static, so that none of them is on the stack. */
static const tauec_curve *curve;
static holder h;
static bytes out, other, scratch;

TAUEC_NOINLINE void watch(void (*call)(void))
{
    call(); /* The dynamic linker saves registers on the stack when it binds a function. */
    stack_swap(remains);
    remains_len = STACK_BYTES;
    watching = true;
    call();
    watching = false;
    stack_swap(remains);
    if (!STACK_IS_WIPED)
        memset(remains, 0, STACK_BYTES);
    __asm__ volatile(""); /* no tail call, which would move the second view */
}

static bool bytes_remain(const uint8_t *secret, size_t len)
{
    for (size_t i = 0; i + PIECE <= len; i++)
        if (memmem(remains, remains_len, secret + i, PIECE) != NULL)
            return true;
    return false;
}

/* Looks for a big-endian number, both as it is and as the arithmetic holds it. */
static bool number_remains(const bytes *secret)
{
    tauec_int words;

    tauec_int_from_bytes(&words, IN(*secret));
    return bytes_remain(IN(*secret)) || bytes_remain((uint8_t *)words.w, secret->len / 8 * 8);
}

static bool scalar_remains(const tauec_int *k)
{
    const bytes secret = bytes_from_scalar(curve, k);

    return number_remains(&secret);
}

static bool key_remains(const tauec_seckey *key)
{
    return scalar_remains(SCALAR(key));
}

static bool a_key_remains(void)
{
    return key_remains(h.key) || key_remains(h.secret) || key_remains(h.authority_key);
}

static void on_each_kind_of_curve(void (*call)(void), void (*judge)(void))
{
    static const char *const names[] = {"sect163k1", "sect283r1", "secp256k1", "brainpoolP512r1"};

    for (size_t i = 0; i < TAUEC_COUNT(names); i++) {
        curve = tauec_curve_find(names[i]);
        h = holder_new(test_ctx, curve);
        watch(call);
        CHECK(!a_key_remains());
        judge();
        holder_free(&h);
    }
}

static void output_is_gone(void)
{
    CHECK(!number_remains(&out));
}

static void leave_two_secrets(void)
{
    tauec_int copies[4] = {scalar_of(h.key)};

    OPENSSL_free(OPENSSL_memdup(h.secret->words, curve->order.words * sizeof(uint64_t)));
    __asm__ volatile("" : : "r"(copies) : "memory");
}

TEST(planted_secrets_are_found)
{
    curve = tauec_curve_find("sect163k1");
    h = holder_new(test_ctx, curve);
    watch(leave_two_secrets);
    CHECK(key_remains(h.secret) && !key_remains(h.authority_key));
    if (STACK_IS_WIPED)
        CHECK(key_remains(h.key));
    else
        puts("\nSKIPPED the search of stacks for secrets: an unoptimised or instrumented build");
    holder_free(&h);
}

static void make_a_key(void)
{
    tauec_seckey *key, *imported, *copy;

    CHECK_OK(tauec_seckey_generate(test_ctx, &key, curve));
    CHECK_OK(tauec_seckey_to_bytes(OUT(out), key));
    CHECK_OK(tauec_seckey_from_bytes(test_ctx, &imported, curve, IN(out)));
    CHECK_OK(tauec_seckey_dup(&copy, imported));
    tauec_seckey_free(key);
    tauec_seckey_free(imported);
    tauec_seckey_free(copy);
}

TEST(keys)
{
    on_each_kind_of_curve(make_a_key, output_is_gone);
}

static void sign_hedged(void)
{
    CHECK_OK(tauec_ecdsa_sign_digest(test_ctx, OUT(out), h.key, NULL, 0, NULL, TAUEC_SIG_RAW));
}

static void sign_deterministically(void)
{
    CHECK_OK(tauec_ecdsa_sign_digest(test_ctx, OUT(out), h.key, NULL, 0, NULL,
                                     TAUEC_SIG_RAW | TAUEC_SIG_DETERMINISTIC));
}

/* The digest was 0, so the nonce is rd/s. */
static void nonce_is_gone(void)
{
    const size_t len = curve->order_bytes;
    tauec_int rd, s, k, k_inverse;

    tauec_int_from_bytes(&rd, out.data, len);
    tauec_int_from_bytes(&s, out.data + len, len);
    tauec_mod_mul(&curve->order, &rd, &rd, SCALAR(h.key));
    tauec_mod_inv(&curve->order, &s, &s);
    tauec_mod_mul(&curve->order, &k, &rd, &s);
    tauec_mod_inv(&curve->order, &k_inverse, &k);
    CHECK(!scalar_remains(&k) && !scalar_remains(&k_inverse) && !scalar_remains(&rd));
}

static void sign_a_stream(void)
{
    tauec_signer *signer, *copy;

    CHECK_OK(tauec_icnr_signer_new(h.authority, &signer, h.key, IN(h.compact), ID, NULL));
    CHECK_OK(tauec_signer_dup(&copy, signer));
    CHECK_OK(tauec_signer_final(copy, OUT(other), 0));
    tauec_signer_free(signer);
    tauec_signer_free(copy);
}

static void nothing_more(void)
{
}

TEST(signatures)
{
    on_each_kind_of_curve(sign_hedged, nonce_is_gone);
    on_each_kind_of_curve(sign_deterministically, nonce_is_gone);
    on_each_kind_of_curve(sign_a_stream, nothing_more);
}

static void ecdh(void)
{
    CHECK_OK(tauec_ecdh(test_ctx, OUT(out), h.key, tauec_seckey_public(h.secret), 0));
}

/* The output is the signature, and the other result the shared secret. */
static void run_a_batch(void)
{
    tauec_ctx *in_lanes =
        context_in_lanes(curve, curve->binary ? TAUEC_BACKEND_PORTABLE : TAUEC_BACKEND_AVX2);
    tauec_secret_batch *batch;
    tauec_status statuses[2];

    CHECK_OK(tauec_secret_batch_new(in_lanes != NULL ? in_lanes : test_ctx, &batch));
    CHECK_OK(
        tauec_secret_batch_add_ecdsa_digest(batch, OUT(out), h.key, NULL, 0, NULL, TAUEC_SIG_RAW));
    CHECK_OK(
        tauec_secret_batch_add_ecdh(batch, OUT(other), h.key, tauec_seckey_public(h.secret), 0));
    CHECK_OK(tauec_secret_batch_run(batch, statuses, 2));
    CHECK_OK(tauec_secret_batch_add_ecdsa(batch, OUT(scratch), h.secret, MESSAGE, NULL, 0));
    tauec_secret_batch_free(batch);
    tauec_ctx_free(in_lanes);
}

static void nonce_and_secret_are_gone(void)
{
    nonce_is_gone();
    CHECK(!number_remains(&other));
}

TEST(batches)
{
    on_each_kind_of_curve(run_a_batch, nonce_and_secret_are_gone);
}

static void ecmqv(void)
{
    const tauec_pubkey *peer = tauec_seckey_public(h.authority_key);

    CHECK_OK(tauec_ecmqv(test_ctx, OUT(out), h.key, h.secret, peer, peer));
}

TEST(key_agreement)
{
    on_each_kind_of_curve(ecdh, output_is_gone);
    on_each_kind_of_curve(ecmqv, output_is_gone);
}

static void icnr(void)
{
    tauec_icnr_response *response;
    tauec_seckey *key;

    CHECK_OK(tauec_icnr_ttp(test_ctx, &response, h.authority_key, h.request, ID));
    CHECK_OK(tauec_icnr_finalkey(h.authority, &key, h.secret, response));
    CHECK_OK(tauec_seckey_to_bytes(OUT(out), key));
    tauec_seckey_free(key);
    tauec_icnr_response_free(response);
}

/* The certificate is its point alone. */
static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    (void)arg;
    memmove(other.data, point, other.len = len);
    return tauec_ecqv_cert_new(test_ctx, cert, curve, IN(other), IN(other), NULL,
                               TAUEC_ECQV_TRUNCATE_SEC4);
}

static void ecqv(void)
{
    tauec_ecqv_cert *cert;
    tauec_seckey *key;

    CHECK_OK(tauec_ecqv_issue(test_ctx, OUT(scratch), h.authority_key,
                              tauec_seckey_public(h.secret), encode, NULL));
    CHECK_OK(encode(NULL, &cert, IN(other)));
    CHECK_OK(tauec_ecqv_accept(h.authority, &key, h.secret, cert, IN(scratch)));
    CHECK_OK(tauec_seckey_to_bytes(OUT(out), key));
    tauec_seckey_free(key);
    tauec_ecqv_cert_free(cert);
}

TEST(certificates)
{
    on_each_kind_of_curve(icnr, output_is_gone);
    on_each_kind_of_curve(ecqv, output_is_gone);
}

#define PLAINTEXT TEXT("Nobody else is to read these words")

static const char *profile;

static void exchange(void)
{
    tauec_ecies *ecies;

    CHECK_OK(tauec_ecies_new(test_ctx, &ecies));
    CHECK_OK(tauec_ecies_set(ecies, "profile", profile));
    CHECK_OK(tauec_ecies_encrypt(ecies, OUT(other), tauec_seckey_public(h.key), PLAINTEXT));
    CHECK_OK(tauec_ecies_decrypt(ecies, OUT(scratch), h.key, IN(other)));
    tauec_ecies_free(ecies);
}

static void shared_secret_and_plaintext_are_gone(void)
{
    tauec_pubkey *ephemeral;

    CHECK_OK(tauec_pubkey_from_bytes(test_ctx, &ephemeral, curve, other.data,
                                     tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED)));
    CHECK_OK(tauec_ecdh(test_ctx, OUT(out), h.key, ephemeral, 0));
    tauec_pubkey_free(ephemeral);
    CHECK(!number_remains(&out));
    CHECK(!bytes_remain(PLAINTEXT));
}

TEST(encryption)
{
    static const char *const profiles[] = {"ieee1363a", "bc-xor", "ethereum"};

    for (size_t i = 0; i < TAUEC_COUNT(profiles); i++) {
        profile = profiles[i];
        on_each_kind_of_curve(exchange, shared_secret_and_plaintext_are_gone);
    }
}

/* A secret point's y bit takes an inversion, after the multiplication has wiped the stack. */
static void compress_secret_points(void)
{
    tauec_point *point;
    tauec_ecies *ecies;

    CHECK_OK(tauec_ecies_new(test_ctx, &ecies));
    CHECK_OK(tauec_ecies_set(ecies, "kdf-secret", "point"));
    CHECK_OK(tauec_ecies_set(ecies, "point-format", "compressed"));
    CHECK_OK(tauec_ecies_encrypt(ecies, OUT(other), tauec_seckey_public(h.key), PLAINTEXT));
    tauec_ecies_free(ecies);

    CHECK_OK(tauec_seckey_to_bytes(OUT(scratch), h.key));
    CHECK_OK(tauec_point_new(&point, curve));
    CHECK_OK(tauec_point_from_bytes(test_ctx, point, other.data,
                                    tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED)));
    CHECK_OK(tauec_point_mul(test_ctx, point, IN(scratch), point));
    CHECK_OK(tauec_point_to_bytes(test_ctx, OUT(out), point, TAUEC_POINT_COMPRESSED));
    tauec_point_free(point);
    memmove(out.data, out.data + 1, --out.len);
}

TEST(compressed_secrets)
{
    on_each_kind_of_curve(compress_secret_points, output_is_gone);
}

static tauec_ieee1609_expansion expansion;

/* The output is the expanded key. */
static void expand(void)
{
    tauec_seckey *key;
    tauec_pubkey *public_half;

    CHECK_OK(tauec_ieee1609_expand_seckey(test_ctx, &key, h.key, &expansion));
    CHECK_OK(tauec_seckey_to_bytes(OUT(out), key));
    tauec_seckey_free(key);
    CHECK_OK(tauec_ieee1609_expand_pubkey(test_ctx, &public_half, tauec_seckey_public(h.key),
                                          &expansion));
    tauec_pubkey_free(public_half);
}

TEST(butterfly_keys)
{
    tauec_int offset;

    curve = tauec_curve_find("brainpoolP256r1");
    h = holder_new(test_ctx, curve);
    test_random_bytes(expansion.key, sizeof expansion.key);
    watch(expand);
    tauec_int_from_bytes(&offset, IN(out));
    tauec_mod_sub(&curve->order, &offset, &offset, SCALAR(h.key));
    CHECK(!a_key_remains() && !number_remains(&out) && !scalar_remains(&offset));
    CHECK(!bytes_remain(expansion.key, sizeof expansion.key));
    holder_free(&h);
}

static tauec_ieee1609_message sealed;

static void seal_and_open(void)
{
    const tauec_ieee1609_addressee to = {.key = tauec_seckey_public(h.key)};

    CHECK_OK(tauec_ieee1609_encrypt(test_ctx, OUT(other), &to, 1,
                                    &(tauec_ieee1609_payload){.data = {PLAINTEXT}}));
    CHECK_OK(tauec_ieee1609_read_message(&sealed, IN(other)));
    CHECK_OK(tauec_ieee1609_decrypt(test_ctx, OUT(scratch), h.key, NULL, &sealed));
}

TEST(encrypted_messages)
{
    tauec_ieee1609_recipient to;
    tauec_ecies *ecies;

    curve = tauec_curve_find("brainpoolP256r1");
    h = holder_new(test_ctx, curve);
    watch(seal_and_open);
    CHECK(tauec_ieee1609_next_recipient(&sealed.recipients, &to));
    memcpy(scratch.data, to.ephemeral.data, to.ephemeral.len);
    memcpy(scratch.data + to.ephemeral.len, to.wrapped, sizeof to.wrapped);
    scratch.len = to.ephemeral.len + sizeof to.wrapped;
    CHECK_OK(tauec_ecies_new(test_ctx, &ecies));
    CHECK_OK(tauec_ecies_set(ecies, "profile", "ieee1609"));
    CHECK_OK(tauec_ecies_decrypt(ecies, OUT(out), h.key, IN(scratch)));
    CHECK(!a_key_remains() && !bytes_remain(IN(out)) && !bytes_remain(PLAINTEXT));
    tauec_ecies_free(ecies);
    holder_free(&h);
}
