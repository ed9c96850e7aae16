#include "commands/pla/tally.h"

#include <ctype.h>
#include <inttypes.h>

#include "speed/output/json_writer.h"

static const struct {
    const char *name;
    tauec_status status; /* the library's status for it, if it has one */
} outcomes[CLI_PLA_FAILED] = {
    [CLI_PLA_SIGNED] = {"signed", TAUEC_OK},
    [CLI_PLA_ACCEPTED] = {"accepted", TAUEC_OK},
    [CLI_PLA_DUPLICATE] = {"duplicate", TAUEC_OK},
    [CLI_PLA_LINK_CONTROL] = {"link control", TAUEC_OK},
    [CLI_PLA_ICMP_ERROR] = {"ICMP error", TAUEC_OK},
    [CLI_PLA_NOT_IPV6] = {"not IPv6", TAUEC_OK},
    [CLI_PLA_OTHER_SOURCE] = {"other source", TAUEC_ERR_PACKET_WRONG_SOURCE},
    [CLI_PLA_ALREADY_SIGNED] = {"already signed", TAUEC_ERR_PACKET_ALREADY_SIGNED},
    [CLI_PLA_UNSIGNED] = {"unsigned", TAUEC_ERR_PACKET_UNSIGNED},
    [CLI_PLA_MALFORMED] = {"malformed", TAUEC_ERR_PACKET_MALFORMED},
    [CLI_PLA_ROUTING_HEADER] = {"routing header", TAUEC_ERR_PACKET_ROUTING_HEADER},
    [CLI_PLA_UNKNOWN_AUTHORITY] = {"unknown authority", TAUEC_ERR_PACKET_UNKNOWN_AUTHORITY},
    [CLI_PLA_REVOKED] = {"revoked", TAUEC_ERR_PACKET_REVOKED},
    [CLI_PLA_EXPIRED] = {"expired", TAUEC_ERR_PACKET_EXPIRED},
    [CLI_PLA_WRONG_SOURCE] = {"wrong source", TAUEC_ERR_PACKET_WRONG_SOURCE},
    [CLI_PLA_STALE] = {"stale", TAUEC_ERR_PACKET_STALE},
    [CLI_PLA_REPLAYED] = {"replayed", TAUEC_ERR_PACKET_REPLAYED},
    [CLI_PLA_BAD_SIGNATURE] = {"bad signature", TAUEC_ERR_SIGNATURE_INVALID},
    [CLI_PLA_OVERLOAD] = {"overload", TAUEC_ERR_PACKET_OVERLOAD},
    [CLI_PLA_TOO_LONG] = {"too long", TAUEC_ERR_PACKET_TOO_LONG},
    [CLI_PLA_LOST] = {"lost", TAUEC_OK},
};

static cli_pla_outcome find(tauec_status status, unsigned rows)
{
    cli_pla_outcome outcome = 0;

    while (outcome < CLI_PLA_FAILED && !(rows >> outcome & 1 && outcomes[outcome].status == status))
        outcome++;
    return outcome;
}

cli_pla_outcome cli_pla_signing_outcome(tauec_status status)
{
    return find(status, CLI_PLA_SIGNING_ROWS);
}

cli_pla_outcome cli_pla_checking_outcome(tauec_status verdict)
{
    return find(verdict, CLI_PLA_CHECKING_ROWS);
}

const char *cli_pla_outcome_name(cli_pla_outcome outcome)
{
    return outcomes[outcome].name;
}

static uint64_t sum_from(const cli_pla_tally *tally, cli_pla_outcome first)
{
    uint64_t sum = 0;

    for (cli_pla_outcome outcome = first; outcome < CLI_PLA_FAILED; outcome++)
        sum += tally->counts[outcome];
    return sum;
}

uint64_t cli_pla_refused(const cli_pla_tally *tally)
{
    return sum_from(tally, CLI_PLA_FIRST_REFUSAL);
}

static void print_count(FILE *stream, const char *indent, const char *name, uint64_t count)
{
    int width = fprintf(stream, "%s%s", indent, name);

    fprintf(stream, "%*" PRIu64 "\n", 32 - width, count);
}

static void print_text(FILE *stream, const cli_pla_tally *tally)
{
    print_count(stream, "", "packets", sum_from(tally, 0));
    for (cli_pla_outcome outcome = 0; outcome < CLI_PLA_FAILED; outcome++) {
        if (outcome == CLI_PLA_FIRST_REFUSAL)
            print_count(stream, "", "refused", cli_pla_refused(tally));
        if (tally->rows >> outcome & 1)
            print_count(stream, outcome < CLI_PLA_FIRST_REFUSAL ? "" : "  ", outcomes[outcome].name,
                        tally->counts[outcome]);
    }
}

/* The key is the name in lower case, with underscores for spaces. */
static void write_count(json_writer *json, const char *name, uint64_t count)
{
    char key[32] = "";

    for (size_t i = 0; name[i] != '\0' && i + 1 < sizeof(key); i++)
        key[i] = (char)(name[i] == ' ' ? '_' : tolower(name[i]));
    json_integer(json, key, count);
}

static void print_json(FILE *stream, const cli_pla_tally *tally)
{
    json_writer json = {.stream = stream};

    json_open(&json, NULL, '{');
    json_integer(&json, "packets", sum_from(tally, 0));
    for (cli_pla_outcome outcome = 0; outcome < CLI_PLA_FAILED; outcome++) {
        if (outcome == CLI_PLA_FIRST_REFUSAL) {
            json_integer(&json, "refused", cli_pla_refused(tally));
            json_open(&json, "reasons", '{');
        }
        if (tally->rows >> outcome & 1)
            write_count(&json, outcomes[outcome].name, tally->counts[outcome]);
    }
    json_close(&json, '}');
    json_close(&json, '}');
    json_end(&json);
}

void cli_pla_print_tally(FILE *stream, const cli_pla_tally *tally)
{
    cli_pla_tally snapshot = {.rows = tally->rows}; /* other threads may still be counting */

    for (cli_pla_outcome outcome = 0; outcome < CLI_PLA_FAILED; outcome++)
        snapshot.counts[outcome] = tally->counts[outcome];
    (tally->json ? print_json : print_text)(stream, &snapshot);
    fflush(stream);
}
