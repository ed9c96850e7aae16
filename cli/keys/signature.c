#include "keys/signature.h"

#include <openssl/asn1.h>
#include <openssl/evp.h>

#include "io/report.h"

void cli_feed_signer(tauec_signer *signer, cli_input *in)
{
    const uint8_t *piece;

    for (size_t len; (len = cli_input_next(in, &piece)) != 0;)
        cli_check(tauec_signer_update(signer, piece, len), CLI_CANNOT_SIGN);
    cli_input_close(in);
}

void cli_feed_verifier(tauec_verifier *verifier, cli_input *in)
{
    const uint8_t *piece;

    for (size_t len; (len = cli_input_next(in, &piece)) != 0;)
        cli_check(tauec_verifier_update(verifier, piece, len), CLI_CANNOT_VERIFY);
    cli_input_close(in);
}

cli_bytes cli_read_digest(const cli_args *args, const char *path)
{
    const char *hash = cli_has(args, "hash") ? cli_arg(args, "hash") : "SHA256";
    EVP_MD *md = EVP_MD_fetch(NULL, hash, NULL);

    cli_check(md == NULL ? TAUEC_ERR_HASH_UNAVAILABLE : TAUEC_OK, hash);
    if (EVP_MD_get_size(md) <= 0 || (EVP_MD_get_flags(md) & EVP_MD_FLAG_XOF))
        cli_check(TAUEC_ERR_HASH_REFUSED, hash);

    const size_t size = (size_t)EVP_MD_get_size(md);
    cli_input *in = cli_input_open(path, CLI_BINARY);
    const uint8_t *piece;
    size_t len = cli_input_next(in, &piece);

    if (len != size)
        cli_fail("%s is not a %s digest, which is %zu raw bytes; check --hash, convert hex with "
                 "'xxd -r -p', or leave out --prehashed for a message",
                 cli_input_name(path), hash, size);

    cli_bytes digest = cli_bytes_copy(piece, len);
    cli_input_close(in);
    EVP_MD_free(md);
    return digest;
}

/* r || s || v, where v is the recovery id as libsecp256k1 or Ethereum writes it. */
static bool has_recovery_id(const cli_bytes *signature, const tauec_curve *curve)
{
    const size_t len = tauec_signature_bytes(curve, TAUEC_SIG_RAW);

    if (tauec_curve_nid(curve) != NID_secp256k1 || signature->len != len + 1)
        return false;

    const uint8_t v = signature->data[len];
    return v == 0 || v == 1 || v == 27 || v == 28;
}

cli_signature cli_read_signature(const cli_args *args, const char *path, const tauec_curve *curve)
{
    cli_signature signature = {
        .name = cli_input_name(path),
        .curve = curve,
        .flags = cli_arg_signature_format(args),
        .was_decoded = cli_arg_encoding(args) != CLI_BINARY,
        .bytes = cli_read_file(path, cli_arg_encoding(args), CLI_SIGNATURE_LIMIT, "a signature"),
    };

    if ((signature.flags & TAUEC_SIG_RAW) && has_recovery_id(&signature.bytes, curve))
        cli_bytes_truncate(&signature.bytes, signature.bytes.len - 1);
    return signature;
}

/* Explaining a refusal */

/* The text encoding that the bytes are in, or CLI_BINARY. */
static cli_encoding apparent_encoding(const cli_bytes *bytes)
{
    cli_bytes decoded;

    for (cli_encoding encoding = CLI_HEX; encoding <= CLI_BASE64; encoding++) {
        if (cli_bytes_decode(&decoded, bytes, encoding)) {
            cli_bytes_free(&decoded);
            return encoding;
        }
    }
    return CLI_BINARY;
}

/* Moves *at to the contents of an element with this first byte, and returns their length, or 0. */
static long enter(const uint8_t **at, const uint8_t *end, uint8_t first_byte)
{
    long len;
    int tag, class;

    if (*at == end || **at != first_byte)
        return 0;
    return ASN1_get_object(at, &len, &tag, &class, end - *at) & 0x80 ? 0 : len;
}

/* If the bytes are a SEQUENCE of two INTEGERs, what is wrong with a leading zero. Else NULL. */
static const char *fault_of_integers(const cli_bytes *bytes)
{
    const uint8_t *at = bytes->data, *end = at + bytes->len;
    const char *fault = NULL;

    if (enter(&at, end, V_ASN1_CONSTRUCTED | V_ASN1_SEQUENCE) == 0)
        return NULL;
    for (int i = 0; i < 2; i++) {
        long len = enter(&at, end, V_ASN1_INTEGER);

        if (len == 0)
            return NULL;
        if (at[0] >= 0x80)
            fault = "lacks the leading zero byte that makes it positive";
        else if (at[0] == 0 && len > 1 && at[1] < 0x80)
            fault = "has a needless leading zero byte";
        at += len;
    }
    return at == end ? fault : NULL;
}

/* Refuses a signature that is not in the form asked for, saying what it seems to be instead. */
static _Noreturn void refuse_form(const cli_signature *signature)
{
    const cli_bytes *bytes = &signature->bytes;
    const tauec_curve *curve = signature->curve;
    const char *name = signature->name, *fault = fault_of_integers(bytes);
    cli_encoding encoding = signature->was_decoded ? CLI_BINARY : apparent_encoding(bytes);
    uint8_t raw[TAUEC_MAX_SIGNATURE_BYTES];
    size_t raw_len = sizeof(raw);

    if (bytes->len == 0)
        cli_refuse("%s is empty, where a signature is needed", name);
    if (encoding != CLI_BINARY)
        cli_refuse("%s looks like text; try --encoding %s", name, cli_encoding_name(encoding));
    if (tauec_signature_to_raw(curve, raw, &raw_len, bytes->data, bytes->len) == TAUEC_OK)
        cli_refuse("%s is not a raw signature; try --format der", name);
    if (fault != NULL)
        cli_refuse("%s is not strict DER: an integer %s; the signer's encoder needs fixing", name,
                   fault);
    if (bytes->len == tauec_signature_bytes(curve, TAUEC_SIG_RAW) || has_recovery_id(bytes, curve))
        cli_refuse("%s is not a DER signature; try --format raw", name);
    cli_refuse("%s is not a %s signature on %s; is it whole, and made on that curve?", name,
               signature->flags & TAUEC_SIG_RAW ? "raw" : "DER", tauec_curve_name(curve));
}

void cli_check_signature(cli_signature *signature, tauec_status verdict)
{
    if (verdict == TAUEC_ERR_SIGNATURE_ENCODING)
        refuse_form(signature);
    if (verdict == TAUEC_ERR_SIGNATURE_INVALID)
        cli_refuse("bad signature: the message, the signer or the hash is not the one it was made "
                   "with");
    cli_check(verdict, CLI_CANNOT_VERIFY);
    cli_bytes_free(&signature->bytes);
}
