/* Input: a link type, and a frame.
 *
 * The packet in it must get the same verdict alone and in a burst. If it can be signed, it must
 * then be accepted once, and only once. */
#include "commands/pla/capture/link.h"
#include "support.h"

#define NOW (1000 * TAUEC_PLA_SECOND)

/* Ethernet, raw IP, Linux cooked in both versions, and BSD loopback, as libpcap numbers them. */
static const int link_types[] = {1, 12, 113, 276, 0};

static tauec_seckey *authority_key;
static tauec_pla_signer *signer;

void set_up(void)
{
    const uint8_t address[TAUEC_PLA_ADDRESS_BYTES] = {0};
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES];
    tauec_seckey *secret = new_key(curve_number(0)), *key;
    tauec_authority *authority;
    tauec_icnr_request *request;
    tauec_icnr_response *response;

    authority_key = new_key(curve_number(0));
    REQUIRE_OK(tauec_pla_identity_encode(id, address, 900, 1100));
    REQUIRE_OK(tauec_authority_new(ctx, &authority, tauec_seckey_public(authority_key)));
    REQUIRE_OK(tauec_icnr_blind(ctx, &request, secret));
    REQUIRE_OK(tauec_icnr_ttp(ctx, &response, authority_key, request, id, sizeof id));
    REQUIRE_OK(tauec_icnr_finalkey(authority, &key, secret, response));
    REQUIRE_OK(tauec_pla_signer_new(ctx, &signer, key, tauec_icnr_response_cert(response)));
    tauec_seckey_free(key);
    tauec_seckey_free(secret);
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    tauec_authority_free(authority);
}

void write_seeds(void)
{
    static const buffer packets[] = {
        {{0x60, [5] = 8, 17, 64}, 48},
        /* Router Alert, a destination option that may change, a first fragment, and UDP */
        {{0x60, [5] = 32, 0, 64,   [40] = 60, 0, 5, 2, 0, 0,  1,
          0,    44,       0, 0x3e, 4,         1, 2, 3, 4, 17, [59] = 1},
         72},
        /* a neighbour solicitation, and an MLD report */
        {{0x60, [5] = 24, 58, 255, [24] = 0xff, 2, [40] = 135}, 64},
        {{0x60, [5] = 16, 0, 1, [24] = 0xff, 2, [40] = 58, 0, 5, 2, 0, 0, 1, 0, 143}, 56},
    };

    for (size_t i = 0; i < TAUEC_COUNT(packets); i++) {
        buffer b;

        REQUIRE_OK(tauec_pla_sign(signer, OUT(b), IN(packets[i]), NOW));
        SEED(packets[i], 1);
        SEED(b, 1);
        SEED(b, 0, [13] = 0x81, 0, 0, 1, 0x86, 0xdd);
    }
}

/* Gives the packet twice to a hop that remembers none, and returns the first verdict. */
static tauec_status check_twice(tauec_span packet, bool in_a_burst)
{
    static tauec_pla_checker *checker;
    tauec_pla_burst *burst;
    tauec_status verdicts[2], refusal;
    uint64_t sender;

    if (checker == NULL) {
        REQUIRE_OK(tauec_pla_checker_new(ctx, &checker, 0, 1));
        REQUIRE_OK(tauec_pla_checker_trust(checker, tauec_seckey_public(authority_key)));
    }
    REQUIRE_OK(tauec_pla_burst_new(checker, &burst));

    const bool worth = tauec_pla_worth_checking(checker, &refusal, &sender, IN(packet), NOW);

    for (size_t i = 0; i < 2; i++) {
        if (in_a_burst)
            REQUIRE_OK(tauec_pla_burst_add(burst, IN(packet), NOW));
        else
            verdicts[i] = tauec_pla_check(checker, IN(packet), NOW);
    }
    if (in_a_burst)
        tauec_pla_burst_finish(burst, verdicts, 2);
    REQUIRE(verdicts[1] == (verdicts[0] == TAUEC_OK ? TAUEC_ERR_PACKET_REPLAYED : verdicts[0]));
    REQUIRE(worth || refusal == verdicts[0]);
    tauec_pla_burst_free(burst);
    if (verdicts[0] == TAUEC_OK) {
        tauec_pla_checker_free(checker);
        checker = NULL;
    }
    return verdicts[0];
}

void try_input(tauec_span input)
{
    const cli_link *link = cli_link_find(link_types[take_byte(&input) % TAUEC_COUNT(link_types)]);
    tauec_span packet = input;
    size_t at;
    buffer b;

    if (link == NULL || !cli_link_locate(link, &at, &packet.len, IN(input)))
        return;
    REQUIRE(at <= input.len && packet.len <= input.len - at);
    packet.data += at;

    const tauec_status verdict = check_twice(packet, false);

    REQUIRE(check_twice(packet, true) == verdict);
    if (tauec_pla_classify(IN(packet), false) == TAUEC_PLA_LINK_CONTROL)
        REQUIRE(tauec_pla_classify(IN(packet), true) == TAUEC_PLA_LINK_CONTROL);
    if (tauec_pla_sign(signer, OUT(b), IN(packet), NOW) != TAUEC_OK)
        return;
    REQUIRE(verdict == TAUEC_ERR_PACKET_UNSIGNED);
    REQUIRE(b.len <= packet.len + tauec_pla_added_bytes(curve_number(0)));
    REQUIRE_OK(check_twice((tauec_span){IN(b)}, false));
}
