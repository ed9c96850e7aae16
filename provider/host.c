#include "host.h"

#include <openssl/core_names.h>
#include <openssl/params.h>
#include <stdlib.h>
#include <string.h>

const OSSL_DISPATCH *prov_find_entry(const OSSL_DISPATCH *table, int id)
{
    while (table->function_id != 0 && table->function_id != id)
        table++;
    return table;
}

bool prov_host_init(prov_host *host, const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core)
{
    char *version = NULL;
    OSSL_PARAM query[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_CORE_VERSION, &version, 0),
        OSSL_PARAM_END,
    };

    if (!PROV_FIND(core, CORE_GET_PARAMS, core_get_params)(handle, query) || !version)
        return false;
    host->handle = handle;
    host->core = core;
    host->major = strtoul(version, &version, 10);
    host->minor = strtoul(version + (*version == '.'), NULL, 10);
    host->is_our_libcrypto = PROV_FIND(core, CRYPTO_MALLOC, CRYPTO_malloc) == CRYPTO_malloc;
    return true;
}

/* The default provider. The core has no call that lists its providers, but it announces each active
 * one to a registered child callback. */

typedef struct {
    const prov_host *host;
    const OSSL_CORE_HANDLE *found;
} search;

static int on_provider_added(const OSSL_CORE_HANDLE *provider, void *vsearch)
{
    search *s = vsearch;
    const OSSL_DISPATCH *core = s->host->core;

    if (!s->found &&
        strcmp(PROV_FIND(core, PROVIDER_NAME, provider_name)(provider), "default") == 0 &&
        PROV_FIND(core, PROVIDER_UP_REF, provider_up_ref)(provider, 0))
        s->found = provider;
    return 1;
}

static int on_provider_removed(const OSSL_CORE_HANDLE *provider, void *vsearch)
{
    (void)provider, (void)vsearch;
    return 1;
}

static int on_properties(const char *properties, void *vsearch)
{
    (void)properties, (void)vsearch;
    return 1;
}

const OSSL_CORE_HANDLE *prov_host_hold_default(const prov_host *host)
{
    OSSL_FUNC_provider_register_child_cb_fn *subscribe =
        PROV_FIND(host->core, PROVIDER_REGISTER_CHILD_CB, provider_register_child_cb);
    OSSL_FUNC_provider_deregister_child_cb_fn *unsubscribe =
        PROV_FIND(host->core, PROVIDER_DEREGISTER_CHILD_CB, provider_deregister_child_cb);
    search s = {.host = host};

    if (subscribe(host->handle, on_provider_added, on_provider_removed, on_properties, &s))
        unsubscribe(host->handle);
    return s.found;
}

void prov_host_release(const prov_host *host, const OSSL_CORE_HANDLE *provider)
{
    if (provider)
        PROV_FIND(host->core, PROVIDER_FREE, provider_free)(provider, 0);
}

/* Streams */

static int stream_read(BIO *bio, char *data, size_t size, size_t *len)
{
    const prov_stream *s = BIO_get_data(bio);

    return PROV_FIND(s->host->core, BIO_READ_EX, BIO_read_ex)(s->core_bio, data, size, len);
}

static int stream_write(BIO *bio, const char *data, size_t len, size_t *written)
{
    const prov_stream *s = BIO_get_data(bio);

    return PROV_FIND(s->host->core, BIO_WRITE_EX, BIO_write_ex)(s->core_bio, data, len, written);
}

static int stream_puts(BIO *bio, const char *text)
{
    const prov_stream *s = BIO_get_data(bio);

    return PROV_FIND(s->host->core, BIO_PUTS, BIO_puts)(s->core_bio, text);
}

static BIO_METHOD *stream_method;

static void make_stream_method(void)
{
    if ((stream_method = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "tauec stream"))) {
        BIO_meth_set_read_ex(stream_method, stream_read);
        BIO_meth_set_write_ex(stream_method, stream_write);
        BIO_meth_set_puts(stream_method, stream_puts);
    }
}

BIO *prov_stream_bio(prov_stream *stream)
{
    static CRYPTO_ONCE once = CRYPTO_ONCE_STATIC_INIT;
    BIO *bio = CRYPTO_THREAD_run_once(&once, make_stream_method) && stream_method
                   ? BIO_new(stream_method)
                   : NULL;

    if (bio) {
        BIO_set_data(bio, stream);
        BIO_set_init(bio, 1);
    }
    return bio;
}
