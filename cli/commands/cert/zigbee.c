/* Reading and printing. zigbee_issue.c has the rest. */
#include "commands/cert/zigbee.h"

#include <string.h>

#include "io/report.h"
#include "keys/identity.h"

#define FIRST TAUEC_ZIGBEE_SUITE_1
#define LAST TAUEC_ZIGBEE_SUITE_2

static size_t file_bytes(tauec_zigbee_suite suite, bool response)
{
    return tauec_zigbee_cert_bytes(suite) +
           (response ? tauec_curve_scalar_bytes(tauec_zigbee_curve(suite)) : 0);
}

static bool is_response(size_t len)
{
    return len == file_bytes(FIRST, true) || len == file_bytes(LAST, true);
}

bool cli_is_zigbee(const cli_bytes *bytes)
{
    size_t len = bytes->len;

    return len == file_bytes(FIRST, false) || len == file_bytes(LAST, false) || is_response(len);
}

static tauec_zigbee_suite suite_of_cert(const cli_bare *file, bool response)
{
    for (tauec_zigbee_suite suite = FIRST; suite <= LAST; suite++) {
        if (file->bytes.len == file_bytes(suite, response))
            return suite;
    }
    cli_fail("%s has %zu bytes %s, but a Zigbee %s has %zu in suite 1 and %zu in suite 2%s",
             file->name, file->bytes.len, file->form, response ? "response" : "certificate",
             file_bytes(FIRST, response), file_bytes(LAST, response),
             response ? "; if it is r alone, give --cert too" : "");
}

const tauec_curve *cli_zigbee_curve_of_cert(const cli_bare *file, bool response)
{
    return tauec_zigbee_curve(suite_of_cert(file, response));
}

const tauec_curve *cli_zigbee_curve_of_request(const cli_bare *file)
{
    for (tauec_zigbee_suite suite = FIRST; suite <= LAST; suite++) {
        const tauec_curve *curve = tauec_zigbee_curve(suite);

        if (file->bytes.len == tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED) ||
            file->bytes.len == tauec_curve_point_bytes(curve, TAUEC_POINT_UNCOMPRESSED))
            return curve;
    }
    cli_fail("%s has %zu bytes %s, but a Zigbee request is a point on sect163k1 or sect283k1",
             file->name, file->bytes.len, file->form);
}

tauec_zigbee_suite cli_zigbee_suite_of_curve(const tauec_curve *curve)
{
    for (tauec_zigbee_suite suite = FIRST; suite <= LAST; suite++) {
        if (tauec_curve_equal(curve, tauec_zigbee_curve(suite)))
            return suite;
    }
    cli_fail("Zigbee does not use %s; suite 1 is on sect163k1, and suite 2 on sect283k1",
             tauec_curve_name(curve));
}

const tauec_curve *cli_zigbee_own_curve(const tauec_curve *curve)
{
    return tauec_zigbee_curve(cli_zigbee_suite_of_curve(curve));
}

cli_bytes cli_zigbee_arg(const cli_args *args, const char *name, tauec_zigbee_suite suite,
                         tauec_zigbee_field field)
{
    cli_bytes value = cli_arg_hex(args, name);
    size_t len = tauec_zigbee_field_bytes(suite, field);

    if (value.data != NULL && value.len != len)
        cli_fail("--%s has %zu bytes, but the field has %zu", name, value.len, len);
    return value;
}

/* A certificate, which may be the start of a response. */
typedef struct {
    tauec_zigbee_suite suite;
    const cli_bare *file;
} view;

typedef struct {
    uint8_t data[TAUEC_ZIGBEE_MAX_CERT_BYTES];
    size_t len;
} value;

static view view_of(const cli_bare *file)
{
    return (view){suite_of_cert(file, is_response(file->bytes.len)), file};
}

static value get(view v, tauec_zigbee_field field)
{
    value got = {.len = sizeof(got.data)};

    cli_check(tauec_zigbee_cert_get(v.suite, got.data, &got.len, v.file->bytes.data,
                                    tauec_zigbee_cert_bytes(v.suite), field),
              v.file->name);
    return got;
}

