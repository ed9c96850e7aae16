/* The names and object identifiers of curves. */
#include <openssl/err.h>
#include <openssl/objects.h>
#include <tauec/curve.h>

#include "api/call.h"
#include "curve/curve.h"

#define MAX_NAME 32 /* with the terminating zero; longer input matches no curve */
#define MAX_EDITS 3 /* between a mistyped name and its suggestion */

static const struct {
    const char *alias, *name;
} aliases[] = {
    /* FIPS 186 */
    {"P-192", "prime192v1"},
    {"P-224", "secp224r1"},
    {"P-256", "prime256v1"},
    {"P-384", "secp384r1"},
    {"P-521", "secp521r1"},
    {"K-163", "sect163k1"},
    {"K-233", "sect233k1"},
    {"K-283", "sect283k1"},
    {"K-409", "sect409k1"},
    {"K-571", "sect571k1"},
    {"B-163", "sect163r2"},
    {"B-233", "sect233r1"},
    {"B-283", "sect283r1"},
    {"B-409", "sect409r1"},
    {"B-571", "sect571r1"},
    /* SEC 2 */
    {"secp192r1", "prime192v1"},
    {"secp256r1", "prime256v1"},
    /* WAP WTLS */
    {"wtls1", "wap-wsg-idm-ecid-wtls1"},
    {"wtls3", "wap-wsg-idm-ecid-wtls3"},
    {"wtls4", "wap-wsg-idm-ecid-wtls4"},
    {"wtls5", "wap-wsg-idm-ecid-wtls5"},
    {"wtls6", "wap-wsg-idm-ecid-wtls6"},
    {"wtls7", "wap-wsg-idm-ecid-wtls7"},
    {"wtls8", "wap-wsg-idm-ecid-wtls8"},
    {"wtls9", "wap-wsg-idm-ecid-wtls9"},
    {"wtls10", "wap-wsg-idm-ecid-wtls10"},
    {"wtls11", "wap-wsg-idm-ecid-wtls11"},
    {"wtls12", "wap-wsg-idm-ecid-wtls12"},
    /* RFC 2409 */
    {"ipsec3", "Oakley-EC2N-3"},
    {"ipsec4", "Oakley-EC2N-4"},
    {"oakley3", "Oakley-EC2N-3"},
    {"oakley4", "Oakley-EC2N-4"},
    /* GB/T 32918 and RFC 8998 */
    {"sm2p256v1", "SM2"},
    {"curveSM2", "SM2"},
};

/* Every name in turn: the curves' own, then the aliases. */
#define NAME_COUNT (TAUEC_CURVE_COUNT + TAUEC_COUNT(aliases))

static const char *name_at(size_t i)
{
    return i < TAUEC_CURVE_COUNT ? tauec_curves[i].name : aliases[i - TAUEC_CURVE_COUNT].alias;
}

static bool same_text(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

static const tauec_curve *find_exact(const char *name)
{
    for (size_t i = 0; name != NULL && i < TAUEC_CURVE_COUNT; i++)
        if (same_text(tauec_curves[i].name, name))
            return &tauec_curves[i];
    return NULL;
}

/* The provider looks up a name for each key that it imports, so the usual spellings are quick. */
static const tauec_curve *find_exact_alias(const char *name)
{
    for (size_t i = 0; i < TAUEC_COUNT(aliases); i++)
        if (same_text(aliases[i].alias, name))
            return find_exact(aliases[i].name);
    return NULL;
}

/* Lowers the case whatever the locale, and drops separators and the "NIST" of "NIST P-256" and
 * "nistp256". False if the name is too long. */
static bool simplify(char out[MAX_NAME], const char *name)
{
    size_t len = 0;

    for (; *name != '\0'; name++) {
        if (strchr(" -_", *name) != NULL)
            continue;
        if (len == MAX_NAME - 1)
            return false;
        out[len++] = (char)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name);
        if (len == 4 && memcmp(out, "nist", 4) == 0)
            len = 0;
    }
    out[len] = '\0';
    return true;
}

static const tauec_curve *find_name(const char *name)
{
    char typed[MAX_NAME], known[MAX_NAME];

    if (!simplify(typed, name))
        return NULL;
    for (size_t i = 0; i < NAME_COUNT; i++)
        if (simplify(known, name_at(i)) && strcmp(typed, known) == 0)
            return i < TAUEC_CURVE_COUNT ? &tauec_curves[i]
                                         : find_exact(aliases[i - TAUEC_CURVE_COUNT].name);
    return NULL;
}

static const tauec_curve *find_oid(const char *text)
{
    char oid[TAUEC_MAX_OID_BYTES];

    for (size_t i = 0; i < TAUEC_CURVE_COUNT; i++)
        if (tauec_curve_oid(&tauec_curves[i], oid) && strcmp(oid, text) == 0)
            return &tauec_curves[i];
    return NULL;
}

const tauec_curve *tauec_curve_find(const char *name)
{
    const tauec_curve *curve = find_exact(name);

    if (curve != NULL || name == NULL || (curve = find_exact_alias(name)) != NULL)
        return curve;
    return strchr(name, '.') != NULL ? find_oid(name) : find_name(name);
}

const tauec_curve *tauec_curve_from_nid(int nid)
{
    ERR_set_mark();
    const char *name = OBJ_nid2sn(nid);
    ERR_pop_to_mark();
    return find_exact(name);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The insertions, deletions, substitutions and swaps of neighbours that turn a into b. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t a_len = strlen(a), b_len = strlen(b), d[MAX_NAME][MAX_NAME] = {{0}};

    for (size_t i = 0; i <= a_len; i++) {
        for (size_t j = 0; j <= b_len; j++) {
            if (i == 0 || j == 0) {
                d[i][j] = i + j;
                continue;
            }
            d[i][j] = least(least(d[i - 1][j], d[i][j - 1]) + 1,
                            d[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                d[i][j] = least(d[i][j], d[i - 2][j - 2] + 1);
        }
    }
    return d[a_len][b_len];
}

const char *tauec_curve_suggest(const char *name)
{
    char typed[MAX_NAME], known[MAX_NAME];
    const char *nearest = NULL;

    if (name == NULL || !simplify(typed, name))
        return NULL;

    /* Suggest a name only if fewer than half of the typed letters are wrong. */
    size_t limit = least(MAX_EDITS + 1, (strlen(typed) + 1) / 2);

    for (size_t i = 0; i < NAME_COUNT; i++) {
        size_t distance = simplify(known, name_at(i)) ? edit_distance(typed, known) : limit;

        if (distance < limit) {
            limit = distance;
            nearest = name_at(i);
        }
    }
    return nearest;
}

const char *tauec_curve_name(const tauec_curve *curve)
{
    return curve->name;
}

const char *tauec_curve_alias(const tauec_curve *curve, size_t index)
{
    for (size_t i = 0; i < TAUEC_COUNT(aliases); i++)
        if (strcmp(aliases[i].name, curve->name) == 0 && index-- == 0)
            return aliases[i].alias;
    return NULL;
}

/* OpenSSL's table of objects has the binary curves even where its arithmetic does not. */
int tauec_curve_nid(const tauec_curve *curve)
{
    return OBJ_sn2nid(curve->name);
}

bool tauec_curve_oid(const tauec_curve *curve, char out[TAUEC_MAX_OID_BYTES])
{
    out[0] = '\0';
    return OBJ_obj2txt(out, TAUEC_MAX_OID_BYTES, OBJ_nid2obj(tauec_curve_nid(curve)), 1) > 0;
}
