#include "commands/cert/ecqv.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/key.h"

static tauec_pubkey *extract_icnr(const cli_args *args)
{
    const char *path = cli_arg(args, "cert");
    tauec_icnr_cert *cert = cli_read_icnr_cert(path);
    tauec_authority *authority = cli_read_issuer(args, cert, path);
    const tauec_curve *curve = tauec_pubkey_curve(tauec_authority_key(authority));
    cli_icnr_fields fields = cli_icnr_fields_of(cert);
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof(point);
    tauec_pubkey *key;

    cli_check_icnr_identity(args, cert, path);
    cli_check(tauec_icnr_extract(authority, point, &len, fields.compact, fields.compact_len,
                                 fields.id, fields.id_len, TAUEC_POINT_UNCOMPRESSED),
              cli_input_name(path));
    cli_check(tauec_pubkey_from_bytes(cli_ctx(), &key, curve, point, len), cli_input_name(path));
    tauec_authority_free(authority);
    tauec_icnr_cert_free(cert);
    return key;
}

static tauec_pubkey *extract_ecqv(const cli_args *args)
{
    cli_ecqv ecqv = cli_ecqv_open(args, cli_arg(args, "cert"), NULL);
    tauec_pubkey *key;

    cli_check(tauec_ecqv_extract(ecqv.authority, &key, ecqv.cert), ecqv.file.name);
    cli_ecqv_close(&ecqv);
    return key;
}

static int run(const cli_args *args)
{
    const cli_scheme *scheme = cli_arg_scheme(args);
    bool implicit = true;
    tauec_pubkey *key = scheme->extract != NULL ? scheme->extract(args, &implicit)
                        : scheme->ecqv          ? extract_ecqv(args)
                                                : extract_icnr(args);

    cli_write_pubkey(cli_output_open(args, "out", CLI_OUTPUT_PUBLIC), key, TAUEC_POINT_UNCOMPRESSED,
                     TAUEC_ENCODING_PEM);
    if (implicit)
        cli_warn("extraction authenticates nothing, and plain ECDSA under this key can be forged; "
                 "check signatures with 'tauec verify --cert'");
    tauec_pubkey_free(key);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    CLI_OPTION_CA(CLI_REQUIRED),
    {"cert", "CERT", "the certificate", CLI_REQUIRED},
    {"out", "PUB", "where to write the holder's public key", CLI_OPTIONAL},
    {"id", "TEXT", "refuse a certificate for any other identity", CLI_OPTIONAL},
    CLI_OPTIONS_ECQV,
    CLI_OPTIONS_READ_KEY,
    CLI_OPTION_FORCE,
    {0},
};

const cli_command cli_cert_extract = {
    .name = "extract",
    .summary = "compute the holder's public key",
    .description =
        "Computes the public key of a certificate's holder.\n"
        "\n"
        "Success authenticates nothing, for a made-up certificate often extracts too. An\n"
        "ICNR key is safe for ECDSA only where the signed data includes the certificate,\n"
        "and an ECQV key only where that data does not have the certificate's own hash.\n"
        "'tauec verify --cert' sees to both.\n"
        "\n"
        "In ieee1609 it checks each signature from --ca down, but no permission or date.\n",
    .example = "tauec cert extract --ca ca.pub --cert alice.cert --out alice.pub\n",
    .options = options,
    .run = run,
};
