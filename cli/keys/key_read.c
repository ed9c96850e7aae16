#include "keys/key.h"

#include "io/passphrase.h"
#include "io/pem.h"
#include "io/report.h"
#include "keys/key_bare.h"
#include "ossl/keys/reader.h"

typedef struct {
    const cli_args *args;
    const char *name;
    cli_bytes passphrase; /* data is NULL until the reader asks for it */
    tauec_key_reader reader;
} key_file;

static const char *ask_passphrase(void *arg, size_t *len)
{
    key_file *file = arg;

    file->passphrase = cli_passphrase_in(file->args, file->name);
    *len = file->passphrase.len;
    return (const char *)file->passphrase.data;
}

/* Fails with the reason, unless the result is TAUEC_READ_OK. */
static void check_read(const key_file *file, tauec_read_result result)
{
    const char *name = file->name, *detail = file->reader.detail;
    const cli_bytes *phrase = &file->passphrase;

    switch (result) {
    case TAUEC_READ_OK:
        return;
    case TAUEC_READ_UNRECOGNISED:
        cli_fail("%s is not a whole key in PEM or DER; a bare scalar or point needs --curve, and "
                 "JWK and SSH keys need converting",
                 name);
    case TAUEC_READ_NO_MEMORY:
        cli_fail("out of memory");
    case TAUEC_READ_BAD_PEM:
        cli_fail_on_damaged_pem(name);
    case TAUEC_READ_BAD_PEM_HEADERS:
        cli_fail("%s has PEM headers that OpenSSL does not know", name);
    case TAUEC_READ_BAD_PEM_CONTENTS:
        cli_fail("%s is damaged: its %s block cannot be read", name, detail);
    case TAUEC_READ_BAD_PKCS8:
        cli_fail("%s is damaged: its PKCS#8 holds no EC private key", name);
    case TAUEC_READ_OTHER_LABEL:
        cli_fail("%s holds a PEM block of type %s, where an EC key is needed", name, detail);
    case TAUEC_READ_OTHER_TYPE:
        cli_fail("%s holds a key of type %s, where an EC key is needed; 'tauec keygen' makes one",
                 name, detail);
    case TAUEC_READ_PKCS12:
        cli_fail("%s is a PKCS#12 file; take the key out with 'openssl pkcs12 -nocerts'", name);
    case TAUEC_READ_NOT_PRIVATE:
        cli_fail("%s holds a public key, where a private key is needed", name);
    case TAUEC_READ_UNKNOWN_OID:
        cli_fail("%s is on an unknown curve, %s; 'tauec curves' lists the known", name, detail);
    case TAUEC_READ_UNKNOWN_PARAMETERS:
        cli_fail("%s has explicit parameters that this OpenSSL matches to no named curve; only "
                 "the curves of 'tauec curves' are supported",
                 name);
    case TAUEC_READ_TWO_CURVES:
        cli_fail("%s is damaged: it names both %s and %s", name,
                 tauec_curve_name(file->reader.curve), detail);
    case TAUEC_READ_NO_CIPHER:
        cli_fail("%s is encrypted with a cipher that OpenSSL has not loaded; convert it with "
                 "'openssl pkey -provider legacy -provider default'",
                 name);
    case TAUEC_READ_NO_PASSPHRASE:
    case TAUEC_READ_WRONG_PASSPHRASE:
        if (phrase->len > 0 && phrase->data[phrase->len - 1] == '\r')
            cli_fail("wrong pass phrase for %s; it ends in a carriage return, which counts", name);
        cli_fail("wrong pass phrase for %s; check --passin", name);
    }
}

/* PEM or DER, or else DER that is written in hex or base64. */
static tauec_read_result read_structure(tauec_key_reader *reader, const cli_bytes *contents)
{
    tauec_read_result result = tauec_read_key(reader, contents->data, contents->len);
    cli_bytes der;

    for (cli_encoding encoding = CLI_HEX; encoding <= CLI_BASE64; encoding++) {
        if (result == TAUEC_READ_UNRECOGNISED && cli_bytes_decode(&der, contents, encoding)) {
            result = tauec_read_key_der(reader, der.data, der.len);
            cli_bytes_free(&der);
        }
    }
    return result;
}

