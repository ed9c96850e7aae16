#include "tally.h"

#include <ctype.h>
#include <inttypes.h>

static const struct {
    const char *name;
    tauec_status status; /* the library's word for it, if it has one */
} outcomes[CLI_PLA_FAILED] = {
    [CLI_PLA_SIGNED] = {"signed", TAUEC_OK},
    [CLI_PLA_ACCEPTED] = {"accepted", TAUEC_OK},
    [CLI_PLA_LINK_CONTROL] = {"link control", TAUEC_OK},
    [CLI_PLA_ICMP_ERROR] = {"ICMP error", TAUEC_OK},
    [CLI_PLA_NOT_IPV6] = {"not IPv6", TAUEC_OK},
    [CLI_PLA_OTHER_SOURCE] = {"other source", TAUEC_ERR_PACKET_WRONG_SOURCE},
    [CLI_PLA_ALREADY_SIGNED] = {"already signed", TAUEC_ERR_PACKET_ALREADY_SIGNED},
    [CLI_PLA_UNSIGNED] = {"unsigned", TAUEC_ERR_PACKET_UNSIGNED},
    [CLI_PLA_MALFORMED] = {"malformed", TAUEC_ERR_PACKET_MALFORMED},
    [CLI_PLA_ROUTING_HEADER] = {"routing header", TAUEC_ERR_PACKET_ROUTING_HEADER},
    [CLI_PLA_UNKNOWN_AUTHORITY] = {"unknown authority", TAUEC_ERR_PACKET_UNKNOWN_AUTHORITY},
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

/* `before` is JSON's punctuation, or the text's indentation. */
static void print_count(FILE *stream, bool json, const char *before, const char *name,
                        uint64_t count)
{
    if (!json) {
        int width = fprintf(stream, "%s%s", before, name);

        fprintf(stream, "%*" PRIu64 "\n", 32 - width, count);
        return;
    }
    fprintf(stream, "%s\"", before);
    for (; *name != '\0'; name++)
        fputc(*name == ' ' ? '_' : tolower(*name), stream);
    fprintf(stream, "\": %" PRIu64, count);
}

void cli_pla_print_tally(FILE *stream, const cli_pla_tally *tally)
{
    const bool json = tally->json;
    const char *before = json ? ", " : "";
    cli_pla_tally now = {0}; /* a copy that holds still, so that its sums are right */

    for (cli_pla_outcome outcome = 0; outcome < CLI_PLA_FAILED; outcome++)
        now.counts[outcome] = tally->counts[outcome];
    print_count(stream, json, json ? "{" : "", "packets", sum_from(&now, 0));
    for (cli_pla_outcome outcome = 0; outcome < CLI_PLA_FAILED; outcome++) {
        if (outcome == CLI_PLA_FIRST_REFUSAL) {
            print_count(stream, json, before, "refused", cli_pla_refused(&now));
            before = json ? ", \"reasons\": {" : "  ";
        }
        if (tally->rows >> outcome & 1) {
            print_count(stream, json, before, outcomes[outcome].name, now.counts[outcome]);
            before = json ? ", " : before;
        }
    }
    if (json)
        fputs("}}\n", stream);
    fflush(stream);
}
