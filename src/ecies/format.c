#include "ecies/format.h"

#include <openssl/err.h>
#include <openssl/kdf.h>
#include <strings.h>

#include "api/hpke.h"
#include "ecies/profiles.h"

#define XOR_KDF_KEY_BYTES 32

/* Reads options, each from the user, else the profile, else the default. An option is read only
 * where it matters, so one that was given and never read is one that the format does not use. */
typedef struct {
    tauec_ecies *ecies;
    const tauec_ecies_profile *profile;
    bool read[ECIES_OPTION_COUNT];
} reader;

/* Records the first error. Reading continues after it, so a fetched algorithm may be NULL. */
static void require(reader *r, bool condition, tauec_ecies_option option, tauec_status status)
{
    if (!condition && r->ecies->status == TAUEC_OK) {
        r->ecies->status = status;
        r->ecies->at_fault = option;
    }
}

static bool is_given(const reader *r, tauec_ecies_option option)
{
    return r->ecies->given[option].len > 0;
}

static const char *read_text(reader *r, tauec_ecies_option option)
{
    r->read[option] = true;
    if (is_given(r, option))
        return (const char *)r->ecies->given[option].data;
    if (r->profile->values[option] != NULL)
        return r->profile->values[option];
    return tauec_ecies_profiles[0].values[option];
}

/* A length, or the index of a word. */
static size_t read_number(reader *r, tauec_ecies_option option)
{
    size_t number;
    tauec_status status = tauec_ecies_parse(&number, option, read_text(r, option));

    require(r, status == TAUEC_OK, option, status);
    return number;
}

static size_t read_given_number(reader *r, tauec_ecies_option option, size_t otherwise)
{
    return is_given(r, option) ? read_number(r, option) : otherwise;
}

static tauec_point_form read_form(reader *r, tauec_ecies_option option)
{
    static const tauec_point_form forms[] = {TAUEC_POINT_UNCOMPRESSED, TAUEC_POINT_COMPRESSED,
                                             TAUEC_POINT_HYBRID};

    return forms[read_number(r, option)];
}

/* A length that the algorithm fixes. The user may still state it. */
static size_t read_fixed_length(reader *r, tauec_ecies_option option, size_t length)
{
    require(r, read_given_number(r, option, length) == length, option, TAUEC_ERR_OPTION_VALUE);
    return length;
}

static tauec_span read_bytes(reader *r, tauec_ecies_option option)
{
    r->read[option] = true;
    return (tauec_span){r->ecies->given[option].data, r->ecies->given[option].len};
}

/* The hash for one purpose, by its own option or else by `hash`. The user's come first. */
static const tauec_hash *read_hash(reader *r, tauec_ecies_option purpose)
{
    bool by_profile = r->profile->values[purpose] != NULL && !is_given(r, ECIES_HASH);
    tauec_ecies_option option = is_given(r, purpose) || by_profile ? purpose : ECIES_HASH;
    const tauec_hash *hash = NULL;
    tauec_status status = tauec_fetch_hash(&r->ecies->ctx->platform, &hash, read_text(r, option));

    require(r, status == TAUEC_OK, option, status);
    return hash;
}

/* Fetches a cipher in plain CBC, CTR or GCM mode, or in HPKE one of its own. Else NULL. */
static EVP_CIPHER *fetch_cipher(reader *r, tauec_ecies_option option, const char *name)
{
    const tauec_ctx *ctx = r->ecies->ctx;
    EVP_CIPHER *evp = EVP_CIPHER_fetch(ctx->platform.libctx, name, ctx->platform.properties);

    require(r, evp != NULL, option, TAUEC_ERR_CIPHER_UNAVAILABLE);
    if (evp == NULL)
        return NULL;

    int mode = EVP_CIPHER_get_mode(evp);
    bool plain = !(EVP_CIPHER_get_flags(evp) & (EVP_CIPH_FLAG_AEAD_CIPHER | EVP_CIPH_FLAG_CTS));
    bool known = mode == EVP_CIPH_GCM_MODE ||
                 (plain && (mode == EVP_CIPH_CBC_MODE || mode == EVP_CIPH_CTR_MODE));

    if (r->profile->hpke ? tauec_hpke_aead_id(evp) != 0 : known)
        return evp;
    require(r, false, option, TAUEC_ERR_OPTION_VALUE);
    EVP_CIPHER_free(evp);
    return NULL;
}

