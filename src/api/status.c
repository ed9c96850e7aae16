/* Names and phrases for the statuses. */
#include <tauec/status.h>

#include "api/settings.h"

typedef struct {
    const char *name, *phrase;
} description;

#define DESCRIBE(status, phrase)                                                                   \
    case status:                                                                                   \
        return (description)                                                                       \
        {                                                                                          \
#status, phrase                                                                        \
        }

/* With no default case, the compiler warns of a status that has been left out. */
static description describe(tauec_status status)
{
    switch (status) {
        DESCRIBE(TAUEC_OK, "success");
        DESCRIBE(TAUEC_ERR_ARGUMENT, "invalid argument");
        DESCRIBE(TAUEC_ERR_BUFFER_TOO_SMALL, "the output buffer is too small");
        DESCRIBE(TAUEC_ERR_STATE, "a call came out of order");
        DESCRIBE(TAUEC_ERR_MEMORY, "out of memory");
        DESCRIBE(TAUEC_ERR_RANDOM, "the random source failed");
        DESCRIBE(TAUEC_ERR_LIBCRYPTO, "a call to OpenSSL failed");
        DESCRIBE(TAUEC_ERR_HASH_UNAVAILABLE, "no loaded OpenSSL provider has this hash");
        DESCRIBE(TAUEC_ERR_HASH_REFUSED,
                 "this hash is not allowed here; use SHA-2 or SHA-3 with 224 bits or more");
        DESCRIBE(TAUEC_ERR_IO, "a read or write failed");
        DESCRIBE(TAUEC_ERR_TABLE_BUDGET, "the key's table does not fit the budget for such tables");
        DESCRIBE(TAUEC_ERR_ENVIRONMENT, "TAUEC_KEY_TABLES must be " TAUEC_SIZE_SYNTAX);
        DESCRIBE(TAUEC_ERR_CURVE_UNKNOWN, "not a known named curve");
        DESCRIBE(TAUEC_ERR_CURVE_MISMATCH, "the inputs are on different curves");
        DESCRIBE(TAUEC_ERR_CURVE_ECDH_ONLY,
                 "the Oakley curves serve ECDH only, because their order is not prime");
        DESCRIBE(TAUEC_ERR_POINT_ENCODING, "not an encoded point for this curve");
        DESCRIBE(TAUEC_ERR_POINT_NOT_ON_CURVE, "the point is not on the curve");
        DESCRIBE(TAUEC_ERR_POINT_NOT_IN_SUBGROUP, "the point is outside the curve's subgroup");
        DESCRIBE(TAUEC_ERR_POINT_INFINITY, "the point is at infinity");
        DESCRIBE(TAUEC_ERR_KEY_RANGE, "the private key is out of range for the curve");
        DESCRIBE(TAUEC_ERR_KEY_TYPE, "not an elliptic-curve key");
        DESCRIBE(TAUEC_ERR_KEY_NOT_PRIVATE, "a private key is needed, and this is a public key");
        DESCRIBE(TAUEC_ERR_KEY_EMPTY, "the key holds only curve parameters");
        DESCRIBE(TAUEC_ERR_KEY_MISMATCH, "the key does not match its public key or certificate");
        DESCRIBE(TAUEC_ERR_KEY_ENCODING, "the key file is damaged, or is neither PEM nor DER");
        DESCRIBE(TAUEC_ERR_KEY_FILE_SIZE, "a key file may have at most 64 KiB");
        DESCRIBE(TAUEC_ERR_PASSPHRASE_NEEDED, "the key is encrypted, and no passphrase was given");
        DESCRIBE(TAUEC_ERR_PASSPHRASE_WRONG, "wrong passphrase, or the encrypted key is damaged");
        DESCRIBE(TAUEC_ERR_SIGNATURE_INVALID, "the signature does not verify");
        DESCRIBE(TAUEC_ERR_SIGNATURE_ENCODING, "the signature is malformed");
        DESCRIBE(TAUEC_ERR_IDENTITY_LENGTH, "an identity must have 1 to 65535 bytes");
        DESCRIBE(TAUEC_ERR_REQUEST_ENCODING, "not a well-formed certificate request");
        DESCRIBE(TAUEC_ERR_REQUEST_PROOF, "the request does not prove possession of its secret");
        DESCRIBE(TAUEC_ERR_RESPONSE_ENCODING, "not a well-formed certificate response");
        DESCRIBE(TAUEC_ERR_RESPONSE_MISMATCH,
                 "the response does not answer the request made from this secret");
        DESCRIBE(TAUEC_ERR_CERT_ENCODING, "not a well-formed certificate");
        DESCRIBE(TAUEC_ERR_CERT_LENGTH, "the certificate has the wrong length for its curve");
        DESCRIBE(TAUEC_ERR_CERT_INVALID,
                 "the certificate yields no valid key for this identity and authority");
        DESCRIBE(TAUEC_ERR_CERT_AUTHORITY, "the certificate names another authority");
        DESCRIBE(TAUEC_ERR_CERT_SUITE, "the certificate is for another cryptographic suite");
        DESCRIBE(TAUEC_ERR_CERT_SIGNED,
                 "the message hashes to the certificate's own hash, which anyone can sign");
        DESCRIBE(TAUEC_ERR_VERSION, "unknown format version");
        DESCRIBE(TAUEC_ERR_CERT_USAGE, "the certificate does not allow this use of its key");
        DESCRIBE(TAUEC_ERR_CONFIRMATION, "the peer did not arrive at the same key");
        DESCRIBE(TAUEC_ERR_DECRYPT,
                 "decryption failed: wrong key, wrong options or a changed cryptogram");
        DESCRIBE(TAUEC_ERR_CRYPTOGRAM_LENGTH, "the cryptogram has an impossible length");
        DESCRIBE(TAUEC_ERR_MESSAGE_LENGTH, "the profile cannot encrypt a message of this length");
        DESCRIBE(TAUEC_ERR_PROFILE_UNKNOWN, "unknown ECIES profile");
        DESCRIBE(TAUEC_ERR_OPTION_UNKNOWN, "unknown option");
        DESCRIBE(TAUEC_ERR_OPTION_VALUE, "invalid value for the option");
        DESCRIBE(TAUEC_ERR_OPTION_UNUSED, "the profile does not use this option");
        DESCRIBE(TAUEC_ERR_OPTION_MISSING, "a required option was not given");
        DESCRIBE(TAUEC_ERR_MALLEABLE,
                 "these options make cryptograms malleable, and need an explicit opt-in");
        DESCRIBE(TAUEC_ERR_CIPHER_UNAVAILABLE, "no loaded OpenSSL provider has this cipher");
        DESCRIBE(TAUEC_ERR_PROFILE_CURVE, "the profile hpke needs a key on P-256, P-384 or P-521");
        DESCRIBE(TAUEC_ERR_PACKET_UNSIGNED, "the packet is not signed");
        DESCRIBE(TAUEC_ERR_PACKET_MALFORMED, "the packet is malformed");
        DESCRIBE(TAUEC_ERR_PACKET_UNKNOWN_AUTHORITY, "the packet's authority is not trusted");
        DESCRIBE(TAUEC_ERR_PACKET_EXPIRED,
                 "the packet's time is outside its certificate's validity period");
        DESCRIBE(TAUEC_ERR_PACKET_WRONG_SOURCE,
                 "the packet's source address is not the certificate's");
        DESCRIBE(TAUEC_ERR_PACKET_STALE, "the packet's timestamp is too far from the present");
        DESCRIBE(TAUEC_ERR_PACKET_REPLAYED, "the packet has been seen before");
        DESCRIBE(TAUEC_ERR_PACKET_OVERLOAD, "there is no room to remember the packet");
        DESCRIBE(TAUEC_ERR_PACKET_ROUTING_HEADER, "the packet has a routing header");
        DESCRIBE(TAUEC_ERR_PACKET_TOO_LONG, "the packet is too long to be signed");
        DESCRIBE(TAUEC_ERR_PACKET_ALREADY_SIGNED, "the packet is already signed");
        DESCRIBE(TAUEC_ERR_PACKET_IDENTITY, "the certificate is not for a source address");
        DESCRIBE(TAUEC_ERR_PACKET_REVOKED, "the packet's certificate has been revoked");
        DESCRIBE(TAUEC_ERR_TRUNCATED, "the input is cut short");
        DESCRIBE(TAUEC_ERR_TRAILING_BYTES, "more bytes follow the end of the encoding");
        DESCRIBE(TAUEC_ERR_COER, "not canonical COER, or a value that its field does not allow");
        DESCRIBE(TAUEC_ERR_TOO_LARGE, "the input is larger than the limit");
        DESCRIBE(TAUEC_ERR_TOO_DEEP, "messages are nested more deeply than the limit");
        DESCRIBE(TAUEC_ERR_UNSUPPORTED, "it needs an algorithm or a feature that is not supported");
        DESCRIBE(TAUEC_ERR_ALGORITHM_MISMATCH,
                 "the hash or the curve is not that of the key that signed");
        DESCRIBE(TAUEC_ERR_MESSAGE_TYPE,
                 "the message is of another type than this operation needs");
        DESCRIBE(TAUEC_ERR_MESSAGE_EXPIRY,
                 "the message's expiry time is not after its generation time");
        DESCRIBE(TAUEC_ERR_MESSAGE_TIME,
                 "the message was generated outside its signer's validity period");
        DESCRIBE(TAUEC_ERR_MESSAGE_PSID,
                 "the signer's certificate has no permission for the message's PSID");
        DESCRIBE(TAUEC_ERR_SIGNER_UNKNOWN, "the signer's certificate is not known");
        DESCRIBE(TAUEC_ERR_ISSUER_UNKNOWN, "an issuer's certificate is not known");
        DESCRIBE(TAUEC_ERR_CERT_UNTRUSTED,
                 "the chain ends in a self-signed certificate that is not trusted");
        DESCRIBE(TAUEC_ERR_CERT_SIGNATURE, "a certificate's signature does not verify");
        DESCRIBE(TAUEC_ERR_CERT_NOT_AUTHORITY, "an issuer has no permission to issue certificates");
        DESCRIBE(TAUEC_ERR_CHAIN_LENGTH, "the chain is longer or shorter than an issuer allows");
        DESCRIBE(TAUEC_ERR_CERT_PSID, "a certificate has a PSID that an issuer may not grant");
        DESCRIBE(TAUEC_ERR_CERT_SSP, "a certificate has an SSP that an issuer may not grant");
        DESCRIBE(TAUEC_ERR_CERT_PERIOD,
                 "a certificate's validity period is not inside its issuer's");
        DESCRIBE(TAUEC_ERR_CERT_NOT_YET_VALID, "the signer's certificate is not valid yet");
        DESCRIBE(TAUEC_ERR_CERT_EXPIRED, "the signer's certificate has expired");
        DESCRIBE(TAUEC_ERR_CERT_REVOKED, "a certificate has been revoked");
        DESCRIBE(TAUEC_ERR_NOT_RECIPIENT, "the message is not encrypted to this recipient");
    }
    return (description){"TAUEC_ERR_UNKNOWN", "unknown status"};
}

const char *tauec_status_name(tauec_status status)
{
    return describe(status).name;
}

const char *tauec_status_string(tauec_status status)
{
    return describe(status).phrase;
}
