#include "api_walk.h"

#include <openssl/evp.h>

#include "files.h"
#include "ieee1609_pki.h"

#define SUITE TAUEC_ZIGBEE_SUITE_1

/* All that a walk may make. */
typedef struct {
    tauec_ctx *ctx;
    holder h;
    tauec_seckey *copy;
    tauec_pubkey *pub;
    EVP_PKEY *pkey;
    tauec_point *point;
    tauec_icnr_response *received, *batched;
    tauec_signer *signer, *signer_copy;
    tauec_verifier *verifier, *verifier_copy;
    tauec_batch *batch;
    tauec_secret_batch *secret_batch;
    tauec_ecqv_cert *cert;
    tauec_cbke *cbke;
    tauec_ecies *ecies, *ecies_copy;
    tauec_ecies_stream *stream;
    files streamed;
    tauec_pla_signer *sender;
    tauec_pla_signing_batch *signing;
    tauec_pla_checker *checker;
    tauec_pla_burst *burst;
    pki vehicles;
} objects;

static tauec_status made(tauec_status status, const void *where)
{
    void *object;

    memcpy(&object, where, sizeof object);
    CHECK((status == TAUEC_OK) == (object != NULL));
    return status;
}

static tauec_status written(tauec_status status, const bytes *out)
{
    static const bytes blank;

    CHECK((status == TAUEC_OK) == (memcmp(out->data, blank.data, sizeof blank.data) != 0));
    return status;
}

/* These pass an object to make, or a blank buffer to fill, after the function's first argument. */
#define MAKE(function, first, object, ...)                                                         \
    TAUEC_TRY(made(function(first, &(object), __VA_ARGS__), &(object)))
#define WRITE(function, first, out, ...)                                                           \
    TAUEC_TRY(written(function(first, OUT(out), __VA_ARGS__), &(out)))

static tauec_status begin(objects *o, const tauec_curve *curve)
{
    holder *h = &o->h;

    TAUEC_TRY(tauec_ctx_new(&o->ctx, NULL, "provider=default"));
    MAKE(tauec_seckey_generate, o->ctx, h->authority_key, curve);
    MAKE(tauec_seckey_generate, o->ctx, h->secret, curve);
    MAKE(tauec_authority_new, o->ctx, h->authority, tauec_seckey_public(h->authority_key));
    return TAUEC_OK;
}

static tauec_status keys(objects *o)
{
    const tauec_seckey *key = o->h.secret;
    bytes sig = {0}, shared = {0};

    MAKE(tauec_seckey_to_evp, o->ctx, o->pkey, key);
    MAKE(tauec_seckey_from_evp, o->ctx, o->copy, o->pkey);
    MAKE(tauec_pubkey_from_evp, o->ctx, o->pub, o->pkey);
    CHECK(tauec_seckey_equal(o->copy, key) && tauec_pubkey_equal(o->pub, tauec_seckey_public(key)));
    TAUEC_TRY(tauec_point_new(&o->point, tauec_seckey_curve(key)));
    WRITE(tauec_ecdh, o->ctx, shared, key, o->pub, 0);
    WRITE(tauec_ecdsa_sign, o->ctx, sig, key, MESSAGE, "SHA384", 0);
    return tauec_ecdsa_verify(o->ctx, o->pub, IN(sig), MESSAGE, "SHA384", 0);
}

static tauec_status enrol(objects *o, const uint8_t *id, size_t id_len)
{
    holder *h = &o->h;
    bytes file = {0};

    MAKE(tauec_icnr_blind, o->ctx, h->request, h->secret);
    MAKE(tauec_icnr_ttp, o->ctx, h->response, h->authority_key, h->request, id, id_len);
    TAUEC_TRY(
        written(tauec_icnr_response_encode(OUT(file), h->response, TAUEC_ENCODING_PEM), &file));
    MAKE(tauec_icnr_response_decode, o->ctx, o->received, IN(file));
    MAKE(tauec_icnr_finalkey, h->authority, h->key, h->secret, o->received);
    return TAUEC_OK;
}

static tauec_status secret_batch(objects *o)
{
    const holder *h = &o->h;
    static bytes sig, shared;
    tauec_status statuses[4];

    TAUEC_TRY(tauec_secret_batch_new(o->ctx, &o->secret_batch));
    TAUEC_TRY(tauec_secret_batch_add_keygen(o->secret_batch, &o->copy, tauec_seckey_curve(h->key)));
    TAUEC_TRY(tauec_secret_batch_add_ecdsa(o->secret_batch, OUT(sig), h->key, MESSAGE, NULL, 0));
    TAUEC_TRY(tauec_secret_batch_add_ecdh(o->secret_batch, OUT(shared), h->key,
                                          tauec_seckey_public(h->secret), 0));
    TAUEC_TRY(tauec_secret_batch_add_icnr_ttp(o->secret_batch, &o->batched, h->authority_key,
                                              h->request, ID));
    return tauec_secret_batch_run(o->secret_batch, statuses, TAUEC_COUNT(statuses));
}

