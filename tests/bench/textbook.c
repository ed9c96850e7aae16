/* ElGamal and Menezes-Vanstone work, and here is why nobody should use them. */
#include "textbook/textbook.h"
#include "suites.h"

#include <string.h>
#include <tauec/curve.h>

#define ROOM 4096

static const textbook_scheme *const schemes[] = {&textbook_elgamal, &textbook_menezes_vanstone};

/* A recipient, the last ciphertext sent to them, and what they last read. */
static struct {
    const textbook_scheme *scheme;
    tauec_group group;
    textbook_key key;
    uint8_t sealed[ROOM], opened[ROOM];
    size_t sealed_len, opened_len;
} bob;

static const tauec_curve *meet(const textbook_scheme *scheme, const char *curve)
{
    bob.scheme = scheme;
    tauec_group_init(&bob.group, tauec_curve_find(curve), tauec_backends_detect());
    CU_ASSERT_FATAL(textbook_suits(bob.group.curve));
    CU_ASSERT_FATAL(textbook_keygen(&(textbook_domain){&bob.group, NULL}, &bob.key));
    return bob.group.curve;
}

static void send(const void *message, size_t len)
{
    bob.sealed_len = textbook_ciphertext_size(bob.scheme, bob.group.curve, len);
    CU_ASSERT_FATAL(bob.sealed_len <= ROOM);
    CU_ASSERT_FATAL(textbook_encrypt(bob.scheme, &(textbook_domain){&bob.group, NULL}, bob.sealed,
                                     &bob.key.public, message, len));
}

static bool opens(void)
{
    return textbook_decrypt(bob.scheme, &bob.group, bob.opened, &bob.opened_len, &bob.key.secret,
                            bob.sealed, bob.sealed_len);
}

static bool reads(const void *message, size_t len)
{
    return opens() && bob.opened_len == len && memcmp(bob.opened, message, len) == 0;
}

static void round_trips_on(const textbook_scheme *scheme, const char *curve)
{
    size_t block = scheme->block_size(meet(scheme, curve));
    const size_t lens[] = {0, 1, block - 1, block, block + 1, 100, 3 * block};
    static const uint8_t fills[] = {0x00, 0x80, 0xff}; /* like the padding, and the greatest */
    uint8_t message[ROOM];

    for (size_t i = 0; i < sizeof lens / sizeof lens[0]; i++) {
        for (size_t j = 0; j < sizeof fills; j++) {
            memset(message, fills[j], lens[i]);
            send(message, lens[i]);
            CU_ASSERT(reads(message, lens[i]));
        }
    }
}

static void messages_of_any_length_come_back(void)
{
    static const char *const curves[] = {"secp160r1",  "prime192v1", "secp224r1",
                                         "prime256v1", "secp384r1",  "secp521r1"};

    for (size_t s = 0; s < 2; s++)
        for (size_t i = 0; i < sizeof curves / sizeof curves[0]; i++)
            round_trips_on(schemes[s], curves[i]);
}

static void malformed_ciphertexts_and_other_keys_fail(void)
{
    static const char message[] = "a message that fills more than one block of either scheme";

    for (size_t s = 0; s < 2; s++) {
        const tauec_curve *c = meet(schemes[s], "secp160r1");

        send(message, sizeof message);
        bob.sealed_len--;
        CU_ASSERT_FALSE(opens());
        bob.sealed_len = 0;
        CU_ASSERT_FALSE(opens());

        /* The ephemeral point, and then the masked block, outside the field. */
        for (size_t part = 0; part < 2; part++) {
            send(message, sizeof message);
            memset(bob.sealed + part * (1 + c->field_bytes), 0xff, 1 + c->field_bytes);
            CU_ASSERT_FALSE(opens());
        }

        send(message, sizeof message);
        meet(schemes[s], "secp160r1");
        CU_ASSERT_FALSE(reads(message, sizeof message));
    }
}

/* On secp160r1 a block of ElGamal has 18 bytes, and half a block of Menezes-Vanstone has 19. */

