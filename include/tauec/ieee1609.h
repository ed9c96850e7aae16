/* The certificates and messages of IEEE 1609.2 (2016 and 2022) and ETSI TS 103 097, in COER, on
 * P-256, P-384, brainpoolP256r1 and brainpoolP384r1. docs/ieee1609.md is the guide.
 *
 * Reading uses no heap and checks only the form. It fills a structure that points into the input,
 * which must outlive it. Only a receiver says that a message is authentic. */
#ifndef TAUEC_IEEE1609_H
#define TAUEC_IEEE1609_H

#include <tauec/key.h>

TAUEC_BEGIN_DECLS

/* Limits. Input past the first two gives TAUEC_ERR_TOO_LARGE, and past the third _TOO_DEEP. */
#define TAUEC_IEEE1609_MAX_CERT_BYTES 8192
#define TAUEC_IEEE1609_MAX_MESSAGE_BYTES 1048576
#define TAUEC_IEEE1609_MAX_DEPTH 4 /* messages inside messages, with the outermost */
#define TAUEC_IEEE1609_MAX_CHAIN 8 /* certificates, with the signer's and the trusted one */

#define TAUEC_IEEE1609_ID_BYTES 8 /* a HashedId8 */

typedef struct {
    const uint8_t *data;
    size_t len;
} tauec_ieee1609_bytes;

/* A list of the type that its field names. To make one, set `items` and `count`. To go through one,
 * pass a copy to that type's _next function until it returns false. */
typedef struct {
    const void *items; /* an array; NULL in a list that was read */
    size_t count;
    tauec_ieee1609_bytes encoded;
} tauec_ieee1609_list;

/* Times are microseconds of TAI since 2004 began. These convert from and to microseconds of Unix
 * time, with the five leap seconds up to 2016. A time before 2004 becomes 0. */
TAUEC_API uint64_t tauec_ieee1609_time_from_unix(uint64_t microseconds);
TAUEC_API uint64_t tauec_ieee1609_time_to_unix(uint64_t time);

/* Permissions */

typedef enum {
    TAUEC_IEEE1609_SSP_ABSENT = 0, /* in a range, this allows every SSP */
    TAUEC_IEEE1609_SSP_OPAQUE = 1,
    TAUEC_IEEE1609_SSP_BITMAP = 2,
    TAUEC_IEEE1609_SSP_UNKNOWN = 3
} tauec_ieee1609_ssp_type;

/* PsidSsp: an application for which the holder may sign. */
typedef struct {
    uint64_t psid;
    tauec_ieee1609_ssp_type type;
    tauec_ieee1609_bytes ssp;
} tauec_ieee1609_permission;

/* PsidSspRange: the SSPs that the holder may grant for an application. */
typedef struct {
    uint64_t psid;
    tauec_ieee1609_ssp_type type;
    tauec_ieee1609_list opaque;       /* of tauec_ieee1609_bytes */
    tauec_ieee1609_bytes value, mask; /* a bitmap must equal `value` wherever `mask` is set */
} tauec_ieee1609_range;

typedef enum {
    TAUEC_IEEE1609_GROUP_LISTED = 0,
    TAUEC_IEEE1609_GROUP_ALL = 1, /* every PSID that no other group lists */
    TAUEC_IEEE1609_GROUP_UNKNOWN = 2
} tauec_ieee1609_group_type;

#define TAUEC_IEEE1609_EE_APP 0x80
#define TAUEC_IEEE1609_EE_ENROL 0x40

/* PsidGroupPermissions. A chain's length counts the certificates below the holder's. */
typedef struct {
    tauec_ieee1609_group_type type;
    tauec_ieee1609_list ranges; /* of tauec_ieee1609_range */
    int64_t min_chain_length;   /* 1 or more */
    int64_t chain_length_range; /* by how much a chain may be longer; -1 for no limit */
    uint8_t ee_type;            /* read as _EE_APP where it was left out */
} tauec_ieee1609_group;

TAUEC_API bool tauec_ieee1609_next_permission(tauec_ieee1609_list *list,
                                              tauec_ieee1609_permission *permission);
TAUEC_API bool tauec_ieee1609_next_group(tauec_ieee1609_list *list, tauec_ieee1609_group *group);
TAUEC_API bool tauec_ieee1609_next_range(tauec_ieee1609_list *list, tauec_ieee1609_range *range);
TAUEC_API bool tauec_ieee1609_next_opaque(tauec_ieee1609_list *list, tauec_ieee1609_bytes *ssp);

/* Places */

/* In tenths of a microdegree. 900000001 and 1800000001 mean that the sender did not know. */
typedef struct {
    int32_t latitude, longitude;
} tauec_ieee1609_location;