static tauec_status icnr(objects *o)
{
    const holder *h = &o->h;
    tauec_span compact;
    tauec_status verdicts[2];
    bytes sig = {0};

    TAUEC_TRY(enrol(o, ID));
    compact.data = tauec_icnr_cert_compact(tauec_icnr_response_cert(o->received), &compact.len);
    MAKE(tauec_icnr_signer_new, h->authority, o->signer, h->key, IN(compact), ID, NULL);
    TAUEC_TRY(tauec_signer_dup(&o->signer_copy, o->signer));
    WRITE(tauec_signer_final, o->signer_copy, sig, TAUEC_SIG_DETERMINISTIC);
    MAKE(tauec_icnr_verifier_new, h->authority, o->verifier, IN(compact), ID, NULL);
    TAUEC_TRY(tauec_verifier_dup(&o->verifier_copy, o->verifier));
    TAUEC_TRY(tauec_verifier_final(o->verifier_copy, IN(sig), 0));
    TAUEC_TRY(tauec_batch_new(o->ctx, &o->batch));
    for (size_t i = 0; i < TAUEC_COUNT(verdicts); i++)
        TAUEC_TRY(tauec_batch_add_icnr(o->batch, h->authority, IN(compact), ID, IN(sig), NULL, 0));
    TAUEC_TRY(tauec_batch_verify(o->batch, verdicts, TAUEC_COUNT(verdicts)));
    return secret_batch(o);
}

static tauec_status ecqv(objects *o)
{
    holder *h = &o->h;
    const tauec_pubkey *request = tauec_seckey_public(h->secret);
    bytes cert, r = {0}, sig = {0};

    CHECK_OK(tauec_zigbee_cert_blank(SUITE, OUT(cert)));
    WRITE(tauec_zigbee_issue, o->ctx, r, IN(cert), SUITE, h->authority_key, request);
    MAKE(tauec_ecqv_cert_from_zigbee, o->ctx, o->cert, SUITE, IN(cert));
    MAKE(tauec_ecqv_accept, h->authority, h->key, h->secret, o->cert, IN(r));
    MAKE(tauec_ecqv_extract, h->authority, o->pub, o->cert);
    MAKE(tauec_cbke_new, h->authority, o->cbke, TAUEC_CBKE_INITIATOR, h->key, IN(cert), h->secret,
         IN(cert), request);
    WRITE(tauec_ecdsa_sign, o->ctx, sig, h->key, MESSAGE, NULL, 0);
    MAKE(tauec_ecqv_verifier_new, h->authority, o->verifier, o->cert, NULL);
    return tauec_ecqv_verify(h->authority, o->cert, IN(sig), MESSAGE, NULL, 0);
}

static tauec_status ecies(objects *o)
{
    /* Between them: CBC, XOR and GCM, both kinds of KDF, and an IV that is drawn. */
    static const char *const profiles[] = {"bc-xor", "eciespy", "ieee1363a"};
    const tauec_seckey *key = o->h.secret;
    bytes sent, again;

    TAUEC_TRY(tauec_ecies_new(o->ctx, &o->ecies));
    for (size_t i = 0; i < TAUEC_COUNT(profiles); i++) {
        sent = again = (bytes){0};
        TAUEC_TRY(tauec_ecies_set(o->ecies, "profile", profiles[i]));
        WRITE(tauec_ecies_encrypt, o->ecies, sent, tauec_seckey_public(key), MESSAGE);
        WRITE(tauec_ecies_decrypt, o->ecies, again, key, IN(sent));
    }
    TAUEC_TRY(tauec_ecies_dup(&o->ecies_copy, o->ecies));
    MAKE(tauec_ecies_decryptor_new, o->ecies_copy, o->stream, key, files_output, files_spool,
         files_recall, &o->streamed);
    TAUEC_TRY(tauec_ecies_stream_update(o->stream, IN(sent)));
    TAUEC_TRY(written(tauec_ecies_stream_final(o->stream), &o->streamed.output));
    CHECK(bytes_equal(&o->streamed.output, &again));
    return TAUEC_OK;
}