/* The point that carries a block, which anyone can compute. */
static tauec_affine embedding(const char *block)
{
    uint8_t encoded[1 + TAUEC_INT_BYTES];
    tauec_affine point, nothing = {.infinity = ~(tauec_mask)0};

    CU_ASSERT_FATAL(textbook_elgamal.mask(&bob.group, encoded, (const uint8_t *)block, &nothing));
    CU_ASSERT_FATAL(textbook_read_point(&bob.group, &point, encoded));
    return point;
}

/* (M + kQ) - M + M' encrypts M'. No key is needed. */
static void elgamal_is_malleable(void)
{
    const tauec_curve *c = meet(&textbook_elgamal, "secp160r1");
    uint8_t *masked = bob.sealed + 1 + c->field_bytes;
    tauec_affine sum, forged, known = embedding("pay Carol $0000010"),
                              wanted = embedding("pay Eve   $9999999");
    const tauec_int one = {{1}};
    const tauec_term terms[] = {{&one, &sum, NULL}, {&one, &known, NULL}, {&one, &wanted, NULL}};

    send("pay Carol $0000010 today", 24);
    CU_ASSERT_FATAL(textbook_read_point(&bob.group, &sum, masked));
    tauec_mod_neg(&c->field, &known.y, &known.y);
    tauec_sum_vartime(&bob.group, &forged, terms, 3, TAUEC_SUM_PLAIN);
    textbook_write_point(&bob.group, masked, &forged);
    CU_ASSERT(reads("pay Eve   $9999999 today", 24));
}

static uint8_t *masked_half(size_t half)
{
    return bob.sealed + 1 + (1 + half) * bob.group.curve->field_bytes;
}

/* The first block's masked half, over `divisor`. */
static tauec_int quotient(size_t half, const tauec_int *divisor)
{
    const tauec_curve *c = bob.group.curve;
    tauec_int masked, inverse;

    tauec_int_from_bytes(&masked, masked_half(half), c->field_bytes);
    tauec_mod_inv(&c->field, &inverse, divisor);
    tauec_mod_mul(&c->field, &masked, &masked, &inverse);
    return masked;
}

static tauec_int element(const char *half)
{
    tauec_int value;

    tauec_int_from_bytes(&value, (const uint8_t *)half, textbook_element_room(bob.group.curve));
    return value;
}

/* (m x) / m * m' encrypts m'. */
static void menezes_vanstone_is_malleable(void)
{
    const tauec_curve *c = meet(&textbook_menezes_vanstone, "secp160r1");
    tauec_int known = element("pay Carol $00000010"), wanted = element("pay Eve   $99999999");

    send("pay Carol $00000010 today", 25);

    tauec_int forged = quotient(0, &known);
    tauec_mod_mul(&c->field, &forged, &forged, &wanted);
    tauec_int_to_bytes(masked_half(0), c->field_bytes, &forged);
    CU_ASSERT(reads("pay Eve   $99999999 today", 25));
}

/* The known half gives the shared point's x, and the curve's equation its y, up to the sign. */
static void a_known_half_reveals_the_other(void)
{
    meet(&textbook_menezes_vanstone, "secp160r1");
    send("Bob's passphrase is hunter2 horse clip", 38);

    tauec_int known = element("Bob's passphrase is"), secret = element(" hunter2 horse clip");
    tauec_int x = quotient(0, &known);
    unsigned hits = 0;

    for (unsigned y_bit = 0; y_bit < 2; y_bit++) {
        tauec_affine shared;

        CU_ASSERT_FATAL(tauec_decompress_vartime(&bob.group, &shared, &x, y_bit, NULL));

        tauec_int guess = quotient(1, &shared.y);
        hits += tauec_int_equal(&guess, &secret) != 0;
    }
    CU_ASSERT_EQUAL(hits, 1);
}

CU_TestInfo textbook_tests[] = {
    {"messages of any length come back", messages_of_any_length_come_back},
    {"malformed ciphertexts and other keys fail", malformed_ciphertexts_and_other_keys_fail},
    {"ElGamal is malleable", elgamal_is_malleable},
    {"Menezes-Vanstone is malleable", menezes_vanstone_is_malleable},
    {"a known half reveals the other", a_known_half_reveals_the_other},
    CU_TEST_INFO_NULL,
};
