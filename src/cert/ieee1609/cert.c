/* Certificate and ToBeSignedCertificate. */
#include "api/call.h"
#include "cert/ieee1609/types.h"

#define HAS_SIGNATURE 0x80
#define HAS_GROUP_LINKAGE 0x80
#define GROUP_LINKAGE_BYTES (4 + TAUEC_DOT2_LINKAGE_BYTES)
#define MAX_NAME_CHARACTERS 255
#define MAX_BINARY_ID_BYTES 64

enum {
    HAS_EXTENSIONS = 0x80,
    HAS_REGION = 0x40,
    HAS_ASSURANCE = 0x20,
    HAS_APP_PERMISSIONS = 0x10,
    HAS_ISSUE_PERMISSIONS = 0x08,
    HAS_REQUEST_PERMISSIONS = 0x04,
    HAS_ROLLOVER = 0x02,
    HAS_ENCRYPTION_KEY = 0x01
};

enum {
    EXPLICIT,
    IMPLICIT
};

enum {
    ISSUER_SHA256,
    ISSUER_SELF,
    ISSUER_SHA384, /* the first extension */
    ISSUER_SM3,
    ISSUER_KINDS
};

enum {
    ID_LINKAGE,
    ID_NAME,
    ID_BINARY,
    ID_NONE,
    ID_KINDS
};

#define SECOND UINT64_C(1000000)

static const uint64_t unit_microseconds[] = {
    1, 1000, SECOND, 60 * SECOND, 3600 * SECOND, 216000 * SECOND, 31556952 * SECOND};

static size_t utf8_characters(tauec_ieee1609_bytes text)
{
    size_t count = 0;

    for (size_t i = 0; i < text.len; i++)
        count += (text.data[i] & 0xc0) != 0x80;
    return count;
}

static void read_id(tauec_coer_reader *r, tauec_ieee1609_fields *fields)
{
    switch (tauec_coer_choose(r, ID_KINDS, ID_KINDS).index) {
    case ID_LINKAGE: {
        const unsigned present = tauec_coer_preamble(r, 1);

        fields->id_type = TAUEC_IEEE1609_ID_LINKAGE;
        fields->linkage_period = (uint16_t)tauec_coer_fixed(r, 2);
        fields->id = tauec_coer_take(r, TAUEC_DOT2_LINKAGE_BYTES);
        if (present & HAS_GROUP_LINKAGE)
            fields->group_linkage = tauec_coer_take(r, GROUP_LINKAGE_BYTES);
        break;
    }
    case ID_NAME:
        fields->id_type = TAUEC_IEEE1609_ID_NAME;
        fields->id = tauec_coer_octets(r, 0, SIZE_MAX);
        tauec_coer_require(r, utf8_characters(fields->id) <= MAX_NAME_CHARACTERS, TAUEC_ERR_COER);
        break;
    case ID_BINARY:
        fields->id_type = TAUEC_IEEE1609_ID_BINARY;
        fields->id = tauec_coer_octets(r, 1, MAX_BINARY_ID_BYTES);
        break;
    case ID_NONE:
        break;
    default:
        fields->id_type = TAUEC_IEEE1609_ID_UNKNOWN;
    }
}

static void write_id(tauec_coer_writer *w, const tauec_ieee1609_fields *fields)
{
    const tauec_ieee1609_bytes group = fields->group_linkage;

    switch (fields->id_type) {
    case TAUEC_IEEE1609_ID_LINKAGE:
        tauec_coer_put_require(w, fields->id.len == TAUEC_DOT2_LINKAGE_BYTES &&
                                      (group.len == 0 || group.len == GROUP_LINKAGE_BYTES));
        tauec_coer_put_tag(w, ID_LINKAGE);
        tauec_coer_put_fixed(w, group.len > 0 ? HAS_GROUP_LINKAGE : 0, 1);
        tauec_coer_put_fixed(w, fields->linkage_period, 2);
        tauec_coer_put(w, fields->id.data, fields->id.len);
        tauec_coer_put(w, group.data, group.len);
        break;
    case TAUEC_IEEE1609_ID_NAME:
    case TAUEC_IEEE1609_ID_BINARY:
        tauec_coer_put_tag(w, fields->id_type == TAUEC_IEEE1609_ID_NAME ? ID_NAME : ID_BINARY);
        tauec_coer_put_octets(w, fields->id);
        break;
    default:
        tauec_coer_put_require(w, fields->id_type == TAUEC_IEEE1609_ID_NONE);
        tauec_coer_put_tag(w, ID_NONE);
    }
}

