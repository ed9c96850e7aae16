/* Reading and writing the ASN.1 types of IEEE 1609.2. Internal names call that standard dot2.
 *
 * A writer puts points and signatures in canonical form. It checks only what it must to give bytes
 * that mean what was asked for; reading them back checks the rest. */
#ifndef TAUEC_CERT_IEEE1609_TYPES_H
#define TAUEC_CERT_IEEE1609_TYPES_H

#include "cert/ieee1609/coer.h"

#define TAUEC_DOT2_VERSION 3
#define TAUEC_DOT2_LINKAGE_BYTES 9
#define TAUEC_DOT2_MAX_BITMAP_BYTES 31
#define TAUEC_DOT2_NONCE_BYTES 12
#define TAUEC_DOT2_TAG_BYTES 16

/* A curve's hash is as long as its coordinates. Only the smaller curves serve for encryption and
 * for implicit certificates. */
enum {
    TAUEC_DOT2_SMALL = 32,
    TAUEC_DOT2_LARGE = 48
};

/* keys.c */

/* One of the two sizes, or 0 for a curve that the standard does not have. */
size_t tauec_dot2_curve_bytes(const tauec_curve *curve);

/* HashAlgorithm, as the hash's size, or 0 for an unknown one. */
size_t tauec_dot2_read_hash(tauec_coer_reader *r);
void tauec_dot2_write_hash(tauec_coer_writer *w, size_t size);

/* VerificationKeyIndicator. Reading returns whether it is a reconstruction value. */
bool tauec_dot2_read_indicator(tauec_coer_reader *r, tauec_ieee1609_point *point);
void tauec_dot2_write_indicator(tauec_coer_writer *w, const tauec_ieee1609_point *point,
                                bool implicit);

/* PublicEncryptionKey */
void tauec_dot2_read_encryption_key(tauec_coer_reader *r, tauec_ieee1609_point *key);
void tauec_dot2_write_encryption_key(tauec_coer_writer *w, const tauec_ieee1609_point *key);

/* EncryptedDataEncryptionKey */
void tauec_dot2_read_wrapped_key(tauec_coer_reader *r, tauec_ieee1609_recipient *recipient);
void tauec_dot2_write_wrapped_key(tauec_coer_writer *w, const tauec_ieee1609_recipient *recipient);

/* Signature. Reading returns whether it is in canonical form. */
bool tauec_dot2_read_signature(tauec_coer_reader *r, tauec_ieee1609_signature *signature);
void tauec_dot2_write_signature(tauec_coer_writer *w, const tauec_ieee1609_signature *signature);

/* permissions.c */

extern const tauec_coer_type tauec_dot2_permission_type, tauec_dot2_group_type;

/* region.c */

void tauec_dot2_read_location(tauec_coer_reader *r, void *location);
void tauec_dot2_write_location(tauec_coer_writer *w, const void *location);
void tauec_dot2_read_region(tauec_coer_reader *r, tauec_ieee1609_region *region);
void tauec_dot2_write_region(tauec_coer_writer *w, const tauec_ieee1609_region *region);

/* cert.c */

extern const tauec_coer_type tauec_dot2_cert_type;

/* ToBeSignedCertificate. It fills in that part of a zeroed certificate. */
void tauec_dot2_read_tbs(tauec_coer_reader *r, tauec_ieee1609_cert *cert);

/* Writes a certificate from its values. */
void tauec_dot2_write_cert(tauec_coer_writer *w, const void *cert);

/* These copy what was read, in canonical form. Unless it is marked as canonical, its issuer, points
 * and signature are written from their values. */
void tauec_dot2_write_canonical_tbs(tauec_coer_writer *w, const tauec_ieee1609_cert *cert);
void tauec_dot2_write_canonical(tauec_coer_writer *w, const void *cert);

/* message.c */

/* A message of the payload alone: unsecured data, or the nested message itself. */
void tauec_dot2_write_payload(tauec_coer_writer *w, const tauec_ieee1609_payload *payload);

/* Writes a signed message from its values, of which the header's are those in `header`. */
void tauec_dot2_write_signed(tauec_coer_writer *w, const void *message);

/* Writes an encrypted message as far as the ciphertext's first byte. */
void tauec_dot2_write_encrypted_head(tauec_coer_writer *w, const tauec_ieee1609_message *message);

#endif
