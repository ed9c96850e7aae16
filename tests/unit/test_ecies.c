/* ECIES's calling conventions, streams and failures. tests/ecies checks the formats' bytes. */
#include <openssl/err.h>
#include <tauec/ecies.h>

#include "files.h"

/* Between them they take every path through a stream. */
static const char *const profiles[] = {"ieee1363a", "javacard", "bc-xor",  "eciespy",
                                       "ethereum",  "apple",    "ieee1609"};

#define SIXTEEN "sixteen bytes..."

static tauec_ecies *ecies_for(const char *profile)
{
    tauec_ecies *ecies;

    CHECK_OK(tauec_ecies_new(test_ctx, &ecies));
    CHECK_OK(tauec_ecies_set(ecies, "profile", profile));
    return ecies;
}

static bool is_the_message(const bytes *b)
{
    return b->len == 16 && memcmp(b->data, SIXTEEN, 16) == 0;
}

TEST(every_curve_round_trips_except_the_oakley_ones)
{
    tauec_ecies *ecies = ecies_for("ieee1363a");

    FOR_EACH_CURVE (curve) {
        tauec_seckey *key = key_at_random(curve);
        const tauec_status expected = curve->composite ? TAUEC_ERR_CURVE_ECDH_ONLY : TAUEC_OK;
        bytes sent, again;

        CHECK_STATUS(tauec_ecies_encrypt(ecies, OUT(sent), tauec_seckey_public(key), TEXT(SIXTEEN)),
                     expected);
        CHECK_STATUS(tauec_ecies_decrypt(ecies, OUT(again), key, IN(sent)), expected);
        CHECK(curve->composite || is_the_message(&again));
        tauec_seckey_free(key);
    }
    tauec_ecies_free(ecies);
}

TEST(buffers_are_sized_and_left_alone_on_failure)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    const tauec_pubkey *pub = tauec_seckey_public(key);

    for (size_t i = 0; i < TAUEC_COUNT(profiles); i++) {
        static const uint8_t zeros[sizeof(bytes)];
        tauec_ecies *ecies = ecies_for(profiles[i]);
        bytes sent = {0}, again = {0};

        CHECK_STATUS(tauec_ecies_encrypt(ecies, NULL, &sent.len, pub, TEXT(SIXTEEN)),
                     TAUEC_ERR_BUFFER_TOO_SMALL);
        const size_t exact = sent.len--;
        CHECK_STATUS(tauec_ecies_encrypt(ecies, sent.data, &sent.len, pub, TEXT(SIXTEEN)),
                     TAUEC_ERR_BUFFER_TOO_SMALL);
        CHECK(sent.len == exact && sent.data[0] == 0);
        CHECK_OK(tauec_ecies_encrypt(ecies, sent.data, &sent.len, pub, TEXT(SIXTEEN)));
        CHECK(sent.len == exact && sent.data[exact] == 0);

        CHECK_STATUS(tauec_ecies_decrypt(ecies, NULL, &again.len, key, IN(sent)),
                     TAUEC_ERR_BUFFER_TOO_SMALL);
        CHECK(again.len >= 16);
        sent.data[exact - 1] ^= 1;
        CHECK_STATUS(tauec_ecies_decrypt(ecies, OUT(again), key, IN(sent)), TAUEC_ERR_DECRYPT);
        CHECK(ERR_peek_error() == 0);
        sent.data[exact - 1] ^= 1;
        again.len = 15;
        CHECK_STATUS(tauec_ecies_decrypt(ecies, again.data, &again.len, key, IN(sent)),
                     TAUEC_ERR_BUFFER_TOO_SMALL);
        CHECK(again.len == 16 && memcmp(again.data, zeros, sizeof again.data) == 0);
        CHECK_OK(tauec_ecies_decrypt(ecies, again.data, &again.len, key, IN(sent)));
        CHECK(is_the_message(&again) && again.data[16] == 0);
        tauec_ecies_free(ecies);
    }
    tauec_seckey_free(key);
}

TEST(a_copy_is_independent_and_a_refused_value_changes_nothing)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    tauec_ecies *ecies = ecies_for("bc-aes-cbc"), *copy;
    bytes sent, again;

    CHECK_OK(tauec_ecies_set_bytes(ecies, "iv", TEXT(SIXTEEN)));
    CHECK_OK(tauec_ecies_set(ecies, "mac", "cmac"));
    CHECK_STATUS(tauec_ecies_set(ecies, "mac", "gmac"), TAUEC_ERR_OPTION_VALUE);
    CHECK_OK(tauec_ecies_dup(&copy, ecies));
    CHECK_OK(tauec_ecies_encrypt(ecies, OUT(sent), tauec_seckey_public(key), TEXT(SIXTEEN)));
    CHECK(sent.len == 43 + 32 + 16);
    CHECK_OK(tauec_ecies_set(ecies, "cipher", "MISTY1-CBC"));
    CHECK_STATUS(tauec_ecies_check(ecies, NULL), TAUEC_ERR_CIPHER_UNAVAILABLE);
    CHECK(ERR_peek_error() == 0);
    tauec_ecies_free(ecies);
    CHECK_OK(tauec_ecies_decrypt(copy, OUT(again), key, IN(sent)));
    CHECK(is_the_message(&again));
    tauec_ecies_free(copy);
    tauec_seckey_free(key);
}

/* Streams */

