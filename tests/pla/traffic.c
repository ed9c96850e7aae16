/* pla-traffic CA_KEY KIND SENDERS PACKETS [CERTIFICATES]
 *
 * Writes a capture of small UDP packets, all within four seconds, from senders who take turns.
 * Their addresses count up from 2001:db8::. KIND is "plain", "signed", or "forged", in which every
 * second packet is changed after signing. The senders' certificates go to the file CERTIFICATES. */
#include <openssl/pem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tauec/tauec.h>

#define START UINT64_C(1700000000)
#define DURATION (4 * TAUEC_PLA_SECOND)
#define PACKET_BYTES 64

static FILE *certificates;

static void need(tauec_status status)
{
    if (status != TAUEC_OK) {
        fprintf(stderr, "pla-traffic: %s\n", tauec_status_string(status));
        exit(2);
    }
}

static void make_packet(uint8_t packet[PACKET_BYTES], uint32_t sender)
{
    /* clang-format off */
    static const uint8_t start[PACKET_BYTES] = {
        0x60, 0, 0, 0, 0, PACKET_BYTES - 40, 17, 64,
        [8] = 0x20, 0x01, 0x0d, 0xb8,
        [24] = 0x20, 0x01, 0x0d, 0xb8, 0, 2,
        [40] = 0x9c, 0x40, 0, 9, 0, PACKET_BYTES - 40,
    };
    /* clang-format on */

    memcpy(packet, start, PACKET_BYTES);
    for (size_t at = 23; sender != 0; at--, sender >>= 8)
        packet[at] = (uint8_t)sender;
}

static void save(const tauec_icnr_cert *cert)
{
    uint8_t pem[1024];
    size_t len = sizeof pem;

    need(tauec_icnr_cert_encode(pem, &len, cert, TAUEC_ENCODING_PEM));
    fwrite(pem, len, 1, certificates);
}

static tauec_pla_signer *enrol(tauec_ctx *ctx, const tauec_seckey *ca_key,
                               const tauec_authority *authority, const uint8_t *address)
{
    uint8_t id[TAUEC_PLA_IDENTITY_BYTES];
    tauec_seckey *secret, *key;
    tauec_icnr_request *request;
    tauec_icnr_response *response;
    tauec_pla_signer *signer;

    need(tauec_pla_identity_encode(id, address, START, START + 86399));
    need(tauec_seckey_generate(ctx, &secret, tauec_seckey_curve(ca_key)));
    need(tauec_icnr_blind(ctx, &request, secret));
    need(tauec_icnr_ttp(ctx, &response, ca_key, request, id, sizeof id));
    need(tauec_icnr_finalkey(authority, &key, secret, response));
    need(tauec_pla_signer_new(ctx, &signer, key, tauec_icnr_response_cert(response)));
    if (certificates != NULL)
        save(tauec_icnr_response_cert(response));
    tauec_seckey_free(key);
    tauec_icnr_response_free(response);
    tauec_icnr_request_free(request);
    tauec_seckey_free(secret);
    return signer;
}

static tauec_seckey *read_key(tauec_ctx *ctx, const char *path)
{
    BIO *file = BIO_new_file(path, "r");
    EVP_PKEY *pkey = file != NULL ? PEM_read_bio_PrivateKey(file, NULL, NULL, NULL) : NULL;
    tauec_seckey *key;

    need(tauec_seckey_from_evp(ctx, &key, pkey));
    EVP_PKEY_free(pkey);
    BIO_free(file);
    return key;
}

/* Nanosecond pcap of raw IP, in this machine's byte order. */
static void write_file_header(void)
{
    const struct {
        uint32_t magic;
        uint16_t major, minor;
        uint32_t zone, accuracy, snapshot, link;
    } header = {0xa1b23c4d, 2, 4, 0, 0, 65535, 101};

    fwrite(&header, sizeof header, 1, stdout);
}

static void write_record(const uint8_t *packet, size_t len, uint64_t time)
{
    const uint32_t header[] = {(uint32_t)(time / TAUEC_PLA_SECOND),
                               (uint32_t)(time % TAUEC_PLA_SECOND), (uint32_t)len, (uint32_t)len};

    fwrite(header, sizeof header, 1, stdout);
    fwrite(packet, len, 1, stdout);
}

int main(int argc, char **argv)
{
    const uint32_t senders = argc >= 5 ? (uint32_t)strtoul(argv[3], NULL, 10) : 0;

    if (senders == 0) {
        fputs("usage: pla-traffic CA_KEY plain|signed|forged SENDERS PACKETS [CERTIFICATES]\n",
              stderr);
        return 2;
    }

    const uint64_t packets = strtoull(argv[4], NULL, 10);
    const bool plain = strcmp(argv[2], "plain") == 0, forged = strcmp(argv[2], "forged") == 0;
    tauec_pla_signer **signers = calloc(senders, sizeof(tauec_pla_signer *));
    tauec_authority *authority;
    tauec_ctx *ctx;

    need(signers != NULL ? TAUEC_OK : TAUEC_ERR_MEMORY);
    need(argc == 5 || (certificates = fopen(argv[5], "w")) != NULL ? TAUEC_OK : TAUEC_ERR_IO);
    need(tauec_ctx_new(&ctx, NULL, NULL));

    tauec_seckey *ca_key = read_key(ctx, argv[1]);

    need(tauec_authority_new(ctx, &authority, tauec_seckey_public(ca_key)));
    write_file_header();
    for (uint64_t i = 0; i < packets; i++) {
        const uint64_t time = START * TAUEC_PLA_SECOND + DURATION / packets * i;
        tauec_pla_signer **signer = &signers[i % senders];
        uint8_t packet[512];
        size_t len = plain ? PACKET_BYTES : sizeof packet;

        make_packet(packet, (uint32_t)(i % senders));
        if (!plain && *signer == NULL)
            *signer = enrol(ctx, ca_key, authority, packet + 8);
        if (!plain)
            need(tauec_pla_sign(*signer, packet, &len, packet, PACKET_BYTES, time));
        packet[len - 1] ^= forged && i % 2 == 1;
        write_record(packet, len, time);
    }
    for (uint32_t i = 0; i < senders; i++)
        tauec_pla_signer_free(signers[i]);
    free(signers);
    tauec_authority_free(authority);
    tauec_seckey_free(ca_key);
    tauec_ctx_free(ctx);
    return fflush(NULL) != 0;
}
