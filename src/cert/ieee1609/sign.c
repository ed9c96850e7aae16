/* Signing a message. */
#include "cert/ieee1609/draft.h"
#include "cert/ieee1609/rules.h"

/* `message` holds the values to write, and then what is read back. */
static tauec_status sign(tauec_dot2_draft *draft, const uint8_t *out, size_t *out_len,
                         tauec_ieee1609_message *message, const tauec_ieee1609_cert *cert)
{
    const tauec_ieee1609_payload payload = message->payload;
    tauec_ieee1609_permission permission;
    tauec_dot2_signed_input input;

    message->hash_bytes = draft->signer.len;
    message->signature.curve = tauec_seckey_curve(draft->key);
    message->certs = (tauec_ieee1609_list){.items = cert, .count = 1};
    memcpy(message->signer_id, tauec_dot2_id(&draft->signer), sizeof message->signer_id);
    TAUEC_TRY(tauec_dot2_draft_write(draft, tauec_dot2_write_signed, message));

    /* Anything but a whole message would shift the fields that follow it. */
    if (payload.nested)
        TAUEC_TRY(tauec_ieee1609_read_message(message, payload.data.data, payload.data.len));
    TAUEC_TRY(tauec_ieee1609_read_message(message, draft->data, draft->len));
    TAUEC_TRY(tauec_dot2_check_message(message));
    if (cert != NULL)
        TAUEC_TRY(tauec_dot2_check_signer(cert, &permission, &message->header));
    TAUEC_TRY(tauec_reserve(out, out_len, draft->len));
    TAUEC_TRY(tauec_dot2_message_input(&draft->hashing, &input, message, &draft->signer));
    return tauec_dot2_draft_sign(draft, &input);
}

tauec_status tauec_ieee1609_sign(tauec_ctx *ctx, uint8_t *out, size_t *out_len,
                                 const tauec_seckey *key, const tauec_ieee1609_cert *cert,
                                 tauec_ieee1609_signer_type signer_type,
                                 const tauec_ieee1609_header *header,
                                 const tauec_ieee1609_payload *payload)
{
    if (ctx == NULL || key == NULL || header == NULL || payload == NULL ||
        signer_type > TAUEC_IEEE1609_SIGNER_SELF ||
        (cert == NULL) != (signer_type == TAUEC_IEEE1609_SIGNER_SELF))
        return TAUEC_ERR_ARGUMENT;

    tauec_ieee1609_message message = {
        .payload = *payload, .header = *header, .signer_type = signer_type};
    tauec_dot2_draft draft = {.hashing.ctx = ctx};
    tauec_status status = tauec_dot2_draft_start(&draft, key, cert);

    if (status == TAUEC_OK)
        status = sign(&draft, out, out_len, &message, cert);
    return tauec_dot2_draft_end(&draft, out, out_len, status);
}
