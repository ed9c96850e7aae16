#include "ecies/options.h"

#include <strings.h>

#include "ecies/profiles.h"

typedef enum {
    WORD,
    LENGTH,
    ALGORITHM,
    BYTES
} value_kind;

/* clang-format off */
#define POINT_FORMS {"uncompressed", "compressed", "hybrid"}
/* clang-format on */

static const struct {
    const char *name;
    value_kind kind;
    const char *words[6]; /* in the order of the option's enum; a LENGTH may have one */
    size_t min, max;
} options[ECIES_OPTION_COUNT] = {
    [ECIES_PROFILE] = {.name = "profile", WORD},
    [ECIES_KDF_INFO] = {.name = "kdf-info", BYTES},
    [ECIES_MAC_INFO] = {.name = "mac-info", BYTES},
    [ECIES_IV] = {.name = "iv", BYTES},
    [ECIES_AGREEMENT] = {.name = "agreement", WORD, {"dh", "cofactor"}},
    [ECIES_POINT_FORMAT] = {.name = "point-format", WORD, POINT_FORMS},
    [ECIES_HASH] = {.name = "hash", ALGORITHM},
    [ECIES_KDF] = {.name = "kdf", WORD, {"kdf1", "kdf2", "x963", "sp800-56", "hkdf"}},
    [ECIES_KDF_HASH] = {.name = "kdf-hash", ALGORITHM},
    [ECIES_KDF_SALT] = {.name = "kdf-salt", BYTES},
    [ECIES_KDF_SECRET] = {.name = "kdf-secret", WORD, {"x", "point", "x-hash", "point-hash"}},
    [ECIES_SECRET_HASH] = {.name = "secret-hash", ALGORITHM},
    [ECIES_KDF_EPHEMERAL] = {.name = "kdf-ephemeral", WORD, {"none", "point", "x", "info"}},
    [ECIES_KEY_ORDER] = {.name = "key-order", WORD, {"cipher-first", "mac-first"}},
    [ECIES_CIPHER] = {.name = "cipher", ALGORITHM},
    [ECIES_CIPHER_KEY_LENGTH] = {"cipher-key-length", LENGTH, {0}, 8, ECIES_MAX_CIPHER_KEY_BYTES},
    [ECIES_PADDING] = {.name = "padding", WORD, {"none", "pkcs7"}},
    [ECIES_IV_SOURCE] = {.name = "iv-source", WORD, {"zero", "given", "derived", "random"}},
    [ECIES_IV_LENGTH] = {"iv-length", LENGTH, {0}, 1, ECIES_MAX_IV_BYTES},
    [ECIES_MESSAGE_LENGTH] = {"message-length", LENGTH, {"any"}, 1, INT32_MAX},
    [ECIES_MAC] = {.name = "mac", WORD, {"hmac", "cmac", "none"}},
    [ECIES_MAC_HASH] = {.name = "mac-hash", ALGORITHM},
    [ECIES_MAC_CIPHER] = {.name = "mac-cipher", ALGORITHM},
    [ECIES_MAC_KEY_LENGTH] = {"mac-key-length", LENGTH, {0}, 8, ECIES_MAX_MAC_KEY_BYTES},
    [ECIES_MAC_KEY_HASHED] = {.name = "mac-key-hashed", WORD, {"no", "yes"}},
    [ECIES_MAC_INFO_SUFFIX] = {.name = "mac-info-suffix", WORD, {"none", "bits", "bytes"}},
    [ECIES_TAG_LENGTH] = {"tag-length", LENGTH, {"full"}, 8, ECIES_MAX_TAG_BYTES},
    [ECIES_TAG_POSITION] = {.name = "tag-position", WORD, {"after", "before"}},
    [ECIES_ALLOW_MALLEABLE] = {.name = "allow-malleable", WORD, {"no", "yes"}},
    [ECIES_KDF_POINT_FORMAT] = {.name = "kdf-point-format", WORD, POINT_FORMS},
    [ECIES_PREFIX] = {.name = "prefix", BYTES},
};

const char *tauec_ecies_option_name(size_t index)
{
    return index < ECIES_OPTION_COUNT ? options[index].name : NULL;
}

tauec_ecies_option tauec_ecies_find_option(const char *name)
{
    unsigned option = 0;

    while (option < ECIES_OPTION_COUNT && strcmp(options[option].name, name) != 0)
        option++;
    return (tauec_ecies_option)option;
}

static const char *word_at(tauec_ecies_option option, size_t index)
{
    if (option == ECIES_PROFILE)
        return index < tauec_ecies_profile_count ? tauec_ecies_profiles[index].name : NULL;
    return index < TAUEC_COUNT(options[option].words) ? options[option].words[index] : NULL;
}

const char *tauec_ecies_option_choice(const char *name, size_t index)
{
    tauec_ecies_option option = tauec_ecies_find_option(name);

    return option != ECIES_OPTION_COUNT && options[option].kind == WORD ? word_at(option, index)
                                                                        : NULL;
}

bool tauec_ecies_option_takes_bytes(const char *name)
{
    tauec_ecies_option option = tauec_ecies_find_option(name);

    return option != ECIES_OPTION_COUNT && options[option].kind == BYTES;
}

static bool parse_word(size_t *index, tauec_ecies_option option, const char *text)
{
    const char *word;

    for (*index = 0; (word = word_at(option, *index)) != NULL; ++*index)
        if (strcasecmp(word, text) == 0)
            return true;
    return false;
}

static bool parse_length(size_t *length, tauec_ecies_option option, const char *text)
{
    uint64_t value = 0;

    for (; *text >= '0' && *text <= '9' && value <= options[option].max; text++)
        value = 10 * value + (uint64_t)(*text - '0');
    *length = (size_t)value;
    return *text == '\0' && value >= options[option].min && value <= options[option].max;
}

tauec_status tauec_ecies_parse(size_t *number, tauec_ecies_option option, const char *text)
{
    value_kind kind = options[option].kind;

    if (parse_word(number, option, text) || (kind == ALGORITHM && *text != '\0') ||
        (kind == LENGTH && parse_length(number, option, text)))
        return TAUEC_OK;
    return option == ECIES_PROFILE ? TAUEC_ERR_PROFILE_UNKNOWN : TAUEC_ERR_OPTION_VALUE;
}
