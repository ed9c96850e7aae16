#include "commands/cert/scheme.h"
#include "commands/ieee1609/ieee1609.h"
#include "io/pem.h"
#include "io/report.h"
#include "keys/icnr.h"
#include "keys/identity.h"

static void print_key(const char *type, const char *heading, const tauec_pubkey *key)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof(point);

    cli_check(tauec_pubkey_to_bytes(cli_ctx(), point, &len, key, TAUEC_POINT_COMPRESSED),
              "cannot encode the key");
    printf("Type:      %s\nCurve:     %s\n", type, tauec_curve_name(tauec_pubkey_curve(key)));
    cli_print_hex(heading, point, len);
}

static void print_cert(const char *type, const tauec_icnr_cert *cert)
{
    cli_icnr_fields fields = cli_icnr_fields_of(cert);

    print_key(type, "Authority:", tauec_icnr_cert_issuer(cert));
    cli_print_identity("Identity:  ", "Address:   ", fields.id, fields.id_len);
    cli_print_hex("Compact:", fields.compact, fields.compact_len);
}

/* Prints whichever of ICNR's three files the bytes are, and returns whether they are one. */
static bool show_icnr(const uint8_t *der, size_t len)
{
    tauec_icnr_cert *cert = NULL;
    tauec_icnr_response *response = NULL;
    tauec_icnr_request *request = NULL;
    bool known = true;

    if (tauec_icnr_cert_decode(cli_ctx(), &cert, der, len) == TAUEC_OK)
        print_cert("ICNR certificate", cert);
    else if (tauec_icnr_response_decode(cli_ctx(), &response, der, len) == TAUEC_OK)
        print_cert("ICNR response", tauec_icnr_response_cert(response));
    else if (tauec_icnr_request_decode(cli_ctx(), &request, der, len) == TAUEC_OK)
        print_key("ICNR request", "Point:", tauec_icnr_request_key(request));
    else
        known = false;
    tauec_icnr_request_free(request);
    tauec_icnr_response_free(response);
    tauec_icnr_cert_free(cert);
    return known;
}

/* Prints the first block that it knows. */
static void show_pem(tauec_pem *pem, const char *name)
{
    while (cli_pem_next(pem, name)) {
        if (show_icnr(pem->der, pem->der_len))
            return;
    }
    cli_fail("%s holds a PEM block of type %.79s, but no valid implicit certificate, request or "
             "response",
             name, pem->label);
}

static void show_bare(const cli_args *args, const cli_scheme *named, cli_bytes *contents,
                      const char *name)
{
    cli_bare file = cli_bare_parse(contents, name, "a certificate");
    const cli_scheme *scheme = named != NULL ? named : cli_guess_scheme(args, &file.bytes);

    if (scheme == NULL && cli_resembles_ieee1609(&file.bytes))
        scheme = cli_scheme_named("ieee1609"); /* whose reader says what is wrong */
    if (scheme == NULL)
        cli_fail("%s is not a valid ICNR file, nor a certificate of Zigbee or IEEE 1609.2: it has "
                 "%zu bytes %s; plain ECQV needs --curve",
                 name, file.bytes.len, file.form);
    if (cli_has(args, "curve") && (!scheme->ecqv || scheme->recognises != NULL))
        cli_fail("only --scheme ecqv takes --curve here; drop one of them");
    if (!scheme->ecqv)
        cli_fail("%s is not a valid ICNR certificate, request or response", name);
    scheme->show(args, &file);
    cli_bytes_free(&file.bytes);
}

static int run(const cli_args *args)
{
    const char *path = cli_has(args, "cert") ? cli_arg(args, "cert") : cli_arg(args, "in");
    const char *name = cli_input_name(path);
    const cli_scheme *named = cli_has(args, "scheme") ? cli_arg_scheme(args)
                              : cli_has(args, "json") ? cli_scheme_named("ieee1609")
                                                      : NULL;
    bool may_be_icnr = named == NULL || !named->ecqv;
    tauec_pem pem = {0};

    cli_arg_excludes(args, "cert", "in");
    cli_bytes file =
        cli_read_file(path, CLI_BINARY, CLI_IEEE1609_FILE_LIMIT, "a certificate or a message");
    if (may_be_icnr && cli_pem_open(&pem, &file)) {
        show_pem(&pem, name);
        tauec_pem_close(&pem);
    } else if (!may_be_icnr || !show_icnr(file.data, file.len)) {
        show_bare(args, named, &file, name);
    }
    cli_bytes_free(&file);
    return CLI_EXIT_OK;
}

static const cli_option options[] = {
    {"cert", "CERT", "the certificate, or a message of IEEE 1609.2", CLI_OPTIONAL},
    {"in", "FILE", "the same", CLI_OPTIONAL},
    {"scheme", "NAME",
     "icnr, ecqv, ieee1609 or zigbee; --curve implies ecqv, and the others are recognised",
     CLI_OPTIONAL},
    {"curve", "NAME", "ecqv: the certificate's curve", CLI_OPTIONAL},
    {"json", NULL, "ieee1609: print JSON", CLI_OPTIONAL},
    {0},
};

const cli_command cli_cert_show = {
    .name = "show",
    .summary = "print a certificate, a request or a response",
    .description =
        "Prints what a certificate claims, or an ICNR request, or a response of ICNR or\n"
        "Zigbee, or a message of IEEE 1609.2. It verifies nothing.\n",
    .example = "tauec cert show --cert alice.cert\n",
    .options = options,
    .run = run,
};
