#include "cert/ieee1609/rules.h"

#include <string.h>

#define ANY_CHAIN 0

tauec_status tauec_dot2_check_algorithms(const tauec_curve *curve, size_t hash_bytes,
                                         const tauec_ieee1609_signature *signature)
{
    if (hash_bytes == 0 || signature->curve == NULL)
        return TAUEC_ERR_UNSUPPORTED;
    if (!tauec_curve_equal(signature->curve, curve) || hash_bytes != tauec_dot2_curve_bytes(curve))
        return TAUEC_ERR_ALGORITHM_MISMATCH;
    return TAUEC_OK;
}

tauec_status tauec_dot2_check_message(const tauec_ieee1609_message *message)
{
    const tauec_ieee1609_header *header = &message->header;

    if (message->content != TAUEC_IEEE1609_SIGNED)
        return TAUEC_ERR_MESSAGE_TYPE;
    if (message->payload_unknown || message->has_functional_type ||
        message->signer_type == TAUEC_IEEE1609_SIGNER_UNKNOWN)
        return TAUEC_ERR_UNSUPPORTED;
    if (header->has_generation_time && header->has_expiry_time &&
        header->expiry_time <= header->generation_time)
        return TAUEC_ERR_MESSAGE_EXPIRY;
    return TAUEC_OK;
}

tauec_status tauec_dot2_check_signer(const tauec_ieee1609_cert *signer,
                                     tauec_ieee1609_permission *permission,
                                     const tauec_ieee1609_header *header)
{
    tauec_ieee1609_list permissions = signer->fields.app_permissions;
    size_t found = 0;

    if (signer->fields.id_type == TAUEC_IEEE1609_ID_UNKNOWN)
        return TAUEC_ERR_UNSUPPORTED; /* nobody could tell whether it is revoked */
    for (tauec_ieee1609_permission next; tauec_ieee1609_next_permission(&permissions, &next);) {
        if (next.psid == header->psid) {
            *permission = next;
            found++;
        }
    }
    if (found != 1) /* two would leave the SSP in doubt */
        return TAUEC_ERR_MESSAGE_PSID;
    if (header->has_generation_time && (header->generation_time < signer->valid_from ||
                                        header->generation_time >= signer->valid_until))
        return TAUEC_ERR_MESSAGE_TIME;
    return TAUEC_OK;
}

static bool lists_opaque(tauec_ieee1609_list list, tauec_ieee1609_bytes ssp)
{
    for (tauec_ieee1609_bytes next; tauec_ieee1609_next_opaque(&list, &next);)
        if (next.len == ssp.len && (ssp.len == 0 || memcmp(next.data, ssp.data, ssp.len) == 0))
            return true;
    return false;
}

static bool covers_opaque(tauec_ieee1609_list outer, tauec_ieee1609_list inner)
{
    for (tauec_ieee1609_bytes ssp; tauec_ieee1609_next_opaque(&inner, &ssp);)
        if (!lists_opaque(outer, ssp))
            return false;
    return true;
}

/* Each bit that the outer range fixes, the inner one fixes to the same value. A longer bitmap would
 * have bits that the issuer never saw. */
static bool covers_bitmap(const tauec_ieee1609_range *outer, const tauec_ieee1609_range *inner)
{
    const size_t len = outer->mask.len;

    if (outer->value.len != len || inner->value.len != len || inner->mask.len != len)
        return false;
    for (size_t i = 0; i < len; i++) {
        const unsigned differing = outer->value.data[i] ^ inner->value.data[i];

        if (outer->mask.data[i] & (differing | (inner->mask.data[i] ^ 0xffU)))
            return false;
    }
    return true;
}

static bool covers(const tauec_ieee1609_range *outer, const tauec_ieee1609_range *inner)
{
    if (outer->type == TAUEC_IEEE1609_SSP_ABSENT)
        return true;
    if (outer->type != inner->type)
        return false;
    if (outer->type == TAUEC_IEEE1609_SSP_OPAQUE)
        return covers_opaque(outer->opaque, inner->opaque);
    return outer->type == TAUEC_IEEE1609_SSP_BITMAP && covers_bitmap(outer, inner);
}

/* How far a group goes towards a grant. The furthest of an authority's groups gives the reason. */
typedef enum {
    NO_PSID,
    NO_SSP,
    NO_APP,
    NO_LENGTH,
    GRANTED
} progress;

