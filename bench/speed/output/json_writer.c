#include "speed/output/json_writer.h"

#include <inttypes.h>
#include <math.h>

static void put_quoted(FILE *stream, const char *text)
{
    fputc('"', stream);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\')
            fprintf(stream, "\\u%04x", *c);
        else
            fputc(*c, stream);
    }
    fputc('"', stream);
}

static void put_pending_break(json_writer *json)
{
    if (json->indent)
        fprintf(json->stream, "\n%s", json->indent);
    json->indent = NULL;
}

FILE *json_start_value(json_writer *json, const char *name)
{
    if (json->after_value)
        fputs(json->indent ? "," : ", ", json->stream);
    put_pending_break(json);
    if (name) {
        put_quoted(json->stream, name);
        fputs(": ", json->stream);
    }
    json->after_value = true;
    return json->stream;
}

void json_open(json_writer *json, const char *name, char bracket)
{
    fputc(bracket, json_start_value(json, name));
    json->after_value = false;
}

void json_string(json_writer *json, const char *name, const char *text)
{
    if (text)
        put_quoted(json_start_value(json, name), text);
    else
        json_null(json, name);
}

void json_real(json_writer *json, const char *name, double value)
{
    if (isfinite(value))
        fprintf(json_start_value(json, name), "%g", value);
    else
        json_null(json, name);
}

void json_integer(json_writer *json, const char *name, uint64_t value)
{
    fprintf(json_start_value(json, name), "%" PRIu64, value);
}

void json_bool(json_writer *json, const char *name, bool value)
{
    fputs(value ? "true" : "false", json_start_value(json, name));
}

void json_null(json_writer *json, const char *name)
{
    fputs("null", json_start_value(json, name));
}

void json_close(json_writer *json, char bracket)
{
    put_pending_break(json);
    fputc(bracket, json->stream);
    json->after_value = true;
}

void json_break(json_writer *json, const char *indent)
{
    json->indent = indent;
}

void json_end(json_writer *json)
{
    fputc('\n', json->stream);
}
