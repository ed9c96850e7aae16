#include "cert/zigbee/layout.h"

#include <openssl/obj_mac.h>

typedef struct {
    uint8_t at, len;
} place;

typedef struct {
    int nid;
    size_t len;
    place fields[TAUEC_ZIGBEE_KEY_USAGE + 1];
} layout;

/* Zigbee Smart Energy, annex C. */
static const layout suite_1 = {
    .nid = NID_sect163k1,
    .len = 48,
    .fields = {[TAUEC_ZIGBEE_POINT] = {0, 22},
               [TAUEC_ZIGBEE_SUBJECT] = {22, 8},
               [TAUEC_ZIGBEE_ISSUER] = {30, 8},
               [TAUEC_ZIGBEE_ATTRIBUTES] = {38, 10}},
};

static const layout suite_2 = {
    .nid = NID_sect283k1,
    .len = 74,
    .fields = {[TAUEC_ZIGBEE_SERIAL] = {1, 8},
               [TAUEC_ZIGBEE_ISSUER] = {11, 8},
               [TAUEC_ZIGBEE_VALID_FROM] = {19, 5},
               [TAUEC_ZIGBEE_VALID_FOR] = {24, 4},
               [TAUEC_ZIGBEE_SUBJECT] = {28, 8},
               [TAUEC_ZIGBEE_KEY_USAGE] = {36, 1},
               [TAUEC_ZIGBEE_POINT] = {37, 37}},
};

/* Suite 2 names its type (implicit, with no extensions), its curve and its hash. */
static const struct {
    uint8_t at, value;
} suite_2_names[] = {{0, 0x00}, {9, 0x0d}, {10, 0x08}};

/* An unknown suite has no curve, no length and no fields. */
static const layout *layout_of(tauec_zigbee_suite suite)
{
    static const layout unknown;

    if (suite == TAUEC_ZIGBEE_SUITE_1)
        return &suite_1;
    return suite == TAUEC_ZIGBEE_SUITE_2 ? &suite_2 : &unknown;
}

static place place_of(tauec_zigbee_suite suite, tauec_zigbee_field field)
{
    const layout *known = layout_of(suite);

    return (size_t)field < TAUEC_COUNT(known->fields) ? known->fields[field] : (place){0};
}

const tauec_curve *tauec_zigbee_curve(tauec_zigbee_suite suite)
{
    return tauec_curve_from_nid(layout_of(suite)->nid);
}

size_t tauec_zigbee_cert_bytes(tauec_zigbee_suite suite)
{
    return layout_of(suite)->len;
}

size_t tauec_zigbee_field_bytes(tauec_zigbee_suite suite, tauec_zigbee_field field)
{
    return place_of(suite, field).len;
}

tauec_status tauec_zigbee_check(tauec_zigbee_suite suite, const uint8_t *cert, size_t len)
{
    if (layout_of(suite)->len == 0 || !tauec_readable(cert, len))
        return TAUEC_ERR_ARGUMENT;
    if (len != suite_1.len && len != suite_2.len)
        return TAUEC_ERR_CERT_LENGTH;
    if (len != layout_of(suite)->len)
        return TAUEC_ERR_CERT_SUITE;
    for (size_t i = 0; suite == TAUEC_ZIGBEE_SUITE_2 && i < TAUEC_COUNT(suite_2_names); i++)
        if (cert[suite_2_names[i].at] != suite_2_names[i].value)
            return TAUEC_ERR_CERT_SUITE;
    return TAUEC_OK;
}

tauec_span tauec_zigbee_span(tauec_zigbee_suite suite, const uint8_t *cert,
                             tauec_zigbee_field field)
{
    const place where = place_of(suite, field);

    return (tauec_span){cert + where.at, where.len};
}

tauec_status tauec_zigbee_cert_get(tauec_zigbee_suite suite, uint8_t *out, size_t *out_len,
                                   const uint8_t *cert, size_t cert_len, tauec_zigbee_field field)
{
    TAUEC_TRY(tauec_zigbee_check(suite, cert, cert_len));

    const tauec_span value = tauec_zigbee_span(suite, cert, field);

    return value.len != 0 ? tauec_deliver(out, out_len, value.data, value.len) : TAUEC_ERR_ARGUMENT;
}

tauec_status tauec_zigbee_cert_set(tauec_zigbee_suite suite, uint8_t *cert, size_t cert_len,
                                   tauec_zigbee_field field, const uint8_t *value, size_t value_len)
{
    const place where = place_of(suite, field);

    TAUEC_TRY(tauec_zigbee_check(suite, cert, cert_len));
    if (value == NULL || where.len == 0 || value_len != where.len)
        return TAUEC_ERR_ARGUMENT;
    memmove(cert + where.at, value, value_len);
    return TAUEC_OK;
}

tauec_status tauec_zigbee_cert_blank(tauec_zigbee_suite suite, uint8_t *out, size_t *out_len)
{
    const size_t len = layout_of(suite)->len;

    if (len == 0)
        return TAUEC_ERR_ARGUMENT;
    TAUEC_TRY(tauec_reserve(out, out_len, len));
    memset(out, 0, len);
    if (suite == TAUEC_ZIGBEE_SUITE_2) {
        const place valid_for = suite_2.fields[TAUEC_ZIGBEE_VALID_FOR];

        for (size_t i = 0; i < TAUEC_COUNT(suite_2_names); i++)
            out[suite_2_names[i].at] = suite_2_names[i].value;
        memset(out + valid_for.at, 0xff, valid_for.len);
        out[suite_2.fields[TAUEC_ZIGBEE_KEY_USAGE].at] =
            TAUEC_ZIGBEE_USAGE_KEY_AGREEMENT | TAUEC_ZIGBEE_USAGE_SIGNATURE;
    }
    return TAUEC_OK;
}
