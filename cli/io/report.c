#include "io/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Decodes the character at the start of text (RFC 3629). Returns its length, or 0 if invalid. */
static size_t utf8_next(uint32_t *character, const uint8_t *text, size_t len)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t width = text[0] >= 0xf0 ? 4 : text[0] >= 0xe0 ? 3 : 2;
    uint32_t c = text[0] & (0x7f >> width);

    if (text[0] < 0x80) {
        *character = text[0];
        return 1;
    }
    if (text[0] < 0xc0 || text[0] > 0xf4 || width > len)
        return 0;
    for (size_t i = 1; i < width; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        c = c << 6 | (text[i] & 0x3f);
    }
    if (c < smallest[width] || c > 0x10ffff || (c >= 0xd800 && c <= 0xdfff))
        return 0;
    *character = c;
    return width;
}

bool cli_is_utf8(const uint8_t *text, size_t len)
{
    for (size_t at = 0, width; at < len; at += width) {
        uint32_t character;

        width = utf8_next(&character, text + at, len - at);
        if (width == 0)
            return false;
    }
    return true;
}

static bool is_visible(uint32_t character)
{
    /* Controls, separators, spaces other than U+0020, and Unicode's default-ignorable characters,
     * among which are those that reorder text. */
    static const uint32_t hidden[][2] = {
        {0x0000, 0x001f},   {0x007f, 0x00a0}, {0x00ad, 0x00ad},   {0x034f, 0x034f},
        {0x061c, 0x061c},   {0x115f, 0x1160}, {0x1680, 0x1680},   {0x17b4, 0x17b5},
        {0x180b, 0x180f},   {0x2000, 0x200f}, {0x2028, 0x202f},   {0x205f, 0x206f},
        {0x3000, 0x3000},   {0x3164, 0x3164}, {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},
        {0xffa0, 0xffa0},   {0xfff0, 0xfffb}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a},
        {0xe0000, 0xe0fff},
    };

    for (size_t i = 0; i < sizeof(hidden) / sizeof(*hidden); i++) {
        if (character >= hidden[i][0] && character <= hidden[i][1])
            return false;
    }
    return true;
}

void cli_print_escaped(FILE *stream, const uint8_t *text, size_t len)
{
    for (size_t at = 0, width; at < len; at += width) {
        uint32_t character;

        width = utf8_next(&character, text + at, len - at);
        if (width == 0 || !is_visible(character)) {
            width = 1;
            fprintf(stream, "\\x%02x", text[at]);
        } else if (character == '\\') {
            fputs("\\\\", stream);
        } else {
            fwrite(text + at, 1, width, stream);
        }
    }
}

void cli_print_json_string(FILE *stream, const uint8_t *text, size_t len)
{
    uint32_t c;

    fputc('"', stream);
    for (size_t at = 0, width; at < len && (width = utf8_next(&c, text + at, len - at)) != 0;
         at += width) {
        if (c > 0xffff)
            fprintf(stream, "\\u%04x\\u%04x", 0xd7c0 + (c >> 10), 0xdc00 + (c & 0x3ff));
        else if (c < ' ' || c > '~' || c == '"' || c == '\\')
            fprintf(stream, "\\u%04x", c);
        else
            fputc((int)c, stream);
    }
    fputc('"', stream);
}

__attribute__((format(printf, 2, 0))) static void report(const char *prefix, const char *format,
                                                         va_list arguments)
{
    char line[2048];

    vsnprintf(line, sizeof(line), format, arguments);
    fputs(prefix, stderr);
    cli_print_escaped(stderr, (const uint8_t *)line, strlen(line));
    fputc('\n', stderr);
}

void cli_fail(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    report("tauec: ", format, arguments);
    va_end(arguments);
    exit(CLI_EXIT_ERROR);
}

void cli_refuse(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    report("tauec: ", format, arguments);
    va_end(arguments);
    exit(CLI_EXIT_REFUSED);
}

void cli_warn(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    report("tauec: warning: ", format, arguments);
    va_end(arguments);
}

void *cli_allocated(void *p)
{
    if (p == NULL)
        cli_fail("out of memory");
    return p;
}
