/* Encrypting and decrypting whole messages. */
#include <stdlib.h>

#include "commands/ieee1609/files.h"
#include "io/report.h"
#include "keys/key.h"

static void refuse_ecies_options(const cli_args *args)
{
    const char *option;

    cli_arg_excludes(args, "scheme", "provider");
    for (size_t i = 0; (option = tauec_ecies_option_name(i)) != NULL; i++)
        cli_arg_excludes(args, "scheme", option);
}

static void check_curve(tauec_status status)
{
    if (status == TAUEC_ERR_CERT_SUITE)
        cli_fail("IEEE 1609.2 encrypts on P-256 and brainpoolP256r1 only; check --key");
}

void cli_ieee1609_encrypt(const cli_args *args)
{
    const size_t certs = cli_arg_count(args, "cert"), count = certs + cli_has(args, "key");

    refuse_ecies_options(args);
    if (count == 0)
        cli_fail("no recipient was given; use --cert CERT or --key PUB");

    cli_cert_file *files = cli_allocated(calloc(count, sizeof(*files)));
    tauec_ieee1609_addressee *addressees = cli_allocated(calloc(count, sizeof(*addressees)));
    tauec_pubkey *key = count > certs ? cli_read_pubkey(args, cli_arg(args, "key")) : NULL;
    tauec_ieee1609_payload payload;

    addressees[count - 1].key = key;
    for (size_t i = 0; i < certs; i++) {
        files[i] = cli_read_cert(cli_arg_at(args, "cert", i));
        addressees[i].cert = &files[i].cert;
        if (files[i].cert.fields.encryption_key.encoded.len == 0)
            cli_fail("%s has no encryption key", files[i].file.name);
    }

    cli_bytes input = cli_read_payload(args, &payload);
    cli_bytes message = cli_bytes_new(TAUEC_IEEE1609_MAX_MESSAGE_BYTES);
    tauec_status status =
        tauec_ieee1609_encrypt(cli_ctx(), message.data, &message.len, addressees, count, &payload);

    check_curve(status);
    cli_check(status, "cannot encrypt");
    cli_output_write(cli_output_open(args, "out", CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED),
                     message.data, message.len);

    cli_bytes_free(&message);
    cli_bytes_free(&input);
    for (size_t i = 0; i < certs; i++)
        cli_bytes_free(&files[i].file.bytes);
    tauec_pubkey_free(key);
    free(addressees);
    free(files);
}

/* Unsecured data comes out as its payload, and any other message whole. */
static void write_plaintext(const cli_args *args, const char *name, const cli_bytes *plaintext)
{
    tauec_ieee1609_message inner;
    tauec_status status = tauec_ieee1609_read_message(&inner, plaintext->data, plaintext->len);
    tauec_ieee1609_bytes result = {plaintext->data, plaintext->len};

    if (status != TAUEC_OK)
        cli_warn("what %s holds is not a message (%s), and is written as it is", name,
                 tauec_status_string(status));
    else if (inner.content == TAUEC_IEEE1609_UNSECURED)
        result = inner.payload.data;
    cli_output_write(cli_output_open(args, "out", CLI_OUTPUT_PUBLIC), result.data, result.len);
}

void cli_ieee1609_decrypt(const cli_args *args)
{
    refuse_ecies_options(args);

    const bool has_cert = cli_has(args, "cert");
    cli_cert_file own = has_cert ? cli_read_cert(cli_arg(args, "cert")) : (cli_cert_file){0};
    tauec_seckey *key = cli_read_expanded_key(args, cli_arg(args, "key"), true);
    tauec_ieee1609_message message;
    cli_bare file = cli_read_message(args, &message, cli_arg_encoding(args));

    if (message.content != TAUEC_IEEE1609_ENCRYPTED)
        cli_refuse("%s is not an encrypted message", file.name);

    cli_bytes plaintext = cli_bytes_new(message.ciphertext.len);
    tauec_status status = tauec_ieee1609_decrypt(cli_ctx(), plaintext.data, &plaintext.len, key,
                                                 has_cert ? &own.cert : NULL, &message);

    check_curve(status);
    if (status == TAUEC_ERR_KEY_MISMATCH)
        cli_refuse("%s is not the encryption key of %s", cli_input_name(cli_arg(args, "key")),
                   own.file.name);
    cli_check_verdict(status, file.name, NULL);
    write_plaintext(args, file.name, &plaintext);

    cli_bytes_free(&plaintext);
    cli_bytes_free(&file.bytes);
    tauec_seckey_free(key);
    cli_bytes_free(&own.file.bytes);
}
