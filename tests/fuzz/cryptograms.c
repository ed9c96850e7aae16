/* Input: a curve, a profile, the size of a stream's pieces, a count of options, the options, and
 * data. An option is its number, a length, and a value.
 *
 * Taken as a cryptogram, the data must get the same answer whole and in pieces. Taken as a message,
 * it must come back from encryption in either way, and not after a bit has changed. */
#include <stdio.h>

#include "support.h"

static tauec_seckey *keys[CURVE_COUNT];

static const char *const algorithms[] = {
    "SHA1",        "SHA256",      "SHA3-512",          "SHAKE128",    "xor",
    "xor-kdf",     "AES-128-CBC", "AES-256-CTR",       "AES-192-GCM", "DES-EDE3-CBC",
    "AES-128-ECB", "NULL",        "ChaCha20-Poly1305",
};

typedef struct {
    buffer output, spool;
} files;

static tauec_status output(void *user, const uint8_t *data, size_t len)
{
    append(&((files *)user)->output, data, len);
    return TAUEC_OK;
}

static tauec_status spool(void *user, const uint8_t *data, size_t len)
{
    append(&((files *)user)->spool, data, len);
    return TAUEC_OK;
}

static tauec_status recall(void *user, uint8_t *data, size_t len, uint64_t offset)
{
    const buffer *kept = &((files *)user)->spool;

    REQUIRE(offset <= kept->len && len <= kept->len - offset);
    memcpy(data, kept->data + offset, len);
    return TAUEC_OK;
}

static tauec_status in_pieces(const tauec_ecies *ecies, buffer *out, const tauec_seckey *key,
                              bool encrypt, tauec_span in, size_t piece)
{
    files f = {0};
    tauec_ecies_stream *stream;
    tauec_status status =
        encrypt ? tauec_ecies_encryptor_new(ecies, &stream, tauec_seckey_public(key), output, spool,
                                            recall, &f)
                : tauec_ecies_decryptor_new(ecies, &stream, key, output, spool, recall, &f);

    while (status == TAUEC_OK && in.len > 0) {
        const tauec_span next = take(&in, piece);

        status = tauec_ecies_stream_update(stream, IN(next));
    }
    if (status == TAUEC_OK)
        status = tauec_ecies_stream_final(stream);
    tauec_ecies_stream_free(stream);
    *out = f.output;
    return status;
}

static tauec_status decrypt(const tauec_ecies *ecies, buffer *out, const tauec_seckey *key,
                            tauec_span in, size_t piece)
{
    const tauec_status status = tauec_ecies_decrypt(ecies, OUT(*out), key, IN(in));
    buffer streamed;

    REQUIRE(in_pieces(ecies, &streamed, key, false, in, piece) == status);
    REQUIRE(status == TAUEC_OK ? SAME(streamed, *out) : streamed.len == 0);
    return status;
}

static size_t count_choices(const char *option)
{
    size_t count = 0;

    while (tauec_ecies_option_choice(option, count) != NULL)
        count++;
    return count;
}

/* A value of one byte picks a word, an algorithm or a number. Any other is given as it is. */
static tauec_status set_option(tauec_ecies *ecies, const char *name, tauec_span value)
{
    const size_t choices = count_choices(name);
    char text[256] = "";

    if (tauec_ecies_option_takes_bytes(name))
        return tauec_ecies_set_bytes(ecies, name, IN(value));
    if (value.len != 1)
        memcpy(text, IN(value));
    else if (choices > 0)
        return tauec_ecies_set(ecies, name, tauec_ecies_option_choice(name, *value.data % choices));
    else if (strstr(name, "length") == NULL)
        return tauec_ecies_set(ecies, name, algorithms[*value.data % TAUEC_COUNT(algorithms)]);
    else
        snprintf(text, sizeof text, "%d", *value.data);
    return tauec_ecies_set(ecies, name, text);
}

static tauec_ecies *with_profile(uint8_t number)
{
    tauec_ecies *ecies;

    REQUIRE_OK(tauec_ecies_new(ctx, &ecies));
    REQUIRE_OK(set_option(ecies, "profile", (tauec_span){&number, 1}));
    return ecies;
}

void set_up(void)
{
    for (size_t i = 0; i < CURVE_COUNT; i++)
        keys[i] = new_key(curve_number(i));
}

void write_seeds(void)
{
    const tauec_span message = {TEXT("sixteen bytes...")};

    for (uint8_t profile = 0; profile < (uint8_t)count_choices("profile"); profile++) {
        const bool needs_p256 = strcmp(tauec_ecies_option_choice("profile", profile), "hpke") == 0;
        const uint8_t i = needs_p256 ? CURVE_COUNT - 1 : profile % CURVE_COUNT;
        tauec_ecies *ecies = with_profile(profile);
        buffer b;

        if (tauec_ecies_encrypt(ecies, OUT(b), tauec_seckey_public(keys[i]), IN(message)) ==
            TAUEC_OK)
            SEED(b, i, profile, 7, 0);
        SEED(message, i, profile, 3, 0);
        tauec_ecies_free(ecies);
    }
    for (uint8_t option = 0; tauec_ecies_option_name(option) != NULL; option++)
        SEED(message, 0, 0, 5, 1, option, 1, 9);
}

static void round_trip(const tauec_ecies *ecies, const tauec_seckey *key, tauec_span message,
                       size_t piece)
{
    buffer sent[2], again;
    const tauec_status status =
        tauec_ecies_encrypt(ecies, OUT(sent[0]), tauec_seckey_public(key), IN(message));

    REQUIRE(in_pieces(ecies, &sent[1], key, true, message, piece) == status);
    if (status != TAUEC_OK)
        return;
    for (size_t i = 0; i < 2; i++) {
        REQUIRE_OK(decrypt(ecies, &again, key, (tauec_span){IN(sent[i])}, piece));
        REQUIRE(SAME(again, message));
    }

    /* Not the lowest bit, which may be U's sign: in some formats -U passes for U. */
    sent[0].data[piece % sent[0].len] ^= 0x10;
    REQUIRE(decrypt(ecies, &again, key, (tauec_span){IN(sent[0])}, piece) == TAUEC_ERR_DECRYPT);
}

void try_input(tauec_span input)
{
    const tauec_seckey *key = keys[take_byte(&input) % CURVE_COUNT];
    tauec_ecies *ecies = with_profile(take_byte(&input));
    const size_t piece = 1 + (size_t)take_byte(&input);
    tauec_status status = TAUEC_OK;
    buffer out;

    for (unsigned left = take_byte(&input) % 8; status == TAUEC_OK && left > 0; left--) {
        const char *name = tauec_ecies_option_name(take_byte(&input) % 32);
        const tauec_span value = take(&input, take_byte(&input));

        if (name != NULL)
            status = set_option(ecies, name, value);
    }
    if (status == TAUEC_OK && tauec_ecies_check(ecies, NULL) == TAUEC_OK) {
        decrypt(ecies, &out, key, input, piece);
        round_trip(ecies, key, input, piece);
    }
    tauec_ecies_free(ecies);
}