/* A country by its UN M.49 code: the whole of it, or the parts that one of the two lists names. */
typedef struct {
    uint16_t code;
    bool whole, unknown;            /* with `unknown`, nothing else is set */
    tauec_ieee1609_bytes regions;   /* one byte each */
    tauec_ieee1609_list subregions; /* of tauec_ieee1609_subregions */
} tauec_ieee1609_country;

typedef struct {
    uint8_t region;
    tauec_ieee1609_bytes codes; /* two bytes each, big-endian */
} tauec_ieee1609_subregions;

typedef enum {
    TAUEC_IEEE1609_REGION_ABSENT = 0,
    TAUEC_IEEE1609_REGION_CIRCLE = 1,
    TAUEC_IEEE1609_REGION_RECTANGLES = 2,
    TAUEC_IEEE1609_REGION_POLYGON = 3,
    TAUEC_IEEE1609_REGION_COUNTRIES = 4,
    TAUEC_IEEE1609_REGION_UNKNOWN = 5
} tauec_ieee1609_region_type;

typedef struct {
    tauec_ieee1609_region_type type;
    tauec_ieee1609_location centre;
    uint16_t radius;               /* in metres */
    tauec_ieee1609_list corners;   /* of locations; a rectangle is north-west, then south-east */
    tauec_ieee1609_list countries; /* of tauec_ieee1609_country */
} tauec_ieee1609_region;

TAUEC_API bool tauec_ieee1609_next_corner(tauec_ieee1609_list *list,
                                          tauec_ieee1609_location *corner);
TAUEC_API bool tauec_ieee1609_next_country(tauec_ieee1609_list *list,
                                           tauec_ieee1609_country *country);
TAUEC_API bool tauec_ieee1609_next_subregions(tauec_ieee1609_list *list,
                                              tauec_ieee1609_subregions *subregions);

/* Certificates */

/* A point in the form of SEC 1, not yet validated. `len` is 0 if it is absent or of an unknown
 * algorithm. A reconstruction value has no curve of its own. */
typedef struct {
    const tauec_curve *curve;
    uint8_t data[97];
    size_t len;
    tauec_ieee1609_bytes encoded;
} tauec_ieee1609_point;

/* r || s. `curve` is NULL if it is absent or of an unknown algorithm. */
typedef struct {
    const tauec_curve *curve;
    uint8_t data[96];
    size_t len;
    tauec_ieee1609_bytes encoded;
} tauec_ieee1609_signature;

typedef enum {
    TAUEC_IEEE1609_ID_NONE = 0,
    TAUEC_IEEE1609_ID_NAME = 1,
    TAUEC_IEEE1609_ID_BINARY = 2,
    TAUEC_IEEE1609_ID_LINKAGE = 3,
    TAUEC_IEEE1609_ID_UNKNOWN = 4
} tauec_ieee1609_id_type;

typedef enum {
    TAUEC_IEEE1609_MICROSECONDS = 0,
    TAUEC_IEEE1609_MILLISECONDS = 1,
    TAUEC_IEEE1609_SECONDS = 2,
    TAUEC_IEEE1609_MINUTES = 3,
    TAUEC_IEEE1609_HOURS = 4,
    TAUEC_IEEE1609_SIXTY_HOURS = 5,
    TAUEC_IEEE1609_YEARS = 6 /* of 31556952 seconds */
} tauec_ieee1609_unit;

/* What a certificate says, apart from its key. Whatever is optional is absent when zero. */
typedef struct {
    tauec_ieee1609_id_type id_type;
    tauec_ieee1609_bytes id;            /* a name, a binary id, or a linkage value of 9 bytes */
    uint16_t linkage_period;            /* iCert */
    tauec_ieee1609_bytes group_linkage; /* j in 4 bytes, then the value in 9 */
    uint8_t craca_id[3];
    uint16_t crl_series;
    uint32_t start; /* in seconds of TAI since 2004 began */
    tauec_ieee1609_unit unit;
    uint16_t duration;
    tauec_ieee1609_region region;
    bool has_assurance, can_request_rollover;
    uint8_t assurance;
    tauec_ieee1609_list app_permissions;                        /* of tauec_ieee1609_permission */
    tauec_ieee1609_list issue_permissions, request_permissions; /* of tauec_ieee1609_group */
    tauec_ieee1609_point encryption_key;
    tauec_ieee1609_bytes extensions; /* in COER, from their bitmap on; they are passed over */
} tauec_ieee1609_fields;