static bool takes_key_length(const EVP_CIPHER *evp, size_t len)
{
    static const uint8_t key[ECIES_MAX_CIPHER_KEY_BYTES];
    EVP_CIPHER_CTX *trial = EVP_CIPHER_CTX_new();
    bool taken = trial != NULL && EVP_EncryptInit_ex2(trial, evp, NULL, NULL, NULL) &&
                 EVP_CIPHER_CTX_set_key_length(trial, (int)len) > 0 &&
                 EVP_EncryptInit_ex2(trial, NULL, key, NULL, NULL);

    EVP_CIPHER_CTX_free(trial);
    return taken;
}

static tauec_ecies_cipher read_block_cipher(reader *r, const char *name)
{
    EVP_CIPHER *evp = fetch_cipher(r, ECIES_CIPHER, name);

    if (evp == NULL)
        return (tauec_ecies_cipher){0};

    size_t usual = (size_t)EVP_CIPHER_get_key_length(evp);
    size_t len = read_given_number(r, ECIES_CIPHER_KEY_LENGTH, usual);

    require(r, len <= ECIES_MAX_CIPHER_KEY_BYTES && (len == usual || takes_key_length(evp, len)),
            ECIES_CIPHER_KEY_LENGTH, TAUEC_ERR_OPTION_VALUE);
    return (tauec_ecies_cipher){evp, len};
}

static void read_kdf(reader *r, tauec_ecies_format *f)
{
    size_t secret = read_number(r, ECIES_KDF_SECRET);

    f->kdf = (tauec_ecies_kdf_kind)read_number(r, ECIES_KDF);
    f->kdf_hash = read_hash(r, ECIES_KDF_HASH);
    f->ephemeral = (tauec_ecies_ephemeral)read_number(r, ECIES_KDF_EPHEMERAL);
    f->whole_secret = secret == ECIES_SECRET_POINT || secret == ECIES_SECRET_POINT_HASH;
    if (secret == ECIES_SECRET_X_HASH || secret == ECIES_SECRET_POINT_HASH)
        f->secret_hash = read_hash(r, ECIES_SECRET_HASH);
    if (is_given(r, ECIES_KDF_POINT_FORMAT) && (f->whole_secret || tauec_ecies_kdf_has_point(f)))
        f->kdf_form = read_form(r, ECIES_KDF_POINT_FORMAT);

    /* A profile's peer may have no place for kdf-info, but a KDF of the user's own has. */
    if (!r->profile->no_kdf_info || is_given(r, ECIES_KDF) || is_given(r, ECIES_KDF_EPHEMERAL))
        f->kdf_info = read_bytes(r, ECIES_KDF_INFO);
    if (f->kdf_info.data == NULL)
        f->kdf_info = r->profile->kdf_info;
    if (f->kdf == ECIES_HKDF) {
        f->kdf_salt = read_bytes(r, ECIES_KDF_SALT);
        f->hkdf = EVP_KDF_fetch(r->ecies->ctx->platform.libctx, "HKDF",
                                r->ecies->ctx->platform.properties);
        require(r, f->hkdf != NULL, ECIES_KDF, TAUEC_ERR_LIBCRYPTO);
    }
}

/* GCM takes an IV of any length, and the other modes a block. */
static void read_iv(reader *r, tauec_ecies_format *f)
{
    bool gcm = f->mode == ECIES_GCM;

    f->iv_source = (tauec_ecies_iv_source)read_number(r, ECIES_IV_SOURCE);
    f->iv_first = r->profile->iv_first;
    f->iv_len = gcm ? read_number(r, ECIES_IV_LENGTH)
                    : read_fixed_length(r, ECIES_IV_LENGTH,
                                        (size_t)EVP_CIPHER_get_iv_length(f->cipher.evp));
    if (f->iv_source != ECIES_IV_GIVEN)
        return;

    tauec_span iv = read_bytes(r, ECIES_IV);

    if (gcm && !is_given(r, ECIES_IV_LENGTH) && iv.len <= ECIES_MAX_IV_BYTES)
        f->iv_len = iv.len;
    require(r, iv.len > 0, ECIES_IV, TAUEC_ERR_OPTION_MISSING);
    require(r, iv.len == f->iv_len, ECIES_IV, TAUEC_ERR_OPTION_VALUE);
    f->iv = iv.data;
}

