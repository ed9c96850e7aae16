#include "files.h"

static tauec_status count_call(files *f)
{
    return --f->calls_left == 0 ? TAUEC_ERR_IO : TAUEC_OK;
}

static void append(bytes *to, const uint8_t *data, size_t len)
{
    CHECK(len > 0 && len <= sizeof to->data - to->len);
    memcpy(to->data + to->len, data, len);
    to->len += len;
}

tauec_status files_output(void *user, const uint8_t *data, size_t len)
{
    append(&((files *)user)->output, data, len);
    return count_call(user);
}

tauec_status files_spool(void *user, const uint8_t *data, size_t len)
{
    append(&((files *)user)->spool, data, len);
    return count_call(user);
}

tauec_status files_recall(void *user, uint8_t *data, size_t len, uint64_t offset)
{
    const bytes *from = &((files *)user)->spool;

    CHECK(offset + len <= from->len);
    memcpy(data, from->data + offset, len);
    return count_call(user);
}