typedef struct {
    tauec_ieee1609_bytes encoded, tbs;
    bool implicit, self_signed;
    bool canonical;                          /* its points are compressed, and r is x alone */
    size_t issuer_hash_bytes;                /* 32 for SHA-256, 48 for SHA-384, or 0 for another */
    uint8_t issuer[TAUEC_IEEE1609_ID_BYTES]; /* zeros if it is self-signed */
    tauec_ieee1609_fields fields;
    uint64_t valid_from, valid_until; /* the second is the first time at which it is not valid */
    tauec_ieee1609_point key;         /* or the reconstruction value */
    tauec_ieee1609_signature signature;
} tauec_ieee1609_cert;

/* Besides the limits, the refusals are TAUEC_ERR_TRUNCATED, _TRAILING_BYTES, _COER, _VERSION, and
 * _UNSUPPORTED for an unknown type of certificate. A failure leaves *cert zeroed. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_read_cert(tauec_ieee1609_cert *cert,
                                                               const uint8_t *in, size_t in_len);

TAUEC_API bool tauec_ieee1609_next_cert(tauec_ieee1609_list *list, tauec_ieee1609_cert *cert);

/* The HashedId8, by which others name the certificate. It is the same for every form of it. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_cert_id(tauec_ctx *ctx,
                                                             uint8_t id[TAUEC_IEEE1609_ID_BYTES],
                                                             const tauec_ieee1609_cert *cert);

/* Messages */

typedef enum {
    TAUEC_IEEE1609_UNSECURED = 0,
    TAUEC_IEEE1609_SIGNED = 1,
    TAUEC_IEEE1609_ENCRYPTED = 2,
    TAUEC_IEEE1609_CERT_REQUEST = 3,
    TAUEC_IEEE1609_CONTENT_UNKNOWN = 4
} tauec_ieee1609_content;

typedef struct {
    tauec_ieee1609_bytes data; /* data.data is NULL if a message has only the hash below */
    bool nested;               /* `data` is a whole message, and not the application's bytes */
    tauec_ieee1609_bytes external_hash; /* SHA-256 or SHA-384 of data that is sent elsewhere */
} tauec_ieee1609_payload;

typedef struct {
    uint64_t psid;
    bool has_generation_time, has_expiry_time, has_location;
    uint64_t generation_time, expiry_time;
    tauec_ieee1609_location location;
    uint16_t elevation; /* in decimetres above -409.5 m */
} tauec_ieee1609_header;

typedef enum {
    TAUEC_IEEE1609_SIGNER_DIGEST = 0,
    TAUEC_IEEE1609_SIGNER_CERT = 1,
    TAUEC_IEEE1609_SIGNER_SELF = 2,
    TAUEC_IEEE1609_SIGNER_UNKNOWN = 3
} tauec_ieee1609_signer_type;

typedef enum {
    TAUEC_IEEE1609_TO_PRESHARED_KEY = 0,
    TAUEC_IEEE1609_TO_SYMMETRIC_KEY = 1,
    TAUEC_IEEE1609_TO_CERT = 2,
    TAUEC_IEEE1609_TO_SIGNED_DATA = 3,
    TAUEC_IEEE1609_TO_PUBLIC_KEY = 4
} tauec_ieee1609_recipient_type;

/* RecipientInfo. The last three types have a key that ECIES wrapped. */
typedef struct {
    tauec_ieee1609_recipient_type type;
    uint8_t id[TAUEC_IEEE1609_ID_BYTES];
    tauec_ieee1609_point ephemeral;
    uint8_t wrapped[32]; /* the encrypted key, then the tag */
} tauec_ieee1609_recipient;

/* Ieee1609Dot2Data. */
typedef struct {
    tauec_ieee1609_bytes encoded;
    tauec_ieee1609_content content;
    tauec_ieee1609_payload payload; /* nobody has vouched for it yet */

    /* If it is signed */
    size_t hash_bytes; /* 32 for SHA-256, 48 for SHA-384, or 0 for another */
    tauec_ieee1609_bytes tbs;
    bool payload_unknown; /* it is omitted, or has a hash of an unknown kind */
    tauec_ieee1609_header header;
    tauec_ieee1609_bytes wanted_certs;   /* HashedId3s that the sender asks its peers for */
    tauec_ieee1609_bytes requested_cert; /* a certificate that it sends in answer */
    tauec_ieee1609_point response_key;   /* a public key to encrypt answers to */
    bool has_functional_type;            /* it is for ISO 21177 or TLS, not for an application */
    tauec_ieee1609_signer_type signer_type;
    uint8_t signer_id[TAUEC_IEEE1609_ID_BYTES]; /* with _SIGNER_DIGEST */
    tauec_ieee1609_list certs;                  /* with _SIGNER_CERT: the signer's, then issuers' */
    tauec_ieee1609_signature signature;

    /* If it is encrypted */
    tauec_ieee1609_list recipients;
    tauec_ieee1609_bytes nonce, ciphertext; /* empty if the cipher is not AES-128-CCM */
} tauec_ieee1609_message;