/* `assumed`, which may be NULL, is the curve of a bare key. */
static void parse_contents(key_file *file, const cli_bytes *contents, const tauec_curve *assumed)
{
    tauec_key_reader *reader = &file->reader;

    if (contents->len == 0)
        cli_fail("%s is empty, where a key is needed", file->name);

    tauec_read_result result = read_structure(reader, contents);
    if (result == TAUEC_READ_UNRECOGNISED && assumed != NULL)
        cli_key_parse_bare(&reader->fields, file->name, contents, assumed, reader->need_private);
    else
        check_read(file, result);
    if (reader->need_private && reader->fields.scalar.data == NULL)
        check_read(file, TAUEC_READ_NOT_PRIVATE);
}

static void read_key_file(key_file *file, const cli_args *args, const char *path,
                          const tauec_curve *assumed, bool need_private)
{
    const char *curve_name = cli_arg(args, "curve");
    const tauec_curve *stated = curve_name != NULL ? cli_find_curve(curve_name) : NULL;
    cli_bytes contents = cli_read_file(path, CLI_BINARY, CLI_KEY_LIMIT, "a key");
    tauec_key_reader *reader = &file->reader;

    *file = (key_file){
        .args = args,
        .name = cli_input_name(path),
        .reader = {.need_private = need_private,
                   .passphrase = ask_passphrase,
                   .passphrase_arg = file},
    };
    if (stated != NULL)
        assumed = stated;
    parse_contents(file, &contents, assumed);
    cli_bytes_free(&contents);
    cli_bytes_free(&file->passphrase);

    if (reader->curve == NULL && assumed == NULL)
        cli_fail("%s does not name its curve; give --curve", file->name);
    if (reader->curve == NULL)
        reader->curve = assumed;
    if (stated != NULL && !tauec_curve_equal(reader->curve, stated))
        cli_fail("%s is on the curve %s, but --curve says %s", file->name,
                 tauec_curve_name(reader->curve), tauec_curve_name(stated));
}

/* Wipes what the file held, and fails unless that made a valid key. */
static void finish(key_file *file, tauec_status status)
{
    tauec_key_fields_clear(&file->reader.fields);
    if (status != TAUEC_OK)
        cli_fail("%s is not a valid key on %s: %s", file->name,
                 tauec_curve_name(file->reader.curve), tauec_status_string(status));
}

tauec_seckey *cli_read_seckey_on(const cli_args *args, const char *path, const tauec_curve *assumed)
{
    key_file file;
    tauec_seckey *key;

    read_key_file(&file, args, path, assumed, true);
    finish(&file, tauec_seckey_from_reader(cli_ctx(), &key, &file.reader));
    return key;
}

tauec_seckey *cli_read_seckey(const cli_args *args, const char *path)
{
    return cli_read_seckey_on(args, path, NULL);
}

static tauec_pubkey *read_pubkey_on(const cli_args *args, const char *path,
                                    const tauec_curve *assumed)
{
    key_file file;
    tauec_pubkey *key;

    read_key_file(&file, args, path, assumed, false);
    finish(&file, tauec_pubkey_from_reader(cli_ctx(), &key, &file.reader));
    return key;
}

tauec_pubkey *cli_read_pubkey(const cli_args *args, const char *path)
{
    return read_pubkey_on(args, path, NULL);
}

tauec_authority *cli_read_authority_on(const cli_args *args, const char *path,
                                       const tauec_curve *assumed)
{
    tauec_pubkey *key = read_pubkey_on(args, path, assumed);
    tauec_authority *authority;

    cli_check(tauec_authority_new(cli_ctx(), &authority, key), cli_input_name(path));
    tauec_pubkey_free(key);
    return authority;
}

tauec_authority *cli_read_authority(const cli_args *args, const char *path)
{
    return cli_read_authority_on(args, path, NULL);
}
