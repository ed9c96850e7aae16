/* usage: valgrind --error-exitcode=1 tauec_secrets CURVE...
 *
 * Gives the secret hooks a scalar that Valgrind takes for undefined, so that it reports any branch
 * or address that depends on it. It links with a copy of hooks.c built with TAUEC_VALGRIND. */
#include <openssl/objects.h>
#include <valgrind/memcheck.h>

#include "crypto/bn.h"
#include "hooks.h"
#include "switch.h"

#define USES 30 /* enough to multiply both without the comb and with it */

static void check_curve(const char *name)
{
    EC_GROUP *group = EC_GROUP_new_by_curve_name(OBJ_sn2nid(name));
    EC_POINT *r = EC_POINT_new(group);
    BIGNUM *k = BN_new(), *inverse = BN_new();

    REQUIRE(r && k && inverse && BN_rand_range(k, EC_GROUP_get0_order(group)));
    VALGRIND_MAKE_MEM_UNDEFINED(bn_get_words(k), bn_get_top(k) * sizeof(BN_ULONG));
    for (int i = 0; i < USES; i++)
        REQUIRE(ossl_ec_tauec_mul(group, r, k, NULL));
    REQUIRE(ossl_ec_tauec_mul(group, r, k, r));
    REQUIRE(ossl_ec_tauec_invert(group, inverse, k));
    BN_free(k);
    BN_free(inverse);
    EC_POINT_free(r);
    EC_GROUP_free(group);
}

int main(int argc, char **argv)
{
    REQUIRE(RUNNING_ON_VALGRIND);
    for (int i = 1; i < argc; i++)
        check_curve(argv[i]);
    return EXIT_SUCCESS;
}
