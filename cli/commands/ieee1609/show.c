/* Printing a certificate or a message. Whatever is absent from it is left out. */
#include <inttypes.h>
#include <string.h>

#include "commands/ieee1609/files.h"
#include "commands/ieee1609/outline.h"
#include "io/report.h"
#include "keys/identity.h"

#define UNKNOWN "unknown"

static void show_count(outline *o, const char *name, uint64_t value)
{
    outline_number(o, name, "%" PRIu64, value);
}

static void show_bytes(outline *o, const char *name, tauec_ieee1609_bytes bytes)
{
    if (bytes.data != NULL)
        outline_hex(o, name, bytes.data, bytes.len);
}

static void show_time(outline *o, const char *name, uint64_t time)
{
    const uint64_t microseconds = tauec_ieee1609_time_to_unix(time);
    char seconds[CLI_TIME_BYTES], text[CLI_TIME_BYTES + 8];
    const char *whole = cli_format_time(seconds, microseconds / CLI_MICROSECONDS);

    snprintf(text, sizeof(text), "%.*s.%06uZ", (int)strcspn(whole, "Z"), whole,
             (unsigned)(microseconds % CLI_MICROSECONDS));
    outline_word(o, name, microseconds % CLI_MICROSECONDS == 0 ? whole : text);
}

static void show_hash(outline *o, const char *name, size_t size)
{
    outline_word(o, name, size == 32 ? "SHA256" : size == 48 ? "SHA384" : UNKNOWN);
}

static void show_curve(outline *o, const tauec_curve *curve)
{
    outline_word(o, "curve", curve != NULL ? tauec_curve_name(curve) : UNKNOWN);
}

static void show_on_curve(outline *o, const char *name, const tauec_curve *curve, const char *part,
                          tauec_ieee1609_bytes value)
{
    outline_open(o, name, OUTLINE_ROW);
    show_curve(o, curve);
    if (curve != NULL)
        show_bytes(o, part, value);
    outline_close(o, OUTLINE_ROW);
}

static void show_key(outline *o, const char *name, const tauec_ieee1609_point *key)
{
    if (key->encoded.len > 0)
        show_on_curve(o, name, key->curve, "point", (tauec_ieee1609_bytes){key->data, key->len});
}

static void show_signature(outline *o, const tauec_ieee1609_signature *signature)
{
    show_on_curve(o, "signature", signature->curve, "value",
                  (tauec_ieee1609_bytes){signature->data, signature->len});
}

/* In degrees. An angle that the sender did not know is left out. */
static void show_location(outline *o, tauec_ieee1609_location location)
{
    if (location.latitude <= 900000000)
        outline_number(o, "latitude", "%.7f", location.latitude / 1e7);
    if (location.longitude <= 1800000000)
        outline_number(o, "longitude", "%.7f", location.longitude / 1e7);
}

static void show_codes(outline *o, const char *name, tauec_ieee1609_bytes codes, size_t width)
{
    outline_open(o, name, OUTLINE_ROW_LIST);
    for (const uint8_t *code = codes.data; code < codes.data + codes.len; code += width)
        show_count(o, NULL, width == 1 ? code[0] : (unsigned)code[0] << 8 | code[1]);
    outline_close(o, OUTLINE_ROW_LIST);
}

static void show_country(outline *o, tauec_ieee1609_country country)
{
    outline_open(o, NULL, OUTLINE_ROW);
    if (country.unknown)
        outline_flag(o, UNKNOWN, true);
    else
        show_count(o, "country", country.code);
    if (country.regions.data != NULL) {
        show_codes(o, "regions", country.regions, 1);
    } else if (!country.whole && !country.unknown) {
        outline_open(o, "subregions", OUTLINE_ROW_LIST);
        for (tauec_ieee1609_subregions in;
             tauec_ieee1609_next_subregions(&country.subregions, &in);) {
            outline_open(o, NULL, OUTLINE_ROW);
            show_count(o, "region", in.region);
            show_codes(o, "codes", in.codes, 2);
            outline_close(o, OUTLINE_ROW);
        }
        outline_close(o, OUTLINE_ROW_LIST);
    }
    outline_close(o, OUTLINE_ROW);
}

