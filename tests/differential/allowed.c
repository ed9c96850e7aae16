#include "allowed.h"

#include <ctype.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SILENT_FAILURE "^(0|-.) \\[(|provider [a-z ]+ failure)] $"
#define COMPRESSED "(format|key)=(compressed|hybrid)|spoilt"
#define DEFAULT_KEY "of the default provider"

/* The patterns are extended regular expressions, and NULL matches anything. An outcome reads
 * "RESULT [REASON] OUTPUT". */
static const struct difference {
    const char *phrase; /* from "Differences from stock" in docs/provider.md */
    const char *after;  /* this call or an earlier one, whose objects may still be there */
    const char *call, *stock, *ours;
    bool same_result; /* it must be, and so the run can go on with the same objects */
} differences[] = {
    {"one of its own where stock has none", .stock = SILENT_FAILURE, .ours = "] $",
     .same_result = true},

    /* Keys */
    {"outside the subgroup", .after = "=(outside|small-order)|spoilt",
     .ours = "^(0|-1) .(wrong order|point at infinity)"},
    {"every name that tauec knows", .after = "group=k-163", .call = "generate",
     .stock = "^0 .invalid curve"},
    {"follows a later `group`", .after = "finished ctx.*group=", .call = "generate|export has"},
    {"one `point-format`", .after = COMPRESSED, .call = "ENCODER", .stock = "^1", .ours = "^1"},
    {"one `point-format`", .after = COMPRESSED,
     .call = "(export has|get_params.*) (point-format|pub|generator)"},
    {"`EVP_PKEY_get_size` is larger", .call = "get_size|max-size", .stock = "^1",
     .same_result = true},
    {"`EVP_PKEY_get_size` is larger", .call = "max-size.*room 1[)]", .stock = "^1", .ours = "^0"},
    {"refuses the point at infinity", .call = "pub-key=(infinity|small-order)", .stock = "^1",
     .ours = "^0 .point at infinity"},
    {"a `seed` of more than 64 bytes", .call = "PKEY_set_params.*seed=200", .stock = "^1",
     .ours = "^0"},
    {"`named-nist`", .after = "named-nist", .call = "check", .ours = "^0 .not a known named curve"},
    {"exports a `seed`", .call = "export has seed", .stock = "no$", .same_result = true},
    {"the private half alone", .call = "todata.*0x85", .stock = "^0", .ours = "^1"},
    {"may miss a later change", .after = "changes a key " DEFAULT_KEY},
    {"cannot be used if it was read as infinity", .after = DEFAULT_KEY, .ours = ".invalid form]"},

    /* Operations */
    {"Oakley curves is refused", .after = "Oakley", .call = "[sS]ign|[vV]erify",
     .ours = "^(0|-1) .*order"},
    {"The digest `NULL` is refused", .call = "digest=NULL", .ours = "^0 .invalid digest"},
    {"`nonce-type` must be 0 or 1", .call = "nonce-type=2", .ours = "^0 .invalid value"},
    {"list `nonce-type`", .call = "params has nonce-type", .stock = "no$", .same_result = true},
    {"ICNR's parameters", .call = "settable_params has icnr-", .same_result = true},
    {"but not `kat`", .call = "settable_params has kat", .ours = "no$", .same_result = true},
    {"any init may choose another", .call = "used md.*not passed",
     .stock = "^0 .(digest not allowed|invalid digest|unsupported|)]"},
    {"no other call may", .call = "finished md., digest", .stock = "^1", .ours = "^0"},
    {"an init's `digest-size`", .after = "Init_ex.*digest-size", .call = "Digest|md., digest-size",
     .stock = "^0|digest-size"},
    {"the context's property query", .after = "query=fips=yes",
     .call = "digest=", .ours = "^0 .unsupported"},
    {"`algorithm-id` always fails", .call = "algorithm-id", .stock = "^1 .] 0 bytes", .ours = "^0"},
    {"A KEM context may miss", .after = "encoded-pub-key=", .call = "capsulate[(]", .stock = "^1",
     .ours = "^1"},
#if !OPENSSL_VERSION_PREREQ(3, 2)
    {"works on OpenSSL 3.0 too", .call = "nonce-type=(-1|mistyped)", .ours = "^0"},
    {"works on OpenSSL 3.0 too", .after = "nonce-type=1", .call = "[sS]ign",
     .ours = "^0 .(invalid digest|this hash|invalid private|point at|too small|not a known)"},
#endif
};

_Static_assert(COUNT(differences) <= COUNT(totals->allowed), "each has a count and a bit");

static bool matches(const char *pattern, const char *text)
{
    regex_t regex;

    if (!pattern)
        return true;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        abort();

    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

uint64_t differences_armed_by(const char *call)
{
    uint64_t armed = 0;

    for (size_t i = 0; i < COUNT(differences); i++)
        armed |= (uint64_t)matches(differences[i].after, call) << i;
    return armed;
}

bool difference_is_allowed(run *r, const char *stock, const char *ours)
{
    for (size_t i = 0; i < COUNT(differences); i++) {
        const struct difference *d = &differences[i];

        if ((r->armed >> i & 1) && (!d->same_result || r->stock.result == r->ours.result) &&
            matches(d->call, r->call) && matches(d->stock, stock) && matches(d->ours, ours)) {
            totals->allowed[i]++;
            r->diverged = !d->same_result;
            return true;
        }
    }
    return false;
}

/* The section, with each run of white space as one blank. */
static const char *read_section(void)
{
    static char manual[1 << 16];
    FILE *file = fopen(MANUAL_PATH, "r");
    size_t len = 0;

    if (!file)
        return "";
    for (int c; len + 1 < sizeof manual && (c = getc(file)) != EOF;)
        if (!isspace(c) || (len && manual[len - 1] != ' '))
            manual[len++] = isspace(c) ? ' ' : (char)c;
    fclose(file);

    char *start = strstr(manual, "## Differences from stock");
    char *end = start ? strstr(start, " ## ") : NULL;
    if (end)
        *end = '\0';
    return start ? start : "";
}

bool manual_lists_every_difference(void)
{
    const char *section = read_section();
    bool all = true;

    for (size_t i = 0; i < COUNT(differences); i++) {
        if (!strstr(section, differences[i].phrase)) {
            printf("FAILED: %s does not list \"%s\"\n", MANUAL_PATH, differences[i].phrase);
            all = false;
        }
    }
    return all;
}

void print_allowed_differences(void)
{
    for (size_t i = 0; i < COUNT(differences); i++)
        printf("%8zu  %s\n", (size_t)totals->allowed[i], differences[i].phrase);
}
