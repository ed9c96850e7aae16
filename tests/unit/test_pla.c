/* The calls of tauec/pla.h. tests/pla holds the format against an independent model. */
#include <openssl/crypto.h>
#include <pthread.h>

#include "fixtures.h"

#define FIRST_SECOND 1000
#define NOW (2000 * TAUEC_PLA_SECOND)
#define GLOBAL "20010db8000000000000000000000001"
#define LINK_LOCAL "fe800000000000000000000000000001"
#define ALL_NODES "ff020000000000000000000000000001"
#define SITE_ROUTERS "ff050000000000000000000000000002"

/* Router Alert, a destination option that may change, a first fragment, and UDP. */
#define PACKET                                                                                     \
    "6000000000200040" GLOBAL GLOBAL "3c00050200000100"                                            \
    "2c003e0401020304"                                                                             \
    "1100000100000007"                                                                             \
    "0009000900100000"

typedef struct {
    holder h;
    tauec_pla_signer *signer;
    tauec_pla_checker *checker;
    bytes compact;
} pair;

static tauec_pla_checker *checker_for(const holder *h)
{
    tauec_pla_checker *checker;

    CHECK_OK(tauec_pla_checker_new(test_ctx, &checker, 0, 4));
    CHECK_OK(tauec_pla_checker_trust(checker, tauec_authority_key(h->authority)));
    return checker;
}

static pair pair_new(const tauec_curve *curve)
{
    pair p = {.h = holder_new(test_ctx, curve)};
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES];
    const bytes address = bytes_from_hex(GLOBAL);
    tauec_icnr_response *response;
    tauec_seckey *key;

    CHECK_OK(tauec_pla_identity_encode(id, address.data, FIRST_SECOND, TAUEC_PLA_MAX_VALIDITY));
    CHECK_OK(tauec_icnr_ttp(test_ctx, &response, p.h.authority_key, p.h.request, id, sizeof id));
    CHECK_OK(tauec_icnr_finalkey(p.h.authority, &key, p.h.secret, response));

    const tauec_icnr_cert *cert = tauec_icnr_response_cert(response);

    CHECK_STATUS(tauec_pla_signer_new(test_ctx, &p.signer, p.h.key, cert), TAUEC_ERR_KEY_MISMATCH);
    CHECK_OK(tauec_pla_signer_new(test_ctx, &p.signer, key, cert));

    const uint8_t *compact = tauec_icnr_cert_compact(cert, &p.compact.len);

    memcpy(p.compact.data, compact, p.compact.len);
    tauec_seckey_free(key);
    tauec_icnr_response_free(response);
    p.checker = checker_for(&p.h);
    return p;
}

static void pair_free(pair *p)
{
    tauec_pla_checker_free(p->checker);
    tauec_pla_signer_free(p->signer);
    holder_free(&p->h);
}

static bytes sign_at(const pair *p, uint64_t now)
{
    bytes packet = bytes_from_hex(PACKET);
    const size_t len = packet.len;

    CHECK_OK(tauec_pla_sign(p->signer, OUT(packet), packet.data, len, now));
    return packet;
}

TEST(identities)
{
    const bytes address = bytes_from_hex(GLOBAL);
    const bytes expected = bytes_from_hex("ff01" GLOBAL "0102030405ffffffffff");
    bytes id = {.len = TAUEC_PLA_IDENTITY_BYTES}, decoded = {.len = TAUEC_PLA_ADDRESS_BYTES};
    uint64_t first, last;

    CHECK_OK(tauec_pla_identity_encode(id.data, address.data, 0x0102030405, 0xffffffffff));
    CHECK(bytes_equal(&id, &expected));
    CHECK(tauec_pla_identity_decode(decoded.data, &first, &last, IN(id)));
    CHECK(bytes_equal(&decoded, &address) && first == 0x0102030405 && last == 0xffffffffff);
    CHECK(!tauec_pla_identity_decode(decoded.data, &first, &last, id.data, id.len - 1));
    id.data[23] = 0;
    CHECK(!tauec_pla_identity_decode(decoded.data, &first, &last, IN(id)));
    CHECK_STATUS(tauec_pla_identity_encode(id.data, address.data, 2, 1), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_pla_identity_encode(id.data, address.data, 0, TAUEC_PLA_MAX_VALIDITY + 1),
                 TAUEC_ERR_ARGUMENT);
}

