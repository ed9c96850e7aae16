/* Issuing a certificate. */
#include "cert/ieee1609/draft.h"
#include "cert/ieee1609/rules.h"

typedef struct {
    tauec_dot2_draft draft;
    const tauec_ieee1609_cert *issuer;
    const tauec_ieee1609_fields *fields;
    tauec_ieee1609_cert cert; /* the values to write, and then what is read back */
} issuing;

/* Drafts the certificate around a point. */
static tauec_status write_draft(issuing *job, const tauec_ieee1609_point *point, bool implicit)
{
    tauec_dot2_draft *draft = &job->draft;

    job->cert = (tauec_ieee1609_cert){.implicit = implicit,
                                      .self_signed = job->issuer == NULL,
                                      .issuer_hash_bytes = draft->signer.len,
                                      .fields = *job->fields,
                                      .key = *point,
                                      .signature.curve = tauec_seckey_curve(draft->key)};
    memcpy(job->cert.issuer, tauec_dot2_id(&draft->signer), sizeof job->cert.issuer);
    TAUEC_TRY(tauec_dot2_draft_write(draft, tauec_dot2_write_cert, &job->cert));
    return tauec_ieee1609_read_cert(&job->cert, draft->data, draft->len);
}

static tauec_status check_fields(const issuing *job)
{
    const tauec_ieee1609_point *encryption_key = &job->fields->encryption_key;
    tauec_ieee1609_list permissions = job->cert.fields.app_permissions;
    tauec_ieee1609_list groups = job->cert.fields.issue_permissions;
    tauec_pubkey *key;

    for (tauec_ieee1609_permission next; tauec_ieee1609_next_permission(&permissions, &next);) {
        tauec_ieee1609_list rest = permissions;

        for (tauec_ieee1609_permission other; tauec_ieee1609_next_permission(&rest, &other);)
            if (other.psid == next.psid)
                return TAUEC_ERR_COER;
    }
    for (tauec_ieee1609_group group; tauec_ieee1609_next_group(&groups, &group);)
        if (group.min_chain_length < 1 || group.chain_length_range < -1)
            return TAUEC_ERR_CHAIN_LENGTH;
    if (encryption_key->len == 0)
        return TAUEC_OK;
    TAUEC_TRY(tauec_pubkey_from_bytes(job->draft.hashing.ctx, &key, encryption_key->curve,
                                      encryption_key->data, encryption_key->len));
    tauec_pubkey_free(key);
    return TAUEC_OK;
}

/* All that comes before the issuer's key is used. */
static tauec_status prepare(issuing *job, const uint8_t *out, size_t *out_len,
                            const tauec_seckey *issuer_key, const tauec_pubkey *subject,
                            bool implicit)
{
    tauec_ctx *ctx = job->draft.hashing.ctx;
    tauec_ieee1609_point point;

    TAUEC_TRY(tauec_dot2_draft_start(&job->draft, issuer_key, job->issuer));
    TAUEC_TRY(tauec_dot2_point_of(ctx, &point, subject));
    if (job->issuer == NULL)
        TAUEC_TRY(tauec_dot2_check_key(ctx, &point, tauec_seckey_public(issuer_key)));
    if (implicit && job->draft.signer.len != TAUEC_DOT2_SMALL)
        return TAUEC_ERR_CERT_SUITE;
    if (implicit)
        TAUEC_TRY(tauec_need_same_curve(point.curve, tauec_seckey_curve(issuer_key)));
    TAUEC_TRY(write_draft(job, &point, implicit));
    TAUEC_TRY(check_fields(job));
    if (job->issuer != NULL) {
        TAUEC_TRY(tauec_dot2_check_link(job->issuer, &job->cert));
        TAUEC_TRY(tauec_dot2_check_grants(job->issuer, &job->cert, 1));
    }
    return tauec_reserve(out, out_len, job->draft.len);
}

tauec_status tauec_ieee1609_issue_explicit(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                           const tauec_seckey *issuer_key,
                                           const tauec_ieee1609_cert *issuer,
                                           const tauec_pubkey *subject,
                                           const tauec_ieee1609_fields *fields)
{
    issuing job = {.draft.hashing.ctx = ctx, .issuer = issuer, .fields = fields};
    tauec_dot2_signed_input input;

    if (ctx == NULL || issuer_key == NULL || subject == NULL || fields == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = prepare(&job, out, out_len, issuer_key, subject, false);

    if (status == TAUEC_OK)
        status = tauec_dot2_cert_input(&job.draft.hashing, &input, &job.cert, &job.draft.signer);
    if (status == TAUEC_OK)
        status = tauec_dot2_draft_sign(&job.draft, &input);
    return tauec_dot2_draft_end(&job.draft, out, out_len, status);
}

static tauec_status encode(void *arg, tauec_ecqv_cert **cert, const uint8_t *point, size_t len)
{
    issuing *job = arg;
    tauec_ieee1609_point value = {.len = len};

    memcpy(value.data, point, len);
    TAUEC_TRY(write_draft(job, &value, true));
    return tauec_dot2_ecqv(&job->draft.hashing, cert, tauec_seckey_curve(job->draft.key),
                           &job->cert, &job->draft.signer);
}

tauec_status tauec_ieee1609_issue_implicit(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                           uint8_t r[TAUEC_IEEE1609_R_BYTES],
                                           const tauec_seckey *issuer_key,
                                           const tauec_ieee1609_cert *issuer,
                                           const tauec_pubkey *request,
                                           const tauec_ieee1609_fields *fields)
{
    issuing job = {.draft.hashing.ctx = ctx, .issuer = issuer, .fields = fields};
    size_t r_len = TAUEC_IEEE1609_R_BYTES;

    if (ctx == NULL || r == NULL || issuer_key == NULL || issuer == NULL || request == NULL ||
        fields == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_status status = prepare(&job, out, out_len, issuer_key, request, true);

    if (status == TAUEC_OK)
        status = tauec_ecqv_issue(ctx, r, &r_len, issuer_key, request, encode, &job);
    return tauec_dot2_draft_end(&job.draft, out, out_len, status);
}
