/* Signing and verifying whole messages. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/files/files.h"
#include "commands/ieee1609/trust.h"
#include "io/report.h"
#include "keys/key.h"

static void refuse_signature_options(const cli_args *args)
{
    static const char *const options[] = {"hash", "format", "prehashed", "deterministic", "low-s"};

    for (size_t i = 0; i < sizeof(options) / sizeof(*options); i++)
        if (cli_has(args, options[i]))
            cli_fail("--%s has no meaning for a whole message of IEEE 1609.2", options[i]);
}

void cli_refuse_message_options(const cli_args *args)
{
    static const char *const options[] = {"psid", "at", "revoked", "out"};

    for (size_t i = 0; i < sizeof(options) / sizeof(*options); i++)
        if (cli_has(args, options[i]))
            cli_fail("--%s is for a whole message of IEEE 1609.2, given as --in with no --sig",
                     options[i]);
}

static tauec_ieee1609_signer_type arg_signer(const cli_args *args)
{
    static const char *const names[] = {"certificate", "digest", "self", NULL};
    static const tauec_ieee1609_signer_type types[] = {
        TAUEC_IEEE1609_SIGNER_CERT, TAUEC_IEEE1609_SIGNER_DIGEST, TAUEC_IEEE1609_SIGNER_SELF};
    tauec_ieee1609_signer_type type = types[cli_arg_choice(args, "signer", names)];

    if (type == TAUEC_IEEE1609_SIGNER_SELF)
        cli_arg_excludes(args, "signer", "cert");
    else
        cli_arg_needs(args, "scheme", "cert");
    return type;
}

void cli_ieee1609_sign(const cli_args *args)
{
    refuse_signature_options(args);
    cli_arg_needs(args, "scheme", "psid");

    const tauec_ieee1609_signer_type type = arg_signer(args);
    tauec_ieee1609_header header = {.psid = cli_arg_number(args, "psid", 0, UINT64_MAX, 0),
                                    .has_generation_time = true};
    const bool has_cert = cli_has(args, "cert");
    cli_cert_file signer = has_cert ? cli_read_cert(cli_arg(args, "cert")) : (cli_cert_file){0};
    tauec_seckey *key = cli_read_seckey(args, cli_arg(args, "key"));
    tauec_ieee1609_payload payload;
    cli_bytes input = cli_read_payload(args, &payload);
    cli_bytes message = cli_bytes_new(TAUEC_IEEE1609_MAX_MESSAGE_BYTES);

    header.generation_time = cli_arg_ieee1609_time(args, "at");

    tauec_status status =
        tauec_ieee1609_sign(cli_ctx(), message.data, &message.len, key,
                            has_cert ? &signer.cert : NULL, type, &header, &payload);

    if (status == TAUEC_ERR_CERT_SUITE)
        cli_fail("IEEE 1609.2 does not use %s; check --key",
                 tauec_curve_name(tauec_seckey_curve(key)));
    cli_check(status, "cannot sign");
    cli_output_write(cli_output_open(args, "out", CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED),
                     message.data, message.len);

    cli_bytes_free(&message);
    cli_bytes_free(&input);
    tauec_seckey_free(key);
    cli_bytes_free(&signer.file.bytes);
}

/* Writes the payload of a message that has verified, and says so wherever the payload does not go.
 */
static void deliver(const cli_args *args, const char *name, const tauec_ieee1609_message *message,
                    const char *signer)
{
    const tauec_ieee1609_payload *payload = &message->payload;
    const uint64_t psid = message->header.psid;
    const uint64_t wanted = cli_arg_number(args, "psid", 0, UINT64_MAX, psid);
    const char *out = cli_arg(args, "out");

    if (psid != wanted)
        cli_refuse("%s is for PSID %" PRIu64 ", and not for %" PRIu64, name, psid, wanted);
    cli_output_write(cli_output_open(args, "out", CLI_OUTPUT_PUBLIC),
                     payload->data.len > 0 ? payload->data.data : (const uint8_t *)"",
                     payload->data.len);
    fprintf(out == NULL || strcmp(out, "-") == 0 || strcmp(out, "/dev/stdout") == 0 ? stderr
                                                                                    : stdout,
            "Good signature from %s for PSID %" PRIu64 "\n", signer, psid);
    if (payload->nested)
        cli_warn("the payload is another message, which has not been verified or decrypted");
    if (payload->external_hash.len > 0)
        cli_warn("the message also signs a hash of other data; 'tauec cert show' prints it");
}

