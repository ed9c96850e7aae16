/* Input: a pcapng file. Every frame must lie in the block that it came from. */
#include "commands/pla/capture/pcapng.h"
#include "support.h"

/* clang-format off */
#define LE32(byte) byte, 0, 0, 0
#define SECTION 10, 13, 13, 10, LE32(28), 0x4d, 0x3c, 0x2b, 0x1a, LE32(1), LE32(0), LE32(0), LE32(28)

/* Ethernet, with a resolution and an offset */
#define INTERFACE LE32(1), LE32(40), LE32(1), LE32(0), 9, 0, 1, 0, LE32(9), \
    14, 0, 8, 0, LE32(7), LE32(0), LE32(40)

/* Three bytes, with flags */
#define PACKET(type) LE32(type), LE32(44), LE32(0), LE32(1), LE32(2), LE32(3), LE32(5), LE32(0x60), \
    2, 0, 4, 0, LE32(0x81), LE32(44)
#define SIMPLE_PACKET LE32(3), LE32(20), LE32(4), LE32(0x60), LE32(20)
/* clang-format on */

void set_up(void)
{
}

void write_seeds(void)
{
    static const buffer rest = {{INTERFACE, PACKET(6), PACKET(2), SIMPLE_PACKET}, 148};

    SEED(rest, SECTION);
}

void try_input(tauec_span input)
{
    cli_pcapng file = {.stream =
                           input.len > 0 ? fmemopen((void *)input.data, input.len, "r") : NULL};
    cli_frame frame;

    if (file.stream == NULL)
        return;
    if (cli_pcapng_start(&file, &frame)) {
        while (cli_pcapng_next(&file, &frame)) {
            REQUIRE(frame.data >= file.body && frame.data + frame.len <= file.body + file.len);
            REQUIRE(frame.time == CLI_NO_TIME || frame.time / TAUEC_PLA_SECOND <= UINT32_MAX);
        }
    }
    REQUIRE(file.damage != NULL || feof(file.stream));
    cli_pcapng_release(&file);
    fclose(file.stream);
}
