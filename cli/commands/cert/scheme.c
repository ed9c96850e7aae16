#include "commands/cert/scheme.h"

#include <string.h>

#include "commands/cert/plain.h"
#include "commands/cert/zigbee.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/report.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The first is the default. */
static const cli_scheme schemes[] = {
    {
        .name = "icnr",
        .options = LIST("id", "address", "not-before", "days"),
    },
    {
        .name = "ecqv",
        .options = LIST("id", "cert-hash", "truncation", "key-encoding", "out-encoding"),
        .ecqv = true,
        .read = cli_plain_read,
        .issue = cli_plain_issue,
        .show = cli_plain_show,
        .print_holder = cli_plain_print_holder,
        .mismatch_hint = ", then --truncation and --cert-hash",
    },
    {
        .name = "ieee1609",
        .options =
            LIST("issuer-cert", "key-encoding", "out-encoding", "not-before", "days", "ca-cert",
                 "type", "name", "linkage", "psid", "grant", "chain-length", "country",
                 "encryption-key", "butterfly", "expansion-key", "at", "revoked", "json"),
        .ecqv = true,
        .open = cli_ieee1609_open,
        .issue_in_chain = cli_ieee1609_issue,
        .accept = cli_ieee1609_accept,
        .extract = cli_ieee1609_extract,
        .verify_message = cli_ieee1609_verify,
        .show = cli_ieee1609_show,
        .print_holder = cli_ieee1609_print_holder,
        .recognises = cli_is_ieee1609,
    },
    {
        .name = "zigbee",
        .options = LIST("not-before", "days", "subject", "issuer", "attributes", "serial",
                        "key-usage", "key-encoding", "out-encoding"),
        .ecqv = true,
        .read = cli_zigbee_read,
        .issue = cli_zigbee_issue,
        .show = cli_zigbee_show,
        .print_holder = cli_zigbee_print_holder,
        .recognises = cli_is_zigbee,
        .own_curve = cli_zigbee_own_curve,
        .curve_of_request = cli_zigbee_curve_of_request,
        .curve_of_cert = cli_zigbee_curve_of_cert,
        .check_signer = cli_zigbee_check_signer,
    },
};

#define SCHEME_COUNT (sizeof(schemes) / sizeof(*schemes))

static const cli_scheme *chosen(const cli_args *args)
{
    const char *names[SCHEME_COUNT + 1] = {NULL};

    for (size_t i = 0; i < SCHEME_COUNT; i++)
        names[i] = schemes[i].name;
    return &schemes[cli_arg_choice(args, "scheme", names)];
}

const cli_scheme *cli_scheme_named(const char *name)
{
    const cli_scheme *scheme = schemes;

    while (strcmp(scheme->name, name) != 0)
        scheme++;
    return scheme;
}

static bool takes(const cli_scheme *scheme, const char *option)
{
    const char *const *taken = scheme->options;

    while (*taken != NULL && strcmp(*taken, option) != 0)
        taken++;
    return *taken != NULL;
}

const cli_scheme *cli_arg_scheme(const cli_args *args)
{
    const cli_scheme *scheme = chosen(args);

    for (size_t i = 0; i < SCHEME_COUNT; i++) {
        for (const char *const *option = schemes[i].options; *option != NULL; option++) {
            if (cli_has(args, *option) && !takes(scheme, *option))
                cli_fail("--%s has no meaning in the scheme %s; check --scheme", *option,
                         scheme->name);
        }
    }
    if (scheme->open == NULL && cli_arg_count(args, "ca") > 1)
        cli_fail("--ca was given twice");
    return scheme;
}

const cli_scheme *cli_guess_scheme(const cli_args *args, const cli_bytes *bytes)
{
    for (const cli_scheme *scheme = schemes; scheme < schemes + SCHEME_COUNT; scheme++) {
        if (scheme->ecqv &&
            (scheme->recognises != NULL ? scheme->recognises(bytes) : cli_has(args, "curve")))
            return scheme;
    }
    return NULL;
}

const char *cli_scheme_arg(const cli_args *args, const char *name)
{
    if (!cli_has(args, name))
        cli_fail("--scheme %s needs --%s", chosen(args)->name, name);
    return cli_arg(args, name);
}
