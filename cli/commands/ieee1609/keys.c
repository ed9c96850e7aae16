/* The keys behind a certificate: its holder's public and private ones, and its issuer's. */
#include "commands/cert/ecqv.h"
#include "commands/ieee1609/trust.h"
#include "io/report.h"

static cli_trust trust_for(const cli_args *args, const cli_cert_file *subject)
{
    return cli_trust_open(args, (tauec_ieee1609_list){.items = &subject->cert, .count = 1});
}

static tauec_pubkey *key_of(const cli_trust *trust, const cli_cert_file *file)
{
    uint8_t fault[TAUEC_IEEE1609_ID_BYTES];
    tauec_pubkey *key;

    cli_check_verdict(tauec_ieee1609_extract(trust->receiver, &key, fault, &file->cert),
                      file->file.name, fault);
    return key;
}

tauec_pubkey *cli_ieee1609_extract(const cli_args *args, bool *implicit)
{
    cli_cert_file subject = cli_read_cert(cli_arg(args, "cert"));
    cli_trust trust = trust_for(args, &subject);
    tauec_pubkey *key = key_of(&trust, &subject);

    *implicit = subject.cert.implicit;
    cli_trust_close(&trust);
    cli_bytes_free(&subject.file.bytes);
    return key;
}

tauec_seckey *cli_ieee1609_accept(const cli_args *args, cli_bytes *cert)
{
    tauec_seckey *secret = cli_read_expanded_key(args, cli_arg(args, "secret"), false), *key;
    uint8_t fault[TAUEC_IEEE1609_ID_BYTES];
    cli_bytes r;
    cli_bare file = cli_read_response(args, &r, tauec_seckey_curve(secret));
    cli_cert_file subject = cli_parse_cert(&file);
    cli_trust trust = trust_for(args, &subject);

    cli_check_verdict(
        tauec_ieee1609_accept(trust.receiver, &key, fault, secret, &subject.cert, r.data, r.len),
        cli_input_name(cli_arg(args, "response")), fault);
    *cert = file.bytes;
    cli_trust_close(&trust);
    cli_bytes_free(&r);
    tauec_seckey_free(secret);
    return key;
}

void cli_ieee1609_open(const cli_args *args, tauec_authority **authority, tauec_ecqv_cert **ecqv,
                       const cli_bare *file)
{
    cli_cert_file subject = cli_parse_cert(file);

    if (!subject.cert.implicit)
        cli_fail("%s is explicit; verify --sig with the --key that 'tauec cert extract' writes",
                 file->name);

    cli_trust trust = trust_for(args, &subject);
    const cli_cert_file *issuer = cli_trust_find(&trust, subject.cert.issuer);

    if (issuer == NULL)
        cli_refuse("%s names another issuer, %s; check --issuer-cert", file->name,
                   cli_format_id(subject.cert.issuer).text);

    tauec_pubkey *key = key_of(&trust, issuer);
    const tauec_ieee1609_bytes tbs = subject.cert.tbs, whole = issuer->cert.encoded;

    cli_check(tauec_authority_new(cli_ctx(), authority, key), issuer->file.name);
    cli_check_verdict(tauec_ecqv_cert_from_ieee1609(cli_ctx(), ecqv, tauec_pubkey_curve(key),
                                                    tbs.data, tbs.len, whole.data, whole.len),
                      file->name, NULL);
    tauec_pubkey_free(key);
    cli_trust_close(&trust);
}
