/* ICNR's requests, responses and certificates in DER and PEM. */
#include <openssl/err.h>
#include <stdio.h>

#include "fixtures.h"

/* The parts of a certificate on sect163k1 whose authority is G. */
#define VERSION "020101"
#define CURVE "06052b81040001"
#define POINT "0416 0302fe13c0537bbc11acaa07d793de4e6d5e5c94eee8"
#define NAME "040141"
#define COMPACT "0415 000000000000000000000000000000000000000001"
#define CERT "303c" VERSION CURVE POINT NAME COMPACT

static tauec_status read_cert(const uint8_t *in, size_t len)
{
    tauec_icnr_cert *cert;
    tauec_status status = tauec_icnr_cert_decode(test_ctx, &cert, in, len);

    CHECK((cert != NULL) == (status == TAUEC_OK) && ERR_peek_error() == 0);
    tauec_icnr_cert_free(cert);
    return status;
}

static tauec_status read_hex_cert(const char *hex)
{
    const bytes der = bytes_from_hex(hex);

    return read_cert(IN(der));
}

static tauec_status read_hex_response(const char *hex)
{
    const bytes der = bytes_from_hex(hex);
    tauec_icnr_response *response;
    tauec_status status = tauec_icnr_response_decode(test_ctx, &response, IN(der));

    tauec_icnr_response_free(response);
    return status;
}

TEST(issuing_works_through_files)
{
    FOR_EACH_SIGNING_CURVE (curve) {
        holder h = holder_new(test_ctx, curve);

        for (tauec_encoding encoding = TAUEC_ENCODING_DER; encoding <= TAUEC_ENCODING_PEM;
             encoding++) {
            tauec_icnr_request *request;
            tauec_icnr_response *sent, *received;
            tauec_icnr_cert *cert;
            tauec_seckey *key;
            bytes file;
            size_t id_len, compact_len;

            CHECK_OK(tauec_icnr_request_encode(OUT(file), h.request, encoding));
            CHECK_OK(tauec_icnr_request_decode(test_ctx, &request, IN(file)));
            CHECK(
                tauec_pubkey_equal(tauec_icnr_request_key(request), tauec_seckey_public(h.secret)));
            CHECK_STATUS(read_cert(IN(file)), TAUEC_ERR_CERT_ENCODING);

            CHECK_OK(tauec_icnr_ttp(test_ctx, &sent, h.authority_key, request, TEXT("\xff\0id")));
            CHECK_OK(tauec_icnr_response_encode(OUT(file), sent, encoding));
            CHECK_OK(tauec_icnr_response_decode(test_ctx, &received, IN(file)));
            CHECK_OK(tauec_icnr_finalkey(h.authority, &key, h.secret, received));

            CHECK_OK(
                tauec_icnr_cert_encode(OUT(file), tauec_icnr_response_cert(received), encoding));
            CHECK_OK(tauec_icnr_cert_decode(test_ctx, &cert, IN(file)));

            const uint8_t *id = tauec_icnr_cert_id(cert, &id_len),
                          *compact = tauec_icnr_cert_compact(cert, &compact_len);

            CHECK(id_len == 4 && memcmp(id, "\xff\0id", 4) == 0);
            CHECK(tauec_pubkey_curve(tauec_icnr_cert_issuer(cert)) == curve);
            CHECK_OK(tauec_icnr_cert_check_issuer(cert, tauec_authority_key(h.authority)));
            CHECK_OK(tauec_icnr_check_key(h.authority, tauec_seckey_public(key), compact,
                                          compact_len, id, id_len));
            tauec_icnr_request_free(request);
            tauec_icnr_response_free(sent);
            tauec_icnr_response_free(received);
            tauec_icnr_cert_free(cert);
            tauec_seckey_free(key);
        }
        holder_free(&h);
    }
}

