#include "commands/cert/ecqv.h"

#include "io/report.h"
#include "keys/key.h"

/* Cuts r off the end of a response. */
static cli_bytes take_r(cli_bare *file, const tauec_curve *curve)
{
    size_t len = tauec_curve_scalar_bytes(curve);

    if (file->bytes.len <= len + tauec_curve_point_bytes(curve, TAUEC_POINT_COMPRESSED))
        cli_fail("%s has %zu bytes %s, too few for a certificate and r; if it is r alone, give "
                 "--cert too",
                 file->name, file->bytes.len, file->form);
    cli_bytes r = cli_bytes_copy(file->bytes.data + file->bytes.len - len, len);
    cli_bytes_truncate(&file->bytes, file->bytes.len - len);
    return r;
}

cli_bytes cli_read_r(const cli_args *args, const tauec_curve *curve)
{
    cli_bare file = cli_bare_read(cli_arg(args, "response"), "a response");
    size_t len = tauec_curve_scalar_bytes(curve);

    if (file.bytes.len != len)
        cli_fail("%s has %zu bytes %s, but with --cert it must be r alone, which on %s has %zu",
                 file.name, file.bytes.len, file.form, tauec_curve_name(curve), len);
    return file.bytes;
}

cli_bare cli_read_response(const cli_args *args, cli_bytes *r, const tauec_curve *curve)
{
    bool apart = cli_has(args, "cert");
    cli_bare file = apart ? cli_bare_read(cli_arg(args, "cert"), "a certificate")
                          : cli_bare_read(cli_arg(args, "response"), "a response");

    *r = apart ? cli_read_r(args, curve) : take_r(&file, curve);
    return file;
}

static void read_authority(const cli_args *args, cli_ecqv *ecqv, bool response)
{
    const tauec_curve *assumed = NULL;

    if (ecqv->scheme->curve_of_cert != NULL)
        assumed = ecqv->scheme->curve_of_cert(&ecqv->file, response);
    ecqv->authority = cli_read_authority_on(args, cli_arg(args, "ca"), assumed);
    ecqv->curve = tauec_pubkey_curve(tauec_authority_key(ecqv->authority));
    if (assumed != NULL && !tauec_curve_equal(assumed, ecqv->curve))
        cli_refuse("%s is for the suite on %s, but the authority's key is on %s; check --ca",
                   ecqv->file.name, tauec_curve_name(assumed), tauec_curve_name(ecqv->curve));
}

cli_ecqv cli_ecqv_open(const cli_args *args, const char *path, cli_bytes *r)
{
    cli_ecqv ecqv = {.scheme = cli_arg_scheme(args)};

    ecqv.file = cli_bare_read(path, r != NULL ? "a response" : "a certificate");
    if (ecqv.scheme->open != NULL) {
        ecqv.scheme->open(args, &ecqv.authority, &ecqv.cert, &ecqv.file);
        ecqv.curve = tauec_pubkey_curve(tauec_authority_key(ecqv.authority));
        return ecqv;
    }
    read_authority(args, &ecqv, r != NULL);
    if (r != NULL)
        *r = take_r(&ecqv.file, ecqv.curve);

    tauec_status status = ecqv.scheme->read(args, &ecqv.cert, ecqv.curve, &ecqv.file);
    if (status == TAUEC_ERR_POINT_NOT_ON_CURVE || status == TAUEC_ERR_POINT_NOT_IN_SUBGROUP)
        cli_refuse("%s: %s", ecqv.file.name, tauec_status_string(status));
    cli_check(status, ecqv.file.name);
    return ecqv;
}

void cli_ecqv_close(cli_ecqv *ecqv)
{
    tauec_ecqv_cert_free(ecqv->cert);
    tauec_authority_free(ecqv->authority);
    cli_bytes_free(&ecqv->file.bytes);
}