/* Refuses as tauec_ieee1609_read_cert does. A failure leaves *message zeroed. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_read_message(tauec_ieee1609_message *message,
                                                                  const uint8_t *in, size_t in_len);

TAUEC_API bool tauec_ieee1609_next_recipient(tauec_ieee1609_list *list,
                                             tauec_ieee1609_recipient *recipient);

/* Receiving
 *
 * A receiver holds the certificates that its user gave it, and a bounded cache of those that it has
 * learnt from messages that it accepted. It serves one thread at a time, and reads no clock. */

typedef struct tauec_ieee1609_receiver tauec_ieee1609_receiver;

/* It learns at most `capacity` certificates, and then forgets the one that has been silent longest.
 * Free it before the context. */
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_ieee1609_receiver_new(tauec_ctx *ctx, tauec_ieee1609_receiver **receiver, size_t capacity);
TAUEC_API void tauec_ieee1609_receiver_free(tauec_ieee1609_receiver *receiver);

/* Makes a certificate an end of chains. It need not be a root, and its own signature is not
 * checked. `key` is its holder's, and may be NULL if it is explicit. Both are copied. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_trust(tauec_ieee1609_receiver *receiver,
                                                           const tauec_ieee1609_cert *cert,
                                                           const tauec_pubkey *key);

/* Keeps a copy of an authority's or a signer's certificate, without trusting it. Any order will do.
 */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_add_cert(tauec_ieee1609_receiver *receiver,
                                                              const tauec_ieee1609_cert *cert);

/* Revokes a certificate, and with it all that it issued. `id` is its HashedId8 or HashedId10. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_revoke(tauec_ieee1609_receiver *receiver,
                                                            const uint8_t *id, size_t id_len);

/* A device's entry in a linkage-based revocation list. */
typedef struct {
    uint16_t first_period, last_period; /* iRev, for which the seeds are given, and iMax */
    uint8_t last_index;                 /* jMax */
    uint8_t authority_ids[2][2];
    uint8_t seeds[2][16];
} tauec_ieee1609_linkage;

/* Revokes the device's pseudonyms of those periods. Earlier ones stay valid, and unlinkable. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_revoke_linkage(
    tauec_ieee1609_receiver *receiver, const tauec_ieee1609_linkage *linkage);

/* Unless `status` is TAUEC_OK, only it and `cert_id` are set. The payload points into the message,
 * and the last three fields into the receiver, until it next verifies, is given a certificate or is
 * freed. */
typedef struct {
    tauec_status status;
    uint8_t cert_id[TAUEC_IEEE1609_ID_BYTES]; /* the signer, or whichever is at fault or missing */
    tauec_ieee1609_payload payload;
    tauec_ieee1609_header header;
    tauec_ieee1609_permission permission; /* the signer's, for the header's PSID */
    const tauec_ieee1609_region *region;  /* the signer's, or else its nearest issuer's, or NULL */
    const tauec_ieee1609_cert *signer;
} tauec_ieee1609_verdict;

/* Judges `count` signed messages at the time `now`. A burst costs much less than its messages one
 * by one. Returns TAUEC_OK if it accepts them all, and otherwise the first verdict that is not.
 *
 * Relevance and replay are the caller's to judge: an accepted message may be old, early, past its
 * expiry time, from far away or outside its signer's region, and may have been accepted before. */
TAUEC_API tauec_status tauec_ieee1609_verify(tauec_ieee1609_receiver *receiver,
                                             tauec_ieee1609_verdict *verdicts,
                                             const tauec_ieee1609_bytes *messages, size_t count,
                                             uint64_t now);

/* Gives a certificate's key, after checking each signature from a trusted certificate down to it,
 * but no permission, date or revocation. An implicit certificate always gives some key, so that
 * authenticates nothing. On failure `fault`, unless NULL, is set as a verdict's `cert_id`. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_extract(tauec_ieee1609_receiver *receiver,
                                                             tauec_pubkey **key,
                                                             uint8_t fault[TAUEC_IEEE1609_ID_BYTES],
                                                             const tauec_ieee1609_cert *cert);

/* Checks a message that has _SIGNER_SELF, and so no certificate, under a key known to the caller.
 */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_verify_self(
    tauec_ctx *ctx, const tauec_pubkey *key, const tauec_ieee1609_message *message);