/* Passes the input through a new stream, `step` bytes at a time. */
static tauec_status run(const tauec_ecies *ecies, files *f, const tauec_seckey *key,
                        bool encrypting, const bytes *in, size_t step)
{
    tauec_ecies_stream *stream;
    tauec_status status = TAUEC_OK;

    TAUEC_TRY(encrypting ? tauec_ecies_encryptor_new(ecies, &stream, tauec_seckey_public(key),
                                                     files_output, files_spool, files_recall, f)
                         : tauec_ecies_decryptor_new(ecies, &stream, key, files_output, files_spool,
                                                     files_recall, f));
    CHECK_OK(tauec_ecies_stream_update(stream, NULL, 0));
    for (size_t at = 0; status == TAUEC_OK && at < in->len; at += step)
        status = tauec_ecies_stream_update(stream, in->data + at,
                                           step < in->len - at ? step : in->len - at);
    CHECK(encrypting || f->output.len == 0);
    if (status == TAUEC_OK)
        status = tauec_ecies_stream_final(stream);
    CHECK_STATUS(tauec_ecies_stream_update(stream, IN(*in)), TAUEC_ERR_STATE);
    CHECK_STATUS(tauec_ecies_stream_final(stream), TAUEC_ERR_STATE);
    tauec_ecies_stream_free(stream);
    return status;
}

static bool holds_plaintext(const bytes *b)
{
    for (size_t at = 0; at + 8 <= b->len; at++)
        if (memcmp(b->data + at, SIXTEEN, 8) == 0)
            return true;
    return false;
}

TEST(streams_agree_with_whole_messages_in_pieces_of_any_size)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    const bytes message = {SIXTEEN, 16};

    for (size_t i = 0; i < TAUEC_COUNT(profiles); i++) {
        tauec_ecies *ecies = ecies_for(profiles[i]);

        for (size_t step = 1; step < 200; step *= 5) {
            files sender = {0}, receiver = {0}, refuser = {0};
            bytes again;

            CHECK_OK(run(ecies, &sender, key, true, &message, step));
            CHECK_OK(tauec_ecies_decrypt(ecies, OUT(again), key, IN(sender.output)));
            CHECK_OK(run(ecies, &receiver, key, false, &sender.output, step));
            CHECK(is_the_message(&again) && is_the_message(&receiver.output));
            CHECK(!holds_plaintext(&sender.spool) && !holds_plaintext(&receiver.spool));

            sender.output.data[sender.output.len - 1] ^= 1;
            CHECK_STATUS(run(ecies, &refuser, key, false, &sender.output, step), TAUEC_ERR_DECRYPT);
            CHECK(refuser.output.len == 0);
        }
        tauec_ecies_free(ecies);
    }
    tauec_seckey_free(key);
}

/* Fails each of the stream's calls in turn, and returns the output of the run that had no more. */
static bytes fail_each_call(const tauec_ecies *ecies, const tauec_seckey *key, bool encrypting,
                            const bytes *in)
{
    for (int turn = 1;; turn++) {
        files f = {.calls_left = turn};
        tauec_status status = run(ecies, &f, key, encrypting, in, in->len);

        CHECK_STATUS(status, f.calls_left > 0 ? TAUEC_OK : TAUEC_ERR_IO);
        CHECK(f.calls_left >= 0);
        if (status == TAUEC_OK)
            return f.output;
    }
}

TEST(a_failed_read_or_write_ends_the_stream)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));

    for (size_t i = 0; i < TAUEC_COUNT(profiles); i++) {
        tauec_ecies *ecies = ecies_for(profiles[i]);
        const bytes sent = fail_each_call(ecies, key, true, &(bytes){SIXTEEN, 16});
        const bytes again = fail_each_call(ecies, key, false, &sent);

        CHECK(is_the_message(&again));
        tauec_ecies_free(ecies);
    }
    tauec_seckey_free(key);
}

TEST(null_arguments_are_refused)
{
    tauec_seckey *key = key_at_random(tauec_curve_find("K-163"));
    const tauec_pubkey *pub = tauec_seckey_public(key);
    tauec_ecies *ecies = ecies_for("sec1"), *none;
    tauec_ecies_stream *stream;
    bytes b;
    const tauec_status statuses[] = {
        tauec_ecies_new(NULL, &none),
        tauec_ecies_dup(&none, NULL),
        tauec_ecies_set(ecies, "hash", NULL),
        tauec_ecies_set(ecies, NULL, "SHA1"),
        tauec_ecies_set_bytes(ecies, "iv", NULL, 1),
        tauec_ecies_check(NULL, NULL),
        tauec_ecies_encrypt(NULL, OUT(b), pub, MESSAGE),
        tauec_ecies_encrypt(ecies, OUT(b), NULL, MESSAGE),
        tauec_ecies_encrypt(ecies, OUT(b), pub, NULL, 1),
        tauec_ecies_encrypt(ecies, b.data, NULL, pub, MESSAGE),
        tauec_ecies_decrypt(ecies, OUT(b), NULL, MESSAGE),
        tauec_ecies_decrypt(ecies, OUT(b), key, NULL, 1),
        tauec_ecies_decrypt(ecies, b.data, NULL, key, MESSAGE),
        tauec_ecies_encryptor_new(ecies, &stream, pub, files_output, NULL, files_recall, NULL),
        tauec_ecies_decryptor_new(ecies, &stream, NULL, files_output, files_spool, files_recall,
                                  NULL),
        tauec_ecies_stream_update(NULL, MESSAGE),
        tauec_ecies_stream_final(NULL),
    };

    for (size_t i = 0; i < TAUEC_COUNT(statuses); i++)
        CHECK_STATUS(statuses[i], TAUEC_ERR_ARGUMENT);
    CHECK(none == NULL && stream == NULL);
    tauec_ecies_free(ecies);
    tauec_seckey_free(key);
}
