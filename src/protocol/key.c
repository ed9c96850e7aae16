#include "protocol/key.h"

#include "protocol/declassify.h"
#include "protocol/scalar.h"

void tauec_key_compress(const tauec_group *group, tauec_compressed_key *compressed,
                        const tauec_pubkey *key)
{
    compressed->key = *key;
    compressed->encoded_len =
        tauec_sec1_encode(group, compressed->encoded, &key->point, TAUEC_POINT_COMPRESSED);
}

tauec_status tauec_key_public_point(const tauec_env *env, tauec_affine *q, const tauec_int *d)
{
    /* The status tells whether the number is a key at all. */
    if (!tauec_reveal(tauec_scalar_in_range(env->group->curve, d)))
        return TAUEC_ERR_KEY_RANGE;
    tauec_mul_generator(env, q, d);
    TAUEC_DECLASSIFY(q, sizeof *q); /* the public key */
    return TAUEC_OK;
}
