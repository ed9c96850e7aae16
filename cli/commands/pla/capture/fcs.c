#include "commands/pla/capture/fcs.h"

/* IEEE 802.3, 3.2.9, with the lowest bit first. */
#define POLYNOMIAL 0xedb88320U

static uint32_t crc32(const uint8_t *data, size_t len)
{
    static uint32_t table[256];
    uint32_t crc = UINT32_MAX;

    for (uint32_t byte = 1; table[255] == 0; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? POLYNOMIAL : 0);
    }
    for (size_t i = 0; i < len; i++)
        crc = crc >> 8 ^ table[(crc ^ data[i]) & 0xff];
    return ~crc;
}

/* The bits in which a frame's last bytes differ from its right FCS. */
static uint32_t fcs_error(const uint8_t *frame, size_t len)
{
    uint32_t error = crc32(frame, len - CLI_FCS_BYTES);

    for (size_t i = 0; i < CLI_FCS_BYTES; i++)
        error ^= (uint32_t)frame[len - CLI_FCS_BYTES + i] << 8 * i;
    return error;
}

void cli_fcs_update(uint8_t *changed, size_t len, const cli_frame *original)
{
    if (!cli_link_is_ethernet(original->link) || original->uncaptured_len > 0 ||
        original->len - original->packet_at - original->packet_len < CLI_FCS_BYTES)
        return;

    /* Many captures have an FCS without saying so. It is known by being right. */
    const uint32_t error = fcs_error(original->data, original->len);

    if (error != 0 && !original->has_fcs)
        return;

    const uint32_t change = error ^ fcs_error(changed, len);

    for (size_t i = 0; i < CLI_FCS_BYTES; i++)
        changed[len - CLI_FCS_BYTES + i] ^= (uint8_t)(change >> 8 * i);
}
