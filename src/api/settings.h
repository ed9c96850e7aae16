/* Values that a user writes, in the environment or in OpenSSL's configuration. */
#ifndef TAUEC_API_SETTINGS_H
#define TAUEC_API_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

#define TAUEC_SIZE_SYNTAX "a number of bytes, such as 0, 512K, 8M or 1G"

/* Reads a decimal number, perhaps followed by K, M or G for a power of 1024. */
bool tauec_parse_size(size_t *size, const char *text);

#endif
