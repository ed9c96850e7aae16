/* JSON Web Keys and their sets (RFC 7517, and RFC 7518, 6.2). Jansson reads and writes the JSON. */
#include <stdlib.h>
#include <string.h>

#include <openssl/crypto.h>

#include "io/report.h"
#include "keys/forms/forms.h"
#include "keys/key.h"

#define BLANKS " \t\r\n"

/* A brace and then a quotation mark, so not the hex of a C array. */
static bool starts_as_object(const cli_bytes *contents)
{
    cli_bytes text = cli_bytes_as_text(contents);
    const char *start = (const char *)text.data + strspn((const char *)text.data, BLANKS);
    bool found = *start == '{' && start[1 + strspn(start + 1, BLANKS)] == '"';

    cli_bytes_free(&text);
    return found;
}

#ifdef CLI_HAVE_JANSSON

#include <jansson.h>

/* Jansson's blocks hold private keys. Each remembers its size, so that it can be wiped. */
typedef union {
    size_t size;
    max_align_t alignment;
} block_header;

static void *allocate(size_t size)
{
    block_header *block = cli_allocated(malloc(sizeof(*block) + size));

    block->size = size;
    return block + 1;
}

static void wipe_and_free(void *data)
{
    block_header *block = (block_header *)data - 1;

    OPENSSL_cleanse(data, block->size);
    free(block);
}

/* The first four are registered with IANA. Any other name of a curve is read too. */
static const struct {
    const char *crv, *curve;
} curves[] = {
    {"P-256", "prime256v1"},       {"P-384", "secp384r1"},        {"P-521", "secp521r1"},
    {"secp256k1", "secp256k1"},    {"P-256K", "secp256k1"},       {"BP-256", "brainpoolP256r1"},
    {"BP-384", "brainpoolP384r1"}, {"BP-512", "brainpoolP512r1"},
};

#define REGISTERED_CURVES 4

/* Reading */

static json_t *parse(const cli_bytes *contents, json_error_t *error)
{
    cli_bytes text = cli_bytes_as_text(contents);

    json_set_alloc_funcs(allocate, wipe_and_free);

    json_t *root = json_loadb((const char *)text.data, text.len, JSON_REJECT_DUPLICATES, error);
    cli_bytes_free(&text);
    return root;
}

/* A member's text, or "" if it is absent or no string. */
static const char *text_of(const json_t *object, const char *member)
{
    const char *text = json_string_value(json_object_get(object, member));

    return text != NULL ? text : "";
}

bool cli_jwk_matches(const cli_bytes *contents)
{
    json_t *root = starts_as_object(contents) ? parse(contents, NULL) : NULL;
    const json_t *first = json_array_get(json_object_get(root, "keys"), 0);
    bool found = json_object_get(root, "kty") != NULL || json_object_get(first, "kty") != NULL;

    json_decref(root);
    return found;
}

void cli_jwk_refuse_other_json(const cli_key_file *file, const cli_bytes *contents)
{
    json_error_t error;

    if (!starts_as_object(contents))
        return;
    if (parse(contents, &error) != NULL)
        cli_fail("%s is JSON, but neither a JWK, which has \"kty\", nor a set with one in \"keys\"",
                 file->name);

    /* Jansson's own message quotes the input, which may be secret. */
    cli_fail("%s %s at line %d, column %d", file->name,
             json_error_code(&error) == json_error_duplicate_key ? "repeats a member of its JSON"
                                                                 : "is not valid JSON",
             error.line, error.column);
}

/* Azure Key Vault marks the keys that a hardware module holds. */
static bool is_ec(const json_t *key)
{
    return strcmp(text_of(key, "kty"), "EC") == 0 || strcmp(text_of(key, "kty"), "EC-HSM") == 0;
}

/* The set's only EC key, or the only one with --kid. */
static const json_t *choose(const cli_key_file *file, const json_t *keys)
{
    const char *kid = cli_arg(file->args, "kid");
    const json_t *chosen = NULL;
    char kids[256] = "";
    size_t count = 0;

    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *key = json_array_get(keys, i);
        size_t len = strlen(kids);

        if (!is_ec(key))
            continue;
        snprintf(kids + len, sizeof(kids) - len, "%s'%s'", len ? ", " : "", text_of(key, "kid"));
        if (kid == NULL || strcmp(kid, text_of(key, "kid")) == 0) {
            chosen = key;
            count++;
        }
    }
    if (count == 1)
        return chosen;
    if (*kids == '\0')
        cli_fail("%s is a set of JWKs, but none of them is an EC key", file->name);
    if (kid == NULL)
        cli_fail("%s holds %zu EC keys; choose one with --kid: %s", file->name, count, kids);
    cli_fail("%s holds %zu EC keys with the kid '%.200s'; it has %s", file->name, count, kid, kids);
}

static const tauec_curve *curve_of(const cli_key_file *file, const json_t *key)
{
    const char *crv = text_of(key, "crv");
    const tauec_curve *curve = tauec_curve_find(crv);

    for (size_t i = 0; i < sizeof(curves) / sizeof(*curves); i++) {
        if (strcmp(crv, curves[i].crv) == 0)
            curve = tauec_curve_find(curves[i].curve);
    }
    if (curve == NULL)
        cli_fail("%s is a JWK whose \"crv\" is '%.79s', which is no known curve", file->name, crv);
    return curve;
}

/* Writes a number in exactly `len` bytes. Big-integer libraries drop a leading zero or add a sign
 * byte, so both are put right. That is safe because the point or the pair is validated. */
