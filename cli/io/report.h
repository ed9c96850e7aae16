/* Errors, warnings and text that is safe to print. */
#ifndef TAUEC_CLI_IO_REPORT_H
#define TAUEC_CLI_IO_REPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define CLI_PRINTF __attribute__((format(printf, 1, 2)))

enum {
    CLI_EXIT_OK = 0,
    CLI_EXIT_REFUSED = 1, /* did not verify or decrypt */
    CLI_EXIT_ERROR = 2,   /* bad usage, or a failed read or write */
};

/* Each prints one escaped line on standard error, of the form "what went wrong; what to do".
 * cli_fail and cli_refuse then discard all unfinished output and exit. */
CLI_PRINTF _Noreturn void cli_fail(const char *format, ...);
CLI_PRINTF _Noreturn void cli_refuse(const char *format, ...);
CLI_PRINTF void cli_warn(const char *format, ...);

/* Returns p, or fails if it is NULL: for allocations. */
void *cli_allocated(void *p);

/* Prints bytes from outside, writing \\ for a backslash and \xHH for every byte that is not part
 * of a visible UTF-8 character. */
void cli_print_escaped(FILE *stream, const uint8_t *text, size_t len);

/* Prints valid UTF-8 as a string of JSON, in printable ASCII. */
void cli_print_json_string(FILE *stream, const uint8_t *text, size_t len);

bool cli_is_utf8(const uint8_t *text, size_t len);

#endif
