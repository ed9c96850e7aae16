/* Signing packets. */
#include <openssl/crypto.h>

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

/* Fills in the option's signature, which is zero so far. `covered` is scratch for signed_len. */
static tauec_status sign_option(const tauec_pla_signer *signer, uint8_t *option, uint8_t *covered,
                                size_t signed_len, const uint8_t *packet, size_t len)
{
    const size_t sig_at = TAUEC_PLA_FIELDS_BYTES + signer->compact_len;
    size_t sig_len = signer->option_len - sig_at;
    tauec_ipv6_layout layout;

    tauec_ipv6_add_option(covered, packet, len, signer->option_type, option, signer->option_len);
    TAUEC_TRY(tauec_ipv6_parse(&layout, covered, covered, signed_len, signer->option_type));
    return tauec_icnr_sign(signer->authority, option + sig_at, &sig_len, signer->key,
                           signer->compact, signer->compact_len, signer->id, sizeof signer->id,
                           covered, signed_len, NULL, TAUEC_SIG_RAW);
}

tauec_status tauec_pla_sign(tauec_pla_signer *signer, uint8_t *out, size_t *out_len,
                            const uint8_t *packet, size_t packet_len, uint64_t now)
{
    if (signer == NULL || !tauec_readable(packet, packet_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_pla_fields fields = signer->fields;
    uint8_t option[UINT8_MAX] = {0};
    size_t signed_len;

    fields.timestamp = now;
    TAUEC_TRY(measure(signer, &signed_len, packet, packet_len));
    if (!tauec_pla_fields_in_period(&fields))
        return TAUEC_ERR_PACKET_EXPIRED;
    TAUEC_TRY(tauec_reserve(out, out_len, signed_len));
    fields.sequence = atomic_fetch_add_explicit(&signer->sequence, 1, memory_order_relaxed);
    tauec_pla_fields_write(option, &fields);
    memcpy(option + TAUEC_PLA_FIELDS_BYTES, signer->compact, signer->compact_len);

    uint8_t *covered = OPENSSL_malloc(signed_len);
    tauec_status status = covered != NULL
                              ? sign_option(signer, option, covered, signed_len, packet, packet_len)
                              : TAUEC_ERR_MEMORY;

    OPENSSL_free(covered);
    if (status == TAUEC_OK)
        tauec_ipv6_add_option(out, packet, packet_len, signer->option_type, option,
                              signer->option_len);
    return status;
}