static uint64_t get_number(view v, tauec_zigbee_field field)
{
    value got = get(v, field);
    uint64_t number = 0;

    for (size_t i = 0; i < got.len; i++)
        number = number << 8 | got.data[i];
    return number;
}

static tauec_status read_view(tauec_ecqv_cert **cert, view v)
{
    return tauec_ecqv_cert_from_zigbee(cli_ctx(), cert, v.suite, v.file->bytes.data,
                                       tauec_zigbee_cert_bytes(v.suite));
}

tauec_status cli_zigbee_read(const cli_args *args, tauec_ecqv_cert **cert, const tauec_curve *curve,
                             const cli_bare *file)
{
    view v = view_of(file);
    cli_bytes wanted = cli_zigbee_arg(args, "subject", v.suite, TAUEC_ZIGBEE_SUBJECT);
    value subject = get(v, TAUEC_ZIGBEE_SUBJECT);

    (void)curve;
    if (wanted.data != NULL && memcmp(wanted.data, subject.data, subject.len) != 0)
        cli_refuse("%s is for another device than %s; 'tauec cert show' prints it", file->name,
                   cli_arg(args, "subject"));
    cli_bytes_free(&wanted);
    return read_view(cert, v);
}

void cli_zigbee_check_signer(const cli_bare *file)
{
    view v = view_of(file);

    if (v.suite == TAUEC_ZIGBEE_SUITE_2 &&
        !(get_number(v, TAUEC_ZIGBEE_KEY_USAGE) & TAUEC_ZIGBEE_USAGE_SIGNATURE))
        cli_refuse("%s does not allow its key to sign; 'tauec cert show' prints its key usage",
                   file->name);
}

static void print_field(const char *heading, view v, tauec_zigbee_field field)
{
    value got = get(v, field);

    cli_print_hex(heading, got.data, got.len);
}

void cli_zigbee_print_holder(const char *lead, const cli_bare *file, const tauec_curve *curve)
{
    (void)curve;
    print_field(lead, view_of(file), TAUEC_ZIGBEE_SUBJECT);
}

static void print_suite_2(view v)
{
    uint64_t from = get_number(v, TAUEC_ZIGBEE_VALID_FROM);
    uint64_t seconds = get_number(v, TAUEC_ZIGBEE_VALID_FOR);
    unsigned usage = (unsigned)get_number(v, TAUEC_ZIGBEE_KEY_USAGE);
    char text[CLI_TIME_BYTES];

    print_field("Serial:", v, TAUEC_ZIGBEE_SERIAL);
    printf("Starts:    %s\n", cli_format_time(text, from));
    printf("Expires:   %s\n",
           seconds == UINT32_MAX ? "never" : cli_format_time(text, from + seconds));
    printf("Key usage: %02x%s%s\n", usage,
           usage & TAUEC_ZIGBEE_USAGE_KEY_AGREEMENT ? ", key agreement" : "",
           usage & TAUEC_ZIGBEE_USAGE_SIGNATURE ? ", signatures" : "");
}

void cli_zigbee_show(const cli_args *args, const cli_bare *file)
{
    view v = view_of(file);
    tauec_ecqv_cert *cert;
    tauec_status status = read_view(&cert, v);

    (void)args;
    if (status != TAUEC_OK)
        cli_fail("%s has the length of a Zigbee certificate, but is not one: %s; plain ECQV needs "
                 "--curve",
                 file->name, tauec_status_string(status));
    tauec_ecqv_cert_free(cert);

    printf("Type:      Zigbee suite %d %s\nCurve:     %s\n", (int)v.suite,
           is_response(file->bytes.len) ? "response" : "certificate",
           tauec_curve_name(tauec_zigbee_curve(v.suite)));
    print_field("Subject:", v, TAUEC_ZIGBEE_SUBJECT);
    print_field("Issuer:", v, TAUEC_ZIGBEE_ISSUER);
    if (v.suite == TAUEC_ZIGBEE_SUITE_1)
        print_field("Profile:", v, TAUEC_ZIGBEE_ATTRIBUTES);
    else
        print_suite_2(v);
    print_field("Point:", v, TAUEC_ZIGBEE_POINT);
}
