#include "keys/icnr.h"

#include "io/pem.h"
#include "io/report.h"
#include "keys/identity.h"
#include "keys/key.h"

static cli_bytes read_der(const char *path, const char *label)
{
    cli_bytes file = cli_read_file(path, CLI_BINARY, CLI_CERTIFICATE_LIMIT, "an ICNR file");
    cli_bytes der = cli_pem_unwrap(&file, cli_input_name(path), label);

    cli_bytes_free(&file);
    return der;
}

static bool is_foreign(tauec_status status)
{
    return status == TAUEC_ERR_REQUEST_ENCODING || status == TAUEC_ERR_RESPONSE_ENCODING ||
           status == TAUEC_ERR_CERT_ENCODING;
}

static void finish_reading(tauec_status status, cli_bytes *der, const char *path, const char *label)
{
    cli_bytes_free(der);
    if (status != TAUEC_OK)
        cli_fail(
            "%s is not a valid %s: %s%s", cli_input_name(path), label, tauec_status_string(status),
            is_foreign(status) ? "; if it is not ICNR's, check --scheme, or sign without --cert"
                               : "");
}

tauec_icnr_request *cli_read_icnr_request(const char *path)
{
    cli_bytes der = read_der(path, CLI_ICNR_REQUEST);
    tauec_icnr_request *request;

    finish_reading(tauec_icnr_request_decode(cli_ctx(), &request, der.data, der.len), &der, path,
                   CLI_ICNR_REQUEST);
    return request;
}

tauec_icnr_response *cli_read_icnr_response(const char *path)
{
    cli_bytes der = read_der(path, CLI_ICNR_RESPONSE);
    tauec_icnr_response *response;

    finish_reading(tauec_icnr_response_decode(cli_ctx(), &response, der.data, der.len), &der, path,
                   CLI_ICNR_RESPONSE);
    return response;
}

tauec_icnr_cert *cli_read_icnr_cert(const char *path)
{
    cli_bytes der = read_der(path, CLI_ICNR_CERT);
    tauec_icnr_cert *cert;

    finish_reading(tauec_icnr_cert_decode(cli_ctx(), &cert, der.data, der.len), &der, path,
                   CLI_ICNR_CERT);
    return cert;
}

static void finish_writing(tauec_status status, cli_bytes *pem, cli_output *output)
{
    cli_check(status, "cannot encode the result");
    cli_output_write(output, pem->data, pem->len);
    cli_bytes_free(pem);
}

void cli_write_icnr_request(cli_output *output, const tauec_icnr_request *request)
{
    cli_bytes pem = cli_bytes_new(CLI_CERTIFICATE_LIMIT);

    finish_writing(tauec_icnr_request_encode(pem.data, &pem.len, request, TAUEC_ENCODING_PEM), &pem,
                   output);
}

void cli_write_icnr_response(cli_output *output, const tauec_icnr_response *response)
{
    cli_bytes pem = cli_bytes_new(CLI_CERTIFICATE_LIMIT);

    finish_writing(tauec_icnr_response_encode(pem.data, &pem.len, response, TAUEC_ENCODING_PEM),
                   &pem, output);
}

void cli_write_icnr_cert(cli_output *output, const tauec_icnr_cert *cert)
{
    cli_bytes pem = cli_bytes_new(CLI_CERTIFICATE_LIMIT);

    finish_writing(tauec_icnr_cert_encode(pem.data, &pem.len, cert, TAUEC_ENCODING_PEM), &pem,
                   output);
}

cli_icnr_fields cli_icnr_fields_of(const tauec_icnr_cert *cert)
{
    cli_icnr_fields fields;

    fields.compact = tauec_icnr_cert_compact(cert, &fields.compact_len);
    fields.id = tauec_icnr_cert_id(cert, &fields.id_len);
    return fields;
}

tauec_authority *cli_read_issuer(const cli_args *args, const tauec_icnr_cert *cert,
                                 const char *path)
{
    tauec_authority *authority = cli_read_authority(args, cli_arg(args, "ca"));
    const tauec_pubkey *trusted = tauec_authority_key(authority);
    const tauec_curve *curve = tauec_pubkey_curve(tauec_icnr_cert_issuer(cert));

    if (!tauec_curve_equal(curve, tauec_pubkey_curve(trusted)))
        cli_refuse("%s is from another authority, on the curve %s and not %s; check --ca",
                   cli_input_name(path), tauec_curve_name(curve),
                   tauec_curve_name(tauec_pubkey_curve(trusted)));
    cli_check(tauec_icnr_cert_check_issuer(cert, trusted), cli_input_name(path));
    return authority;
}

void cli_check_icnr_identity(const cli_args *args, const tauec_icnr_cert *cert, const char *path)
{
    cli_icnr_fields fields = cli_icnr_fields_of(cert);

    cli_check_identity(args, fields.id, fields.id_len, cli_input_name(path));
}
