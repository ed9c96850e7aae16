/* ICNR: issuing, and the agreement of every way to verify. */
#include "fixtures.h"
#include "cert/icnr/files.h"

/* Enough copies of an item for a batch to share its work. */
#define COPIES 32

/* Extraction, then plain ECDSA over the signed data as docs/icnr.md lays it out. */
static tauec_status extract_then_verify(const tauec_authority *authority, const bytes *compact,
                                        const uint8_t *id, size_t id_len, const bytes *sig)
{
    tauec_ctx *ctx = authority->domain->ctx;
    tauec_pubkey *key;
    tauec_verifier *verifier;
    bytes q, w;

    TAUEC_TRY(
        tauec_icnr_extract(authority, OUT(q), IN(*compact), id, id_len, TAUEC_POINT_UNCOMPRESSED));
    CHECK_OK(tauec_pubkey_from_bytes(ctx, &key, authority->w.key.curve, IN(q)));
    CHECK_OK(
        tauec_pubkey_to_bytes(ctx, OUT(w), tauec_authority_key(authority), TAUEC_POINT_COMPRESSED));

    const uint8_t lengths[] = {(uint8_t)w.len, (uint8_t)(id_len >> 8), (uint8_t)id_len};
    const tauec_span pieces[] = {{TEXT("tauec-icnr-v1 sig")},
                                 {lengths, 1},
                                 {IN(w)},
                                 {lengths + 1, 2},
                                 {id, id_len},
                                 {IN(*compact)},
                                 {MESSAGE}};

    CHECK_OK(tauec_ecdsa_verifier_new(ctx, &verifier, key, NULL));
    for (size_t i = 0; i < TAUEC_COUNT(pieces); i++)
        CHECK_OK(tauec_verifier_update(verifier, IN(pieces[i])));

    tauec_status status = tauec_verifier_final(verifier, IN(*sig), 0);

    tauec_verifier_free(verifier);
    tauec_pubkey_free(key);
    return status;
}

static tauec_status verify_as_stream(const tauec_authority *authority, const bytes *compact,
                                     const uint8_t *id, size_t id_len, const bytes *sig)
{
    tauec_verifier *verifier;

    TAUEC_TRY(tauec_icnr_verifier_new(authority, &verifier, IN(*compact), id, id_len, NULL));
    CHECK_OK(tauec_verifier_update(verifier, MESSAGE));

    tauec_status status = tauec_verifier_final(verifier, IN(*sig), 0);

    tauec_verifier_free(verifier);
    return status;
}

/* The verdict on a signature of MESSAGE, which every way of verifying must share. */
static tauec_status verdict(const tauec_authority *authority, const bytes *compact,
                            const uint8_t *id, size_t id_len, const bytes *sig)
{
    const tauec_status fused =
        tauec_icnr_verify(authority, IN(*compact), id, id_len, IN(*sig), MESSAGE, NULL, 0);
    const size_t copies = authority->w.key.curve->field_bits < 200 ? COPIES : 2;
    tauec_status verdicts[COPIES];
    tauec_batch *batch;

    CHECK_STATUS(extract_then_verify(authority, compact, id, id_len, sig), fused);
    CHECK_STATUS(verify_as_stream(authority, compact, id, id_len, sig), fused);
    CHECK_OK(tauec_batch_new(authority->domain->ctx, &batch));
    for (size_t i = 0; i < copies; i++) {
        CHECK_OK(
            tauec_batch_add_icnr(batch, authority, IN(*compact), id, id_len, IN(*sig), NULL, 0));
        CHECK_OK(tauec_batch_update(batch, MESSAGE));
    }
    CHECK_STATUS(tauec_batch_verify(batch, verdicts, copies), fused);
    CHECK_STATUS(verdicts[copies - 1], fused);
    tauec_batch_free(batch);
    return fused;
}

static bool is_refusal(tauec_status status)
{
    return status == TAUEC_ERR_CERT_INVALID || status == TAUEC_ERR_SIGNATURE_INVALID;
}

static tauec_int hash_of_id(const holder *h)
{
    const tauec_env env = tauec_domain_env(h->authority->domain, 0);
    tauec_icnr_context context;
    tauec_hasher hasher = {0};
    tauec_int hash;

    CHECK_OK(tauec_icnr_context_init(&context, &h->authority->w, (tauec_span){ID}));
    CHECK_OK(tauec_icnr_hash_context(&env, &hasher, &hash, &context));
    tauec_hasher_release(&hasher);
    return hash;
}

/* Replaces the holder's certificate with the one for D, and returns its r mod n. */
static tauec_int certify_point(holder *h, const tauec_affine *d)
{
    const tauec_int hash = hash_of_id(h);
    tauec_int r;

    tauec_icnr_pack(&h->authority->domain->group, h->compact.data, &r, d, &hash);
    return r;
}

