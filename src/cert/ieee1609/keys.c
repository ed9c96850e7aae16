/* Algorithms, points and signatures. */
#include <openssl/obj_mac.h>

#include "cert/ieee1609/types.h"

/* Keys, signatures and wrapped keys are each a choice of curves in this order. The small curves
 * stand before the extension marker. */
static const int curves[] = {NID_X9_62_prime256v1, NID_brainpoolP256r1, NID_brainpoolP384r1,
                             NID_secp384r1};

enum {
    SMALL_CURVES = 2,
    CURVES = TAUEC_COUNT(curves)
};

/* EccP256CurvePoint and EccP384CurvePoint. The last three are also SEC 1's first bytes. */
enum {
    X_ONLY,
    FILL,
    COMPRESSED_EVEN,
    COMPRESSED_ODD,
    UNCOMPRESSED,
    POINT_FORMS
};

enum {
    VERIFICATION_KEY,
    RECONSTRUCTION_VALUE,
    INDICATORS
};

enum {
    SHA256,
    SHA384
};

#define AES128_CCM 0

static unsigned index_of(const tauec_curve *curve)
{
    unsigned index = 0;

    while (index < CURVES && (curve == NULL || tauec_curve_nid(curve) != curves[index]))
        index++;
    return index;
}

static size_t size_at(unsigned index)
{
    return index < SMALL_CURVES ? TAUEC_DOT2_SMALL : index < CURVES ? TAUEC_DOT2_LARGE : 0;
}

size_t tauec_dot2_curve_bytes(const tauec_curve *curve)
{
    return size_at(index_of(curve));
}

size_t tauec_dot2_read_hash(tauec_coer_reader *r)
{
    const unsigned hash = tauec_coer_enumerated(r);

    return hash == SHA256 ? TAUEC_DOT2_SMALL : hash == SHA384 ? TAUEC_DOT2_LARGE : 0;
}

void tauec_dot2_write_hash(tauec_coer_writer *w, size_t size)
{
    tauec_coer_put_fixed(w, size == TAUEC_DOT2_SMALL ? SHA256 : SHA384, 1);
}

/* A point that must be whole, which x alone is not. */
static void read_point(tauec_coer_reader *r, tauec_ieee1609_point *point, size_t size)
{
    const unsigned form = tauec_coer_tag(r, POINT_FORMS);

    tauec_coer_require(r, form >= COMPRESSED_EVEN, TAUEC_ERR_COER);
    point->data[0] = (uint8_t)form;
    point->len = 1 + (form == UNCOMPRESSED ? 2 * size : size);
    tauec_coer_copy(r, point->data + 1, point->len - 1);
}

static void write_point(tauec_coer_writer *w, const tauec_ieee1609_point *point, size_t size)
{
    const unsigned form = point->data[0];

    if (form == UNCOMPRESSED) {
        tauec_coer_put_require(w, point->len == 1 + 2 * size);
        tauec_coer_put_tag(w, COMPRESSED_EVEN + (point->data[2 * size] & 1U));
    } else {
        tauec_coer_put_require(w, point->len == 1 + size && (form | 1) == COMPRESSED_ODD);
        tauec_coer_put_tag(w, form);
    }
    tauec_coer_put(w, point->data + 1, size);
}

/* A choice among the first `known` curves, and a point on it. Returns whether it is one of them. */
static bool read_key(tauec_coer_reader *r, tauec_ieee1609_point *key, unsigned known)
{
    const tauec_coer_choice choice = tauec_coer_choose(r, SMALL_CURVES, known);

    if (choice.index < known) {
        key->curve = tauec_curve_from_nid(curves[choice.index]);
        read_point(r, key, size_at(choice.index));
    }
    tauec_coer_end_choice(r, choice);
    return choice.index < known;
}

