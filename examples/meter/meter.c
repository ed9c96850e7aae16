/* A meter of Zigbee Smart Energy, suite 2. In the factory it gets a certificate. In the field it
 * establishes a link key with a hub, and signs a reading. */
#include <string.h>

#include <tauec/device_curves.h>

#include "board.h"

#define CURVE (&tauec_device_sect283k1)
#define KEY_BYTES 36
#define POINT_BYTES 37
#define CERT_BYTES 74
#define BLOCK_BYTES 16

/* What a real meter keeps in flash. */
static uint8_t authority[POINT_BYTES], cert[CERT_BYTES], key[KEY_BYTES];

static const tauec_device_zigbee own = {authority, sizeof authority, cert, sizeof cert};

static void check(tauec_status status)
{
    if (status != TAUEC_OK) {
        board_send("error", &(uint8_t){(uint8_t)status}, 1);
        board_stop(false);
    }
}

/* The private key is made here, and not even the authority learns it. */
static void get_certificate(void)
{
    uint8_t request[POINT_BYTES], response[CERT_BYTES + KEY_BYTES];

    check(tauec_device_keygen(CURVE, key, request, TAUEC_POINT_COMPRESSED));
    board_send("request", request, sizeof request);
    board_receive(authority, sizeof authority);
    board_receive(response, sizeof response);
    memcpy(cert, response, CERT_BYTES);
    check(tauec_device_zigbee_accept(CURVE, key, key, &own, response + CERT_BYTES, KEY_BYTES));
}

/* The meter is the initiator. A real one also checks the subject and dates of hub_cert. */
static void establish_key(uint8_t link_key[BLOCK_BYTES])
{
    uint8_t ephemeral_key[KEY_BYTES], ephemeral[POINT_BYTES];
    uint8_t hub_cert[CERT_BYTES], hub_ephemeral[POINT_BYTES], hub_tag[BLOCK_BYTES];
    tauec_device_cbke cbke;

    board_send("certificate", cert, sizeof cert);
    board_receive(hub_cert, sizeof hub_cert);

    check(tauec_device_keygen(CURVE, ephemeral_key, ephemeral, TAUEC_POINT_COMPRESSED));
    board_send("ephemeral", ephemeral, sizeof ephemeral);
    board_receive(hub_ephemeral, sizeof hub_ephemeral);

    check(tauec_device_cbke_start(CURVE, &cbke, true, key, &own, ephemeral_key, hub_cert,
                                  sizeof hub_cert, hub_ephemeral, sizeof hub_ephemeral));
    explicit_bzero(ephemeral_key, sizeof ephemeral_key);
    board_send("tag", cbke.tag, sizeof cbke.tag);
    board_receive(hub_tag, sizeof hub_tag);
    check(tauec_device_cbke_confirm(&cbke, link_key, hub_tag, sizeof hub_tag));
}

/* One block under the link key stands for the frames that a Zigbee stack would protect with it. */
static void send_reading(const uint8_t link_key[BLOCK_BYTES])
{
    static const uint8_t reading[BLOCK_BYTES] = "0004217.350 kWh\n";
    uint8_t encrypted[BLOCK_BYTES], digest[32], signature[2 * KEY_BYTES];
    size_t len = sizeof signature;

    tauec_platform_aes128(encrypted, link_key, reading);
    board_send("reading", encrypted, sizeof encrypted);

    tauec_device_sha256(digest, reading, sizeof reading);
    check(tauec_device_sign(CURVE, signature, &len, key, digest, sizeof digest, TAUEC_SIG_RAW));
    board_send("signature", signature, len);
}

int main(void)
{
    uint8_t link_key[BLOCK_BYTES];

    get_certificate();
    establish_key(link_key);
    send_reading(link_key);
    return 0;
}
