/* Windows' BCRYPT_ECCKEY_BLOB: a magic of four letters, the length of a coordinate in 32 bits,
 * little-endian, and then x, y and in a private blob d, each of that length and big-endian. */
#include <string.h>

#include "io/report.h"
#include "keys/forms/forms.h"

#define MAGIC_BYTES 4
#define HEADER_BYTES 8

/* From bcrypt.h. Each has a magic for ECDSA and one for ECDH. The generic blobs name no curve. */
static const struct kind {
    const char *ecdsa, *ecdh, *curve;
    bool is_private;
} kinds[] = {
    {"ECS1", "ECK1", "P-256", false}, {"ECS2", "ECK2", "P-256", true},
    {"ECS3", "ECK3", "P-384", false}, {"ECS4", "ECK4", "P-384", true},
    {"ECS5", "ECK5", "P-521", false}, {"ECS6", "ECK6", "P-521", true},
    {"ECDP", "ECKP", NULL, false},    {"ECDV", "ECKV", NULL, true},
};

/* The length has three zero bytes, which no text has. */
static const struct kind *kind_of(const cli_bytes *blob)
{
    if (blob->len < HEADER_BYTES || memcmp(blob->data + MAGIC_BYTES + 1, "\0\0\0", 3) != 0)
        return NULL;
    for (size_t i = 0; i < sizeof(kinds) / sizeof(*kinds); i++) {
        if (memcmp(blob->data, kinds[i].ecdsa, MAGIC_BYTES) == 0 ||
            memcmp(blob->data, kinds[i].ecdh, MAGIC_BYTES) == 0)
            return &kinds[i];
    }
    return NULL;
}

bool cli_cng_matches(const cli_bytes *contents)
{
    return kind_of(contents) != NULL;
}

void cli_cng_read(cli_key_file *file, const cli_bytes *contents)
{
    const struct kind *kind = kind_of(contents);
    const uint8_t *numbers = contents->data + HEADER_BYTES;
    const size_t len = contents->data[MAGIC_BYTES];

    if (len > TAUEC_MAX_FIELD_BYTES ||
        contents->len != HEADER_BYTES + (kind->is_private ? 3 : 2) * len)
        cli_fail("%s is a Windows CNG blob of the wrong length; export it again as ECCPUBLICBLOB "
                 "or ECCPRIVATEBLOB",
                 file->name);
    if (kind->curve != NULL)
        file->reader.curve = tauec_curve_find(kind->curve);
    cli_key_set_xy(file, numbers, len);
    if (kind->is_private)
        cli_key_set(&file->reader.fields.scalar, numbers + 2 * len, len);
}
