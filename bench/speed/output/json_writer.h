/* Writing JSON, for the benchmarks and the command. */
#ifndef TAUEC_BENCH_SPEED_OUTPUT_JSON_WRITER_H
#define TAUEC_BENCH_SPEED_OUTPUT_JSON_WRITER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Start with {.stream = ...}. Errors are left on the stream. */
typedef struct {
    FILE *stream;
    bool after_value;   /* whether the next value needs a comma */
    const char *indent; /* not NULL while a line break is pending */
} json_writer;

/* Each of these writes a value. `name` is its key in an object, and NULL anywhere else. */

/* `bracket` is '{' or '['. */
void json_open(json_writer *json, const char *name, char bracket);

/* NULL is written as null, and a byte outside printable ASCII as \u00XX. */
void json_string(json_writer *json, const char *name, const char *text);

/* Keeps six significant digits. An infinity or a NaN is written as null. */
void json_real(json_writer *json, const char *name, double value);

void json_integer(json_writer *json, const char *name, uint64_t value);
void json_bool(json_writer *json, const char *name, bool value);
void json_null(json_writer *json, const char *name);

/* Writes what comes before a value, and returns the stream for the caller to write it to. */
FILE *json_start_value(json_writer *json, const char *name);

/* `bracket` is '}' or ']'. */
void json_close(json_writer *json, char bracket);

/* Puts the next value or closing bracket on a new line, after `indent`. */
void json_break(json_writer *json, const char *indent);

/* Ends the document's last line. */
void json_end(json_writer *json);

#endif
