#include "cert/icnr/files.h"

size_t tauec_icnr_compact_bytes(const tauec_curve *curve)
{
    return tauec_icnr_compact_len(curve);
}

const tauec_pubkey *tauec_icnr_request_key(const tauec_icnr_request *request)
{
    return &request->r.key;
}

void tauec_icnr_request_free(tauec_icnr_request *request)
{
    OPENSSL_free(request);
}

tauec_status tauec_icnr_cert_set_id(tauec_icnr_cert *cert, const tauec_icnr_context *context)
{
    cert->id = OPENSSL_memdup(context->id.data, context->id.len);
    cert->id_len = context->id.len;
    return cert->id != NULL ? TAUEC_OK : TAUEC_ERR_MEMORY;
}

const tauec_pubkey *tauec_icnr_cert_issuer(const tauec_icnr_cert *cert)
{
    return &cert->issuer.key;
}

tauec_status tauec_icnr_cert_check_issuer(const tauec_icnr_cert *cert, const tauec_pubkey *trusted)
{
    if (cert == NULL || trusted == NULL)
        return TAUEC_ERR_ARGUMENT;
    return tauec_pubkey_equal(&cert->issuer.key, trusted) ? TAUEC_OK : TAUEC_ERR_CERT_AUTHORITY;
}

const uint8_t *tauec_icnr_cert_id(const tauec_icnr_cert *cert, size_t *len)
{
    *len = cert->id_len;
    return cert->id;
}

const uint8_t *tauec_icnr_cert_compact(const tauec_icnr_cert *cert, size_t *len)
{
    *len = tauec_icnr_compact_bytes(cert->issuer.key.curve);
    return cert->compact;
}

void tauec_icnr_cert_free(tauec_icnr_cert *cert)
{
    if (cert != NULL)
        OPENSSL_free(cert->id);
    OPENSSL_free(cert);
}

const tauec_icnr_cert *tauec_icnr_response_cert(const tauec_icnr_response *response)
{
    return &response->cert;
}

void tauec_icnr_response_free(tauec_icnr_response *response)
{
    if (response != NULL)
        OPENSSL_free(response->cert.id);
    OPENSSL_free(response);
}