static void show_region(outline *o, tauec_ieee1609_region region)
{
    static const char *const names[] = {NULL,      "circle",    "rectangles",
                                        "polygon", "countries", UNKNOWN};
    const char *name = names[region.type];

    if (name == NULL)
        return;
    outline_open(o, "region", OUTLINE_BLOCK);
    if (region.type == TAUEC_IEEE1609_REGION_UNKNOWN) {
        outline_flag(o, name, true);
    } else if (region.type == TAUEC_IEEE1609_REGION_CIRCLE) {
        outline_open(o, name, OUTLINE_ROW);
        show_location(o, region.centre);
        show_count(o, "radius", region.radius);
        outline_close(o, OUTLINE_ROW);
    } else {
        outline_open(o, name, OUTLINE_LIST);
        for (tauec_ieee1609_location at; tauec_ieee1609_next_corner(&region.corners, &at);) {
            outline_open(o, NULL, OUTLINE_ROW);
            show_location(o, at);
            outline_close(o, OUTLINE_ROW);
        }
        for (tauec_ieee1609_country in; tauec_ieee1609_next_country(&region.countries, &in);)
            show_country(o, in);
        outline_close(o, OUTLINE_LIST);
    }
    outline_close(o, OUTLINE_BLOCK);
}

static void show_permissions(outline *o, tauec_ieee1609_list list)
{
    if (list.count == 0)
        return;
    outline_open(o, "app_permissions", OUTLINE_LIST);
    for (tauec_ieee1609_permission next; tauec_ieee1609_next_permission(&list, &next);) {
        outline_open(o, NULL, OUTLINE_ROW);
        show_count(o, "psid", next.psid);
        show_bytes(o, next.type == TAUEC_IEEE1609_SSP_BITMAP ? "bitmap" : "opaque", next.ssp);
        if (next.type == TAUEC_IEEE1609_SSP_UNKNOWN)
            outline_word(o, "ssp", UNKNOWN);
        outline_close(o, OUTLINE_ROW);
    }
    outline_close(o, OUTLINE_LIST);
}

static void show_range(outline *o, tauec_ieee1609_range range)
{
    outline_open(o, NULL, OUTLINE_ROW);
    show_count(o, "psid", range.psid);
    show_bytes(o, "bitmap", range.value);
    show_bytes(o, "mask", range.mask);
    if (range.type == TAUEC_IEEE1609_SSP_OPAQUE) {
        outline_open(o, "opaque", OUTLINE_ROW_LIST);
        for (tauec_ieee1609_bytes ssp; tauec_ieee1609_next_opaque(&range.opaque, &ssp);)
            show_bytes(o, NULL, ssp);
        outline_close(o, OUTLINE_ROW_LIST);
    } else if (range.type == TAUEC_IEEE1609_SSP_UNKNOWN) {
        outline_word(o, "ssp", UNKNOWN);
    }
    outline_close(o, OUTLINE_ROW);
}

static void show_group(outline *o, tauec_ieee1609_group group)
{
    outline_open(o, NULL, OUTLINE_BLOCK);
    outline_number(o, "min_chain_length", "%" PRId64, group.min_chain_length);
    outline_number(o, "chain_length_range", "%" PRId64, group.chain_length_range);
    outline_open(o, "ee_type", OUTLINE_ROW_LIST);
    if (group.ee_type & TAUEC_IEEE1609_EE_APP)
        outline_word(o, NULL, "app");
    if (group.ee_type & TAUEC_IEEE1609_EE_ENROL)
        outline_word(o, NULL, "enrol");
    outline_close(o, OUTLINE_ROW_LIST);
    if (group.type == TAUEC_IEEE1609_GROUP_LISTED) {
        outline_open(o, "psids", OUTLINE_LIST);
        for (tauec_ieee1609_range range; tauec_ieee1609_next_range(&group.ranges, &range);)
            show_range(o, range);
        outline_close(o, OUTLINE_LIST);
    } else {
        outline_word(o, "psids", group.type == TAUEC_IEEE1609_GROUP_ALL ? "all" : UNKNOWN);
    }
    outline_close(o, OUTLINE_BLOCK);
}