static bool is_uncompressed(const tauec_ieee1609_point *point)
{
    return point->data[0] == TAUEC_POINT_UNCOMPRESSED;
}

void tauec_dot2_read_tbs(tauec_coer_reader *r, tauec_ieee1609_cert *cert)
{
    tauec_ieee1609_fields *fields = &cert->fields;
    const uint8_t *start = r->at;
    const unsigned present = tauec_coer_preamble(r, 8);
    tauec_ieee1609_permission permission;
    tauec_ieee1609_group group;

    read_id(r, fields);
    tauec_coer_copy(r, fields->craca_id, sizeof fields->craca_id);
    fields->crl_series = (uint16_t)tauec_coer_fixed(r, 2);
    fields->start = (uint32_t)tauec_coer_fixed(r, 4);
    fields->unit = tauec_coer_tag(r, TAUEC_COUNT(unit_microseconds));
    fields->duration = (uint16_t)tauec_coer_fixed(r, 2);
    if (present & HAS_REGION)
        tauec_dot2_read_region(r, &fields->region);
    fields->has_assurance = present & HAS_ASSURANCE;
    if (fields->has_assurance)
        fields->assurance = (uint8_t)tauec_coer_fixed(r, 1);
    if (present & HAS_APP_PERMISSIONS)
        fields->app_permissions = tauec_coer_list(r, &tauec_dot2_permission_type, &permission);
    if (present & HAS_ISSUE_PERMISSIONS)
        fields->issue_permissions = tauec_coer_list(r, &tauec_dot2_group_type, &group);
    if (present & HAS_REQUEST_PERMISSIONS)
        fields->request_permissions = tauec_coer_list(r, &tauec_dot2_group_type, &group);
    fields->can_request_rollover = present & HAS_ROLLOVER;
    if (present & HAS_ENCRYPTION_KEY)
        tauec_dot2_read_encryption_key(r, &fields->encryption_key);
    cert->implicit = tauec_dot2_read_indicator(r, &cert->key);
    if (present & HAS_EXTENSIONS) {
        const uint8_t *extensions = r->at;

        tauec_coer_extensions(r, NULL, 0);
        fields->extensions = tauec_coer_since(r, extensions);
    }
    tauec_coer_require(
        r, present & (HAS_APP_PERMISSIONS | HAS_ISSUE_PERMISSIONS | HAS_REQUEST_PERMISSIONS),
        TAUEC_ERR_COER);

    cert->tbs = tauec_coer_since(r, start);
    cert->canonical = !is_uncompressed(&cert->key) && !is_uncompressed(&fields->encryption_key);
    cert->valid_from = fields->start * SECOND;
    cert->valid_until = cert->valid_from + fields->duration * unit_microseconds[fields->unit];
}

