/* Writing our own keys where stock cannot, because it was built without their curve. The curve is
 * always written by name. */
#ifndef TAUEC_PROVIDER_CODEC_KEY_WRITER_H
#define TAUEC_PROVIDER_CODEC_KEY_WRITER_H

#include <openssl/evp.h>

#include "keymgmt/key.h"

typedef struct {
    BIO *out;
    const prov_key *key;
    int selection;
    bool pem;
    const EVP_CIPHER *cipher; /* protects a private key, unless NULL */
    OSSL_PASSPHRASE_CALLBACK *ask;
    void *ask_arg;
} prov_write_job;

typedef bool prov_key_writer(const prov_write_job *job);

prov_key_writer prov_write_private_key_info;
prov_key_writer prov_write_encrypted_key_info;
prov_key_writer prov_write_public_key_info;
prov_key_writer prov_write_type_specific;
prov_key_writer prov_write_point;
prov_key_writer prov_write_text;

#endif