static void read_number(const cli_key_file *file, uint8_t *out, size_t len, const json_t *key,
                        const char *member)
{
    cli_bytes value;

    if (!cli_string_decode(&value, text_of(key, member), CLI_BASE64) || value.len == 0)
        cli_fail("%s is a JWK whose \"%s\" is missing or not base64url", file->name, member);

    const size_t sign = value.len == len + 1 && value.data[0] == 0, count = value.len - sign;
    if (count > len)
        cli_fail("%s is a JWK whose \"%s\" has %zu bytes, where %s takes %zu", file->name, member,
                 value.len, tauec_curve_name(file->reader.curve), len);
    memset(out, 0, len - count);
    memcpy(out + len - count, value.data + sign, count);
    cli_bytes_free(&value);
}

void cli_jwk_read(cli_key_file *file, const cli_bytes *contents)
{
    json_t *root = parse(contents, NULL);
    const json_t *keys = json_object_get(root, "keys");
    uint8_t numbers[2 * TAUEC_MAX_FIELD_BYTES];

    if (keys != NULL && json_object_get(root, "kty") != NULL)
        cli_fail("%s could be read as one JWK or as a set: it has both \"kty\" and \"keys\"",
                 file->name);

    const json_t *key = keys != NULL ? choose(file, keys) : root;
    if (!is_ec(key))
        cli_fail("%s is a JWK of type '%.79s', where an EC key is needed", file->name,
                 text_of(key, "kty"));
    file->reader.curve = curve_of(file, key);

    size_t len = tauec_curve_field_bytes(file->reader.curve);
    read_number(file, numbers, len, key, "x");
    read_number(file, numbers + len, len, key, "y");
    cli_key_set_xy(file, numbers, len);

    /* Some libraries write a public key with a null "d". */
    if (json_object_get(key, "d") != NULL && !json_is_null(json_object_get(key, "d"))) {
        len = tauec_curve_scalar_bytes(file->reader.curve);
        read_number(file, numbers, len, key, "d");
        cli_key_set(&file->reader.fields.scalar, numbers, len);
    }
    OPENSSL_cleanse(numbers, sizeof(numbers));
    json_decref(root);
}

/* Writing */

static const char *crv_of(const tauec_curve *curve)
{
    for (size_t i = 0; i < REGISTERED_CURVES; i++) {
        if (tauec_curve_equal(curve, tauec_curve_find(curves[i].curve)))
            return curves[i].crv;
    }
    cli_fail("JWK has no name for %s; it takes P-256, P-384, P-521 and secp256k1",
             tauec_curve_name(curve));
}

static void set_number(json_t *key, const char *member, const uint8_t *data, size_t len)
{
    cli_codec codec = {.encoding = CLI_BASE64URL};
    char digits[2 * TAUEC_MAX_FIELD_BYTES];
    size_t count = cli_encode(&codec, digits, data, len);

    cli_encode_end(&codec, digits + count);
    json_object_set_new(key, member, json_stringn_nocheck(digits, (8 * len + 5) / 6));
    OPENSSL_cleanse(digits, sizeof(digits));
}

static int write_piece(const char *piece, size_t len, void *output)
{
    cli_output_write(output, piece, len);
    return 0;
}

void cli_write_jwk(cli_output *output, const cli_args *args, const tauec_pubkey *public,
                   const tauec_seckey *private)
{
    static const char failed[] = "cannot encode the key";
    const char *kid = cli_arg(args, "kid");
    uint8_t bytes[TAUEC_MAX_POINT_BYTES];
    size_t len = sizeof(bytes);

    if (kid != NULL && !cli_is_utf8((const uint8_t *)kid, strlen(kid)))
        cli_fail("--kid is not valid UTF-8; convert it with iconv");
    json_set_alloc_funcs(allocate, wipe_and_free);

    json_t *key = cli_allocated(json_pack("{ss ss ss*}", "kty", "EC", "crv",
                                          crv_of(tauec_pubkey_curve(public)), "kid", kid));
    cli_check(tauec_pubkey_to_bytes(cli_ctx(), bytes, &len, public, TAUEC_POINT_UNCOMPRESSED),
              failed);
    set_number(key, "x", bytes + 1, len / 2);
    set_number(key, "y", bytes + 1 + len / 2, len / 2);
    if (private != NULL) {
        cli_check(tauec_seckey_to_bytes(bytes, &len, private), failed);
        set_number(key, "d", bytes, len);
        OPENSSL_cleanse(bytes, len);
    }
    if (json_dump_callback(key, write_piece, output, JSON_COMPACT) != 0)
        cli_fail(failed);
    cli_output_write(output, "\n", 1);
    json_decref(key);
}

#else

static _Noreturn void fail_without_jansson(void)
{
    cli_fail("this tauec was built without Jansson, which JWK needs; install it and build again");
}

bool cli_jwk_matches(const cli_bytes *contents)
{
    return starts_as_object(contents) && !cli_pem_matches(contents);
}

void cli_jwk_refuse_other_json(const cli_key_file *file, const cli_bytes *contents)
{
    (void)file, (void)contents;
}

void cli_jwk_read(cli_key_file *file, const cli_bytes *contents)
{
    (void)file, (void)contents;
    fail_without_jansson();
}

void cli_write_jwk(cli_output *output, const cli_args *args, const tauec_pubkey *public,
                   const tauec_seckey *private)
{
    (void)output, (void)args, (void)public, (void)private;
    fail_without_jansson();
}

#endif