static void show_groups(outline *o, const char *name, tauec_ieee1609_list list)
{
    if (list.count == 0)
        return;
    outline_open(o, name, OUTLINE_LIST);
    for (tauec_ieee1609_group group; tauec_ieee1609_next_group(&list, &group);)
        show_group(o, group);
    outline_close(o, OUTLINE_LIST);
}

static void show_holder(outline *o, const tauec_ieee1609_fields *fields)
{
    if (fields->id_type == TAUEC_IEEE1609_ID_NAME) {
        outline_text(o, "name", fields->id);
    } else if (fields->id_type == TAUEC_IEEE1609_ID_BINARY) {
        show_bytes(o, "binary_id", fields->id);
    } else if (fields->id_type == TAUEC_IEEE1609_ID_LINKAGE) {
        outline_open(o, "linkage", OUTLINE_ROW);
        show_count(o, "period", fields->linkage_period);
        show_bytes(o, "value", fields->id);
        show_bytes(o, "group", fields->group_linkage);
        outline_close(o, OUTLINE_ROW);
    } else if (fields->id_type == TAUEC_IEEE1609_ID_UNKNOWN) {
        outline_word(o, "holder", UNKNOWN);
    }
}

static void show_fields(outline *o, const tauec_ieee1609_cert *cert)
{
    const tauec_ieee1609_fields *fields = &cert->fields;

    show_holder(o, fields);
    show_time(o, "valid_from", cert->valid_from);
    show_time(o, "valid_until", cert->valid_until);
    outline_open(o, "revocation", OUTLINE_ROW);
    outline_hex(o, "craca", fields->craca_id, sizeof(fields->craca_id));
    show_count(o, "series", fields->crl_series);
    outline_close(o, OUTLINE_ROW);
    show_region(o, fields->region);
    if (fields->has_assurance)
        outline_hex(o, "assurance", &fields->assurance, 1);
    show_permissions(o, fields->app_permissions);
    show_groups(o, "issue_permissions", fields->issue_permissions);
    show_groups(o, "request_permissions", fields->request_permissions);
    if (fields->can_request_rollover)
        outline_flag(o, "can_request_rollover", true);
    show_key(o, "encryption_key", &fields->encryption_key);
    show_bytes(o, "extensions", fields->extensions);
}

static void show_cert(outline *o, const char *name, const tauec_ieee1609_cert *cert)
{
    uint8_t id[TAUEC_IEEE1609_ID_BYTES];
    const tauec_status status = tauec_ieee1609_cert_id(cli_ctx(), id, cert);

    if (status != TAUEC_ERR_UNSUPPORTED)
        cli_check(status, "cannot hash a certificate");
    outline_open(o, name, OUTLINE_BLOCK);
    outline_word(o, "type",
                 cert->implicit ? "IEEE 1609.2 implicit certificate"
                                : "IEEE 1609.2 explicit certificate");
    if (status == TAUEC_OK)
        outline_hex(o, "id", id, sizeof(id));
    if (cert->self_signed)
        outline_word(o, "issuer", "self");
    else
        outline_hex(o, "issuer", cert->issuer, sizeof(cert->issuer));
    if (cert->key.len > 0)
        outline_hex(o, "point", cert->key.data, cert->key.len);
    if (!cert->implicit)
        show_curve(o, cert->key.curve);
    show_fields(o, cert);
    show_hash(o, "hash", cert->issuer_hash_bytes);
    if (!cert->implicit)
        show_signature(o, &cert->signature);
    outline_flag(o, "canonical", cert->canonical);
    outline_close(o, OUTLINE_BLOCK);
}

static void show_header(outline *o, const tauec_ieee1609_message *message)
{
    const tauec_ieee1609_header *header = &message->header;

    show_count(o, "psid", header->psid);
    if (header->has_generation_time)
        show_time(o, "generated", header->generation_time);
    if (header->has_expiry_time)
        show_time(o, "expires", header->expiry_time);
    if (header->has_location) {
        outline_open(o, "location", OUTLINE_ROW);
        show_location(o, header->location);
        outline_number(o, "elevation", "%.1f", (header->elevation - 4095) / 10.0);
        outline_close(o, OUTLINE_ROW);
    }
    show_bytes(o, "wanted_certificates", message->wanted_certs);
    show_bytes(o, "requested_certificate", message->requested_cert);
    show_key(o, "response_key", &message->response_key);
    if (message->has_functional_type)
        outline_flag(o, "functional_type", true);
}

