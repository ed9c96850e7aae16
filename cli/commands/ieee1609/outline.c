#include "commands/ieee1609/outline.h"

#include <ctype.h>
#include <stdarg.h>

#include "io/report.h"

enum {
    LABEL_WIDTH = 11
};

static int print_name(const char *name, bool capital)
{
    int len = 0;

    for (; name[len] != '\0'; len++)
        putchar(name[len] == '_' ? ' ' : capital && len == 0 ? toupper(name[len]) : name[len]);
    return len;
}

/* Starts a line, and returns the label's width. */
static int print_label(const outline *o, const char *name)
{
    printf("%*s", 2 * (int)(o->blocks - 1), "");
    if (name == NULL)
        return 0;

    int width = print_name(name, true);

    putchar(':');
    return width + 1;
}

static void start_value(outline *o, const char *name)
{
    if (o->as_json) {
        json_start_value(&o->json, name);
    } else if (o->rows > 0) {
        fputs(o->row_has_value ? ", " : "", stdout);
        if (name != NULL) {
            print_name(name, false);
            putchar(' ');
        }
    } else {
        int width = print_label(o, name);

        if (name != NULL)
            printf("%*s", width < LABEL_WIDTH ? LABEL_WIDTH - width : 1, "");
    }
}

static void end_value(outline *o)
{
    o->row_has_value = true;
    if (!o->as_json && o->rows == 0)
        putchar('\n');
}

static bool is_list(outline_shape shape)
{
    return shape == OUTLINE_LIST || shape == OUTLINE_ROW_LIST;
}

void outline_open(outline *o, const char *name, outline_shape shape)
{
    if (o->as_json) {
        o->json.stream = stdout;
        json_open(&o->json, name, is_list(shape) ? '[' : '{');
        o->blocks++;
    } else if (shape >= OUTLINE_ROW || o->rows > 0) {
        start_value(o, name);
        fputs(o->rows++ > 0 ? "(" : "", stdout);
        o->row_has_value = false;
    } else {
        if (o->blocks > 0) {
            print_label(o, name);
            puts(name == NULL ? "-" : "");
        }
        o->blocks++;
    }
}

void outline_close(outline *o, outline_shape shape)
{
    if (o->as_json) {
        json_close(&o->json, is_list(shape) ? ']' : '}');
        if (--o->blocks == 0)
            json_end(&o->json);
    } else if (o->rows > 0) {
        fputs(--o->rows > 0 ? ")" : "", stdout);
        end_value(o);
    } else {
        o->blocks--;
    }
}

static void quote(const outline *o)
{
    fputs(o->as_json ? "\"" : "", stdout);
}

void outline_word(outline *o, const char *name, const char *word)
{
    start_value(o, name);
    printf(o->as_json ? "\"%s\"" : "%s", word);
    end_value(o);
}

void outline_text(outline *o, const char *name, tauec_ieee1609_bytes text)
{
    char hex_name[64];

    if (o->as_json && !cli_is_utf8(text.data, text.len)) {
        snprintf(hex_name, sizeof(hex_name), "%s_hex", name);
        outline_hex(o, hex_name, text.data, text.len);
        return;
    }
    start_value(o, name);
    if (o->as_json)
        cli_print_json_string(stdout, text.data, text.len);
    else
        cli_print_escaped(stdout, text.data, text.len);
    end_value(o);
}

void outline_hex(outline *o, const char *name, const uint8_t *data, size_t len)
{
    start_value(o, name);
    quote(o);
    for (size_t i = 0; i < len; i++)
        printf("%02x", data[i]);
    quote(o);
    fputs(len == 0 && !o->as_json ? "empty" : "", stdout);
    end_value(o);
}

void outline_flag(outline *o, const char *name, bool value)
{
    start_value(o, name);
    if (o->as_json)
        fputs(value ? "true" : "false", stdout);
    else
        fputs(value ? "yes" : "no", stdout);
    end_value(o);
}

void outline_number(outline *o, const char *name, const char *format, ...)
{
    va_list arguments;

    start_value(o, name);
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    end_value(o);
}
