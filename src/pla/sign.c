/* Signing packets. */
#include <openssl/crypto.h>
#include <tauec/secret_batch.h>

#include "api/context.h"
#include "pla/ipv6.h"
#include "pla/option.h"

struct tauec_pla_signer {
    tauec_authority *authority;
    tauec_seckey *key;
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES], address[TAUEC_PLA_ADDRESS_BYTES];
    uint8_t compact[TAUEC_ICNR_MAX_COMPACT_BYTES];
    size_t compact_len, option_len;
    uint8_t option_type;
    tauec_pla_fields fields; /* but for the timestamp and the sequence number */
    _Atomic uint64_t sequence;
};

static tauec_status set_up(tauec_ctx *ctx, tauec_pla_signer *signer, const tauec_seckey *key,
                           const tauec_icnr_cert *cert)
{
    size_t id_len;
    const uint8_t *id = tauec_icnr_cert_id(cert, &id_len);
    const uint8_t *compact = tauec_icnr_cert_compact(cert, &signer->compact_len);
    tauec_pla_fields *fields = &signer->fields;
    uint64_t first;

    if (!tauec_pla_identity_decode(signer->address, &fields->not_before, &fields->not_after, id,
                                   id_len))
        return TAUEC_ERR_PACKET_IDENTITY;
    TAUEC_TRY(tauec_authority_new(ctx, &signer->authority, tauec_icnr_cert_issuer(cert)));
    TAUEC_TRY(tauec_icnr_check_key(signer->authority, tauec_seckey_public(key), compact,
                                   signer->compact_len, id, id_len));
    TAUEC_TRY(tauec_pla_authority_id(&fields->authority, signer->authority));
    fields->source_check = tauec_pla_source_check(signer->address);
    memcpy(signer->id, id, id_len);
    memcpy(signer->compact, compact, signer->compact_len);
    signer->option_len = tauec_pla_option_bytes(tauec_seckey_curve(key));
    signer->option_type = TAUEC_PLA_OPTION_TYPE;

    /* A random start keeps apart the signers that share a certificate, now or after a restart. */
    TAUEC_TRY(tauec_random(&ctx->platform, &first, sizeof first, false));
    atomic_init(&signer->sequence, first);
    return tauec_seckey_dup(&signer->key, key);
}

