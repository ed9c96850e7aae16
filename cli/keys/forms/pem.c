/* The forms that the library reads, with its refusals in words. */
#include "io/pem.h"

#include <string.h>

#include "io/report.h"
#include "keys/forms/forms.h"

#define OPENSSH_LABEL "OPENSSH PRIVATE KEY"

void cli_key_check(const cli_key_file *file, tauec_read_result result)
{
    const char *name = file->name, *detail = file->reader.detail;
    const cli_bytes *phrase = &file->passphrase;

    switch (result) {
    case TAUEC_READ_OK:
        return;
    case TAUEC_READ_UNRECOGNISED:
        cli_fail("%s is not a whole key in PEM, DER, JWK or OpenSSH's form; a bare scalar or "
                 "point needs --curve",
                 name);
    case TAUEC_READ_NO_MEMORY:
        cli_fail("out of memory");
    case TAUEC_READ_BAD_PEM:
        cli_fail_on_damaged_pem(name);
    case TAUEC_READ_BAD_PEM_HEADERS:
        cli_fail("%s has PEM headers that OpenSSL does not know", name);
    case TAUEC_READ_BAD_PEM_CONTENTS:
        cli_fail("%s is damaged: its %s block cannot be read", name, detail);
    case TAUEC_READ_BAD_PKCS8:
        cli_fail("%s is damaged: its PKCS#8 holds no EC private key", name);
    case TAUEC_READ_BAD_PKCS12:
        cli_fail("%s is PKCS#12, but OpenSSL finds no key in it that it can read; if it uses an "
                 "old cipher, convert it with 'openssl pkcs12 -legacy -nocerts'",
                 name);
    case TAUEC_READ_OTHER_LABEL:
        cli_fail("%s holds a PEM block of type %s, where an EC key is needed", name, detail);
    case TAUEC_READ_OTHER_TYPE:
        cli_fail("%s holds a key of type %s, where an EC key is needed; 'tauec keygen' makes one",
                 name, detail);
    case TAUEC_READ_SIGNATURE:
        cli_fail("%s seems to be a signature, where a key is needed; are two files swapped?", name);
    case TAUEC_READ_NOT_PRIVATE:
        cli_fail("%s holds a public key, where a private key is needed", name);
    case TAUEC_READ_UNKNOWN_OID:
        cli_fail("%s is on an unknown curve, %s; 'tauec curves' lists the known", name, detail);
    case TAUEC_READ_UNKNOWN_PARAMETERS:
        cli_fail("%s has explicit parameters that this OpenSSL matches to no named curve; only "
                 "the curves of 'tauec curves' are supported",
                 name);
    case TAUEC_READ_TWO_CURVES:
        cli_fail("%s is damaged: it names both %s and %s", name,
                 tauec_curve_name(file->reader.curve), detail);
    case TAUEC_READ_NO_CIPHER:
        cli_fail("%s is encrypted with a cipher that OpenSSL has not loaded; convert it with "
                 "'openssl pkey -provider legacy -provider default', or PKCS#12 with "
                 "'openssl pkcs12 -legacy -nocerts'",
                 name);
    case TAUEC_READ_NO_PASSPHRASE:
    case TAUEC_READ_WRONG_PASSPHRASE:
        if (phrase->len > 0 && phrase->data[phrase->len - 1] == '\r')
            cli_fail("wrong pass phrase for %s; it ends in a carriage return, which counts", name);
        cli_fail("wrong pass phrase for %s; check --passin", name);
    }
}

bool cli_pem_matches(const cli_bytes *contents)
{
    tauec_pem pem;
    bool found = cli_pem_open(&pem, contents);

    if (found)
        tauec_pem_close(&pem);
    return found;
}

void cli_pem_read(cli_key_file *file, const cli_bytes *contents)
{
    tauec_read_result result = tauec_read_key(&file->reader, contents->data, contents->len);

    if (result == TAUEC_READ_OTHER_LABEL && strcmp(file->reader.detail, OPENSSH_LABEL) == 0) {
        cli_bytes block = cli_pem_unwrap(contents, file->name, OPENSSH_LABEL);

        cli_openssh_private_read(file, &block);
        cli_bytes_free(&block);
    } else {
        cli_key_check(file, result);
    }
}