static void verify_self(const cli_args *args, const cli_bare *file,
                        const tauec_ieee1609_message *message)
{
    tauec_pubkey *key = cli_read_pubkey(args, cli_arg(args, "key"));

    if (message->signer_type != TAUEC_IEEE1609_SIGNER_SELF)
        cli_refuse("%s is signed under a certificate; verify it with --ca", file->name);
    cli_check_verdict(tauec_ieee1609_verify_self(cli_ctx(), key, message), file->name, NULL);
    deliver(args, file->name, message, "the holder of the key");
    tauec_pubkey_free(key);
}

static void add_revoked(const cli_args *args, tauec_ieee1609_receiver *receiver)
{
    const char *text;

    for (size_t i = 0; (text = cli_arg_at(args, "revoked", i)) != NULL; i++) {
        const char *rest = text;
        uint8_t id[16];
        size_t len;
        bool is_hex = cli_take_hex(&rest, id, &len, sizeof(id)) && *rest == '\0';
        tauec_status status =
            is_hex ? tauec_ieee1609_revoke(receiver, id, len) : TAUEC_ERR_ARGUMENT;

        if (status == TAUEC_ERR_ARGUMENT)
            cli_fail("bad --revoked '%s'; give 16 or 20 hex digits, as 'tauec cert show' prints",
                     text);
        cli_check(status, "cannot revoke");
    }
}

/* A receiver as the options describe it, and the only signer that they allow, if they name one. */
typedef struct {
    cli_trust trust;
    bool has_signer;
    cli_cert_file signer;
    uint8_t signer_id[TAUEC_IEEE1609_ID_BYTES];
} judge;

/* A key in --ca may stand for one of `certs`. */
static void open_judge(judge *j, const cli_args *args, tauec_ieee1609_list certs)
{
    *j = (judge){.has_signer = cli_has(args, "cert")};
    if (j->has_signer)
        j->signer = cli_read_cert(cli_arg(args, "cert"));
    if (certs.count == 0)
        certs = (tauec_ieee1609_list){.items = &j->signer.cert, .count = j->has_signer};
    j->trust = cli_trust_open(args, certs);
    add_revoked(args, j->trust.receiver);
    if (j->has_signer) {
        cli_check(tauec_ieee1609_add_cert(j->trust.receiver, &j->signer.cert), j->signer.file.name);
        cli_cert_id(j->signer_id, &j->signer);
    }
}

static void close_judge(judge *j)
{
    cli_trust_close(&j->trust);
    cli_bytes_free(&j->signer.file.bytes);
}

static bool allows_signer(const judge *j, const tauec_ieee1609_verdict *verdict)
{
    return !j->has_signer || memcmp(j->signer_id, verdict->cert_id, sizeof(j->signer_id)) == 0;
}

static void verify_chain(const cli_args *args, const cli_bare *file,
                         const tauec_ieee1609_message *message)
{
    tauec_ieee1609_verdict verdict;
    judge j;

    if (message->signer_type == TAUEC_IEEE1609_SIGNER_SELF)
        cli_refuse("%s is self-signed, and has no certificate; verify it with --key", file->name);
    open_judge(&j, args, message->certs);
    tauec_ieee1609_verify(j.trust.receiver, &verdict, &message->encoded, 1,
                          cli_arg_ieee1609_time(args, "at"));
    cli_check_verdict(verdict.status, file->name, verdict.cert_id);
    if (!allows_signer(&j, &verdict))
        cli_refuse("%s is from %s, and not from the holder of %s", file->name,
                   cli_format_id(verdict.cert_id).text, j.signer.file.name);
    deliver(args, file->name, message, cli_format_id(verdict.cert_id).text);
    close_judge(&j);
}

