/* Filling in a Zigbee certificate from the options, and issuing it. */
#include <openssl/rand.h>

#include "commands/cert/scheme.h"
#include "commands/cert/zigbee.h"
#include "io/report.h"
#include "keys/identity.h"

#define FAILED "cannot issue"

typedef struct {
    const cli_args *args;
    tauec_zigbee_suite suite;
    uint8_t *cert;
    size_t len;
} draft;

static void set(const draft *d, tauec_zigbee_field field, const uint8_t *value)
{
    cli_check(tauec_zigbee_cert_set(d->suite, d->cert, d->len, field, value,
                                    tauec_zigbee_field_bytes(d->suite, field)),
              FAILED);
}

static void set_number(const draft *d, tauec_zigbee_field field, uint64_t number)
{
    uint8_t value[sizeof(number)];

    for (size_t i = tauec_zigbee_field_bytes(d->suite, field); i-- > 0; number >>= 8)
        value[i] = (uint8_t)number;
    set(d, field, value);
}

/* Whether the option was given. Fails if the suite lacks its field. */
static bool given(const draft *d, const char *name, tauec_zigbee_field field)
{
    if (cli_has(d->args, name) && tauec_zigbee_field_bytes(d->suite, field) == 0)
        cli_fail("a certificate of suite %d has no field for --%s", (int)d->suite, name);
    return cli_has(d->args, name);
}

static void set_from_option(const draft *d, const char *name, tauec_zigbee_field field)
{
    if (given(d, name, field)) {
        cli_bytes value = cli_zigbee_arg(d->args, name, d->suite, field);

        set(d, field, value.data);
        cli_bytes_free(&value);
    }
}

static void set_random_serial(const draft *d)
{
    uint8_t serial[sizeof(uint64_t)];

    if (RAND_bytes(serial, sizeof(serial)) <= 0)
        cli_check(TAUEC_ERR_RANDOM, FAILED);
    set(d, TAUEC_ZIGBEE_SERIAL, serial);
}

static void set_key_usage(const draft *d)
{
    static const char *const usages[] = {"08", "80", "88", NULL};

    cli_arg_choice(d->args, "key-usage", usages);
    set_from_option(d, "key-usage", TAUEC_ZIGBEE_KEY_USAGE);
}

static void fill(const draft *d)
{
    const uint64_t most_days = (UINT32_MAX - 1) / CLI_SECONDS_PER_DAY;
    const bool suite_2 = d->suite == TAUEC_ZIGBEE_SUITE_2;

    cli_scheme_arg(d->args, "subject");
    cli_scheme_arg(d->args, "issuer");
    if (suite_2)
        set_random_serial(d);
    set_from_option(d, "subject", TAUEC_ZIGBEE_SUBJECT);
    set_from_option(d, "issuer", TAUEC_ZIGBEE_ISSUER);
    set_from_option(d, "attributes", TAUEC_ZIGBEE_ATTRIBUTES);
    set_from_option(d, "serial", TAUEC_ZIGBEE_SERIAL);
    set_key_usage(d);
    if (given(d, "not-before", TAUEC_ZIGBEE_VALID_FROM) || suite_2)
        set_number(d, TAUEC_ZIGBEE_VALID_FROM, cli_arg_time(d->args, "not-before"));
    if (given(d, "days", TAUEC_ZIGBEE_VALID_FOR))
        set_number(d, TAUEC_ZIGBEE_VALID_FOR,
                   CLI_SECONDS_PER_DAY * cli_arg_number(d->args, "days", 1, most_days, 0));
}

cli_bytes cli_zigbee_issue(const cli_args *args, const tauec_seckey *key,
                           const tauec_pubkey *request)
{
    const tauec_curve *curve = tauec_seckey_curve(key);
    tauec_zigbee_suite suite = cli_zigbee_suite_of_curve(curve);
    size_t len = tauec_zigbee_cert_bytes(suite), r_len = tauec_curve_scalar_bytes(curve);
    cli_bytes response = cli_bytes_new(len + r_len);

    cli_check(tauec_zigbee_cert_blank(suite, response.data, &len), FAILED);
    fill(&(draft){args, suite, response.data, len});
    cli_check(tauec_zigbee_issue(cli_ctx(), response.data + len, &r_len, response.data, len, suite,
                                 key, request),
              FAILED);
    return response;
}
