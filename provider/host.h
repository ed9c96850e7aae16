/* The OpenSSL that loaded us.
 *
 * It need not be the libcrypto that we are linked with: a program may have an OpenSSL of its own
 * built in, of any release. Its objects are then reached only through the core's functions. */
#ifndef TAUEC_PROVIDER_HOST_H
#define TAUEC_PROVIDER_HOST_H

#include <openssl/bio.h>
#include <openssl/core_dispatch.h>
#include <stdbool.h>

/* The table's entry with this ID, or else its last one, whose function is NULL. */
const OSSL_DISPATCH *prov_find_entry(const OSSL_DISPATCH *table, int id);

#define PROV_FIND(table, ID, slot) OSSL_FUNC_##slot(prov_find_entry(table, OSSL_FUNC_##ID))

typedef struct {
    const OSSL_CORE_HANDLE *handle;
    const OSSL_DISPATCH *core;
    unsigned long major, minor;
    bool is_our_libcrypto;
} prov_host;

bool prov_host_init(prov_host *host, const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core);

static inline bool prov_host_at_least(const prov_host *host, unsigned major, unsigned minor)
{
    return host->major > major || (host->major == major && host->minor >= minor);
}

/* The host's default provider, or NULL if that is not active. The reference keeps it in memory, and
 * may be released even after the host's own clean-up. One thread at a time may take one. */
const OSSL_CORE_HANDLE *prov_host_hold_default(const prov_host *host);
void prov_host_release(const prov_host *host, const OSSL_CORE_HANDLE *provider);

/* One of the host's streams, as a BIO of our libcrypto. */
typedef struct {
    const prov_host *host;
    OSSL_CORE_BIO *core_bio;
} prov_stream;

/* `stream` must outlive the BIO. */
BIO *prov_stream_bio(prov_stream *stream);

#endif