/* The same for D = mG, together with its private key m - rt. */
static void certify_multiple(holder *h, const tauec_int *m)
{
    const tauec_curve *curve = h->key->pub.curve;
    tauec_seckey *multiple = key_from_scalar(curve, m);
    tauec_int d = certify_point(h, &multiple->pub.point);

    tauec_mod_mul(&curve->order, &d, &d, SCALAR(h->authority_key));
    tauec_mod_sub(&curve->order, &d, m, &d);
    tauec_seckey_free(h->key);
    tauec_seckey_free(multiple);
    h->key = key_from_scalar(curve, &d);
}

TEST(ordinary_certificates_and_those_for_plus_or_minus_g_and_w)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        for (int tables = 0; tables < 2; tables++) {
            tauec_ctx *ctx = context_with_tables(curve, tables);
            holder h = holder_new(ctx, curve);
            tauec_int multiples[] = {
                {{1}}, scalar_from_small(curve, -1), scalar_of(h.authority_key), {{0}}};

            tauec_mod_neg(&curve->order, &multiples[3], &multiples[2]);
            forbid_table(h.authority->wnaf);
            if (tables)
                CHECK_OK(tauec_authority_precompute(h.authority));
            for (size_t i = 0; i <= TAUEC_COUNT(multiples); i++) {
                if (i > 0)
                    certify_multiple(&h, &multiples[i - 1]);

                const bytes sig = holder_sign(&h, 0);

                CHECK_OK(verdict(h.authority, &h.compact, ID, &sig));
            }
            holder_free(&h);
            tauec_ctx_free(ctx);
        }
    }
}

TEST(wrong_identities_authorities_and_bits_are_refused)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        holder h = holder_new(test_ctx, curve), other = holder_new(test_ctx, curve);
        bytes sig = holder_sign(&h, 0), flipped = h.compact;

        CHECK(is_refusal(verdict(h.authority, &h.compact, TEXT("alicf"), &sig)));
        CHECK(is_refusal(verdict(other.authority, &h.compact, ID, &sig)));
        flipped.data[0] ^= 1 << curve->field_bits % 8;
        CHECK_STATUS(verdict(h.authority, &flipped, ID, &sig), TAUEC_ERR_SIGNATURE_INVALID);
        CHECK_STATUS(tauec_icnr_check_key(h.authority, &h.key->pub, IN(flipped), ID),
                     TAUEC_ERR_KEY_MISMATCH);
        CHECK_STATUS(
            tauec_icnr_verify(h.authority, IN(h.compact), ID, IN(sig), TEXT("another"), NULL, 0),
            TAUEC_ERR_SIGNATURE_INVALID);

        /* The holder's own signature does not count unless it covers the certificate. */
        CHECK_OK(tauec_ecdsa_sign(test_ctx, OUT(sig), h.key, MESSAGE, NULL, 0));
        CHECK_STATUS(verdict(h.authority, &h.compact, ID, &sig), TAUEC_ERR_SIGNATURE_INVALID);
        holder_free(&h);
        holder_free(&other);
    }
}

static tauec_status verdict_on_number(const holder *h, const tauec_int *number, const bytes *sig)
{
    bytes compact = {.len = h->compact.len};

    tauec_int_to_bytes(compact.data, compact.len, number);
    return verdict(h->authority, &compact, ID, sig);
}

TEST(impossible_certificates_are_refused)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        holder h = holder_new(test_ctx, curve);
        const bytes sig = holder_sign(&h, 0);
        const tauec_int zero = {{0}}, hash = hash_of_id(&h);
        bytes compact = h.compact;

        CHECK_STATUS(verdict_on_number(&h, &zero, &sig), TAUEC_ERR_CERT_INVALID);
        if (tauec_int_fits(&curve->order.value, curve->field_bits))
            CHECK_STATUS(verdict_on_number(&h, &curve->order.value, &sig), TAUEC_ERR_CERT_INVALID);

        /* D has order two in a binary field, and r is outside a prime one. */
        CHECK_STATUS(verdict_on_number(&h, curve->binary ? &hash : &curve->field.value, &sig),
                     TAUEC_ERR_CERT_INVALID);

        compact.data[0] |= 0x80;
        if (curve->field_bits % 8 != 7)
            CHECK_STATUS(verdict(h.authority, &compact, ID, &sig), TAUEC_ERR_CERT_INVALID);
        for (compact.len = h.compact.len - 1; compact.len <= h.compact.len + 1; compact.len += 2)
            CHECK_STATUS(verdict(h.authority, &compact, ID, &sig), TAUEC_ERR_CERT_LENGTH);
        if (curve->cofactor > 1) {
            const tauec_affine outside = point_outside_subgroup(curve);

            certify_point(&h, &outside);
            CHECK_STATUS(verdict(h.authority, &h.compact, ID, &sig), TAUEC_ERR_CERT_INVALID);
        }
        holder_free(&h);
    }
}