static void read_cipher(reader *r, tauec_ecies_format *f)
{
    const char *name = read_text(r, ECIES_CIPHER);

    f->block_len = 1;
    if (strcasecmp(name, "xor") == 0) {
        f->mode = ECIES_XOR;
        return;
    }
    if (strcasecmp(name, "xor-kdf") == 0) {
        f->mode = ECIES_XOR_KDF;
        f->cipher.key_len = read_given_number(r, ECIES_CIPHER_KEY_LENGTH, XOR_KDF_KEY_BYTES);
        return;
    }
    f->cipher = read_block_cipher(r, name);
    if (f->cipher.evp == NULL)
        return;
    if (r->profile->large_cipher != NULL && !is_given(r, ECIES_CIPHER))
        f->large_cipher = read_block_cipher(r, r->profile->large_cipher);

    int mode = EVP_CIPHER_get_mode(f->cipher.evp);

    if (mode == EVP_CIPH_CBC_MODE) {
        f->mode = ECIES_CBC;
        f->block_len = (size_t)EVP_CIPHER_get_block_size(f->cipher.evp);
        f->padded = read_number(r, ECIES_PADDING);
    } else {
        f->mode = mode == EVP_CIPH_CTR_MODE ? ECIES_CTR : ECIES_GCM;
    }
    read_iv(r, f);
}

/* These two return the length of a whole tag. */

static size_t read_hmac(reader *r, tauec_ecies_format *f)
{
    EVP_MAC *hmac;

    if (tauec_fetch_hmac(&r->ecies->ctx->platform, &hmac) == TAUEC_OK && EVP_MAC_up_ref(hmac))
        f->mac = hmac;
    f->mac_hash = read_hash(r, ECIES_MAC_HASH);
    f->mac_key_len = read_number(r, ECIES_MAC_KEY_LENGTH);
    f->mac_key_hashed = read_number(r, ECIES_MAC_KEY_HASHED);
    return f->mac_hash != NULL ? f->mac_hash->size : 0;
}

static size_t read_cmac(reader *r, tauec_ecies_format *f)
{
    f->mac =
        EVP_MAC_fetch(r->ecies->ctx->platform.libctx, "CMAC", r->ecies->ctx->platform.properties);
    f->mac_cipher = read_text(r, ECIES_MAC_CIPHER);

    EVP_CIPHER *evp = fetch_cipher(r, ECIES_MAC_CIPHER, f->mac_cipher);

    if (evp == NULL)
        return 0;

    size_t block_len = (size_t)EVP_CIPHER_get_block_size(evp);

    require(r, EVP_CIPHER_get_mode(evp) == EVP_CIPH_CBC_MODE, ECIES_MAC_CIPHER,
            TAUEC_ERR_OPTION_VALUE);
    f->mac_key_len =
        read_fixed_length(r, ECIES_MAC_KEY_LENGTH, (size_t)EVP_CIPHER_get_key_length(evp));
    EVP_CIPHER_free(evp);
    return block_len;
}

static void read_tag(reader *r, tauec_ecies_format *f)
{
    size_t kind = read_number(r, ECIES_MAC), whole = ECIES_GCM_TAG_BYTES;

    if (kind == ECIES_NO_MAC) {
        require(r, f->mode == ECIES_GCM, is_given(r, ECIES_MAC) ? ECIES_MAC : ECIES_CIPHER,
                TAUEC_ERR_OPTION_VALUE);
    } else {
        whole = kind == ECIES_HMAC ? read_hmac(r, f) : read_cmac(r, f);
        require(r, f->mac != NULL, ECIES_MAC, TAUEC_ERR_LIBCRYPTO);
        f->mac_covers_point = r->profile->mac_covers_point;
        f->mac_key_first = read_number(r, ECIES_KEY_ORDER);
        f->suffix = (tauec_ecies_suffix)read_number(r, ECIES_MAC_INFO_SUFFIX);
    }
    if (!r->profile->no_mac_info)
        f->mac_info = read_bytes(r, ECIES_MAC_INFO);
    f->tag_first = read_number(r, ECIES_TAG_POSITION);
    f->tag_len = read_number(r, ECIES_TAG_LENGTH);
    if (f->tag_len == ECIES_UNSPECIFIED)
        f->tag_len = whole;
    require(r, f->tag_len <= whole, ECIES_TAG_LENGTH, TAUEC_ERR_OPTION_VALUE);
}

/* Shoup, "A Proposal for an ISO Standard for Public Key Encryption". First, unless U enters the
 * KDF, an attacker can replace it by -U, which gives the same x-coordinate, or with cofactor ECDH
 * by U plus a point of small order. Second, if the MAC key follows the keystream, a known plaintext
 * reveals the MAC key of a shorter message. */
