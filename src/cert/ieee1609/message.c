/* Ieee1609Dot2Data, with SignedData and EncryptedData. */
#include "api/call.h"
#include "cert/ieee1609/types.h"

#define HASHED_ID3_BYTES 3
#define SYMMETRIC_KEY_BYTES 16
#define HAS_EXTENSIONS 0x80

/* SignedDataPayload */
enum {
    HAS_DATA = 0x40,
    HAS_EXTERNAL_HASH = 0x20
};

/* HashedData */
enum {
    HASHED_SHA256,
    HASHED_SHA384, /* an extension */
    HASHED_KINDS
};

/* HeaderInfo */
enum {
    HAS_GENERATION_TIME = 0x40,
    HAS_EXPIRY_TIME = 0x20,
    HAS_LOCATION = 0x10,
    HAS_LEARNING_REQUEST = 0x08,
    HAS_MISSING_CRL = 0x04,
    HAS_ENCRYPTION_KEY = 0x02
};

enum {
    INLINE_REQUEST,
    REQUESTED_CERT,
    FUNCTIONAL_TYPE,
    HEADER_EXTENSIONS
};

/* EncryptionKey */
enum {
    PUBLIC_KEY,
    SYMMETRIC_KEY,
    KEY_KINDS
};

/* SymmetricEncryptionKey and SymmetricCiphertext */
enum {
    AES128_CCM,
    CIPHERS
};

static void read_message(tauec_coer_reader *r, tauec_ieee1609_message *message, unsigned depth);

static void read_payload(tauec_coer_reader *r, tauec_ieee1609_message *message, unsigned depth)
{
    const unsigned present = tauec_coer_preamble(r, 3);
    tauec_ieee1609_payload *payload = &message->payload;

    tauec_coer_require(r, present != 0, TAUEC_ERR_COER);
    tauec_coer_require(r, !(present & HAS_DATA) || depth < TAUEC_IEEE1609_MAX_DEPTH,
                       TAUEC_ERR_TOO_DEEP);
    if ((present & HAS_DATA) && r->status == TAUEC_OK) {
        tauec_ieee1609_message inner;

        read_message(r, &inner, depth + 1);
        payload->nested = inner.content != TAUEC_IEEE1609_UNSECURED;
        payload->data = payload->nested ? inner.encoded : inner.payload.data;
    }
    if (present & HAS_EXTERNAL_HASH) {
        const tauec_coer_choice choice = tauec_coer_choose(r, HASHED_SHA384, HASHED_KINDS);

        if (choice.index == HASHED_KINDS)
            message->payload_unknown = true;
        else
            payload->external_hash = tauec_coer_take(
                r, choice.index == HASHED_SHA256 ? TAUEC_DOT2_SMALL : TAUEC_DOT2_LARGE);
        tauec_coer_end_choice(r, choice);
    }
    if (present & HAS_EXTENSIONS) {
        tauec_ieee1609_bytes omitted;

        tauec_coer_extensions(r, &omitted, 1);
        if (omitted.data != NULL || present == HAS_EXTENSIONS)
            message->payload_unknown = true;
    }
}

static void read_header_extensions(tauec_coer_reader *r, tauec_ieee1609_message *message)
{
    tauec_ieee1609_bytes known[HEADER_EXTENSIONS];

    tauec_coer_extensions(r, known, HEADER_EXTENSIONS);
    if (known[INLINE_REQUEST].data != NULL) {
        tauec_coer_reader ids = tauec_coer_start(known[INLINE_REQUEST]);

        message->wanted_certs = tauec_coer_array(&ids, HASHED_ID3_BYTES);
        tauec_coer_require(r, tauec_coer_finish(&ids) == TAUEC_OK, TAUEC_ERR_COER);
    }
    message->requested_cert = known[REQUESTED_CERT];
    message->has_functional_type = known[FUNCTIONAL_TYPE].data != NULL;
}

/* MissingCrlIdentifier, for which the standard defines no use. */
static void pass_missing_crl(tauec_coer_reader *r)
{
    const unsigned present = tauec_coer_preamble(r, 1);

    tauec_coer_take(r, HASHED_ID3_BYTES + 2);
    if (present & HAS_EXTENSIONS)
        tauec_coer_extensions(r, NULL, 0);
}

