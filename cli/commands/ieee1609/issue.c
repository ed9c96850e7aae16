/* Issuing a certificate: a root, an explicit one, or the response that holds an implicit one. */
#include <stdlib.h>

#include <openssl/crypto.h>

#include "commands/ieee1609/fields.h"
#include "io/report.h"
#include "keys/key.h"

static bool arg_implicit(const cli_args *args)
{
    static const char *const types[] = {"implicit", "explicit", NULL};
    const bool root = !cli_has(args, "ca-cert");
    const bool implicit = cli_has(args, "type") ? cli_arg_choice(args, "type", types) == 0
                                                : !root && !cli_has(args, "grant");

    if (implicit && root)
        cli_fail("a root is explicit; drop --type, or give --ca-cert");
    if (!implicit && cli_has(args, "butterfly"))
        cli_fail("--butterfly is for implicit certificates; check --type");
    return implicit;
}

/* The key to certify. A bare point is taken to be on the authority's curve. */
static tauec_pubkey *read_request(const cli_args *args, const tauec_seckey *ca_key)
{
    tauec_ieee1609_expansion expansion;
    tauec_pubkey *key, *expanded;

    if (!cli_has(args, "request")) {
        cli_check(tauec_pubkey_dup(&key, tauec_seckey_public(ca_key)), "cannot issue");
        return key;
    }
    key = cli_read_pubkey_on(args, cli_arg(args, "request"), tauec_seckey_curve(ca_key));
    if (!cli_arg_expansion(args, &expansion))
        return key;

    tauec_status status = tauec_ieee1609_expand_pubkey(cli_ctx(), &expanded, key, &expansion);

    OPENSSL_cleanse(&expansion, sizeof(expansion));
    tauec_pubkey_free(key);
    cli_check(status, "cannot expand --request");
    return expanded;
}

static const char *hint_for(tauec_status status)
{
    switch (status) {
    case TAUEC_ERR_KEY_MISMATCH:
        return "; check --ca-key and --ca-cert";
    case TAUEC_ERR_CERT_SUITE:
    case TAUEC_ERR_CURVE_MISMATCH:
        return "; keys are on P-256, P-384, brainpoolP256r1 or brainpoolP384r1, and for an "
               "implicit certificate both are on the same one of 256 bits";
    case TAUEC_ERR_CERT_PERIOD:
        return "; check --not-before and --days";
    default:
        return "; 'tauec cert show' prints what --ca-cert allows";
    }
}

void cli_ieee1609_issue(const cli_args *args)
{
    cli_arg_needs(args, "request", "ca-cert");
    cli_arg_needs(args, "ca-cert", "request");
    cli_arg_needs(args, "expansion-key", "butterfly");

    const bool implicit = arg_implicit(args), root = !cli_has(args, "ca-cert");
    cli_cert_file ca = root ? (cli_cert_file){0} : cli_read_cert(cli_arg(args, "ca-cert"));
    const tauec_ieee1609_cert *issuer = root ? NULL : &ca.cert;
    cli_fields *all = cli_arg_fields(args, issuer);
    tauec_seckey *key = cli_read_seckey_on(args, cli_arg(args, "ca-key"), ca.cert.key.curve);
    tauec_pubkey *subject = read_request(args, key);
    uint8_t out[TAUEC_IEEE1609_MAX_CERT_BYTES + TAUEC_IEEE1609_R_BYTES], r[TAUEC_IEEE1609_R_BYTES];
    size_t len = TAUEC_IEEE1609_MAX_CERT_BYTES;
    tauec_status status = implicit ? tauec_ieee1609_issue_implicit(cli_ctx(), out, &len, r, key,
                                                                   issuer, subject, &all->fields)
                                   : tauec_ieee1609_issue_explicit(cli_ctx(), out, &len, key,
                                                                   issuer, subject, &all->fields);

    if (status == TAUEC_ERR_TOO_LARGE)
        cli_fail("the certificate would have more than %d bytes", TAUEC_IEEE1609_MAX_CERT_BYTES);
    if (status != TAUEC_OK)
        cli_fail("cannot issue: %s%s", tauec_status_string(status), hint_for(status));
    for (size_t i = 0; implicit && i < sizeof(r); i++)
        out[len++] = r[i];
    cli_bare_write(args, out, len);

    tauec_pubkey_free(subject);
    tauec_seckey_free(key);
    free(all);
    cli_bytes_free(&ca.file.bytes);
}