static void show_signer(outline *o, const tauec_ieee1609_message *message)
{
    static const char *const types[] = {"digest", "certificate", "self", UNKNOWN};
    tauec_ieee1609_list certs = message->certs;

    outline_word(o, "signer", types[message->signer_type]);
    if (message->signer_type == TAUEC_IEEE1609_SIGNER_DIGEST)
        outline_hex(o, "signer_id", message->signer_id, sizeof(message->signer_id));
    if (certs.count > 0) {
        outline_open(o, "certificates", OUTLINE_LIST);
        for (tauec_ieee1609_cert cert; tauec_ieee1609_next_cert(&certs, &cert);)
            show_cert(o, NULL, &cert);
        outline_close(o, OUTLINE_LIST);
    }
    show_hash(o, "hash", message->hash_bytes);
    show_signature(o, &message->signature);
}

static void show_encrypted(outline *o, const tauec_ieee1609_message *message)
{
    static const char *const types[] = {"preshared key", "symmetric key", "certificate",
                                        "signed data", "public key"};
    tauec_ieee1609_list recipients = message->recipients;

    outline_open(o, "recipients", OUTLINE_LIST);
    for (tauec_ieee1609_recipient to; tauec_ieee1609_next_recipient(&recipients, &to);) {
        outline_open(o, NULL, OUTLINE_ROW);
        outline_word(o, "type", types[to.type]);
        outline_hex(o, "id", to.id, sizeof(to.id));
        if (to.type >= TAUEC_IEEE1609_TO_CERT)
            show_curve(o, to.ephemeral.curve);
        outline_close(o, OUTLINE_ROW);
    }
    outline_close(o, OUTLINE_LIST);
    outline_word(o, "cipher", message->nonce.len > 0 ? "AES-128-CCM" : UNKNOWN);
    show_bytes(o, "nonce", message->nonce);
    show_bytes(o, "ciphertext", message->ciphertext);
}

/* The reader has checked a nested message, and how deep it goes. */
static void show_message(outline *o, const char *name, const tauec_ieee1609_message *message)
{
    static const char *const types[] = {
        "IEEE 1609.2 unsecured message", "IEEE 1609.2 signed message",
        "IEEE 1609.2 encrypted message", "IEEE 1609.2 certificate request",
        "IEEE 1609.2 message of an unknown type"};
    const tauec_ieee1609_payload *payload = &message->payload;
    tauec_ieee1609_message inner;

    outline_open(o, name, OUTLINE_BLOCK);
    outline_word(o, "type", types[message->content]);
    if (message->content == TAUEC_IEEE1609_SIGNED) {
        show_header(o, message);
        show_signer(o, message);
    } else if (message->content == TAUEC_IEEE1609_ENCRYPTED) {
        show_encrypted(o, message);
    }
    if (message->payload_unknown)
        outline_flag(o, "payload_unknown", true);
    show_bytes(o, "external_hash", payload->external_hash);
    if (payload->nested) {
        cli_check(tauec_ieee1609_read_message(&inner, payload->data.data, payload->data.len),
                  "cannot read the nested message");
        show_message(o, "message", &inner);
    } else {
        show_bytes(o, "payload", payload->data);
    }
    outline_close(o, OUTLINE_BLOCK);
}

void cli_ieee1609_show(const cli_args *args, const cli_bare *file)
{
    outline o = {.as_json = cli_has(args, "json")};
    tauec_ieee1609_message message;

    if (cli_resembles_ieee1609(&file->bytes) && !cli_resembles_cert(&file->bytes)) {
        cli_parse_message(&message, file);
        show_message(&o, NULL, &message);
    } else {
        cli_cert_file parsed = cli_parse_cert(file);

        show_cert(&o, NULL, &parsed.cert);
    }
}
