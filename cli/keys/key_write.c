#include "keys/key.h"

#include "io/passphrase.h"
#include "io/report.h"

#define FAILED "cannot encode the key"

void cli_write_pubkey(cli_output *output, const tauec_pubkey *key, tauec_point_form form,
                      tauec_encoding encoding)
{
    uint8_t file[TAUEC_MAX_ENCODED_KEY_BYTES];
    size_t len = sizeof(file);

    cli_check(tauec_pubkey_encode(cli_ctx(), file, &len, key, form, encoding), FAILED);
    cli_output_write(output, file, len);
}

void cli_write_seckey(cli_output *output, const cli_args *args, const tauec_seckey *key)
{
    cli_bytes phrase = cli_has(args, "passout") ? cli_passphrase_out(args) : (cli_bytes){0};
    cli_bytes pem = cli_bytes_new(TAUEC_MAX_ENCODED_KEY_BYTES);
    tauec_status status =
        tauec_seckey_encode(cli_ctx(), pem.data, &pem.len, key, TAUEC_ENCODING_PEM,
                            (const char *)phrase.data, phrase.len);

    cli_bytes_free(&phrase);
    cli_check(status, FAILED);
    cli_output_write(output, pem.data, pem.len);
    cli_bytes_free(&pem);
}