static tauec_status packets(objects *o)
{
    const bytes plain = {{0x60, [6] = 59}, 40};
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES];
    bytes first = {0}, second = {0}, third;
    tauec_pla_outgoing outgoing[] = {{IN(plain), .out = second.data, .out_len = sizeof second.data},
                                     {IN(plain), .out = third.data, .out_len = sizeof third.data}};
    tauec_status verdict;

    CHECK_OK(tauec_pla_identity_encode(id, plain.data + 8, 0, 1));
    TAUEC_TRY(enrol(o, id, sizeof id));
    MAKE(tauec_pla_signer_new, o->ctx, o->sender, o->h.key, tauec_icnr_response_cert(o->received));
    WRITE(tauec_pla_sign, o->sender, first, IN(plain), 0);
    TAUEC_TRY(made(tauec_pla_signing_batch_new(o->ctx, &o->signing), &o->signing));
    TAUEC_TRY(tauec_pla_sign_many(o->sender, o->signing, outgoing, 2));
    second.len = outgoing[0].out_len;
    MAKE(tauec_pla_checker_new, o->ctx, o->checker, 0, 4);
    TAUEC_TRY(tauec_pla_checker_trust(o->checker, tauec_authority_key(o->h.authority)));
    TAUEC_TRY(tauec_pla_checker_revoke(o->checker, id, sizeof id));
    TAUEC_TRY(tauec_pla_check(o->checker, IN(first), 0));
    TAUEC_TRY(tauec_pla_burst_new(o->checker, &o->burst));
    TAUEC_TRY(tauec_pla_burst_add(o->burst, IN(second), 0));
    return tauec_pla_burst_finish(o->burst, &verdict, 1);
}

static tauec_status ieee1609(objects *o)
{
    const tauec_ieee1609_expansion expansion = {0};
    const tauec_ieee1609_payload payload = {.data = {MESSAGE}};
    const tauec_ieee1609_addressee to = {.key = tauec_seckey_public(o->h.secret)};
    tauec_ieee1609_fields fields = pki_fields();
    bytes sent = {0}, sealed = {0}, opened = {0};
    tauec_ieee1609_verdict verdict;
    tauec_ieee1609_message message;
    pki *p = &o->vehicles;

    *p = (pki){.ctx = o->ctx, .root_key = o->h.authority_key};
    fields.id_type = TAUEC_IEEE1609_ID_LINKAGE;
    fields.id = (tauec_ieee1609_bytes){TEXT("nine byte")};
    MAKE(tauec_ieee1609_expand_seckey, o->ctx, o->copy, o->h.secret, &expansion);
    MAKE(tauec_ieee1609_expand_pubkey, o->ctx, o->pub, to.key, &expansion);
    TAUEC_TRY(pki_make_root(p));
    TAUEC_TRY(pki_enrol(p, o->copy, &fields));
    WRITE(tauec_ieee1609_sign, o->ctx, sent, p->car_key, &p->car.cert, TAUEC_IEEE1609_SIGNER_CERT,
          &pki_header, &payload);
    TAUEC_TRY(tauec_ieee1609_revoke(p->receiver, TEXT("somebody")));
    TAUEC_TRY(tauec_ieee1609_revoke_linkage(p->receiver, &(tauec_ieee1609_linkage){0}));
    for (int visit = 0; visit < 2; visit++)
        TAUEC_TRY(tauec_ieee1609_verify(p->receiver, &verdict, &(tauec_ieee1609_bytes){IN(sent)}, 1,
                                        PKI_NOW));
    WRITE(tauec_ieee1609_encrypt, o->ctx, sealed, &to, 1, &payload);
    TAUEC_TRY(tauec_ieee1609_read_message(&message, IN(sealed)));
    WRITE(tauec_ieee1609_decrypt, o->ctx, opened, o->h.secret, NULL, &message);
    return TAUEC_OK;
}

static void release(objects *o)
{
    pki_release(&o->vehicles);
    tauec_pla_burst_free(o->burst);
    tauec_pla_checker_free(o->checker);
    tauec_pla_signing_batch_free(o->signing);
    tauec_pla_signer_free(o->sender);
    tauec_ecies_stream_free(o->stream);
    tauec_ecies_free(o->ecies);
    tauec_ecies_free(o->ecies_copy);
    tauec_cbke_free(o->cbke);
    tauec_ecqv_cert_free(o->cert);
    tauec_batch_free(o->batch);
    tauec_secret_batch_free(o->secret_batch);
    tauec_verifier_free(o->verifier);
    tauec_verifier_free(o->verifier_copy);
    tauec_signer_free(o->signer);
    tauec_signer_free(o->signer_copy);
    tauec_icnr_response_free(o->received);
    tauec_icnr_response_free(o->batched);
    tauec_point_free(o->point);
    EVP_PKEY_free(o->pkey);
    tauec_pubkey_free(o->pub);
    tauec_seckey_free(o->copy);
    holder_free(&o->h);
    tauec_ctx_free(o->ctx);
}

tauec_status api_walk(walk_kind kind)
{
    static const struct {
        tauec_status (*walk)(objects *);
        const char *curve;
    } walks[] = {
        [WALK_KEYS] = {keys, "secp112r1"},   [WALK_ICNR] = {icnr, "wtls1"},
        [WALK_ECQV] = {ecqv, "sect163k1"},   [WALK_ECIES] = {ecies, "wtls1"},
        [WALK_PACKETS] = {packets, "wtls1"}, [WALK_IEEE1609] = {ieee1609, "P-256"},
    };
    objects o = {0};
    tauec_status status = begin(&o, tauec_curve_find(walks[kind].curve));

    if (status == TAUEC_OK)
        status = walks[kind].walk(&o);
    release(&o);
    return status;
}
