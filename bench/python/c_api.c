/* Repeats calls of the C API for measure.py, which times them beside the Python package's. */
#include <string.h>
#include <tauec/tauec.h>

#define BATCH 256

typedef struct {
    const uint8_t *data;
    size_t len;
} bytes;

/* What measure.py made, so that both sides work on the same values. */
typedef struct {
    bytes key, point, message, signature, cryptogram, root, signed_message;
    uint64_t now;
} inputs;

static inputs given;
static tauec_ctx *ctx;
static tauec_seckey *key;
static const tauec_pubkey *public_key;
static tauec_ecies *ecies;
static tauec_batch *batch;
static tauec_ieee1609_receiver *receiver;

static uint8_t out[1024];
static size_t out_len;

static tauec_status generate(void)
{
    tauec_seckey *made;
    const tauec_status status = tauec_seckey_generate(ctx, &made, tauec_seckey_curve(key));

    tauec_seckey_free(made);
    return status;
}

static tauec_status from_bytes(void)
{
    tauec_pubkey *made;
    const tauec_status status = tauec_pubkey_from_bytes(ctx, &made, tauec_seckey_curve(key),
                                                        given.point.data, given.point.len);

    tauec_pubkey_free(made);
    return status;
}

static tauec_status sign(void)
{
    return tauec_ecdsa_sign(ctx, out, &out_len, key, given.message.data, given.message.len, NULL,
                            0);
}

static tauec_status verify(void)
{
    return tauec_ecdsa_verify(ctx, public_key, given.signature.data, given.signature.len,
                              given.message.data, given.message.len, NULL, 0);
}

static tauec_status exchange(void)
{
    return tauec_ecdh(ctx, out, &out_len, key, public_key, 0);
}

static tauec_status encrypt(void)
{
    return tauec_ecies_encrypt(ecies, out, &out_len, public_key, given.message.data,
                               given.message.len);
}

static tauec_status decrypt(void)
{
    return tauec_ecies_decrypt(ecies, out, &out_len, key, given.cryptogram.data,
                               given.cryptogram.len);
}

static tauec_status verify_many(void)
{
    tauec_status verdicts[BATCH], status = TAUEC_OK;

    for (size_t i = 0; i < BATCH && status == TAUEC_OK; i++) {
        status = tauec_batch_add_ecdsa(batch, public_key, given.signature.data, given.signature.len,
                                       NULL, 0);
        if (status == TAUEC_OK)
            status = tauec_batch_update(batch, given.message.data, given.message.len);
    }
    return status == TAUEC_OK ? tauec_batch_verify(batch, verdicts, BATCH) : status;
}

static tauec_status receive(void)
{
    const tauec_ieee1609_bytes message = {given.signed_message.data, given.signed_message.len};
    tauec_ieee1609_verdict verdict;

    return tauec_ieee1609_verify(receiver, &verdict, &message, 1, given.now);
}

static const struct {
    const char *name;
    tauec_status (*call)(void);
} operations[] = {{"generate", generate}, {"from_bytes", from_bytes},   {"sign", sign},
                  {"verify", verify},     {"exchange", exchange},       {"encrypt", encrypt},
                  {"decrypt", decrypt},   {"verify_many", verify_many}, {"receive", receive}};

TAUEC_API bool prepare(const char *curve, const inputs *values);
TAUEC_API bool repeat(const char *name, size_t count);

bool prepare(const char *curve, const inputs *values)
{
    tauec_ieee1609_cert root;

    given = *values;
    if (tauec_ctx_new(&ctx, NULL, NULL) != TAUEC_OK ||
        tauec_seckey_from_bytes(ctx, &key, tauec_curve_find(curve), given.key.data,
                                given.key.len) != TAUEC_OK)
        return false;
    public_key = tauec_seckey_public(key);
    return tauec_ecies_new(ctx, &ecies) == TAUEC_OK && tauec_batch_new(ctx, &batch) == TAUEC_OK &&
           tauec_ieee1609_receiver_new(ctx, &receiver, 16) == TAUEC_OK &&
           tauec_ieee1609_read_cert(&root, given.root.data, given.root.len) == TAUEC_OK &&
           tauec_ieee1609_trust(receiver, &root, NULL) == TAUEC_OK;
}

/* False if there is no such operation, or if a call fails. */
bool repeat(const char *name, size_t count)
{
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        if (strcmp(operations[i].name, name) != 0)
            continue;
        for (size_t done = 0; done < count; done++) {
            out_len = sizeof out;
            if (operations[i].call() != TAUEC_OK)
                return false;
        }
        return true;
    }
    return false;
}