static void write_tbs(tauec_coer_writer *w, const tauec_ieee1609_cert *cert)
{
    const tauec_ieee1609_fields *fields = &cert->fields;
    const unsigned present =
        (fields->extensions.len > 0 ? HAS_EXTENSIONS : 0) |
        (fields->region.type != TAUEC_IEEE1609_REGION_ABSENT ? HAS_REGION : 0) |
        (fields->has_assurance ? HAS_ASSURANCE : 0) |
        (fields->app_permissions.count > 0 ? HAS_APP_PERMISSIONS : 0) |
        (fields->issue_permissions.count > 0 ? HAS_ISSUE_PERMISSIONS : 0) |
        (fields->request_permissions.count > 0 ? HAS_REQUEST_PERMISSIONS : 0) |
        (fields->can_request_rollover ? HAS_ROLLOVER : 0) |
        (fields->encryption_key.len > 0 ? HAS_ENCRYPTION_KEY : 0);
    tauec_ieee1609_permission permission;
    tauec_ieee1609_group group;

    tauec_coer_put_fixed(w, present, 1);
    write_id(w, fields);
    tauec_coer_put(w, fields->craca_id, sizeof fields->craca_id);
    tauec_coer_put_fixed(w, fields->crl_series, 2);
    tauec_coer_put_fixed(w, fields->start, 4);
    tauec_coer_put_require(w, fields->unit <= TAUEC_IEEE1609_YEARS);
    tauec_coer_put_tag(w, fields->unit);
    tauec_coer_put_fixed(w, fields->duration, 2);
    if (present & HAS_REGION)
        tauec_dot2_write_region(w, &fields->region);
    if (present & HAS_ASSURANCE)
        tauec_coer_put_fixed(w, fields->assurance, 1);
    if (present & HAS_APP_PERMISSIONS)
        tauec_coer_put_list(w, fields->app_permissions, &tauec_dot2_permission_type, &permission);
    if (present & HAS_ISSUE_PERMISSIONS)
        tauec_coer_put_list(w, fields->issue_permissions, &tauec_dot2_group_type, &group);
    if (present & HAS_REQUEST_PERMISSIONS)
        tauec_coer_put_list(w, fields->request_permissions, &tauec_dot2_group_type, &group);
    if (present & HAS_ENCRYPTION_KEY)
        tauec_dot2_write_encryption_key(w, &fields->encryption_key);
    tauec_dot2_write_indicator(w, &cert->key, cert->implicit);
    tauec_coer_put(w, fields->extensions.data, fields->extensions.len);
}

static void read_issuer(tauec_coer_reader *r, tauec_ieee1609_cert *cert)
{
    const tauec_coer_choice choice = tauec_coer_choose(r, ISSUER_SHA384, ISSUER_KINDS);

    cert->self_signed = choice.index == ISSUER_SELF;
    if (cert->self_signed)
        cert->issuer_hash_bytes = tauec_dot2_read_hash(r);
    else if (choice.index < ISSUER_KINDS)
        tauec_coer_copy(r, cert->issuer, sizeof cert->issuer);
    if (choice.index == ISSUER_SHA256 || choice.index == ISSUER_SHA384)
        cert->issuer_hash_bytes =
            choice.index == ISSUER_SHA256 ? TAUEC_DOT2_SMALL : TAUEC_DOT2_LARGE;
    tauec_coer_end_choice(r, choice);
}

static void write_issuer(tauec_coer_writer *w, const tauec_ieee1609_cert *cert)
{
    if (cert->self_signed) {
        tauec_coer_put_tag(w, ISSUER_SELF);
        tauec_dot2_write_hash(w, cert->issuer_hash_bytes);
        return;
    }
    tauec_coer_put_choice(
        w, cert->issuer_hash_bytes == TAUEC_DOT2_SMALL ? ISSUER_SHA256 : ISSUER_SHA384,
        ISSUER_SHA384, sizeof cert->issuer);
    tauec_coer_put(w, cert->issuer, sizeof cert->issuer);
}

/* The reader is kept from going past the limit, so that a longer certificate costs no more. */
static void read_cert(tauec_coer_reader *outer, void *item)
{
    tauec_ieee1609_cert *cert = item;
    tauec_coer_reader inner = *outer, *r = &inner;

    if (r->status == TAUEC_OK && r->end - r->at > TAUEC_IEEE1609_MAX_CERT_BYTES)
        r->end = r->at + TAUEC_IEEE1609_MAX_CERT_BYTES;

    const bool has_signature = tauec_coer_preamble(r, 1) & HAS_SIGNATURE;

    tauec_coer_require(r, tauec_coer_fixed(r, 1) == TAUEC_DOT2_VERSION, TAUEC_ERR_VERSION);

    const unsigned type = tauec_coer_enumerated(r);

    *cert = (tauec_ieee1609_cert){0};
    tauec_coer_require(r, type <= IMPLICIT, TAUEC_ERR_UNSUPPORTED);
    tauec_coer_require(r, has_signature == (type == EXPLICIT), TAUEC_ERR_COER);
    read_issuer(r, cert);
    tauec_dot2_read_tbs(r, cert);
    tauec_coer_require(r, cert->implicit == (type == IMPLICIT), TAUEC_ERR_COER);
    tauec_coer_require(r, !(cert->implicit && cert->self_signed), TAUEC_ERR_COER);
    if (has_signature && !tauec_dot2_read_signature(r, &cert->signature))
        cert->canonical = false;
    cert->encoded = tauec_coer_since(r, outer->at);

    const bool too_large = r->status == TAUEC_ERR_TRUNCATED && r->end != outer->end;

    outer->status = too_large ? TAUEC_ERR_TOO_LARGE : r->status;
    outer->at = r->at;
}

