#include "commands/pla/pla.h"

#include <arpa/inet.h>
#include <stdlib.h>

#include "io/report.h"
#include "keys/icnr.h"
#include "keys/key.h"

#define MIN_WINDOW 0.001
#define MAX_WINDOW 1e9

static unsigned arg_option_type(const cli_args *args)
{
    return (unsigned)cli_arg_number(args, "option-type", TAUEC_PLA_MIN_OPTION_TYPE,
                                    TAUEC_PLA_MAX_OPTION_TYPE, TAUEC_PLA_OPTION_TYPE);
}

cli_pla_sender cli_pla_read_sender(const cli_args *args)
{
    const char *key_path = cli_arg(args, "key"), *cert_path = cli_arg(args, "cert");
    tauec_icnr_cert *cert = cli_read_icnr_cert(cert_path);
    cli_icnr_fields fields = cli_icnr_fields_of(cert);
    uint8_t address[TAUEC_PLA_ADDRESS_BYTES];
    cli_pla_sender sender;

    if (!tauec_pla_identity_decode(address, &sender.not_before, &sender.not_after, fields.id,
                                   fields.id_len))
        cli_fail("%s is not for a source address; have one made by 'tauec cert issue --address'",
                 cli_input_name(cert_path));
    inet_ntop(AF_INET6, address, sender.address, sizeof(sender.address));

    tauec_seckey *key = cli_read_seckey(args, key_path);
    tauec_status status = tauec_pla_signer_new(cli_ctx(), &sender.signer, key, cert);

    if (status == TAUEC_ERR_KEY_MISMATCH || status == TAUEC_ERR_CURVE_MISMATCH ||
        status == TAUEC_ERR_CERT_INVALID)
        cli_fail("%s does not certify %s; use the key that 'tauec cert accept' wrote with it",
                 cli_input_name(cert_path), cli_input_name(key_path));
    cli_check(status, "cannot sign");
    cli_check(tauec_pla_signer_set_option_type(sender.signer, arg_option_type(args)),
              "--option-type");
    sender.added_bytes = tauec_pla_added_bytes(tauec_seckey_curve(key));
    tauec_seckey_free(key);
    tauec_icnr_cert_free(cert);
    return sender;
}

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

tauec_pla_checker *cli_pla_read_checker(const cli_args *args)
{
    const size_t senders = cli_arg_number(args, "senders", 1, TAUEC_PLA_MAX_SENDERS, 0);
    tauec_pla_checker *checker;
    const char *path;

    cli_check(tauec_pla_checker_new(cli_ctx(), &checker, cli_pla_arg_window(args), senders),
              "cannot check packets");
    cli_check(tauec_pla_checker_set_option_type(checker, arg_option_type(args)), "--option-type");
    for (size_t i = 0; (path = cli_arg_at(args, "ca", i)) != NULL; i++) {
        tauec_pubkey *key = cli_read_pubkey(args, path);
        tauec_status status = tauec_pla_checker_trust(checker, key);

        if (status == TAUEC_ERR_CERT_AUTHORITY)
            cli_fail("%s has the same ID as another --ca; leave one out", cli_input_name(path));
        cli_check(status, cli_input_name(path));
        tauec_pubkey_free(key);
    }
    return checker;
}