static void write_key(tauec_coer_writer *w, const tauec_ieee1609_point *key, unsigned known)
{
    const unsigned index = index_of(key->curve);

    tauec_coer_put_require(w, index < known);
    tauec_coer_put_choice(w, index, SMALL_CURVES, 1 + size_at(index));
    write_point(w, key, size_at(index));
}

bool tauec_dot2_read_indicator(tauec_coer_reader *r, tauec_ieee1609_point *point)
{
    const uint8_t *start = r->at;
    const unsigned indicator = tauec_coer_choose(r, INDICATORS, INDICATORS).index;

    if (indicator == VERIFICATION_KEY)
        read_key(r, point, CURVES);
    else if (indicator == RECONSTRUCTION_VALUE)
        read_point(r, point, TAUEC_DOT2_SMALL);
    point->encoded = tauec_coer_since(r, start);
    return indicator == RECONSTRUCTION_VALUE;
}

void tauec_dot2_write_indicator(tauec_coer_writer *w, const tauec_ieee1609_point *point,
                                bool implicit)
{
    tauec_coer_put_tag(w, implicit ? RECONSTRUCTION_VALUE : VERIFICATION_KEY);
    if (implicit)
        write_point(w, point, TAUEC_DOT2_SMALL);
    else
        write_key(w, point, CURVES);
}

void tauec_dot2_read_encryption_key(tauec_coer_reader *r, tauec_ieee1609_point *key)
{
    const uint8_t *start = r->at;
    const unsigned cipher = tauec_coer_enumerated(r);

    read_key(r, key, SMALL_CURVES);
    if (cipher != AES128_CCM)
        *key = (tauec_ieee1609_point){0};
    key->encoded = tauec_coer_since(r, start);
}

void tauec_dot2_write_encryption_key(tauec_coer_writer *w, const tauec_ieee1609_point *key)
{
    tauec_coer_put_fixed(w, AES128_CCM, 1);
    write_key(w, key, SMALL_CURVES);
}

void tauec_dot2_read_wrapped_key(tauec_coer_reader *r, tauec_ieee1609_recipient *recipient)
{
    if (read_key(r, &recipient->ephemeral, SMALL_CURVES))
        tauec_coer_copy(r, recipient->wrapped, sizeof recipient->wrapped);
}

void tauec_dot2_write_wrapped_key(tauec_coer_writer *w, const tauec_ieee1609_recipient *recipient)
{
    write_key(w, &recipient->ephemeral, SMALL_CURVES);
    tauec_coer_put(w, recipient->wrapped, sizeof recipient->wrapped);
}

/* r may come as the whole point R, whose x is below the order but for a chance of 2^-128. */
bool tauec_dot2_read_signature(tauec_coer_reader *r, tauec_ieee1609_signature *signature)
{
    const uint8_t *start = r->at;
    const tauec_coer_choice choice = tauec_coer_choose(r, SMALL_CURVES, CURVES);
    const size_t size = size_at(choice.index);
    unsigned form = X_ONLY;

    if (size != 0) {
        form = tauec_coer_tag(r, POINT_FORMS);
        tauec_coer_require(r, form != FILL, TAUEC_ERR_COER);
        tauec_coer_copy(r, signature->data, size);
        tauec_coer_take(r, form == UNCOMPRESSED ? size : 0);
        tauec_coer_copy(r, signature->data + size, size);
        signature->curve = tauec_curve_from_nid(curves[choice.index]);
        signature->len = 2 * size;
    }
    tauec_coer_end_choice(r, choice);
    signature->encoded = tauec_coer_since(r, start);
    return form == X_ONLY;
}

void tauec_dot2_write_signature(tauec_coer_writer *w, const tauec_ieee1609_signature *signature)
{
    const unsigned index = index_of(signature->curve);

    tauec_coer_put_choice(w, index, SMALL_CURVES, 1 + 2 * size_at(index));
    tauec_coer_put_tag(w, X_ONLY);
    tauec_coer_put(w, signature->data, 2 * size_at(index));
}
