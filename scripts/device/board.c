/* The board of scripts/device/machine.py. Its random bytes are those that the script puts there. */
#include <tauec/device.h>

struct {
    const uint8_t *next;
    size_t left;
} board_randomness;

bool tauec_platform_random(uint8_t *out, size_t len)
{
    if (len > board_randomness.left)
        return false;
    for (board_randomness.left -= len; len > 0; len--)
        *out++ = *board_randomness.next++;
    return true;
}
