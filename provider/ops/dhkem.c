#include "ops/dhkem.h"

#include <string.h>
#include <tauec/ecdh.h>

bool prov_dhkem_derive_key(prov_key *key, const uint8_t *ikm, size_t ikm_len)
{
    const size_t len = tauec_curve_scalar_bytes(key->curve);
    uint8_t candidate[TAUEC_MAX_SCALAR_BYTES], counter = 0;
    tauec_status status;

    if (ikm_len < len)
        return prov_refuse(key->prov, PROV, INVALID_INPUT_LENGTH, "the seed is too short");

    /* Rejection sampling: that a candidate was out of range leaks nothing about the one
     * accepted. */
    do {
        status =
            tauec_hpke_key_candidate(key->prov->lib, candidate, len, tauec_hpke_kem_of(key->curve),
                                     (tauec_span){ikm, ikm_len}, counter);
        if (status != TAUEC_OK)
            break;
        candidate[0] &= 0xff >> (8 * len - tauec_curve_order_bits(key->curve));
        status = tauec_seckey_from_bytes(key->prov->lib, &key->seckey, key->curve, candidate, len);
    } while (status == TAUEC_ERR_KEY_RANGE && ++counter != 0);
    OPENSSL_cleanse(candidate, sizeof candidate);
    return prov_check(key->prov, status) && prov_check(key->prov, prov_key_complete(key));
}

bool prov_dhkem_secret(uint8_t *secret, const prov_key *ephemeral, const prov_key *recipient,
                       const prov_key *sender, bool sending)
{
    const prov_key *const keys[] = {ephemeral, recipient, sender};
    const size_t count = sender ? 3 : 2, point_len = recipient->point_len;
    uint8_t dh[2 * TAUEC_MAX_FIELD_BYTES], context[3 * TAUEC_MAX_POINT_BYTES];
    size_t dh_len = 0;
    bool ok = true;

    /* One ECDH between the recipient's key and each of the others. */
    for (size_t i = 0; ok && i < count; i++) {
        const prov_key *mine = sending ? keys[i] : recipient;
        const prov_key *theirs = sending ? recipient : keys[i];
        size_t len = TAUEC_MAX_FIELD_BYTES;

        memcpy(context + i * point_len, keys[i]->point, point_len);
        if (i == 1)
            continue;
        ok = prov_check(mine->prov, tauec_ecdh(mine->prov->lib, dh + dh_len, &len, mine->seckey,
                                               theirs->pubkey, 0));
        dh_len += len;
    }
    ok = ok && prov_check(recipient->prov,
                          tauec_hpke_shared_secret(
                              recipient->prov->lib, secret, tauec_hpke_kem_of(recipient->curve),
                              (tauec_span){dh, dh_len}, (tauec_span){context, count * point_len}));
    OPENSSL_cleanse(dh, sizeof dh);
    return ok;
}