tauec_status tauec_pla_signer_new(tauec_ctx *ctx, tauec_pla_signer **signer,
                                  const tauec_seckey *key, const tauec_icnr_cert *cert)
{
    if (!TAUEC_RESET(signer) || ctx == NULL || key == NULL || cert == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_pla_signer *made = OPENSSL_zalloc(sizeof *made);
    tauec_status status = made != NULL ? set_up(ctx, made, key, cert) : TAUEC_ERR_MEMORY;

    if (status == TAUEC_OK)
        *signer = made;
    else
        tauec_pla_signer_free(made);
    return status;
}

void tauec_pla_signer_free(tauec_pla_signer *signer)
{
    if (signer == NULL)
        return;
    tauec_seckey_free(signer->key);
    tauec_authority_free(signer->authority);
    OPENSSL_free(signer);
}

tauec_status tauec_pla_signer_set_option_type(tauec_pla_signer *signer, unsigned type)
{
    if (signer == NULL || !tauec_pla_is_option_type(type))
        return TAUEC_ERR_ARGUMENT;
    signer->option_type = (uint8_t)type;
    return TAUEC_OK;
}

/* Refuses a packet that this signer cannot sign, or gives its length once signed. */
static tauec_status measure(const tauec_pla_signer *signer, size_t *signed_len,
                            const uint8_t *packet, size_t len)
{
    tauec_ipv6_layout layout;

    if (tauec_ipv6_has_header(packet, len) &&
        memcmp(packet + TAUEC_IPV6_SOURCE, signer->address, sizeof signer->address) != 0)
        return TAUEC_ERR_PACKET_WRONG_SOURCE;
    TAUEC_TRY(tauec_ipv6_parse(&layout, NULL, packet, len, signer->option_type));
    if (layout.option_at != 0)
        return TAUEC_ERR_PACKET_ALREADY_SIGNED;
    *signed_len = tauec_ipv6_grown_len(packet, len, signer->option_len);
    return *signed_len != 0 ? TAUEC_OK : TAUEC_ERR_PACKET_TOO_LONG;
}

/* A packet's option while it is being signed. */
typedef struct {
    uint8_t data[UINT8_MAX];
    size_t sig_len;
} draft;

static uint8_t *signature_of(const tauec_pla_signer *signer, draft *option)
{
    return option->data + TAUEC_PLA_FIELDS_BYTES + signer->compact_len;
}

/* Refuses the packet, or sets its out_len and writes its option with zeros for the signature. */
static tauec_status begin(tauec_pla_signer *signer, draft *option, tauec_pla_outgoing *p)
{
    if (!tauec_readable(p->packet, p->packet_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_pla_fields fields = signer->fields;
    size_t signed_len;

    fields.timestamp = p->now;
    TAUEC_TRY(measure(signer, &signed_len, p->packet, p->packet_len));
    if (!tauec_pla_fields_in_period(&fields))
        return TAUEC_ERR_PACKET_EXPIRED;
    TAUEC_TRY(tauec_reserve(p->out, &p->out_len, signed_len));
    fields.sequence = atomic_fetch_add_explicit(&signer->sequence, 1, memory_order_relaxed);
    *option = (draft){.sig_len = signer->option_len - TAUEC_PLA_FIELDS_BYTES - signer->compact_len};
    tauec_pla_fields_write(option->data, &fields);
    memcpy(option->data + TAUEC_PLA_FIELDS_BYTES, signer->compact, signer->compact_len);
    return TAUEC_OK;
}

/* Writes the out_len bytes of the packet with its option. */
static void assemble(const tauec_pla_signer *signer, uint8_t *out, const draft *option,
                     const tauec_pla_outgoing *p)
{
    tauec_ipv6_add_option(out, p->packet, p->packet_len, signer->option_type, option->data,
                          signer->option_len);
}

/* Writes the out_len bytes that the signature covers. */
static tauec_status cover(const tauec_pla_signer *signer, uint8_t *covered, const draft *option,
                          const tauec_pla_outgoing *p)
{
    tauec_ipv6_layout layout;

    assemble(signer, covered, option, p);
    return tauec_ipv6_parse(&layout, covered, covered, p->out_len, signer->option_type);
}

static tauec_status sign_one(tauec_pla_signer *signer, tauec_pla_outgoing *p)
{
    draft option;

    TAUEC_TRY(begin(signer, &option, p));

    uint8_t *covered = OPENSSL_malloc(p->out_len);
    tauec_status status = covered != NULL ? cover(signer, covered, &option, p) : TAUEC_ERR_MEMORY;

    if (status == TAUEC_OK)
        status = tauec_icnr_sign(signer->authority, signature_of(signer, &option), &option.sig_len,
                                 signer->key, signer->compact, signer->compact_len, signer->id,
                                 sizeof signer->id, covered, p->out_len, NULL, TAUEC_SIG_RAW);
    OPENSSL_free(covered);
    if (status == TAUEC_OK)
        assemble(signer, p->out, &option, p);
    return status;
}

tauec_status tauec_pla_sign(tauec_pla_signer *signer, uint8_t *out, size_t *out_len,
                            const uint8_t *packet, size_t packet_len, uint64_t now)
{
    if (signer == NULL || out_len == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_pla_outgoing one = {
        .packet = packet, .packet_len = packet_len, .now = now, .out = out, .out_len = *out_len};
    const tauec_status status = sign_one(signer, &one);

    *out_len = one.out_len;
    return status;
}

/* Many at once */

#define BATCH_PACKETS 256

struct tauec_pla_signing_batch {
    tauec_secret_batch *signatures;
    draft options[BATCH_PACKETS];
    tauec_status statuses[BATCH_PACKETS];
    uint8_t covered[TAUEC_PLA_MAX_PACKET_BYTES];
};

tauec_status tauec_pla_signing_batch_new(tauec_ctx *ctx, tauec_pla_signing_batch **batch)
{
    if (!TAUEC_RESET(batch))
        return TAUEC_ERR_ARGUMENT;

    tauec_pla_signing_batch *made = OPENSSL_malloc(sizeof *made);
    const tauec_status status =
        made != NULL ? tauec_secret_batch_new(ctx, &made->signatures) : TAUEC_ERR_MEMORY;

    if (status == TAUEC_OK)
        *batch = made;
    else
        OPENSSL_free(made);
    return status;
}

void tauec_pla_signing_batch_free(tauec_pla_signing_batch *batch)
{
    if (batch != NULL)
        tauec_secret_batch_free(batch->signatures);
    OPENSSL_free(batch);
}

static tauec_status add(tauec_pla_signer *signer, tauec_pla_signing_batch *batch, draft *option,
                        tauec_pla_outgoing *p)
{
    TAUEC_TRY(begin(signer, option, p));
    TAUEC_TRY(cover(signer, batch->covered, option, p));
    return tauec_secret_batch_add_icnr(
        batch->signatures, signer->authority, signature_of(signer, option), &option->sig_len,
        signer->key, signer->compact, signer->compact_len, signer->id, sizeof signer->id,
        batch->covered, p->out_len, NULL, TAUEC_SIG_RAW);
}

/* count <= BATCH_PACKETS */
static void sign_some(tauec_pla_signer *signer, tauec_pla_signing_batch *batch,
                      tauec_pla_outgoing *packets, size_t count)
{
    const tauec_status *status = batch->statuses;

    /* A lone packet finds the caches cold, and the single path touches less memory. */
    if (count == 1) {
        packets->status = sign_one(signer, packets);
        return;
    }
    for (size_t i = 0; i < count; i++)
        packets[i].status = add(signer, batch, &batch->options[i], &packets[i]);
    tauec_secret_batch_run(batch->signatures, batch->statuses,
                           tauec_secret_batch_count(batch->signatures));
    for (size_t i = 0; i < count; i++)
        if (packets[i].status == TAUEC_OK && (packets[i].status = *status++) == TAUEC_OK)
            assemble(signer, packets[i].out, &batch->options[i], &packets[i]);
}

tauec_status tauec_pla_sign_many(tauec_pla_signer *signer, tauec_pla_signing_batch *batch,
                                 tauec_pla_outgoing *packets, size_t count)
{
    if (!tauec_readable(packets, count))
        return TAUEC_ERR_ARGUMENT;
    if (signer == NULL || batch == NULL) {
        while (count > 0)
            packets[--count].status = TAUEC_ERR_ARGUMENT;
        return TAUEC_ERR_ARGUMENT;
    }
    for (size_t at = 0; at < count; at += BATCH_PACKETS)
        sign_some(signer, batch, packets + at,
                  count - at < BATCH_PACKETS ? count - at : BATCH_PACKETS);
    for (size_t i = 0; i < count; i++)
        TAUEC_TRY(packets[i].status);
    return TAUEC_OK;
}
