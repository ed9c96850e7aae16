#include "commands/files/files.h"

#include <stdlib.h>
#include <string.h>

#include "io/output.h"
#include "io/report.h"
#include "keys/signature.h"

void cli_files_exclude(const cli_args *args, const char *const *excluded)
{
    const char *first = cli_operand(args, 0);

    for (; first != NULL && *excluded != NULL; excluded++)
        if (cli_has(args, *excluded))
            cli_fail("--%s does not go with files as arguments, such as '%s'", *excluded, first);
}

typedef struct {
    const char *path;
    char *sig_path;
    uint8_t sig[TAUEC_MAX_SIGNATURE_BYTES];
    size_t sig_len;
} file;

typedef struct {
    file *files;
    tauec_status *statuses;
    size_t count;
} file_list;

static file_list list_files(const cli_args *args)
{
    file_list list = {.count = 1};

    while (cli_operand(args, list.count) != NULL)
        list.count++;
    list.files = cli_allocated(calloc(list.count, sizeof(*list.files)));
    list.statuses = cli_allocated(calloc(list.count, sizeof(*list.statuses)));
    for (size_t i = 0; i < list.count; i++) {
        file *f = &list.files[i];

        f->path = cli_operand(args, i);
        if (strcmp(f->path, "-") == 0)
            cli_fail("standard input has no name for its signature; use --in -");
        if (asprintf(&f->sig_path, "%s.sig", f->path) < 0)
            cli_allocated(NULL);
    }
    return list;
}

static void free_list(file_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->files[i].sig_path);
    free(list->files);
    free(list->statuses);
}

void cli_sign_files(const cli_args *args, const tauec_signer *blank, unsigned flags)
{
    file_list list = list_files(args);
    tauec_secret_batch *batch;

    cli_check(tauec_secret_batch_new(cli_ctx(), &batch), CLI_CANNOT_SIGN);
    for (file *f = list.files; f < list.files + list.count; f++) {
        tauec_signer *signer;

        f->sig_len = sizeof(f->sig);
        cli_check(tauec_signer_dup(&signer, blank), CLI_CANNOT_SIGN);
        cli_feed_signer(signer, cli_input_open(f->path, CLI_BINARY));
        cli_check(tauec_secret_batch_add_signer(batch, f->sig, &f->sig_len, signer, flags),
                  CLI_CANNOT_SIGN);
        tauec_signer_free(signer);
    }
    cli_check(tauec_secret_batch_run(batch, list.statuses, list.count), CLI_CANNOT_SIGN);
    tauec_secret_batch_free(batch);

    /* One at a time, since there may be more files than a process can have open. */
    for (const file *f = list.files; f < list.files + list.count; f++) {
        cli_output_write(
            cli_output_open_path(args, f->sig_path, CLI_OUTPUT_BINARY | CLI_OUTPUT_ENCODED), f->sig,
            f->sig_len);
        cli_output_publish_all();
    }
    free_list(&list);
}

void cli_print_file_verdict(const char *path, bool good, const char *detail)
{
    cli_print_escaped(stdout, (const uint8_t *)path, strlen(path));
    printf(": %s%s%s\n", good ? "good" : "BAD", *detail != '\0' ? ", " : "", detail);
}

void cli_verify_files(const cli_args *args, const tauec_verifier *blank, const tauec_curve *curve)
{
    file_list list = list_files(args);
    tauec_batch *batch;
    size_t bad = 0;

    cli_check(tauec_batch_new(cli_ctx(), &batch), CLI_CANNOT_VERIFY);
    for (const file *f = list.files; f < list.files + list.count; f++) {
        tauec_verifier *verifier;

        cli_check(tauec_verifier_dup(&verifier, blank), CLI_CANNOT_VERIFY);
        cli_feed_verifier(verifier, cli_input_open(f->path, CLI_BINARY));

        cli_signature sig = cli_read_signature(args, f->sig_path, curve);

        cli_check(
            tauec_batch_add_verifier(batch, verifier, sig.bytes.data, sig.bytes.len, sig.flags),
            CLI_CANNOT_VERIFY);
        cli_bytes_free(&sig.bytes);
        tauec_verifier_free(verifier);
    }
    tauec_batch_verify(batch, list.statuses, list.count);
    tauec_batch_free(batch);

    for (size_t i = 0; i < list.count; i++) {
        const bool good = list.statuses[i] == TAUEC_OK;

        cli_print_file_verdict(list.files[i].path, good,
                               good ? "" : tauec_status_string(list.statuses[i]));
        bad += !good;
    }
    if (bad > 0)
        cli_refuse("%zu of %zu files did not verify; --in and --sig tell more about one", bad,
                   list.count);
    free_list(&list);
}
