/* Judging many packets at once. Those that pass the screening share one batch. */
#include <openssl/crypto.h>
#include <tauec/batch.h>

#include "api/call.h"
#include "pla/checker.h"

#define FIRST_CAPACITY 256

struct tauec_pla_burst {
    tauec_pla_checker *checker;
    tauec_batch *batch;
    uint64_t interface;

    /* From `prepared` on, each packet whose verdict is TAUEC_OK has an item in the batch. */
    tauec_pla_pending_packet *packets;
    tauec_status *batch_verdicts;
    size_t prepared, count, capacity;

    uint8_t covered[TAUEC_PLA_MAX_PACKET_BYTES];
};

tauec_status tauec_pla_burst_new(tauec_pla_checker *checker, tauec_pla_burst **burst)
{
    if (!TAUEC_RESET(burst) || checker == NULL)
        return TAUEC_ERR_ARGUMENT;

    tauec_pla_burst *made = OPENSSL_zalloc(sizeof *made);
    tauec_status status =
        made != NULL ? tauec_batch_new(checker->ctx, &made->batch) : TAUEC_ERR_MEMORY;

    if (status != TAUEC_OK) {
        OPENSSL_free(made);
        return status;
    }
    made->checker = checker;
    *burst = made;
    return TAUEC_OK;
}

void tauec_pla_burst_free(tauec_pla_burst *burst)
{
    if (burst == NULL)
        return;
    tauec_batch_free(burst->batch);
    OPENSSL_free(burst->packets);
    OPENSSL_free(burst->batch_verdicts);
    OPENSSL_free(burst);
}

static tauec_status grow(tauec_pla_burst *burst)
{
    const size_t capacity = burst->capacity == 0 ? FIRST_CAPACITY : 2 * burst->capacity;
    tauec_pla_pending_packet *packets;
    tauec_status *verdicts;

    if (capacity > SIZE_MAX / sizeof *packets ||
        (packets = OPENSSL_realloc(burst->packets, capacity * sizeof *packets)) == NULL)
        return TAUEC_ERR_MEMORY;
    burst->packets = packets;
    if ((verdicts = OPENSSL_realloc(burst->batch_verdicts, capacity * sizeof *verdicts)) == NULL)
        return TAUEC_ERR_MEMORY;
    burst->batch_verdicts = verdicts;
    burst->capacity = capacity;
    return TAUEC_OK;
}

tauec_status tauec_pla_burst_add(tauec_pla_burst *burst, const uint8_t *packet, size_t packet_len,
                                 uint64_t now)
{
    if (burst == NULL || !tauec_readable(packet, packet_len))
        return TAUEC_ERR_ARGUMENT;
    if (burst->count == burst->capacity)
        TAUEC_TRY(grow(burst));

    tauec_pla_pending_packet *added = &burst->packets[burst->count];
    tauec_pla_parsed_option option;

    added->verdict = tauec_pla_screen(burst->checker, &option, &added->record, burst->covered,
                                      packet, packet_len, now);
    if (added->verdict == TAUEC_OK) {
        added->record.sender.low ^= burst->interface; /* it is another sender on each */
        TAUEC_TRY(tauec_batch_add_icnr(burst->batch, option.authority, option.compact,
                                       option.compact_len, option.id, sizeof option.id, option.sig,
                                       option.sig_len, NULL, TAUEC_SIG_RAW));

        /* The batch makes a failure here the item's verdict. */
        tauec_status fed = tauec_batch_update(burst->batch, burst->covered, packet_len);

        (void)fed;
    }
    burst->count++;
    return TAUEC_OK;
}

void tauec_pla_burst_set_interface(tauec_pla_burst *burst, uint64_t number)
{
    burst->interface = number;
}

size_t tauec_pla_burst_count(const tauec_pla_burst *burst)
{
    return burst->count;
}

void tauec_pla_burst_prepare(tauec_pla_burst *burst)
{
    const tauec_status *verdict = burst->batch_verdicts;

    tauec_batch_verify(burst->batch, burst->batch_verdicts, tauec_batch_count(burst->batch));
    for (; burst->prepared < burst->count; burst->prepared++)
        if (burst->packets[burst->prepared].verdict == TAUEC_OK)
            burst->packets[burst->prepared].verdict = *verdict++;
}

tauec_status tauec_pla_burst_finish(tauec_pla_burst *burst, tauec_status *verdicts, size_t count)
{
    tauec_status first_failure = TAUEC_OK;

    if (!tauec_readable(verdicts, count))
        return TAUEC_ERR_ARGUMENT;
    if (burst == NULL || count != burst->count) {
        while (count > 0)
            verdicts[--count] = TAUEC_ERR_ARGUMENT;
        return TAUEC_ERR_ARGUMENT;
    }
    tauec_pla_burst_prepare(burst);
    tauec_pla_conclude(burst->checker, burst->packets, count);
    for (size_t i = 0; i < count; i++) {
        verdicts[i] = burst->packets[i].verdict;
        if (first_failure == TAUEC_OK)
            first_failure = verdicts[i];
    }
    burst->prepared = burst->count = 0;
    return first_failure;
}
