/* Judging packets, and doing so one at a time. */
#include <openssl/crypto.h>

#include "api/call.h"
#include "pla/checker.h"
#include "pla/ipv6.h"
#include "pla/option.h"

static uint64_t distance(uint64_t a, uint64_t b)
{
    return a > b ? a - b : b - a;
}

/* Sets the fields, and all of the option but its identity. */
static tauec_status read_option(const tauec_pla_checker *checker, tauec_pla_fields *fields,
                                tauec_pla_parsed_option *option, const uint8_t *data, size_t len)
{
    if (!tauec_pla_fields_read(fields, data, len))
        return TAUEC_ERR_PACKET_MALFORMED;
    option->authority = tauec_pla_trust_find(&checker->trust, fields->authority);
    if (option->authority == NULL)
        return TAUEC_ERR_PACKET_UNKNOWN_AUTHORITY;

    const tauec_curve *curve = tauec_pubkey_curve(tauec_authority_key(option->authority));

    if (len != tauec_pla_option_bytes(curve))
        return TAUEC_ERR_PACKET_MALFORMED;
    option->compact = data + TAUEC_PLA_FIELDS_BYTES;
    option->compact_len = tauec_icnr_compact_bytes(curve);
    option->sig = option->compact + option->compact_len;
    option->sig_len = (size_t)(data + len - option->sig);
    return TAUEC_OK;
}

tauec_status tauec_pla_screen(const tauec_pla_checker *checker, tauec_pla_parsed_option *option,
                              tauec_pla_replay_record *record, uint8_t *covered,
                              const uint8_t *packet, size_t len, uint64_t now)
{
    tauec_ipv6_layout layout;
    tauec_pla_fields fields;

    TAUEC_TRY(tauec_ipv6_parse(&layout, covered, packet, len, checker->option_type));
    if (layout.option_at == 0)
        return TAUEC_ERR_PACKET_UNSIGNED;
    TAUEC_TRY(read_option(checker, &fields, option, packet + layout.option_at, layout.option_len));

    const uint8_t *source = packet + TAUEC_IPV6_SOURCE;
    const tauec_pla_key sender = tauec_pla_sender_key(option->compact, option->compact_len);

    if (tauec_pla_trust_is_revoked(&checker->trust, sender))
        return TAUEC_ERR_PACKET_REVOKED;
    if (!tauec_pla_fields_in_period(&fields))
        return TAUEC_ERR_PACKET_EXPIRED;
    if (fields.source_check != tauec_pla_source_check(source))
        return TAUEC_ERR_PACKET_WRONG_SOURCE;
    if (distance(fields.timestamp, now) > checker->window)
        return TAUEC_ERR_PACKET_STALE;

    if (covered != NULL)
        memset(covered + (option->sig - packet), 0, option->sig_len);
    *record = (tauec_pla_replay_record){sender, fields.timestamp, fields.sequence, now};
    return tauec_pla_identity_encode(option->id, source, fields.not_before, fields.not_after);
}

void tauec_pla_conclude(tauec_pla_checker *checker, tauec_pla_pending_packet *packets, size_t count)
{
    pthread_mutex_lock(&checker->lock);
    for (tauec_pla_pending_packet *next = packets; count > 0; count--, next++) {
        /* Chance decides whether a forged certificate extracts, so that is no reason of its own. */
        if (next->verdict == TAUEC_ERR_CERT_INVALID)
            next->verdict = TAUEC_ERR_SIGNATURE_INVALID;
        else if (next->verdict == TAUEC_OK)
            next->verdict = tauec_pla_replay_admit(&checker->replay, &next->record);
    }
    pthread_mutex_unlock(&checker->lock);
}

tauec_status tauec_pla_check(tauec_pla_checker *checker, const uint8_t *packet, size_t packet_len,
                             uint64_t now)
{
    if (checker == NULL || !tauec_readable(packet, packet_len))
        return TAUEC_ERR_ARGUMENT;
    if (!tauec_ipv6_has_header(packet, packet_len))
        return TAUEC_ERR_PACKET_MALFORMED;

    uint8_t *covered = OPENSSL_malloc(packet_len);
    tauec_pla_parsed_option option;
    tauec_pla_pending_packet one;

    if (covered == NULL)
        return TAUEC_ERR_MEMORY;
    one.verdict = tauec_pla_screen(checker, &option, &one.record, covered, packet, packet_len, now);
    if (one.verdict == TAUEC_OK)
        one.verdict = tauec_icnr_verify(option.authority, option.compact, option.compact_len,
                                        option.id, sizeof option.id, option.sig, option.sig_len,
                                        covered, packet_len, NULL, TAUEC_SIG_RAW);
    OPENSSL_free(covered);
    tauec_pla_conclude(checker, &one, 1);
    return one.verdict;
}

bool tauec_pla_worth_checking(tauec_pla_checker *checker, tauec_status *refusal, uint64_t *sender,
                              const uint8_t *packet, size_t packet_len, uint64_t now)
{
    tauec_pla_parsed_option option;
    tauec_pla_replay_record record;
    bool known;

    if (refusal == NULL)
        return false;
    *refusal = checker != NULL && sender != NULL && tauec_readable(packet, packet_len)
                   ? tauec_pla_screen(checker, &option, &record, NULL, packet, packet_len, now)
                   : TAUEC_ERR_ARGUMENT;
    if (*refusal != TAUEC_OK)
        return false;

    pthread_mutex_lock(&checker->lock);
    *refusal = tauec_pla_replay_look_up(&checker->replay, &known, &record);
    pthread_mutex_unlock(&checker->lock);
    *sender = known ? record.sender.low | 1 : 0;
    return *refusal == TAUEC_OK;
}
