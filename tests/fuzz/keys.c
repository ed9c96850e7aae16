/* The readers of keys, certificates and signatures, in the command and in tauec/key_files.h. The
 * input's last byte chooses the reader, and the rest is the file. */
#include <setjmp.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include <openssl/err.h>

#include "keys/forms/forms.h"
#include "keys/icnr.h"
#include "keys/identity.h"
#include "keys/key.h"
#include "keys/signature.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
void __wrap_exit(int status);
void __real_exit(int status);

static jmp_buf refused;
static bool reading;

/* The readers refuse a file by exiting. The linker sends that here. */
void __wrap_exit(int status)
{
    if (reading)
        longjmp(refused, 1);
    __real_exit(status);
}

/* The pass phrase's source is invalid, which keeps the fuzzer out of key derivation. */
static const cli_args *key_args(void)
{
    static const cli_option options[] = {CLI_OPTIONS_READ_KEY, {0}};
    static char *words[] = {"--curve=sect163k1", "--passin=none", NULL};
    static cli_args *args;

    if (args == NULL)
        args = cli_parse(&(cli_command){.options = options}, "fuzz", 2, words);
    return args;
}

static void read_certificate(const char *path)
{
    tauec_icnr_cert *cert = cli_read_icnr_cert(path);
    cli_icnr_fields fields = cli_icnr_fields_of(cert);

    cli_print_identity("", "", fields.id, fields.id_len);
    tauec_icnr_cert_free(cert);
}

/* The inside of an OpenSSH private key, which base64 would hide from the fuzzer. */
static void read_openssh_blob(const char *path)
{
    cli_key_file file = {.args = key_args(), .name = path};
    cli_bytes blob = cli_read_file(path, CLI_BINARY, CLI_KEY_LIMIT, "a key");

    cli_openssh_private_read(&file, &blob);
    tauec_key_fields_clear(&file.reader.fields);
    cli_bytes_free(&blob);
}

/* The command looks closely at a signature only to explain why it is malformed. */
static void explain_signature(const char *path)
{
    cli_signature signature = cli_read_signature(key_args(), path, tauec_curve_find("secp256k1"));

    cli_check_signature(&signature, TAUEC_ERR_SIGNATURE_ENCODING);
}

static void require(bool condition)
{
    if (!condition)
        abort();
}

/* A key that is accepted comes back equal from its own encoding. */
static void check_seckey(const tauec_seckey *key, tauec_encoding encoding)
{
    uint8_t file[TAUEC_MAX_ENCODED_KEY_BYTES];
    size_t len = sizeof(file);
    tauec_seckey *again;

    require(tauec_seckey_encode(cli_ctx(), file, &len, key, encoding, NULL, 0) == TAUEC_OK);
    require(tauec_seckey_decode(cli_ctx(), &again, file, len, NULL, 0) == TAUEC_OK);
    require(tauec_seckey_equal(key, again));
    tauec_seckey_free(again);
}

static void check_pubkey(const tauec_pubkey *key, tauec_encoding encoding)
{
    uint8_t file[TAUEC_MAX_ENCODED_KEY_BYTES];
    size_t len = sizeof(file);
    tauec_pubkey *again;

    require(tauec_pubkey_encode(cli_ctx(), file, &len, key, TAUEC_POINT_COMPRESSED, encoding) ==
            TAUEC_OK);
    require(tauec_pubkey_decode(cli_ctx(), &again, file, len) == TAUEC_OK);
    require(tauec_pubkey_equal(key, again));
    tauec_pubkey_free(again);
}

/* The encrypted seeds have no iteration count, or one of a single byte. */
static void decode_in_library(const uint8_t *data, size_t len)
{
    tauec_encoding encoding = len % 2 ? TAUEC_ENCODING_PEM : TAUEC_ENCODING_DER;
    tauec_seckey *seckey;
    tauec_pubkey *pubkey;

    ERR_clear_error();
    if (tauec_seckey_decode(cli_ctx(), &seckey, data, len, "fuzz", 4) == TAUEC_OK)
        check_seckey(seckey, encoding);
    if (tauec_pubkey_decode(cli_ctx(), &pubkey, data, len) == TAUEC_OK)
        check_pubkey(pubkey, encoding);
    require(ERR_peek_error() == 0);
    tauec_seckey_free(seckey);
    tauec_pubkey_free(pubkey);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static int fd = -1;
    char path[32];

    if (size == 0 || size > CLI_KEY_LIMIT)
        return 0;
    if (data[size - 1] == 'l') {
        decode_in_library(data, size - 1);
        return 0;
    }
    if (fd < 0)
        fd = memfd_create("input", 0);
    if (pwrite(fd, data, size, 0) != (ssize_t)size || ftruncate(fd, (off_t)size - 1) != 0)
        abort();
    snprintf(path, sizeof(path), "/dev/fd/%d", fd);

    reading = true;
    if (setjmp(refused) == 0) {
        if (data[size - 1] == 's')
            tauec_seckey_free(cli_read_seckey(key_args(), path));
        else if (data[size - 1] == 'a')
            tauec_authority_free(cli_read_authority(key_args(), path));
        else if (data[size - 1] == 'g')
            explain_signature(path);
        else if (data[size - 1] == 'o')
            read_openssh_blob(path);
        else if (data[size - 1] == 'c')
            read_certificate(path);
        else
            tauec_pubkey_free(cli_read_pubkey(key_args(), path));
    }
    reading = false;
    return 0;
}