/* Signing and issuing
 *
 * These write canonical COER. They refuse what a receiver would, for the same reason, as far as the
 * one certificate that they are given can show. TAUEC_ERR_COER means a value that its field cannot
 * hold. A NULL `out` asks for the size. */

/* `cert` is NULL with _SIGNER_SELF. Whether `key` belongs to an implicit one cannot be checked. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_sign(tauec_ctx *ctx, uint8_t *out,
                                                          size_t *out_len, const tauec_seckey *key,
                                                          const tauec_ieee1609_cert *cert,
                                                          tauec_ieee1609_signer_type signer_type,
                                                          const tauec_ieee1609_header *header,
                                                          const tauec_ieee1609_payload *payload);

/* Writes a certificate for `subject`. With a NULL `issuer` it is self-signed. */
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_ieee1609_issue_explicit(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                              const tauec_seckey *issuer_key, const tauec_ieee1609_cert *issuer,
                              const tauec_pubkey *subject, const tauec_ieee1609_fields *fields);

#define TAUEC_IEEE1609_R_BYTES 32

/* Writes an implicit certificate and r, the private key's reconstruction value, for the public half
 * of the requester's secret. Both keys are on P-256, or both on brainpoolP256r1. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_issue_implicit(
    tauec_ctx *ctx, uint8_t *out, size_t *out_len, uint8_t r[TAUEC_IEEE1609_R_BYTES],
    const tauec_seckey *issuer_key, const tauec_ieee1609_cert *issuer, const tauec_pubkey *request,
    const tauec_ieee1609_fields *fields);

/* The requester's last step: computes the certificate's private key from the secret and r. For an
 * explicit certificate, as butterfly keys may have, that is their sum. The receiver supplies the
 * chain, which is checked as by tauec_ieee1609_extract. TAUEC_ERR_RESPONSE_MISMATCH unless the key
 * is the certificate's. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_accept(
    tauec_ieee1609_receiver *receiver, tauec_seckey **key, uint8_t fault[TAUEC_IEEE1609_ID_BYTES],
    const tauec_seckey *secret, const tauec_ieee1609_cert *cert, const uint8_t *r, size_t r_len);

/* Butterfly keys: one seed and one expansion key give a key for each period i and index j. */

typedef struct {
    uint8_t key[16]; /* secret: it links all of the device's pseudonyms */
    uint32_t period, index;
    bool for_encryption;
} tauec_ieee1609_expansion;

/* The device's side. The result is the secret that tauec_ieee1609_accept takes, or the key that
 * decrypts the authority's answer. The seed is on P-256 or brainpoolP256r1. */
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_ieee1609_expand_seckey(tauec_ctx *ctx, tauec_seckey **key, const tauec_seckey *seed,
                             const tauec_ieee1609_expansion *expansion);

/* The authority's side: the public half of the same key. */
TAUEC_API TAUEC_MUST_USE tauec_status
tauec_ieee1609_expand_pubkey(tauec_ctx *ctx, tauec_pubkey **key, const tauec_pubkey *seed,
                             const tauec_ieee1609_expansion *expansion);

/* Encryption: AES-128-CCM under a fresh key, which ECIES wraps for each recipient. It does not say
 * who sent a message; for that, encrypt a signed one. */

/* Whom to encrypt to: a certificate's encryption key, or else a bare key. The other is NULL. The
 * certificate is not verified. Keys are on P-256 or brainpoolP256r1. */
typedef struct {
    const tauec_ieee1609_cert *cert;
    const tauec_pubkey *key;
} tauec_ieee1609_addressee;

/* A NULL `out` asks for the size. Secret: the payload, which has no external hash. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_encrypt(
    tauec_ctx *ctx, uint8_t *out, size_t *out_len, const tauec_ieee1609_addressee *addressees,
    size_t count, const tauec_ieee1609_payload *payload);

/* Writes the message inside, for tauec_ieee1609_read_message or a receiver. `cert` is the one that
 * holds `key` as its encryption key, or NULL for a message to the bare key. The refusals are
 * TAUEC_ERR_NOT_RECIPIENT, and TAUEC_ERR_DECRYPT for whatever was changed. */
TAUEC_API TAUEC_MUST_USE tauec_status tauec_ieee1609_decrypt(tauec_ctx *ctx, uint8_t *out,
                                                             size_t *out_len,
                                                             const tauec_seckey *key,
                                                             const tauec_ieee1609_cert *cert,
                                                             const tauec_ieee1609_message *message);

TAUEC_END_DECLS

#endif
