#include "commands/pla/checker.h"

#include <stdlib.h>

#include "commands/pla/revoked.h"
#include "io/report.h"
#include "keys/key.h"

#define MIN_WINDOW 0.001
#define MAX_WINDOW 1e9

uint64_t cli_pla_arg_window(const cli_args *args)
{
    const char *text = cli_arg(args, "window");
    char *end;

    if (text == NULL)
        return TAUEC_PLA_DEFAULT_WINDOW;

    double seconds = strtod(text, &end);

    if (*end != '\0' || !(seconds >= MIN_WINDOW && seconds <= MAX_WINDOW))
        cli_fail("bad --window '%s'; use a number of seconds from %g to %.0f", text, MIN_WINDOW,
                 MAX_WINDOW);
    return (uint64_t)(seconds * 1e6 + 0.5) * 1000;
}

/* The snapshot has the authorities' keys in DER, an empty string, and the compact certificates that
 * are revoked. */
void cli_pla_snapshot_trust(cli_snapshot *snapshot, const cli_args *args)
{
    uint8_t der[TAUEC_MAX_ENCODED_KEY_BYTES] = {0};
    const char *path;

    for (size_t i = 0; (path = cli_arg_at(args, "ca", i)) != NULL; i++) {
        tauec_authority *authority = cli_read_authority(args, path);
        size_t len = sizeof(der);

        cli_check(tauec_pubkey_encode(cli_ctx(), der, &len, tauec_authority_key(authority),
                                      TAUEC_POINT_UNCOMPRESSED, TAUEC_ENCODING_DER),
                  cli_input_name(path));
        cli_snapshot_put(snapshot, der, len);
        tauec_authority_free(authority);
    }
    cli_snapshot_put(snapshot, der, 0);
    for (size_t i = 0; (path = cli_arg_at(args, "revoked", i)) != NULL; i++)
        cli_pla_read_revoked(snapshot, path);
}

static tauec_status trust(tauec_pla_checker *checker, const uint8_t *der, size_t len)
{
    tauec_pubkey *key;
    tauec_status status = tauec_pubkey_decode(cli_ctx(), &key, der, len);

    if (status == TAUEC_OK)
        status = tauec_pla_checker_trust(checker, key);
    tauec_pubkey_free(key);
    return status;
}

tauec_status cli_pla_load_trust(tauec_pla_checker *checker, cli_pla_trust_size *size,
                                cli_snapshot *snapshot)
{
    tauec_status status = TAUEC_OK;
    const uint8_t *data;
    size_t len;

    *size = (cli_pla_trust_size){0};
    while (status == TAUEC_OK && (data = cli_snapshot_take(snapshot, &len)) != NULL && len > 0) {
        status = trust(checker, data, len);
        size->authorities++;
    }
    while (status == TAUEC_OK && (data = cli_snapshot_take(snapshot, &len)) != NULL) {
        status = tauec_pla_checker_revoke(checker, data, len);
        size->revocations++;
    }
    return status;
}

tauec_pla_checker *cli_pla_read_checker(const cli_args *args)
{
    const size_t senders = cli_arg_number(args, "senders", 1, TAUEC_PLA_MAX_SENDERS, 0);
    tauec_pla_checker *checker;
    cli_snapshot snapshot = {0};
    cli_pla_trust_size size;

    cli_check(tauec_pla_checker_new(cli_ctx(), &checker, cli_pla_arg_window(args), senders),
              "cannot check packets");
    cli_check(tauec_pla_checker_set_option_type(checker, cli_pla_arg_option_type(args)),
              "--option-type");
    cli_pla_snapshot_trust(&snapshot, args);

    const tauec_status status = cli_pla_load_trust(checker, &size, &snapshot);

    if (status == TAUEC_ERR_CERT_AUTHORITY)
        cli_fail("%s has the same ID as another --ca; leave one out",
                 cli_input_name(cli_arg_at(args, "ca", size.authorities - 1)));
    cli_check(status, "cannot check packets");
    cli_snapshot_free(&snapshot);
    return checker;
}
