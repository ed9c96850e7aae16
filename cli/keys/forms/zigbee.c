/* The file in which a Zigbee device's keys and certificate are issued: lines of "Label: hex". */
#include <string.h>
#include <strings.h>

#include "io/report.h"
#include "keys/forms/forms.h"

#define CA_KEY "CA Public Key"
#define CERT "Device Implicit Cert"
#define PRIVATE_KEY "Device Private Key"
#define PUBLIC_KEY "Device Public Key"

/* Counts the lines with this label. `value` gets the hex of the first, or stays unset if that is
 * not valid. */
static size_t find(const cli_bytes *contents, const char *label, cli_bytes *value)
{
    cli_bytes text = cli_bytes_as_text(contents);
    size_t count = 0;

    for (char *rest = (char *)text.data, *line; (line = strsep(&rest, "\r\n")) != NULL;) {
        line += strspn(line, " \t");
        if (strncasecmp(line, label, strlen(label)) != 0)
            continue;
        line += strlen(label);
        line += strspn(line, " \t");
        if (*line == ':' && count++ == 0)
            cli_string_decode(value, line + 1, CLI_HEX);
    }
    cli_bytes_free(&text);
    return count;
}

/* A label alone is not enough, because it may be the caption of a PEM block. */
bool cli_zigbee_lines_match(const cli_bytes *contents)
{
    static const char *const labels[] = {CA_KEY, CERT, PRIVATE_KEY, PUBLIC_KEY, NULL};
    bool found = false;

    for (const char *const *label = labels; *label != NULL; label++) {
        cli_bytes value = {0};

        find(contents, *label, &value);
        found |= value.len > 0;
        cli_bytes_free(&value);
    }
    return found;
}

/* The value of a line. Its data is NULL if there is no such line and it is not `needed`. */
static cli_bytes read_line(const cli_bytes *contents, const char *name, const char *label,
                           bool needed)
{
    cli_bytes value = {0};
    size_t count = find(contents, label, &value);

    if (count == 0 && needed)
        cli_fail("%s has Zigbee's labelled lines, but none with '%s:'", name, label);
    if (count > 1)
        cli_fail("%s has %zu lines with '%s:'; keep those of one device", name, count, label);
    if (count == 1 && value.data == NULL)
        cli_fail("%s is damaged: what follows '%s:' is not hex", name, label);
    return value;
}

cli_bytes cli_zigbee_lines_cert(const cli_bytes *contents, const char *name)
{
    return read_line(contents, name, CERT, true);
}

/* The curve of the suite whose compressed points, or private keys, have this length. */
static const tauec_curve *curve_by_size(const char *name, const char *label, size_t len,
                                        bool is_private)
{
    for (tauec_zigbee_suite suite = TAUEC_ZIGBEE_SUITE_1; suite <= TAUEC_ZIGBEE_SUITE_2; suite++) {
        const tauec_curve *curve = tauec_zigbee_curve(suite);

        if (len == (is_private ? tauec_curve_scalar_bytes(curve)
                               : tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED)))
            return curve;
    }
    cli_fail("%s is damaged: '%s:' has %zu bytes, which fits neither of Zigbee's suites", name,
             label, len);
}

static void read_field(cli_key_file *file, const cli_bytes *contents, const char *label,
                       bool needed)
{
    const bool is_private = strcmp(label, PRIVATE_KEY) == 0;
    tauec_key_fields *fields = &file->reader.fields;
    cli_bytes value = read_line(contents, file->name, label, needed);

    if (value.data == NULL)
        return;
    file->reader.curve = curve_by_size(file->name, label, value.len, is_private);
    cli_key_set(is_private ? &fields->scalar : &fields->point, value.data, value.len);
    cli_bytes_free(&value);
}

void cli_zigbee_lines_read(cli_key_file *file, const cli_bytes *contents)
{
    if (file->is_authority) {
        read_field(file, contents, CA_KEY, true);
    } else {
        read_field(file, contents, PRIVATE_KEY, file->reader.need_private);
        read_field(file, contents, PUBLIC_KEY, file->reader.fields.scalar.data == NULL);
    }
}
