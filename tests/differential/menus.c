/* The parameters that each kind of object takes, with good and bad values. */
#include "params.h"

#define DIGESTS "SHA256|SHA256|sha2-256|SHA1|SHA384|SHA512|SHA3-256|SHA512-224|MD5|SM3"
#define BAD_DIGESTS "unknown||NULL|SHAKE128"
#define QUERIES "|provider=default|?fips=yes"
#define BAD_QUERIES "fips=yes|provider=none"
#define ENCODINGS "named_curve|explicit|EXPLICIT"
#define FORMS "uncompressed|compressed|hybrid"
#define CHECKS "default|named|named-nist"

const menu key_menu[] = {
    {"encoding", TEXT, ENCODINGS, "unknown|"},
    {"point-format", TEXT, FORMS, "unknown|"},
    {"group-check", TEXT, CHECKS, "unknown|"},
    {"use-cofactor-flag", INT, "0|1", "-1|2"},
    {"include-public", INT, "0|1", "-1|2"},
    {"seed", OCTETS, "20", "0|200"},
    {"unknown", INT, "1", "0"},
    {0},
};

const menu keygen_menu[] = {
    {"encoding", TEXT, ENCODINGS, "unknown|"},
    {"point-format", TEXT, FORMS, "unknown|"},
#ifndef TAUEC_INSTRUMENTED /* stock's generator leaks this one */
    {"group-check", TEXT, CHECKS, "unknown|"},
#endif
    {"use-cofactor-flag", INT, "0|1", "-1|2"},
    {"include-public", INT, "0", "2"},
    {"seed", OCTETS, "20", "0|200"},
    {"group", TEXT, "P-256|secp384r1|brainpoolP160r1", "unknown||SHA256|k-163"},
#if OPENSSL_VERSION_PREREQ(3, 2)
    {"dhkem-ikm", OCTETS, "66|100", "0|31|32|47"},
    {"dhkem-ikm", OCTETS, "66|100", "48|65"},
#endif
    {0},
};

const menu signature_menu[] = {
    {"digest", TEXT, DIGESTS, BAD_DIGESTS},
    {"digest", TEXT, DIGESTS, BAD_DIGESTS},
    {"properties", TEXT, QUERIES, BAD_QUERIES},
    {"digest-size", SIZE, "32|32|20|0", "1000"},
    {"nonce-type", INT, "1|1|0", "-1|2"},
    {"unknown", INT, "1", "0"},
    {0},
};

const menu exchange_menu[] = {
    {"ecdh-cofactor-mode", INT, "-1|0|1", "-2|2"},
    {"kdf-type", TEXT, "X963KDF|X963KDF|", "x963kdf|HKDF"},
    {"kdf-digest", TEXT, DIGESTS, BAD_DIGESTS},
    {"kdf-outlen", SIZE, "16|32|100", "0"},
    {"kdf-digest-props", TEXT, QUERIES, BAD_QUERIES},
    {"kdf-ukm", OCTETS, "1|16|300", "0"},
    {0},
};

const menu kem_menu[] = {
    {"operation", TEXT, "DHKEM|dhkem", "RSASVE|"},
    {"ikme", OCTETS, "66|100", "0|31|32|47|48|65"},
    {0},
};

const menu digest_menu[] = {
    {"ssl3-ms", OCTETS, "48", "0|47"},
    {"xoflen", SIZE, "16|32", "0"},
    {"unknown", INT, "1", "0"},
    {0},
};
