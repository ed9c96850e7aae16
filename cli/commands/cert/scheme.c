#include "commands/cert/scheme.h"

#include "keys/identity.h"
#include "io/report.h"

enum {
    ICNR = 1 << CLI_SCHEME_ICNR,
    ECQV = 1 << CLI_SCHEME_ECQV,
    IEEE1609 = 1 << CLI_SCHEME_IEEE1609,
    ZIGBEE = 1 << CLI_SCHEME_ZIGBEE
};

/* In the order of cli_scheme. */
static const char *const names[] = {"icnr", "ecqv", "ieee1609", "zigbee", NULL};

/* The options that only some schemes take. */
static const struct {
    const char *name;
    unsigned schemes;
} particular[] = {
    {"id", ICNR | ECQV},
    {"address", ICNR},
    {"not-before", ICNR | ZIGBEE},
    {"days", ICNR | ZIGBEE},
    {"cert-hash", ECQV},
    {"truncation", ECQV},
    {"issuer-cert", IEEE1609},
    {"subject", ZIGBEE},
    {"issuer", ZIGBEE},
    {"attributes", ZIGBEE},
    {"serial", ZIGBEE},
    {"key-usage", ZIGBEE},
    {"key-encoding", ECQV | IEEE1609 | ZIGBEE},
    {"out-encoding", ECQV | IEEE1609 | ZIGBEE},
};

static cli_scheme chosen(const cli_args *args)
{
    return (cli_scheme)cli_arg_choice(args, "scheme", names);
}

cli_scheme cli_arg_scheme(const cli_args *args)
{
    cli_scheme scheme = chosen(args);

    for (size_t i = 0; i < sizeof(particular) / sizeof(*particular); i++) {
        if (cli_has(args, particular[i].name) && !(particular[i].schemes >> scheme & 1))
            cli_fail("--%s has no meaning in the scheme %s; check --scheme", particular[i].name,
                     names[scheme]);
    }
    return scheme;
}

const char *cli_scheme_arg(const cli_args *args, const char *name)
{
    if (!cli_has(args, name))
        cli_fail("--scheme %s needs --%s", names[chosen(args)], name);
    return cli_arg(args, name);
}
