#include "keys/key.h"

#include <string.h>

#include "io/passphrase.h"
#include "io/report.h"
#include "keys/forms/forms.h"

/* The forms that bear a mark. DER is known only by parsing it, and a bare key only by its size. */
static const struct form {
    const char *name;
    cli_form_test *matches;
    cli_form_reader *read;
} forms[] = {
    {"PEM", cli_pem_matches, cli_pem_read},
    {"a JWK", cli_jwk_matches, cli_jwk_read},
    {"an OpenSSH public key", cli_openssh_line_matches, cli_openssh_line_read},
    {"Zigbee's labelled lines", cli_zigbee_lines_match, cli_zigbee_lines_read},
    {"a Windows CNG blob", cli_cng_matches, cli_cng_read},
    {0},
};

void cli_key_set(tauec_bytes *field, const uint8_t *data, size_t len)
{
    if (!tauec_bytes_set(field, data, len))
        cli_allocated(NULL);
}

void cli_key_set_xy(cli_key_file *file, const uint8_t *xy, size_t len)
{
    uint8_t point[TAUEC_MAX_POINT_BYTES] = {TAUEC_POINT_UNCOMPRESSED};

    memcpy(point + 1, xy, 2 * len);
    cli_key_set(&file->reader.fields.point, point, 1 + 2 * len);
}

static const char *ask_passphrase(void *arg, size_t *len)
{
    cli_key_file *file = arg;

    file->passphrase = cli_passphrase_in(file->args, file->name);
    *len = file->passphrase.len;
    return (const char *)file->passphrase.data;
}

/* Returns false if the contents are neither in a form of the table nor DER. */
static bool read_structure(cli_key_file *file, const cli_bytes *contents)
{
    const struct form *found = NULL;

    for (const struct form *form = forms; form->name != NULL; form++) {
        if (!form->matches(contents))
            continue;
        if (found != NULL)
            cli_fail("%s could be read as %s or as %s; keep only one of them in the file",
                     file->name, found->name, form->name);
        found = form;
    }
    if (found != NULL) {
        found->read(file, contents);
        return true;
    }

    tauec_read_result result = tauec_read_key_der(&file->reader, contents->data, contents->len);
    if (result == TAUEC_READ_UNRECOGNISED)
        return false;
    cli_key_check(file, result);
    return true;
}

/* The same for a whole file that has been put into hex or base64. */
static bool read_encoded(cli_key_file *file, const cli_bytes *contents, cli_encoding encoding)
{
    cli_bytes decoded;
    bool found = cli_bytes_decode(&decoded, contents, encoding) && read_structure(file, &decoded);

    cli_bytes_free(&decoded);
    return found;
}

/* `assumed`, which may be NULL, is the curve of a bare key. */
static void parse_contents(cli_key_file *file, const cli_bytes *contents,
                           const tauec_curve *assumed)
{
    if (contents->len == 0)
        cli_fail("%s is empty, where a key is needed", file->name);
    if (!read_structure(file, contents) && !read_encoded(file, contents, CLI_HEX) &&
        !read_encoded(file, contents, CLI_BASE64)) {
        cli_jwk_refuse_other_json(file, contents);
        if (assumed == NULL)
            cli_key_check(file, TAUEC_READ_UNRECOGNISED);
        cli_bare_key_read(file, contents, assumed);
    }
    if (file->reader.need_private && file->reader.fields.scalar.data == NULL)
        cli_key_check(file, TAUEC_READ_NOT_PRIVATE);
}

typedef enum {
    PRIVATE_KEY,
    PUBLIC_KEY,
    AUTHORITY_KEY
} wanted_key;

static cli_bytes read_key_file(const char *path)
{
    return cli_read_file(path, CLI_BINARY, CLI_KEY_LIMIT, "a key");
}

/* Frees the contents. */
static void parse_key_file(cli_key_file *file, const cli_args *args, cli_bytes contents,
                           const char *path, const tauec_curve *assumed, wanted_key wanted)
{
    const char *curve_name = cli_arg(args, "curve");
    const tauec_curve *stated = curve_name != NULL ? cli_find_curve(curve_name) : NULL;
    tauec_key_reader *reader = &file->reader;

    *file = (cli_key_file){
        .args = args,
        .name = cli_input_name(path),
        .is_authority = wanted == AUTHORITY_KEY,
        .reader = {.need_private = wanted == PRIVATE_KEY,
                   .try_empty_passphrase = true,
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
static void finish(cli_key_file *file, tauec_status status)
{
    tauec_key_fields_clear(&file->reader.fields);
    if (status != TAUEC_OK)
        cli_fail("%s is not a valid key on %s: %s", file->name,
                 tauec_curve_name(file->reader.curve), tauec_status_string(status));
}

tauec_seckey *cli_read_seckey_on(const cli_args *args, const char *path, const tauec_curve *assumed)
{
    cli_key_file file;
    tauec_seckey *key;

    parse_key_file(&file, args, read_key_file(path), path, assumed, PRIVATE_KEY);
    finish(&file, tauec_seckey_from_reader(cli_ctx(), &key, &file.reader));
    return key;
}

tauec_seckey *cli_read_seckey(const cli_args *args, const char *path)
{
    return cli_read_seckey_on(args, path, NULL);
}

static tauec_pubkey *parse_pubkey(const cli_args *args, cli_bytes contents, const char *path,
                                  const tauec_curve *assumed, wanted_key wanted)
{
    cli_key_file file;
    tauec_pubkey *key;

    parse_key_file(&file, args, contents, path, assumed, wanted);
    finish(&file, tauec_pubkey_from_reader(cli_ctx(), &key, &file.reader));
    return key;
}

tauec_pubkey *cli_read_pubkey_on(const cli_args *args, const char *path, const tauec_curve *assumed)
{
    return parse_pubkey(args, read_key_file(path), path, assumed, PUBLIC_KEY);
}

tauec_pubkey *cli_read_pubkey(const cli_args *args, const char *path)
{
    return cli_read_pubkey_on(args, path, NULL);
}

tauec_pubkey *cli_parse_authority_key(const cli_args *args, cli_bytes contents, const char *path)
{
    return parse_pubkey(args, contents, path, NULL, AUTHORITY_KEY);
}

tauec_authority *cli_read_authority_on(const cli_args *args, const char *path,
                                       const tauec_curve *assumed)
{
    tauec_pubkey *key = parse_pubkey(args, read_key_file(path), path, assumed, AUTHORITY_KEY);
    tauec_authority *authority;

    cli_check(tauec_authority_new(cli_ctx(), &authority, key), cli_input_name(path));
    tauec_pubkey_free(key);
    return authority;
}

tauec_authority *cli_read_authority(const cli_args *args, const char *path)
{
    return cli_read_authority_on(args, path, NULL);
}