TEST(issuing_refuses_what_does_not_belong_together)
{
    const tauec_curve *curve = tauec_curve_find("K-163");
    holder h = holder_new(test_ctx, curve), other = holder_new(test_ctx, curve);
    holder foreign = holder_new(test_ctx, tauec_curve_find("secp112r1"));
    tauec_icnr_response *response;
    tauec_seckey *key;

    CHECK_STATUS(tauec_icnr_finalkey(h.authority, &key, other.secret, h.response),
                 TAUEC_ERR_RESPONSE_MISMATCH);
    CHECK_STATUS(tauec_icnr_finalkey(other.authority, &key, h.secret, h.response),
                 TAUEC_ERR_CERT_AUTHORITY);
    CHECK_STATUS(tauec_icnr_finalkey(h.authority, &key, foreign.secret, h.response),
                 TAUEC_ERR_CURVE_MISMATCH);
    tauec_mod_neg(&curve->order, &h.response->s, SCALAR(h.secret)); /* d would be 0 */
    CHECK_STATUS(tauec_icnr_finalkey(h.authority, &key, h.secret, h.response),
                 TAUEC_ERR_RESPONSE_MISMATCH);
    CHECK(key == NULL);

    CHECK_STATUS(tauec_icnr_ttp(test_ctx, &response, h.authority_key, foreign.request, ID),
                 TAUEC_ERR_CURVE_MISMATCH);
    other.request->r = h.request->r; /* someone else's point under one's own proof */
    CHECK_STATUS(tauec_icnr_ttp(test_ctx, &response, h.authority_key, other.request, ID),
                 TAUEC_ERR_REQUEST_PROOF);
    h.request->proof_len--;
    CHECK_STATUS(tauec_icnr_ttp(test_ctx, &response, h.authority_key, h.request, ID),
                 TAUEC_ERR_REQUEST_PROOF);
    CHECK(response == NULL);
    holder_free(&h);
    holder_free(&other);
    holder_free(&foreign);
}

TEST(identities_have_1_to_65535_bytes)
{
    static const uint8_t id[TAUEC_ICNR_MAX_ID_BYTES + 1];
    holder h = holder_new(test_ctx, tauec_curve_find("K-163"));
    const bytes sig = holder_sign(&h, 0);
    tauec_icnr_response *response;
    tauec_seckey *key;

    for (size_t len = 0; len <= sizeof id; len += sizeof id) {
        CHECK_STATUS(tauec_icnr_ttp(test_ctx, &response, h.authority_key, h.request, id, len),
                     TAUEC_ERR_IDENTITY_LENGTH);
        CHECK_STATUS(verdict(h.authority, &h.compact, id, len, &sig), TAUEC_ERR_IDENTITY_LENGTH);
    }
    CHECK_OK(tauec_icnr_ttp(test_ctx, &response, h.authority_key, h.request, id, sizeof id - 1));
    CHECK_OK(tauec_icnr_finalkey(h.authority, &key, h.secret, response));
    tauec_seckey_free(key);
    tauec_icnr_response_free(response);
    holder_free(&h);
}

TEST(only_modern_hashes_are_allowed)
{
    const char *const allowed[] = {"SHA224", "SHA512-224", "SHA384", "sha512", "SHA3-256"},
                      *const refused[] = {"SHA1", "MD5", "SHAKE256"};
    holder h = holder_new(test_ctx, tauec_curve_find("K-163"));
    tauec_signer *signer;
    bytes sig;

    for (size_t i = 0; i < TAUEC_COUNT(refused); i++) {
        CHECK_STATUS(tauec_icnr_sign(h.authority, OUT(sig), h.key, IN(h.compact), ID, MESSAGE,
                                     refused[i], 0),
                     TAUEC_ERR_HASH_REFUSED);
        CHECK_STATUS(
            tauec_icnr_verify(h.authority, IN(h.compact), ID, NULL, 0, MESSAGE, refused[i], 0),
            TAUEC_ERR_HASH_REFUSED);
    }
    for (size_t i = 0; i < TAUEC_COUNT(allowed); i++) {
        CHECK_OK(tauec_icnr_signer_new(h.authority, &signer, h.key, IN(h.compact), ID, allowed[i]));
        CHECK_OK(tauec_signer_update(signer, MESSAGE));
        CHECK_OK(tauec_signer_final(signer, OUT(sig), TAUEC_SIG_RAW));
        CHECK_OK(tauec_icnr_verify(h.authority, IN(h.compact), ID, IN(sig), MESSAGE, allowed[i],
                                   TAUEC_SIG_RAW));
        tauec_signer_free(signer);
    }
    holder_free(&h);
}

TEST(oakley_curves_are_refused)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("ipsec3"));
    holder h = holder_new(test_ctx, tauec_curve_find("K-163"));
    tauec_authority *authority;
    tauec_icnr_request *request;
    tauec_icnr_response *response;

    CHECK_STATUS(tauec_authority_new(test_ctx, &authority, &key->pub), TAUEC_ERR_CURVE_ECDH_ONLY);
    CHECK_STATUS(tauec_icnr_blind(test_ctx, &request, key), TAUEC_ERR_CURVE_ECDH_ONLY);
    CHECK_STATUS(tauec_icnr_ttp(test_ctx, &response, key, h.request, ID),
                 TAUEC_ERR_CURVE_ECDH_ONLY);
    tauec_seckey_free(key);
    holder_free(&h);
}
