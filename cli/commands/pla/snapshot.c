#include "commands/pla/snapshot.h"

#include <openssl/crypto.h>
#include <string.h>

#include "io/report.h"

void cli_snapshot_put(cli_snapshot *snapshot, const uint8_t *data, size_t len)
{
    const uint16_t prefix = (uint16_t)len;
    const size_t end = snapshot->len + sizeof(prefix) + len;

    if (end > snapshot->room) {
        snapshot->data =
            cli_allocated(OPENSSL_clear_realloc(snapshot->data, snapshot->len, 2 * end));
        snapshot->room = 2 * end;
    }
    memcpy(snapshot->data + snapshot->len, &prefix, sizeof(prefix));
    memcpy(snapshot->data + snapshot->len + sizeof(prefix), data, len);
    snapshot->len = end;
}

const uint8_t *cli_snapshot_take(cli_snapshot *snapshot, size_t *len)
{
    uint16_t prefix;

    *len = 0;
    if (snapshot->taken == snapshot->len)
        return NULL;
    memcpy(&prefix, snapshot->data + snapshot->taken, sizeof(prefix));
    snapshot->taken += sizeof(prefix) + prefix;
    *len = prefix;
    return snapshot->data + snapshot->taken - prefix;
}

void cli_snapshot_free(cli_snapshot *snapshot)
{
    OPENSSL_clear_free(snapshot->data, snapshot->len);
    *snapshot = (cli_snapshot){0};
}
