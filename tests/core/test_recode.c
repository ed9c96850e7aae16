/* The shapes of the recodings. Their values are checked by the products that use them. */
#include "check.h"
#include "curve/recode.h"

#include <stdlib.h>

static void check_non_adjacent(const tauec_curve *c, const tauec_digit *digits, size_t count,
                               unsigned width)
{
    bool good = count > 0 && digits[count - 1].position < c->order.bits + 16;

    for (size_t i = 0; i < count; i++) {
        good = good && digits[i].value % 2 != 0 && abs(digits[i].value) < 1 << (width - 1);
        good = good && (i == 0 || digits[i].position >= digits[i - 1].position + width);
    }
    CHECK(good);
}

/* The share of positions that the joint recoding of uniform scalars uses. */
static double joint_density(const tauec_curve *c, size_t rows)
{
    static tauec_digit digits[TAUEC_MAX_LENGTH];
    tauec_int k[3] = {{{0}}};
    double used = 0, positions = 0;

    for (int trial = 0; trial < 300; trial++) {
        for (size_t i = 0; i < rows; i++) {
            for (size_t j = 0; j < TAUEC_WORDS; j++)
                k[i].w[j] = random_word();
            tauec_mod_reduce(&c->order, &k[i], &k[i]);
        }

        size_t count =
            tauec_recode_joint_vartime(c, digits, (const tauec_int *[]){k, k + 1, k + 2}, rows);

        /* The ends of the string are not typical of it. */
        for (size_t i = 0; i < count; i++)
            used += digits[i].position >= 16 && digits[i].position < c->order.bits - 16;
        positions += c->order.bits - 32;
    }
    return used / positions;
}

void test_recodings(const tauec_curve *c)
{
    static const unsigned widths[] = {2, 4, 5, 9, 10};
    static tauec_digit digits[TAUEC_MAX_LENGTH];
    tauec_int k;

    for (size_t i = 0; i < 200; i++) {
        unsigned width = widths[i % 5];

        random_scalar(c, &k);
        check_non_adjacent(c, digits, tauec_recode_naf_vartime(digits, &k, width), width);
        if (c->koblitz != NULL)
            check_non_adjacent(c, digits, tauec_recode_tau_naf_vartime(c, digits, &k, width),
                               width);
    }
    if (c->koblitz != NULL) {
        double two = joint_density(c, 2), three = joint_density(c, 3);

        CHECK(two > 0.5 - 0.005 && two < 0.5 + 0.005);
        CHECK(three > 0.5897 - 0.005 && three < 0.5897 + 0.005);
    }
}
