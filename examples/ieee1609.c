/* A receiver of IEEE 1609.2 messages. It trusts one certificate, is told of one authority under it,
 * and judges a burst of messages. Each file is raw COER.
 *
 *     ieee1609 ROOT AUTHORITY MESSAGE... */
#include <inttypes.h>
#include <time.h>

#include "check.h"

#define MOST_MESSAGES 256
#define MOST_SIGNERS 1000
#define MOST_AGE UINT64_C(60000000) /* microseconds */

/* Files stand in for the radio. The bytes last until the program ends. */
static tauec_ieee1609_bytes load(const char *path)
{
    static uint8_t room[1 << 20];
    static size_t used;
    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }

    const size_t len = fread(room + used, 1, sizeof room - used, file);

    check(feof(file) ? TAUEC_OK : TAUEC_ERR_IO);
    fclose(file);
    used += len;
    return (tauec_ieee1609_bytes){room + used - len, len};
}

static tauec_ieee1609_cert load_cert(const char *path)
{
    const tauec_ieee1609_bytes bytes = load(path);
    tauec_ieee1609_cert cert;

    check(tauec_ieee1609_read_cert(&cert, bytes.data, bytes.len));
    return cert;
}

static uint64_t clock_time(void)
{
    struct timespec now;

    timespec_get(&now, TIME_UTC);
    return tauec_ieee1609_time_from_unix((uint64_t)now.tv_sec * 1000000 +
                                         (uint64_t)now.tv_nsec / 1000);
}

/* The library says that a message is authentic. Whether it still matters is for us to say. A real
 * receiver would also look at the location, the region and the SSP, and drop repeats. */
static bool is_fresh(const tauec_ieee1609_header *header, uint64_t now)
{
    return header->has_generation_time && header->generation_time < now + MOST_AGE &&
           now < header->generation_time + MOST_AGE &&
           (!header->has_expiry_time || now < header->expiry_time);
}

static bool report(const tauec_ieee1609_verdict *verdict, uint64_t now)
{
    for (size_t i = 0; i < sizeof verdict->cert_id; i++)
        printf("%02x", verdict->cert_id[i]);
    if (verdict->status != TAUEC_OK) {
        printf(": %s\n", tauec_status_string(verdict->status));
        return false;
    }
    if (!is_fresh(&verdict->header, now)) {
        puts(": authentic, but not fresh");
        return false;
    }
    printf(": %zu bytes for PSID %" PRIu64 "\n", verdict->payload.data.len, verdict->header.psid);
    return true;
}

int main(int argc, char **argv)
{
    static tauec_ieee1609_bytes messages[MOST_MESSAGES];
    static tauec_ieee1609_verdict verdicts[MOST_MESSAGES];
    tauec_ieee1609_receiver *receiver;
    tauec_ctx *ctx;
    bool all_good = true;

    if (argc < 4 || argc > 3 + MOST_MESSAGES) {
        fprintf(stderr, "usage: %s ROOT AUTHORITY MESSAGE...\n", argv[0]);
        return EXIT_FAILURE;
    }

    const tauec_ieee1609_cert root = load_cert(argv[1]), authority = load_cert(argv[2]);
    const size_t count = (size_t)argc - 3;
    const uint64_t now = clock_time();

    check(tauec_ctx_new(&ctx, NULL, NULL));
    check(tauec_ieee1609_receiver_new(ctx, &receiver, MOST_SIGNERS));
    check(tauec_ieee1609_trust(receiver, &root, NULL));
    check(tauec_ieee1609_add_cert(receiver, &authority));

    for (size_t i = 0; i < count; i++)
        messages[i] = load(argv[3 + i]);
    tauec_ieee1609_verify(receiver, verdicts, messages, count, now);
    for (size_t i = 0; i < count; i++)
        all_good &= report(&verdicts[i], now);

    tauec_ieee1609_receiver_free(receiver);
    tauec_ctx_free(ctx);
    return all_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