TEST(bad_certificates_are_refused_with_their_cause)
{
    const bytes good = bytes_from_hex(CERT);

    CHECK_OK(read_cert(IN(good)));
    for (size_t len = 0; len < good.len; len++)
        CHECK_STATUS(read_cert(good.data, len), TAUEC_ERR_CERT_ENCODING);
    CHECK_STATUS(read_hex_cert(CERT "00"), TAUEC_ERR_CERT_ENCODING);
    CHECK_STATUS(read_hex_cert("30813c" VERSION CURVE POINT NAME COMPACT), TAUEC_ERR_CERT_ENCODING);
    CHECK_STATUS(read_hex_cert("3080" VERSION CURVE POINT NAME COMPACT "0000"),
                 TAUEC_ERR_CERT_ENCODING);
    CHECK_STATUS(read_hex_cert("303c 020102" CURVE POINT NAME COMPACT), TAUEC_ERR_VERSION);
    CHECK_STATUS(read_hex_cert("303c" VERSION "06052b8104007f" POINT NAME COMPACT),
                 TAUEC_ERR_CURVE_UNKNOWN);
    CHECK_STATUS(read_hex_cert("3027" VERSION CURVE "040100" NAME COMPACT),
                 TAUEC_ERR_POINT_INFINITY);
    CHECK_STATUS(read_hex_cert("303c" VERSION CURVE
                               "0416 02000000000000000000000000000000000000000000" NAME COMPACT),
                 TAUEC_ERR_POINT_NOT_IN_SUBGROUP);
    CHECK_STATUS(read_hex_cert("3051" VERSION CURVE
                               "042b 0402fe13c0537bbc11acaa07d793de4e6d5e5c94eee8"
                               "0289070fb05d38ff58321f2e800536d538ccdaa3d9" NAME COMPACT),
                 TAUEC_ERR_POINT_ENCODING);
    CHECK_STATUS(read_hex_cert("303b" VERSION CURVE POINT "0400" COMPACT),
                 TAUEC_ERR_IDENTITY_LENGTH);
    CHECK_STATUS(read_hex_cert("3028" VERSION CURVE POINT NAME "040101"), TAUEC_ERR_CERT_LENGTH);
}

TEST(a_response_has_a_full_length_scalar_below_the_order)
{
    CHECK_OK(read_hex_response("3055" CERT "0415 04000000000000000000020108a2e0cc0d99f8a5ee"));
    CHECK_STATUS(read_hex_response("3055" CERT "0415 04000000000000000000020108a2e0cc0d99f8a5ef"),
                 TAUEC_ERR_RESPONSE_ENCODING);
    CHECK_STATUS(read_hex_response("3041" CERT "040101"), TAUEC_ERR_RESPONSE_ENCODING);
    CHECK_STATUS(read_hex_response(CERT), TAUEC_ERR_RESPONSE_ENCODING);
}

TEST(pem_as_people_keep_it)
{
    static const char *const surroundings[][2] = {
        {"", ""},
        {"0 is how DER starts too\n", "more text"},
        {"\xef\xbb\xbf", ""},
        {"-----BEGIN OTHER-----\nAAAA\n-----END OTHER-----\n", ""},
    };
    holder h = holder_new(test_ctx, tauec_curve_find("K-163"));
    bytes pem, text;

    CHECK_OK(
        tauec_icnr_cert_encode(OUT(pem), tauec_icnr_response_cert(h.response), TAUEC_ENCODING_PEM));
    CHECK(memcmp(pem.data, TEXT("-----BEGIN TAUEC ICNR CERTIFICATE-----\n")) == 0);
    for (size_t i = 0; i < TAUEC_COUNT(surroundings); i++) {
        text.len = (size_t)snprintf((char *)text.data, sizeof text.data, "%s%.*s%s",
                                    surroundings[i][0], (int)pem.len, pem.data, surroundings[i][1]);
        CHECK_OK(read_cert(IN(text)));
    }
    CHECK_OK(read_cert(pem.data, pem.len - 1));
    CHECK_STATUS(read_cert(pem.data, pem.len - 10), TAUEC_ERR_CERT_ENCODING);

    text.len = 0;
    for (size_t i = 0; i < pem.len; i++) {
        if (pem.data[i] == '\n')
            text.data[text.len++] = '\r';
        text.data[text.len++] = pem.data[i];
    }
    CHECK_OK(read_cert(IN(text)));
    holder_free(&h);
}