static void write_head(tauec_coer_writer *w, const tauec_ieee1609_cert *cert)
{
    tauec_coer_put_fixed(w, cert->implicit ? 0 : HAS_SIGNATURE, 1);
    tauec_coer_put_fixed(w, TAUEC_DOT2_VERSION, 1);
    tauec_coer_put_fixed(w, cert->implicit ? IMPLICIT : EXPLICIT, 1);
    write_issuer(w, cert);
}

void tauec_dot2_write_cert(tauec_coer_writer *w, const void *cert)
{
    const tauec_ieee1609_cert *values = cert;

    write_head(w, values);
    write_tbs(w, values);
    if (!values->implicit)
        tauec_dot2_write_signature(w, &values->signature);
}

/* Copies from *at up to a part that is to be written anew, and moves *at past that part. */
static void copy_up_to(tauec_coer_writer *w, const uint8_t **at, tauec_ieee1609_bytes part)
{
    tauec_coer_put(w, *at, (size_t)(part.data - *at));
    *at = part.data + part.len;
}

/* Only points change, so whatever is unknown here stays as it was signed. */
void tauec_dot2_write_canonical_tbs(tauec_coer_writer *w, const tauec_ieee1609_cert *cert)
{
    const tauec_ieee1609_point *encryption_key = &cert->fields.encryption_key;
    const uint8_t *at = cert->tbs.data;

    if (is_uncompressed(encryption_key)) {
        copy_up_to(w, &at, encryption_key->encoded);
        tauec_dot2_write_encryption_key(w, encryption_key);
    }
    if (is_uncompressed(&cert->key)) {
        copy_up_to(w, &at, cert->key.encoded);
        tauec_dot2_write_indicator(w, &cert->key, cert->implicit);
    }
    tauec_coer_put(w, at, cert->tbs.len - (size_t)(at - cert->tbs.data));
}

void tauec_dot2_write_canonical(tauec_coer_writer *w, const void *cert)
{
    const tauec_ieee1609_cert *read = cert;
    const tauec_ieee1609_bytes whole = read->encoded, signature = read->signature.encoded;

    if (read->canonical) {
        tauec_coer_put(w, whole.data, whole.len);
        return;
    }
    if (read->issuer_hash_bytes != 0)
        write_head(w, read);
    else
        tauec_coer_put(w, whole.data, (size_t)(read->tbs.data - whole.data));
    tauec_dot2_write_canonical_tbs(w, read);
    if (read->signature.curve != NULL)
        tauec_dot2_write_signature(w, &read->signature);
    else
        tauec_coer_put(w, signature.data, signature.len);
}

const tauec_coer_type tauec_dot2_cert_type = {sizeof(tauec_ieee1609_cert), read_cert,
                                              tauec_dot2_write_canonical};

tauec_status tauec_ieee1609_read_cert(tauec_ieee1609_cert *cert, const uint8_t *in, size_t in_len)
{
    if (cert == NULL || !tauec_readable(in, in_len))
        return TAUEC_ERR_ARGUMENT;

    tauec_coer_reader r = tauec_coer_start((tauec_ieee1609_bytes){in, in_len});

    tauec_coer_require(&r, in_len <= TAUEC_IEEE1609_MAX_CERT_BYTES, TAUEC_ERR_TOO_LARGE);
    read_cert(&r, cert);

    const tauec_status status = tauec_coer_finish(&r);

    if (status != TAUEC_OK)
        *cert = (tauec_ieee1609_cert){0};
    return status;
}

bool tauec_ieee1609_next_cert(tauec_ieee1609_list *list, tauec_ieee1609_cert *cert)
{
    return tauec_coer_next(list, &tauec_dot2_cert_type, cert);
}
