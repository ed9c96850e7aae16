#include "commands/ieee1609/trust.h"

#include <stdlib.h>
#include <string.h>

#include "io/report.h"
#include "keys/key.h"

typedef struct {
    const char *name;
    tauec_pubkey *key;
} trusted_key;

const cli_cert_file *cli_trust_find(const cli_trust *trust, const uint8_t *id)
{
    uint8_t own[TAUEC_IEEE1609_ID_BYTES];

    for (size_t i = 0; i < trust->count; i++) {
        cli_cert_id(own, &trust->files[i]);
        if (memcmp(own, id, sizeof(own)) == 0)
            return &trust->files[i];
    }
    return NULL;
}

static void add_file(cli_trust *trust, cli_cert_file file, bool trusted)
{
    if (trusted && file.cert.implicit)
        cli_fail("%s is implicit, and has no key without its issuer; give it as --issuer-cert or "
                 "--cert, and an issuer's certificate as --ca",
                 file.file.name);

    tauec_status status = trusted ? tauec_ieee1609_trust(trust->receiver, &file.cert, NULL)
                                  : tauec_ieee1609_add_cert(trust->receiver, &file.cert);

    cli_check(status, file.file.name);
    trust->files[trust->count++] = file;
}

/* Trusts the file if it is a certificate, and otherwise returns its key. */
static tauec_pubkey *read_ca(cli_trust *trust, const cli_args *args, const char *path)
{
    cli_bytes contents = cli_read_file(path, CLI_BINARY, CLI_KEY_LIMIT, "a key or a certificate");
    const char *name = cli_input_name(path);
    cli_bytes hex = {0};
    bool is_cert =
        cli_resembles_cert(cli_bytes_decode(&hex, &contents, CLI_HEX) ? &hex : &contents);

    cli_bytes_free(&hex);
    if (!is_cert)
        return cli_parse_authority_key(args, contents, path);

    cli_bare file = cli_bare_parse(&contents, name, "a certificate");

    add_file(trust, cli_parse_cert(&file), true);
    return NULL;
}

static bool trust_if_holder(const cli_trust *trust, const tauec_ieee1609_cert *cert,
                            const trusted_key *ca)
{
    tauec_status status = cert->implicit ? TAUEC_ERR_KEY_MISMATCH
                                         : tauec_ieee1609_trust(trust->receiver, cert, ca->key);

    if (status == TAUEC_ERR_MEMORY)
        cli_check(status, ca->name);
    return status == TAUEC_OK;
}

/* An implicit certificate shows its key only under its issuer's. If that is not at hand, the key
 * has to be taken on the user's word. */
static bool trust_implicit_top(const cli_trust *trust, const trusted_key *ca)
{
    for (const cli_cert_file *top = trust->files; top < trust->files + trust->count; top++) {
        if (top->cert.implicit && cli_trust_find(trust, top->cert.issuer) == NULL) {
            cli_check_verdict(tauec_ieee1609_trust(trust->receiver, &top->cert, ca->key), ca->name,
                              NULL);
            cli_warn("%s is implicit, so nothing shows that %s is its key", top->file.name,
                     ca->name);
            return true;
        }
    }
    return false;
}

static bool trust_key(const cli_trust *trust, tauec_ieee1609_list subjects, const trusted_key *ca)
{
    bool found = false;

    for (size_t i = 0; i < trust->count; i++)
        found |= trust_if_holder(trust, &trust->files[i].cert, ca);
    for (tauec_ieee1609_cert cert; tauec_ieee1609_next_cert(&subjects, &cert);)
        found |= trust_if_holder(trust, &cert, ca);
    return found;
}

cli_trust cli_trust_open(const cli_args *args, tauec_ieee1609_list subjects)
{
    const size_t cas = cli_arg_count(args, "ca"), issuers = cli_arg_count(args, "issuer-cert");
    cli_trust trust = {.files = cli_allocated(calloc(cas + issuers, sizeof(cli_cert_file)))};
    trusted_key *keys = cli_allocated(calloc(cas, sizeof(*keys)));

    cli_check(tauec_ieee1609_receiver_new(cli_ctx(), &trust.receiver, SIZE_MAX), "cannot start");
    for (size_t i = 0; i < cas; i++) {
        const char *path = cli_arg_at(args, "ca", i);

        keys[i] = (trusted_key){cli_input_name(path), read_ca(&trust, args, path)};
    }
    for (size_t i = 0; i < issuers; i++)
        add_file(&trust, cli_read_cert(cli_arg_at(args, "issuer-cert", i)), false);

    for (const trusted_key *ca = keys; ca < keys + cas; ca++) {
        if (ca->key != NULL && !trust_key(&trust, subjects, ca)) {
            if (cas > 1)
                cli_warn("%s is the key of none of the certificates", ca->name);
            else if (issuers == 0)
                cli_fail("%s is a key, so --scheme ieee1609 needs --issuer-cert with its "
                         "certificate",
                         ca->name);
            else if (!trust_implicit_top(&trust, ca))
                cli_refuse("%s is not the key of any --issuer-cert; check both", ca->name);
        }
        tauec_pubkey_free(ca->key);
    }
    free(keys);
    return trust;
}

void cli_trust_close(cli_trust *trust)
{
    for (size_t i = 0; i < trust->count; i++)
        cli_bytes_free(&trust->files[i].file.bytes);
    free(trust->files);
    tauec_ieee1609_receiver_free(trust->receiver);
}