static void refuse_malleable(reader *r, const tauec_ecies_format *f)
{
    bool unbound =
        !tauec_ecies_kdf_has_point(f) && !f->mac_covers_point && (!f->whole_secret || f->cofactor);
    bool sliding_key =
        f->mode == ECIES_XOR && !f->mac_key_first && f->message_len == ECIES_UNSPECIFIED;

    if (read_number(r, ECIES_ALLOW_MALLEABLE))
        return;
    require(r, !unbound || r->profile->unbound, ECIES_KDF_EPHEMERAL, TAUEC_ERR_MALLEABLE);
    require(r, !sliding_key, ECIES_KEY_ORDER, TAUEC_ERR_MALLEABLE);
}

/* All the keys must come out of one digest. */
static void check_plain_hash(reader *r, const tauec_ecies_format *f)
{
    size_t derived_iv_len = f->iv_source == ECIES_IV_DERIVED ? f->iv_len : 0;
    size_t len = f->cipher.key_len + derived_iv_len + f->mac_key_len;

    require(r, f->cipher.evp != NULL, ECIES_CIPHER, TAUEC_ERR_OPTION_VALUE);
    require(r, f->secret_hash != NULL && len <= f->secret_hash->size, ECIES_KDF,
            TAUEC_ERR_OPTION_MISSING);
}

static void read_ecies(reader *r, tauec_ecies_format *f)
{
    f->cofactor = read_number(r, ECIES_AGREEMENT);
    f->form = read_form(r, ECIES_POINT_FORMAT);
    if (r->profile->plain_hash && !is_given(r, ECIES_KDF)) {
        f->kdf = ECIES_PLAIN_HASH;
        f->secret_hash = read_hash(r, ECIES_KDF_HASH);
    } else {
        read_kdf(r, f);
    }
    read_cipher(r, f);
    read_tag(r, f);
    if (f->kdf == ECIES_PLAIN_HASH)
        check_plain_hash(r, f);
    require(r, f->padded || f->message_len % f->block_len == 0, ECIES_MESSAGE_LENGTH,
            TAUEC_ERR_OPTION_VALUE);
    refuse_malleable(r, f);
}

/* The RFC fixes everything but the suite and the two labels. */
static void read_hpke(reader *r, tauec_ecies_format *f)
{
    f->form = TAUEC_POINT_UNCOMPRESSED;
    f->kdf = ECIES_HPKE;
    if (is_given(r, ECIES_HASH))
        f->kdf_hash = read_hash(r, ECIES_HASH);
    require(r, f->kdf_hash == NULL || tauec_hpke_kdf_id(f->kdf_hash->md) != 0, ECIES_HASH,
            TAUEC_ERR_OPTION_VALUE);
    f->kdf_info = read_bytes(r, ECIES_KDF_INFO);
    f->mode = ECIES_GCM;
    f->cipher = read_block_cipher(r, read_text(r, ECIES_CIPHER));
    f->block_len = 1;
    f->iv_source = ECIES_IV_DERIVED;
    f->iv_len = TAUEC_HPKE_NONCE_BYTES;
    f->mac_info = read_bytes(r, ECIES_MAC_INFO);
    f->tag_len = ECIES_GCM_TAG_BYTES;
}

static void read_format(reader *r, tauec_ecies_format *f)
{
    r->profile = &tauec_ecies_profiles[read_number(r, ECIES_PROFILE)];
    f->prefix = read_bytes(r, ECIES_PREFIX);
    require(r, f->prefix.len <= ECIES_MAX_PREFIX_BYTES, ECIES_PREFIX, TAUEC_ERR_OPTION_VALUE);
    f->message_len = read_number(r, ECIES_MESSAGE_LENGTH);
    if (r->profile->hpke)
        read_hpke(r, f);
    else
        read_ecies(r, f);
    for (tauec_ecies_option option = 0; option < ECIES_OPTION_COUNT; option++)
        require(r, r->read[option] || !is_given(r, option), option, TAUEC_ERR_OPTION_UNUSED);
}

void tauec_ecies_resolve(tauec_ecies *ecies)
{
    reader r = {.ecies = ecies, .profile = &tauec_ecies_profiles[0]};

    tauec_ecies_format_release(&ecies->format);
    ecies->status = TAUEC_OK;
    ecies->at_fault = ECIES_OPTION_COUNT;

    /* An option that is set later may fix an error, so nothing is left on OpenSSL's queue. */
    ERR_set_mark();
    read_format(&r, &ecies->format);
    ERR_pop_to_mark();
}

void tauec_ecies_format_release(tauec_ecies_format *format)
{
    EVP_KDF_free(format->hkdf);
    EVP_CIPHER_free(format->cipher.evp);
    EVP_CIPHER_free(format->large_cipher.evp);
    EVP_MAC_free(format->mac);
    *format = (tauec_ecies_format){0};
}
