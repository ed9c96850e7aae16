/* The command's readers of keys and certificates. The input's last byte chooses the reader, and the
 * rest is the file. */
#include <setjmp.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "keys/icnr.h"
#include "keys/identity.h"
#include "keys/key.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
void __wrap_exit(int status);
void __real_exit(int status);

static jmp_buf refused;
static bool reading;

/* The readers refuse a file by exiting. The linker sends that here. */
void __wrap_exit(int status)
{
    if (reading)
        longjmp(refused, 1);
    __real_exit(status);
}

/* The pass phrase's source is invalid, which keeps the fuzzer out of key derivation. */
static const cli_args *key_args(void)
{
    static const cli_option options[] = {CLI_OPTIONS_READ_KEY, {0}};
    static char *words[] = {"--curve=sect163k1", "--passin=none", NULL};
    static cli_args *args;

    if (args == NULL)
        args = cli_parse(&(cli_command){.options = options}, "fuzz", 2, words);
    return args;
}

static void read_certificate(const char *path)
{
    tauec_icnr_cert *cert = cli_read_icnr_cert(path);
    cli_icnr_fields fields = cli_icnr_fields_of(cert);

    cli_print_identity("", "", fields.id, fields.id_len);
    tauec_icnr_cert_free(cert);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static int fd = -1;
    char path[32];

    if (size == 0 || size > CLI_KEY_LIMIT)
        return 0;
    if (fd < 0)
        fd = memfd_create("input", 0);
    if (pwrite(fd, data, size, 0) != (ssize_t)size || ftruncate(fd, (off_t)size - 1) != 0)
        abort();
    snprintf(path, sizeof(path), "/dev/fd/%d", fd);

    reading = true;
    if (setjmp(refused) == 0) {
        if (data[size - 1] == 's')
            tauec_seckey_free(cli_read_seckey(key_args(), path));
        else if (data[size - 1] == 'c')
            read_certificate(path);
        else
            tauec_pubkey_free(cli_read_pubkey(key_args(), path));
    }
    reading = false;
    return 0;
}