static void read_header(tauec_coer_reader *r, tauec_ieee1609_message *message)
{
    const unsigned present = tauec_coer_preamble(r, 7);
    tauec_ieee1609_header *header = &message->header;

    header->psid = tauec_coer_unsigned(r);
    header->has_generation_time = present & HAS_GENERATION_TIME;
    header->has_expiry_time = present & HAS_EXPIRY_TIME;
    header->has_location = present & HAS_LOCATION;
    if (header->has_generation_time)
        header->generation_time = tauec_coer_fixed(r, 8);
    if (header->has_expiry_time)
        header->expiry_time = tauec_coer_fixed(r, 8);
    if (header->has_location) {
        tauec_dot2_read_location(r, &header->location);
        header->elevation = (uint16_t)tauec_coer_fixed(r, 2);
    }
    if (present & HAS_LEARNING_REQUEST)
        message->wanted_certs = tauec_coer_take(r, HASHED_ID3_BYTES);
    if (present & HAS_MISSING_CRL)
        pass_missing_crl(r);
    if (present & HAS_ENCRYPTION_KEY) {
        if (tauec_coer_tag(r, KEY_KINDS) == PUBLIC_KEY)
            tauec_dot2_read_encryption_key(r, &message->response_key);
        else if (tauec_coer_choose(r, CIPHERS, CIPHERS).index == AES128_CCM)
            tauec_coer_take(r, SYMMETRIC_KEY_BYTES);
    }
    if (present & HAS_EXTENSIONS)
        read_header_extensions(r, message);
}

/* Kept out of line, so that a nested message does not also hold a certificate on the stack. */
__attribute__((noinline)) static void read_signer(tauec_coer_reader *r,
                                                  tauec_ieee1609_message *message)
{
    const unsigned known = TAUEC_IEEE1609_SIGNER_UNKNOWN;

    message->signer_type = tauec_coer_choose(r, known, known).index;
    if (message->signer_type == TAUEC_IEEE1609_SIGNER_DIGEST) {
        tauec_coer_copy(r, message->signer_id, sizeof message->signer_id);
    } else if (message->signer_type == TAUEC_IEEE1609_SIGNER_CERT) {
        const size_t count = tauec_coer_quantity(r, 1);
        tauec_ieee1609_cert cert;

        tauec_coer_require(r, count > 0, TAUEC_ERR_COER);
        tauec_coer_require(r, count <= TAUEC_IEEE1609_MAX_CHAIN, TAUEC_ERR_TOO_LARGE);
        message->certs = tauec_coer_items(r, count, &tauec_dot2_cert_type, &cert);
    }
}

static void read_signed(tauec_coer_reader *r, tauec_ieee1609_message *message, unsigned depth)
{
    message->hash_bytes = tauec_dot2_read_hash(r);

    const uint8_t *start = r->at;

    read_payload(r, message, depth);
    read_header(r, message);
    message->tbs = tauec_coer_since(r, start);
    read_signer(r, message);
    tauec_dot2_read_signature(r, &message->signature);
}

static void read_ciphertext(tauec_coer_reader *r, tauec_ieee1609_bytes *nonce,
                            tauec_ieee1609_bytes *ciphertext)
{
    if (tauec_coer_choose(r, CIPHERS, CIPHERS).index == AES128_CCM) {
        *nonce = tauec_coer_take(r, TAUEC_DOT2_NONCE_BYTES);
        *ciphertext = tauec_coer_octets(r, 0, SIZE_MAX);
    }
}

static void read_recipient(tauec_coer_reader *r, void *item)
{
    tauec_ieee1609_recipient *recipient = item;
    tauec_ieee1609_bytes nonce, wrapped;

    *recipient =
        (tauec_ieee1609_recipient){.type = tauec_coer_tag(r, TAUEC_IEEE1609_TO_PUBLIC_KEY + 1)};
    tauec_coer_copy(r, recipient->id, sizeof recipient->id);
    if (recipient->type == TAUEC_IEEE1609_TO_SYMMETRIC_KEY)
        read_ciphertext(r, &nonce, &wrapped);
    else if (recipient->type != TAUEC_IEEE1609_TO_PRESHARED_KEY)
        tauec_dot2_read_wrapped_key(r, recipient);
}

static void write_recipient(tauec_coer_writer *w, const void *item)
{
    const tauec_ieee1609_recipient *recipient = item;

    tauec_coer_put_tag(w, recipient->type);
    tauec_coer_put(w, recipient->id, sizeof recipient->id);
    tauec_dot2_write_wrapped_key(w, recipient);
}

static const tauec_coer_type recipient_type = {sizeof(tauec_ieee1609_recipient), read_recipient,
                                               write_recipient};

static void read_message(tauec_coer_reader *r, tauec_ieee1609_message *message, unsigned depth)
{
    const uint8_t *start = r->at;
    const unsigned known = TAUEC_IEEE1609_CONTENT_UNKNOWN;

    tauec_coer_require(r, tauec_coer_fixed(r, 1) == TAUEC_DOT2_VERSION, TAUEC_ERR_VERSION);
    *message = (tauec_ieee1609_message){.content = tauec_coer_choose(r, known, known).index};
    if (message->content == TAUEC_IEEE1609_SIGNED) {
        read_signed(r, message, depth);
    } else if (message->content == TAUEC_IEEE1609_ENCRYPTED) {
        message->recipients = tauec_coer_list(r, &recipient_type, &(tauec_ieee1609_recipient){0});
        read_ciphertext(r, &message->nonce, &message->ciphertext);
    } else if (message->content != TAUEC_IEEE1609_CONTENT_UNKNOWN) {
        message->payload.data = tauec_coer_octets(r, 0, SIZE_MAX);
    }
    message->encoded = tauec_coer_since(r, start);
}

