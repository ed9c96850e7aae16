#include "command.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/report.h"

struct cli_args {
    char **operands;
    size_t operand_count;
    size_t count;
    struct argument {
        const char *name, *value;
    } given[];
};

const char *cli_arg_at(const cli_args *args, const char *name, size_t index)
{
    for (size_t i = 0; i < args->count; i++) {
        if (strcmp(args->given[i].name, name) == 0 && index-- == 0)
            return args->given[i].value;
    }
    return NULL;
}

const char *cli_arg(const cli_args *args, const char *name)
{
    return cli_arg_at(args, name, 0);
}

bool cli_has(const cli_args *args, const char *name)
{
    return cli_arg(args, name) != NULL;
}

size_t cli_arg_count(const cli_args *args, const char *name)
{
    size_t count = 0;

    for (size_t i = 0; i < args->count; i++)
        count += strcmp(args->given[i].name, name) == 0;
    return count;
}

const char *cli_operand(const cli_args *args, size_t index)
{
    return index < args->operand_count ? args->operands[index] : NULL;
}

/* Finds the option that `word` names. One dash is accepted, as by the openssl command.
 * Abbreviations are not, since a later option could make them ambiguous. */
static const cli_option *find_option(const cli_command *command, const char *path, const char *word)
{
    const char *name = word + (word[1] == '-' ? 2 : 1);
    size_t len = strcspn(name, "=");
    const cli_option *longer = NULL;

    for (const cli_option *option = command->options; option->name != NULL; option++) {
        if (strncmp(option->name, name, len) != 0)
            continue;
        if (option->name[len] == '\0')
            return option;
        if (longer == NULL && len > 0)
            longer = option;
    }
    /* The message omits the value, because it may be a pass phrase. */
    int shown = (int)strcspn(word, "=");
    if (longer != NULL)
        cli_fail("unknown option %.*s; did you mean --%s?", shown, word, longer->name);
    cli_fail("unknown option %.*s; see '%s --help'", shown, word, path);
}

/* Takes the option at words[0]. Returns how many words that used. */
static int take_option(cli_args *args, const cli_option *option, char **words)
{
    const char *equals = strchr(words[0], '=');
    const char *value = option->name;
    int used = 1;

    if (option->value == NULL) {
        if (equals != NULL)
            cli_fail("--%s takes no value", option->name);
    } else if (equals != NULL) {
        value = equals + 1;
    } else if (words[1] != NULL && strncmp(words[1], "--", 2) != 0) {
        value = words[used++];
    } else {
        cli_fail("--%s needs a value; write --%s %s", option->name, option->name, option->value);
    }
    if (!(option->flags & CLI_REPEATABLE) && cli_has(args, option->name))
        cli_fail("--%s was given twice", option->name);
    args->given[args->count++] = (struct argument){option->name, value};
    return used;
}

bool cli_is_help_option(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-help") == 0 || strcmp(word, "-h") == 0;
}

cli_args *cli_parse(const cli_command *command, const char *path, int argc, char **argv)
{
    cli_args *args = cli_allocated(calloc(1, sizeof(*args) + argc * sizeof(*args->given)));

    args->operands = argv; /* they move to its front, over words that have been read */
    for (int i = 0; i < argc;) {
        if (cli_is_help_option(argv[i])) {
            free(args);
            return NULL;
        }
        if (argv[i][0] == '-' && argv[i][1] != '\0')
            i += take_option(args, find_option(command, path, argv[i]), argv + i);
        else if (command->operands != NULL)
            args->operands[args->operand_count++] = argv[i++];
        else
            cli_fail("unexpected argument '%s'; see '%s --help'", argv[i], path);
    }
    for (const cli_option *option = command->options; option->name != NULL; option++) {
        if ((option->flags & CLI_REQUIRED) && !cli_has(args, option->name))
            cli_fail("--%s %s is required; see '%s --help'", option->name, option->value, path);
    }
    return args;
}

size_t cli_arg_choice(const cli_args *args, const char *name, const char *const *choices)
{
    const char *value = cli_arg(args, name);
    char list[512] = "";

    if (value == NULL)
        return 0;
    for (size_t i = 0; choices[i] != NULL; i++) {
        const char *separator = i == 0 ? "" : choices[i + 1] == NULL ? " or " : ", ";
        size_t len = strlen(list);

        if (strcasecmp(value, choices[i]) == 0)
            return i;
        snprintf(list + len, sizeof(list) - len, "%s%s", separator, choices[i]);
    }
    cli_fail("unknown --%s '%s'; use %s", name, value, list);
}

uint64_t cli_arg_number(const cli_args *args, const char *name, uint64_t min, uint64_t max,
                        uint64_t absent)
{
    const char *value = cli_arg(args, name);
    char *end;

    if (value == NULL)
        return absent;
    errno = 0;
    uint64_t number = strtoull(value, &end, strncasecmp(value, "0x", 2) == 0 ? 16 : 10);
    if (!isdigit((unsigned char)*value) || *end != '\0' || errno || number < min || number > max)
        cli_fail("bad --%s '%s'; use a whole number from %" PRIu64 " to %" PRIu64, name, value, min,
                 max);
    return number;
}

void cli_arg_needs(const cli_args *args, const char *name, const char *other)
{
    if (cli_has(args, name) && !cli_has(args, other))
        cli_fail("--%s needs --%s", name, other);
}

void cli_arg_excludes(const cli_args *args, const char *name, const char *other)
{
    if (cli_has(args, name) && cli_has(args, other))
        cli_fail("--%s and --%s exclude each other; give one of them", name, other);
}