static const tauec_status reasons[] = {TAUEC_ERR_CERT_PSID, TAUEC_ERR_CERT_SSP,
                                       TAUEC_ERR_CERT_USAGE, TAUEC_ERR_CHAIN_LENGTH, TAUEC_OK};

static progress further(progress a, progress b)
{
    return a > b ? a : b;
}

static progress allows_chain(const tauec_ieee1609_group *group, unsigned length)
{
    const int64_t min = group->min_chain_length, range = group->chain_length_range;

    if (length == ANY_CHAIN)
        return GRANTED;
    if (!(group->ee_type & TAUEC_IEEE1609_EE_APP))
        return NO_APP;
    if (min < 1 || length < min || (range != -1 && length - min > range))
        return NO_LENGTH;
    return GRANTED;
}

static tauec_status check_grant(const tauec_ieee1609_cert *authority,
                                const tauec_ieee1609_range *wanted, unsigned length)
{
    tauec_ieee1609_list groups = authority->fields.issue_permissions;
    progress listed = NO_PSID, unlisted = NO_PSID;

    for (tauec_ieee1609_group group; tauec_ieee1609_next_group(&groups, &group);) {
        const progress chain = allows_chain(&group, length);

        if (group.type == TAUEC_IEEE1609_GROUP_UNKNOWN)
            return TAUEC_ERR_UNSUPPORTED;
        if (group.type == TAUEC_IEEE1609_GROUP_ALL)
            unlisted = further(unlisted, chain);
        for (tauec_ieee1609_range range; tauec_ieee1609_next_range(&group.ranges, &range);)
            if (range.psid == wanted->psid)
                listed = further(listed, covers(&range, wanted) ? chain : NO_SSP);
    }
    return reasons[listed != NO_PSID ? listed : unlisted];
}

static bool grants_all(tauec_ieee1609_list groups)
{
    for (tauec_ieee1609_group group; tauec_ieee1609_next_group(&groups, &group);)
        if (group.type == TAUEC_IEEE1609_GROUP_ALL)
            return true;
    return false;
}

tauec_status tauec_dot2_check_link(const tauec_ieee1609_cert *issuer,
                                   const tauec_ieee1609_cert *cert)
{
    tauec_ieee1609_list groups = cert->fields.issue_permissions;

    if (issuer->fields.issue_permissions.count == 0)
        return TAUEC_ERR_CERT_NOT_AUTHORITY;
    if (cert->valid_from < issuer->valid_from || cert->valid_until > issuer->valid_until)
        return TAUEC_ERR_CERT_PERIOD;
    for (tauec_ieee1609_group group; tauec_ieee1609_next_group(&groups, &group);) {
        if (group.min_chain_length < 1)
            return TAUEC_ERR_CHAIN_LENGTH;
        if (group.type == TAUEC_IEEE1609_GROUP_ALL && !grants_all(issuer->fields.issue_permissions))
            return TAUEC_ERR_CERT_PSID;
        for (tauec_ieee1609_range range; tauec_ieee1609_next_range(&group.ranges, &range);)
            TAUEC_TRY(check_grant(issuer, &range, ANY_CHAIN));
    }
    return TAUEC_OK;
}

/* A permission is the range of one SSP. One with no SSP counts as an empty opaque one. */
tauec_status tauec_dot2_check_grants(const tauec_ieee1609_cert *authority,
                                     const tauec_ieee1609_cert *signer, unsigned length)
{
    tauec_ieee1609_list permissions = signer->fields.app_permissions;
    uint8_t ones[TAUEC_DOT2_MAX_BITMAP_BYTES];

    memset(ones, 0xff, sizeof ones);
    for (tauec_ieee1609_permission next; tauec_ieee1609_next_permission(&permissions, &next);) {
        const tauec_ieee1609_range wanted = {
            .psid = next.psid,
            .type = next.type == TAUEC_IEEE1609_SSP_ABSENT ? TAUEC_IEEE1609_SSP_OPAQUE : next.type,
            .opaque = {.items = &next.ssp, .count = 1},
            .value = next.ssp,
            .mask = {ones, next.ssp.len}};

        TAUEC_TRY(check_grant(authority, &wanted, length));
    }
    return TAUEC_OK;
}