tauec_status tauec_ieee1609_read_message(tauec_ieee1609_message *message, const uint8_t *in,
                                         size_t in_len)
{
    if (message == NULL || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_coer_reader r = tauec_coer_start((tauec_ieee1609_bytes){in, in_len});

    tauec_coer_require(&r, in_len <= TAUEC_IEEE1609_MAX_MESSAGE_BYTES, TAUEC_ERR_TOO_LARGE);
    read_message(&r, message, 1);

    const tauec_status status = tauec_coer_finish(&r);

    if (status != TAUEC_OK)
        *message = (tauec_ieee1609_message){0};
    return status;
}

bool tauec_ieee1609_next_recipient(tauec_ieee1609_list *list, tauec_ieee1609_recipient *recipient)
{
    return tauec_coer_next(list, &recipient_type, recipient);
}

static void write_start(tauec_coer_writer *w, tauec_ieee1609_content content)
{
    tauec_coer_put_fixed(w, TAUEC_DOT2_VERSION, 1);
    tauec_coer_put_tag(w, content);
}

void tauec_dot2_write_payload(tauec_coer_writer *w, const tauec_ieee1609_payload *payload)
{
    if (!payload->nested) {
        write_start(w, TAUEC_IEEE1609_UNSECURED);
        tauec_coer_put_length(w, payload->data.len);
    }
    tauec_coer_put(w, payload->data.data, payload->data.len);
}

static void write_signed_payload(tauec_coer_writer *w, const tauec_ieee1609_payload *payload)
{
    const tauec_ieee1609_bytes hash = payload->external_hash;
    const bool has_data = payload->data.data != NULL || payload->data.len > 0 || hash.len == 0;

    tauec_coer_put_fixed(w, (has_data ? HAS_DATA : 0) | (hash.len > 0 ? HAS_EXTERNAL_HASH : 0), 1);
    if (has_data)
        tauec_dot2_write_payload(w, payload);
    if (hash.len > 0) {
        tauec_coer_put_require(w, hash.len == TAUEC_DOT2_SMALL || hash.len == TAUEC_DOT2_LARGE);
        tauec_coer_put_choice(w, hash.len == TAUEC_DOT2_SMALL ? HASHED_SHA256 : HASHED_SHA384,
                              HASHED_SHA384, hash.len);
        tauec_coer_put(w, hash.data, hash.len);
    }
}

static void write_header(tauec_coer_writer *w, const tauec_ieee1609_header *header)
{
    const unsigned present = (header->has_generation_time ? HAS_GENERATION_TIME : 0) |
                             (header->has_expiry_time ? HAS_EXPIRY_TIME : 0) |
                             (header->has_location ? HAS_LOCATION : 0);

    tauec_coer_put_fixed(w, present, 1);
    tauec_coer_put_unsigned(w, header->psid);
    if (header->has_generation_time)
        tauec_coer_put_fixed(w, header->generation_time, 8);
    if (header->has_expiry_time)
        tauec_coer_put_fixed(w, header->expiry_time, 8);
    if (header->has_location) {
        tauec_dot2_write_location(w, &header->location);
        tauec_coer_put_fixed(w, header->elevation, 2);
    }
}

void tauec_dot2_write_signed(tauec_coer_writer *w, const void *message)
{
    const tauec_ieee1609_message *values = message;

    write_start(w, TAUEC_IEEE1609_SIGNED);
    tauec_dot2_write_hash(w, values->hash_bytes);
    write_signed_payload(w, &values->payload);
    write_header(w, &values->header);
    tauec_coer_put_tag(w, values->signer_type);
    if (values->signer_type == TAUEC_IEEE1609_SIGNER_DIGEST)
        tauec_coer_put(w, values->signer_id, sizeof values->signer_id);
    else if (values->signer_type == TAUEC_IEEE1609_SIGNER_CERT)
        tauec_coer_put_list(w, values->certs, &tauec_dot2_cert_type, &(tauec_ieee1609_cert){0});
    tauec_dot2_write_signature(w, &values->signature);
}

void tauec_dot2_write_encrypted_head(tauec_coer_writer *w, const tauec_ieee1609_message *message)
{
    write_start(w, TAUEC_IEEE1609_ENCRYPTED);
    tauec_coer_put_list(w, message->recipients, &recipient_type, &(tauec_ieee1609_recipient){0});
    tauec_coer_put_tag(w, AES128_CCM);
    tauec_coer_put(w, message->nonce.data, message->nonce.len);
    tauec_coer_put_length(w, message->ciphertext.len);
}