TEST(every_curve_signs_and_checks)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        pair p = pair_new(curve);
        bytes packet = sign_at(&p, NOW);

        CHECK(packet.len <= bytes_from_hex(PACKET).len + tauec_pla_added_bytes(curve));
        CHECK_OK(tauec_pla_check(p.checker, IN(packet), NOW));
        CHECK_STATUS(tauec_pla_check(p.checker, IN(packet), NOW), TAUEC_ERR_PACKET_REPLAYED);
        packet.data[packet.len - 1] ^= 1;
        CHECK_STATUS(tauec_pla_check(p.checker, IN(packet), NOW), TAUEC_ERR_SIGNATURE_INVALID);
        CHECK_OK(tauec_pla_checker_revoke(p.checker, IN(p.compact)));
        CHECK_STATUS(tauec_pla_check(p.checker, IN(packet), NOW), TAUEC_ERR_PACKET_REVOKED);
        pair_free(&p);
    }
}

TEST(misuse_is_refused)
{
    pair p = pair_new(tauec_curve_find("K-163"));
    const bytes packet = bytes_from_hex(PACKET);
    bytes out = {.len = packet.len + 103};
    tauec_pla_signer *signer;
    tauec_pla_checker *checker;
    tauec_pla_burst *burst;
    tauec_status verdicts[2];

    CHECK_STATUS(tauec_pla_sign(p.signer, out.data, &out.len, IN(packet), NOW),
                 TAUEC_ERR_BUFFER_TOO_SMALL);
    CHECK(out.len == packet.len + 104 && out.data[0] == 0);
    CHECK_STATUS(
        tauec_pla_signer_new(test_ctx, &signer, p.h.key, tauec_icnr_response_cert(p.h.response)),
        TAUEC_ERR_PACKET_IDENTITY);
    CHECK_STATUS(tauec_pla_signer_set_option_type(p.signer, 1), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_pla_checker_set_option_type(p.checker, 0x3e), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_pla_checker_new(test_ctx, &checker, 0, TAUEC_PLA_MAX_SENDERS + 1),
                 TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_pla_check(p.checker, NULL, 0, NOW), TAUEC_ERR_PACKET_MALFORMED);

    CHECK_OK(tauec_pla_burst_new(p.checker, &burst));
    CHECK_OK(tauec_pla_burst_finish(burst, NULL, 0));
    CHECK_OK(tauec_pla_burst_add(burst, IN(packet), NOW));
    CHECK_STATUS(tauec_pla_burst_finish(burst, verdicts, 2), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(verdicts[0], TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(tauec_pla_burst_finish(burst, verdicts, 1), TAUEC_ERR_PACKET_UNSIGNED);
    tauec_pla_burst_free(burst);
    pair_free(&p);
}

TEST(a_hop_refuses_what_it_might_have_accepted_before_it_started)
{
    pair p = pair_new(tauec_curve_find("K-163"));
    const uint64_t edge = NOW + TAUEC_PLA_DEFAULT_WINDOW;
    const bytes at_edge = sign_at(&p, edge), beyond = sign_at(&p, edge + 1);

    tauec_pla_checker_start(p.checker, NOW);
    CHECK_STATUS(tauec_pla_check(p.checker, IN(at_edge), edge), TAUEC_ERR_PACKET_STALE);
    CHECK_OK(tauec_pla_check(p.checker, IN(beyond), edge));
    pair_free(&p);
}

TEST(many_packets_are_signed_as_each_would_be)
{
    enum {
        COUNT = 300
    };
    static bytes packets[COUNT];
    static tauec_pla_outgoing many[COUNT];
    pair p = pair_new(tauec_curve_find("K-163"));
    tauec_pla_signing_batch *batch;

    /* Of every five, one is cut short, one is too early, and one has too little room. */
    for (size_t i = 0; i < COUNT; i++) {
        packets[i] = bytes_from_hex(PACKET);
        many[i] = (tauec_pla_outgoing){.packet = packets[i].data,
                                       .packet_len = packets[i].len - (i % 5 == 1),
                                       .now = i % 5 == 2 ? 0 : NOW + i,
                                       .out = packets[i].data,
                                       .out_len = packets[i].len + 104 - (i % 5 == 3)};
    }
    CHECK_OK(tauec_pla_signing_batch_new(test_ctx, &batch));
    CHECK_STATUS(tauec_pla_sign_many(p.signer, batch, many, COUNT), TAUEC_ERR_PACKET_MALFORMED);
    for (size_t i = 0; i < COUNT; i++) {
        static const tauec_status expected[] = {TAUEC_OK, TAUEC_ERR_PACKET_MALFORMED,
                                                TAUEC_ERR_PACKET_EXPIRED,
                                                TAUEC_ERR_BUFFER_TOO_SMALL, TAUEC_OK};
        const bytes plain = bytes_from_hex(PACKET);

        CHECK_STATUS(many[i].status, expected[i % 5]);
        if (many[i].status == TAUEC_OK)
            CHECK_OK(tauec_pla_check(p.checker, many[i].out, many[i].out_len, NOW));
        else
            CHECK(bytes_equal(&packets[i], &plain));
    }
    CHECK_OK(tauec_pla_sign_many(p.signer, batch, NULL, 0));
    CHECK_STATUS(tauec_pla_sign_many(NULL, batch, many, 1), TAUEC_ERR_ARGUMENT);
    CHECK_STATUS(many[0].status, TAUEC_ERR_ARGUMENT);
    tauec_pla_signing_batch_free(batch);
    pair_free(&p);
}

static tauec_status check_new(const pair *p)
{
    const bytes packet = sign_at(p, NOW);

    return tauec_pla_check(p->checker, IN(packet), NOW);
}

static void revoke_others(const pair *p)
{
    bytes other = p->compact;

    for (size_t i = 0; i < 1000; i++) {
        test_random_bytes(other.data, other.len);
        CHECK_OK(tauec_pla_checker_revoke(p->checker, IN(other)));
    }
}

TEST(a_revocation_outlasts_the_growth_of_its_list)
{
    pair p = pair_new(tauec_curve_find("K-163"));

    revoke_others(&p);
    CHECK_OK(check_new(&p));
    CHECK_OK(tauec_pla_checker_revoke(p.checker, IN(p.compact)));
    CHECK_OK(tauec_pla_checker_revoke(p.checker, IN(p.compact)));
    revoke_others(&p);
    CHECK_STATUS(check_new(&p), TAUEC_ERR_PACKET_REVOKED);
    CHECK_STATUS(tauec_pla_checker_revoke(p.checker, p.compact.data, 13), TAUEC_ERR_CERT_LENGTH);
    CHECK_STATUS(tauec_pla_checker_revoke(p.checker, p.compact.data, 73), TAUEC_ERR_CERT_LENGTH);
    pair_free(&p);
}

TEST(new_trust_lets_no_replay_in)
{
    pair p = pair_new(tauec_curve_find("K-163"));
    tauec_pla_checker *spare = checker_for(&p.h);
    const bytes packet = sign_at(&p, NOW);

    CHECK_OK(tauec_pla_check(p.checker, IN(packet), NOW));
    CHECK_OK(tauec_pla_checker_revoke(spare, IN(p.compact)));
    CHECK_OK(tauec_pla_checker_swap_trust(p.checker, spare));
    CHECK_STATUS(check_new(&p), TAUEC_ERR_PACKET_REVOKED);
    CHECK_OK(tauec_pla_checker_swap_trust(p.checker, spare));
    CHECK_STATUS(tauec_pla_check(p.checker, IN(packet), NOW), TAUEC_ERR_PACKET_REPLAYED);
    CHECK_OK(check_new(&p));
    CHECK_STATUS(tauec_pla_checker_swap_trust(p.checker, NULL), TAUEC_ERR_ARGUMENT);
    tauec_pla_checker_free(spare);
    pair_free(&p);
}

TEST(a_replay_is_not_worth_checking)
{
    pair p = pair_new(tauec_curve_find("K-163"));
    const bytes first = sign_at(&p, NOW), second = sign_at(&p, NOW), plain = bytes_from_hex(PACKET);
    tauec_status refusal;
    uint64_t sender;

    for (int twice = 0; twice < 2; twice++)
        CHECK(tauec_pla_worth_checking(p.checker, &refusal, &sender, IN(first), NOW) && !sender);
    CHECK_OK(tauec_pla_check(p.checker, IN(first), NOW));
    CHECK(tauec_pla_worth_checking(p.checker, &refusal, &sender, IN(second), NOW) && sender);
    CHECK(!tauec_pla_worth_checking(p.checker, &refusal, &sender, IN(first), NOW));
    CHECK_STATUS(refusal, TAUEC_ERR_PACKET_REPLAYED);
    CHECK(!tauec_pla_worth_checking(p.checker, &refusal, &sender, IN(plain), NOW));
    CHECK_STATUS(refusal, TAUEC_ERR_PACKET_UNSIGNED);
    tauec_pla_checker_start(p.checker, NOW);
    CHECK(!tauec_pla_worth_checking(p.checker, &refusal, &sender, IN(second), NOW));
    CHECK_STATUS(refusal, TAUEC_ERR_PACKET_STALE);
    pair_free(&p);
}

/* A good packet, the one before it again, or one with a random byte or a random length. */
static void vary(bytes *packet, const pair *p)
{
    uint8_t dice[3];

    test_random_bytes(dice, sizeof dice);
    if (dice[0] % 8 != 0)
        *packet = sign_at(p, NOW);
    if (dice[0] % 8 >= 4)
        packet->data[dice[1] % packet->len] = dice[2];
    if (dice[0] % 8 == 3) {
        packet->len = 40 + dice[1] % (packet->len - 40);
        packet->data[5] = (uint8_t)(packet->len - 40);
    }
}

TEST(a_burst_gives_the_verdicts_of_single_checks)
{
    enum {
        COUNT = 600
    };
    pair p = pair_new(tauec_curve_find("K-163"));
    tauec_pla_checker *single = checker_for(&p.h);
    tauec_status expected[COUNT], verdicts[COUNT];
    bytes packet = sign_at(&p, NOW);
    tauec_pla_burst *burst;
    size_t accepted = 0;

    CHECK_OK(tauec_pla_burst_new(p.checker, &burst));
    for (size_t count = 1; count <= COUNT; count += COUNT - 1) {
        for (size_t i = 0; i < count; i++) {
            vary(&packet, &p);

            /* On the heap, where a memory checker sees a read beyond its end. */
            uint8_t *exact = OPENSSL_memdup(packet.data, packet.len);

            expected[i] = tauec_pla_check(single, exact, packet.len, NOW);
            accepted += expected[i] == TAUEC_OK;
            CHECK_OK(tauec_pla_burst_add(burst, exact, packet.len, NOW));
            OPENSSL_free(exact);
            if (i == COUNT / 4)
                tauec_pla_burst_prepare(burst);
        }
        CHECK(tauec_pla_burst_count(burst) == count);
        tauec_pla_burst_finish(burst, verdicts, count);
        CHECK(memcmp(verdicts, expected, count * sizeof *verdicts) == 0);
    }
    CHECK(accepted > COUNT / 8 && accepted < COUNT / 2);
    tauec_pla_burst_free(burst);
    tauec_pla_checker_free(single);
    pair_free(&p);
}

enum {
    THREADS = 4,
    SHARED_PACKETS = 200
};

typedef struct {
    pair p;
    bytes packets[SHARED_PACKETS];
    _Atomic unsigned accepted, replayed;
} race;

/* Offers every shared packet, and as many that it signs itself. */
static void *run_race(void *argument)
{
    race *r = argument;
    const bytes plain = bytes_from_hex(PACKET);

    for (size_t i = 0; i < SHARED_PACKETS; i++) {
        tauec_status verdict = tauec_pla_check(r->p.checker, IN(r->packets[i]), NOW);
        bytes own;

        r->accepted += verdict == TAUEC_OK;
        r->replayed += verdict == TAUEC_ERR_PACKET_REPLAYED;
        r->accepted += tauec_pla_sign(r->p.signer, OUT(own), IN(plain), NOW) == TAUEC_OK &&
                       tauec_pla_check(r->p.checker, IN(own), NOW) == TAUEC_OK;
    }
    return NULL;
}

TEST(threads_share_a_signer_and_a_checker)
{
    static race r;
    pthread_t threads[THREADS];

    r.p = pair_new(tauec_curve_find("K-163"));
    for (size_t i = 0; i < SHARED_PACKETS; i++)
        r.packets[i] = sign_at(&r.p, NOW);
    for (size_t i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, run_race, &r) == 0);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    CHECK(r.accepted == (THREADS + 1) * SHARED_PACKETS);
    CHECK(r.replayed == (THREADS - 1) * SHARED_PACKETS);
    pair_free(&r.p);
}

#define ICMP(hops, source, destination, type)                                                      \
    "6000000000083a" hops source destination type "00000000000000"
#define ICMP_AFTER(header_type, header, hops, source, destination, type)                           \
    "600000000010" header_type hops source destination header type "00000000000000"
#define ALERTED(value, hops, source, destination, type)                                            \
    ICMP_AFTER("00", "3a000502" value "0100", hops, source, destination, type)

TEST(only_what_stays_on_its_link_is_link_control)
{
    static const struct {
        const char *packet;
        bool local;
        tauec_pla_traffic expected;
    } cases[] = {
        {ICMP("ff", GLOBAL, ALL_NODES, "87"), false, TAUEC_PLA_LINK_CONTROL},
        {ICMP("ff", LINK_LOCAL, GLOBAL, "89"), false, TAUEC_PLA_LINK_CONTROL},
        {ICMP("ff", GLOBAL, GLOBAL, "88"), true, TAUEC_PLA_LINK_CONTROL},
        {ALERTED("0000", "01", LINK_LOCAL, ALL_NODES, "8f"), false, TAUEC_PLA_LINK_CONTROL},
        {ALERTED("0000", "01", LINK_LOCAL, SITE_ROUTERS, "83"), false, TAUEC_PLA_LINK_CONTROL},
        {ICMP("40", GLOBAL, GLOBAL, "02"), false, TAUEC_PLA_ICMP_ERROR},
        {ICMP("ff", GLOBAL, GLOBAL, "88"), false, TAUEC_PLA_ORDINARY},
        {ICMP("ff", GLOBAL, SITE_ROUTERS, "85"), false, TAUEC_PLA_ORDINARY},
        {ICMP("fe", LINK_LOCAL, ALL_NODES, "86"), true, TAUEC_PLA_ORDINARY},
        {ICMP("ff", LINK_LOCAL, SITE_ROUTERS, "86"), false, TAUEC_PLA_ORDINARY},
        {ICMP("01", LINK_LOCAL, SITE_ROUTERS, "82"), false, TAUEC_PLA_ORDINARY},
        {ALERTED("0001", "01", LINK_LOCAL, SITE_ROUTERS, "82"), false, TAUEC_PLA_ORDINARY},
        {ALERTED("0000", "01", GLOBAL, GLOBAL, "83"), true, TAUEC_PLA_ORDINARY},
        {ALERTED("0000", "02", LINK_LOCAL, ALL_NODES, "82"), true, TAUEC_PLA_ORDINARY},
        {ICMP("ff", LINK_LOCAL, ALL_NODES, "80"), true, TAUEC_PLA_ORDINARY},
        {ICMP_AFTER("2c", "3a00000100000007", "ff", LINK_LOCAL, ALL_NODES, "87"), true,
         TAUEC_PLA_ORDINARY},
        {"6000000000013aff" LINK_LOCAL ALL_NODES "87", true, TAUEC_PLA_ORDINARY},
    };

    for (size_t i = 0; i < TAUEC_COUNT(cases); i++) {
        const bytes packet = bytes_from_hex(cases[i].packet);

        CHECK(tauec_pla_classify(IN(packet), cases[i].local) == cases[i].expected);
    }
}

TEST(an_error_is_no_longer_than_the_least_mtu)
{
    const bytes start = bytes_from_hex(ICMP("40", GLOBAL, GLOBAL, "01"));
    uint8_t packet[1281] = {0};

    memcpy(packet, start.data, start.len);
    packet[4] = (1280 - 40) / 256;
    packet[5] = (1280 - 40) % 256;
    CHECK(tauec_pla_classify(packet, 1280, false) == TAUEC_PLA_ICMP_ERROR);
    packet[5]++;
    CHECK(tauec_pla_classify(packet, 1281, false) == TAUEC_PLA_ORDINARY);
}
