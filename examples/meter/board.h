/* The meter's link to the world: lines of hex on a serial port, in the place of a radio. */
#ifndef METER_BOARD_H
#define METER_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Sends the name, a blank and the bytes. */
void board_send(const char *name, const uint8_t *data, size_t len);

/* Waits for this many bytes, and passes over whatever is not a hex digit. */
void board_receive(uint8_t *data, size_t len);

_Noreturn void board_stop(bool success);

#endif
