#include "keys/identity.h"

#include <arpa/inet.h>
#include <string.h>
#include <time.h>

#include <tauec/pla.h>

#include "io/report.h"
#include "library.h"

#define TIME_FORMAT "%Y-%m-%dT%H:%M:%SZ"

enum {
    DEFAULT_DAYS = 30
};

static cli_bytes text_identity(const char *text)
{
    size_t len = strlen(text);

    if (len == 0 || len > TAUEC_ICNR_MAX_ID_BYTES)
        cli_fail("--id has %zu bytes; an identity has 1 to %d", len, TAUEC_ICNR_MAX_ID_BYTES);
    if (!cli_is_utf8((const uint8_t *)text, len))
        cli_fail("--id is not valid UTF-8; convert it with iconv");
    return cli_bytes_copy(text, len);
}

const char *cli_format_time(char out[CLI_TIME_BYTES], uint64_t seconds)
{
    time_t time = (time_t)seconds;
    struct tm parts;

    if (gmtime_r(&time, &parts) == NULL || strftime(out, CLI_TIME_BYTES, TIME_FORMAT, &parts) == 0)
        return "?";
    return out;
}

/* Takes TIME_FORMAT, whole, without the Z, or as a date alone. */
static uint64_t parse_date(const char *name, const char *text)
{
    char full[] = "YYYY-MM-DDT00:00:00Z", again[CLI_TIME_BYTES];
    size_t len = strlen(text);
    struct tm parts = {0};

    if (len == strlen("YYYY-MM-DD") || len == strlen(full) - 1 || len == strlen(full))
        memcpy(full, text, len);
    time_t seconds = strptime(full, TIME_FORMAT, &parts) != NULL ? timegm(&parts) : -1;

    /* Formatting it again catches the likes of 30 February, which timegm moves into March. */
    if (seconds < 0 || strcmp(cli_format_time(again, seconds), full) != 0)
        cli_fail("bad --%s '%s'; use YYYY-MM-DD or YYYY-MM-DDTHH:MM:SSZ, in UTC, or "
                 "seconds since 1970",
                 name, text);
    return seconds;
}

/* A year, or a date without its hyphens, must not pass for a count of seconds. */
static bool is_meant_as_date(const char *text)
{
    size_t len = strlen(text);

    if (strspn(text, "0123456789") != len)
        return true;
    return (len == 4 || len == 8 || len >= 12) && (text[0] == '2' || strncmp(text, "19", 2) == 0);
}

uint64_t cli_arg_time(const cli_args *args, const char *name)
{
    const char *text = cli_arg(args, name);

    if (text != NULL && is_meant_as_date(text))
        return parse_date(name, text);
    return cli_arg_number(args, name, 0, TAUEC_PLA_MAX_VALIDITY, time(NULL));
}

static cli_bytes address_identity(const cli_args *args, const char *text)
{
    uint64_t not_before = cli_arg_time(args, "not-before");
    uint64_t most_days = (TAUEC_PLA_MAX_VALIDITY + 1 - not_before) / CLI_SECONDS_PER_DAY;
    uint64_t days = cli_arg_number(args, "days", 1, most_days, DEFAULT_DAYS);
    cli_bytes id = cli_bytes_new(TAUEC_PLA_IDENTITY_BYTES);
    struct in6_addr address;

    if (inet_pton(AF_INET6, text, &address) != 1)
        cli_fail("bad --address '%s'; give one IPv6 address, with no /prefix or %%zone", text);
    if (IN6_IS_ADDR_MULTICAST(&address) || IN6_IS_ADDR_UNSPECIFIED(&address))
        cli_fail("--address %s cannot send packets; give the sender's unicast address", text);
    cli_check(tauec_pla_identity_encode(id.data, address.s6_addr, not_before,
                                        not_before + days * CLI_SECONDS_PER_DAY - 1),
              "bad --not-before");
    return id;
}

cli_bytes cli_arg_identity(const cli_args *args)
{
    cli_arg_excludes(args, "id", "address");
    cli_arg_needs(args, "not-before", "address");
    cli_arg_needs(args, "days", "address");

    if (cli_has(args, "id"))
        return text_identity(cli_arg(args, "id"));
    if (cli_has(args, "address"))
        return address_identity(args, cli_arg(args, "address"));
    return (cli_bytes){0};
}

void cli_print_identity(const char *text_lead, const char *address_lead, const uint8_t *id,
                        size_t len)
{
    uint8_t address[TAUEC_PLA_ADDRESS_BYTES];
    uint64_t not_before, not_after;
    char address_text[INET6_ADDRSTRLEN], first[CLI_TIME_BYTES], last[CLI_TIME_BYTES];

    if (tauec_pla_identity_decode(address, &not_before, &not_after, id, len)) {
        printf("%s%s from %s to %s", address_lead,
               inet_ntop(AF_INET6, address, address_text, sizeof(address_text)),
               cli_format_time(first, not_before), cli_format_time(last, not_after));
    } else {
        fputs(text_lead, stdout);
        cli_print_escaped(stdout, id, len);
    }
    putchar('\n');
}

void cli_check_identity(const cli_args *args, const uint8_t *id, size_t len, const char *name)
{
    cli_bytes wanted = cli_arg_identity(args);

    if (wanted.data != NULL && (wanted.len != len || memcmp(wanted.data, id, len) != 0))
        cli_refuse("%s is for another identity than '%.200s'; 'tauec cert show' prints it", name,
                   (char *)wanted.data);
    cli_bytes_free(&wanted);
}
