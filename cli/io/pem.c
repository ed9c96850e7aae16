#include "io/pem.h"

#include <string.h>

#include "io/report.h"

bool cli_pem_open(tauec_pem *pem, const cli_bytes *file)
{
    if (!tauec_pem_open(pem, file->data, file->len))
        cli_allocated(NULL);
    if (tauec_pem_has_next(pem))
        return true;
    tauec_pem_close(pem);
    return false;
}

void cli_fail_on_damaged_pem(const char *name)
{
    cli_fail("%s has a damaged or incomplete PEM block; copy it again from BEGIN to END", name);
}

bool cli_pem_next(tauec_pem *pem, const char *name)
{
    if (!tauec_pem_has_next(pem))
        return false;
    if (!tauec_pem_next(pem))
        cli_fail_on_damaged_pem(name);
    return true;
}

cli_bytes cli_pem_unwrap(const cli_bytes *file, const char *name, const char *label)
{
    tauec_pem pem;

    if (!cli_pem_open(&pem, file))
        return cli_bytes_copy(file->data, file->len);
    while (cli_pem_next(&pem, name)) {
        if (strcmp(pem.label, label) == 0) {
            cli_bytes der = cli_bytes_copy(pem.der, pem.der_len);

            tauec_pem_close(&pem);
            return der;
        }
    }
    cli_fail("%s holds a PEM block of type %.79s, where %s is needed", name, pem.label, label);
}