/* Prints the file's line, and returns whether it is good. */
static bool report_file(const cli_args *args, const judge *j, const char *name,
                        const tauec_ieee1609_verdict *verdict)
{
    const uint64_t psid = verdict->header.psid;
    bool good = false;
    cli_reason detail;

    if (verdict->status != TAUEC_OK) {
        detail = cli_reason_for(verdict->status, name, verdict->cert_id);
    } else {
        const bool right_psid = psid == cli_arg_number(args, "psid", 0, UINT64_MAX, psid);

        good = right_psid && allows_signer(j, verdict);
        snprintf(detail.text, sizeof(detail.text), "from %s for PSID %" PRIu64 "%s",
                 cli_format_id(verdict->cert_id).text, psid,
                 good         ? ""
                 : right_psid ? ", and not from the holder of --cert"
                              : ", and not for --psid");
    }
    cli_print_file_verdict(name, good, detail.text);
    return good;
}

/* One receiver judges them in order, so a digest may name the signer of an earlier file. */
static void verify_files(const cli_args *args)
{
    size_t count = 1, bad = 0;
    judge j;

    while (cli_operand(args, count) != NULL)
        count++;

    cli_bare *files = cli_allocated(calloc(count, sizeof(*files)));
    tauec_ieee1609_bytes *messages = cli_allocated(calloc(count, sizeof(*messages)));
    tauec_ieee1609_verdict *verdicts = cli_allocated(calloc(count, sizeof(*verdicts)));

    open_judge(&j, args, (tauec_ieee1609_list){0});
    for (size_t i = 0; i < count; i++) {
        files[i] = cli_read_message_file(cli_operand(args, i), cli_arg_encoding(args));
        messages[i] = (tauec_ieee1609_bytes){files[i].bytes.data, files[i].bytes.len};
    }
    tauec_ieee1609_verify(j.trust.receiver, verdicts, messages, count,
                          cli_arg_ieee1609_time(args, "at"));
    for (size_t i = 0; i < count; i++) {
        bad += !report_file(args, &j, files[i].name, &verdicts[i]);
        cli_bytes_free(&files[i].bytes);
    }
    if (bad > 0)
        cli_refuse("%zu of %zu files did not verify; --in tells more about one", bad, count);
    close_judge(&j);
    free(verdicts);
    free(messages);
    free(files);
}

void cli_ieee1609_verify(const cli_args *args)
{
    static const char *const chain_options[] = {"ca", "cert", "issuer-cert", "revoked", "at"};
    tauec_ieee1609_message message;

    refuse_signature_options(args);
    for (size_t i = 0; i < sizeof(chain_options) / sizeof(*chain_options); i++)
        cli_arg_excludes(args, "key", chain_options[i]);
    if (!cli_has(args, "key"))
        cli_arg_needs(args, "scheme", "ca");
    cli_files_exclude(args, (const char *const[]){"in", "out", "key", NULL});
    if (cli_operand(args, 0) != NULL) {
        verify_files(args);
        return;
    }

    cli_bare file = cli_read_message(args, &message, cli_arg_encoding(args));

    if (message.content == TAUEC_IEEE1609_ENCRYPTED)
        cli_refuse("%s is encrypted; 'tauec decrypt --scheme ieee1609' opens it", file.name);
    if (message.content != TAUEC_IEEE1609_SIGNED)
        cli_refuse("%s is not a signed message", file.name);
    if (cli_has(args, "key"))
        verify_self(args, &file, &message);
    else
        verify_chain(args, &file, &message);
    cli_bytes_free(&file.bytes);
}
