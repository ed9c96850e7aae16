/* Commands and their options. commands/NAME.c defines cli_command_NAME, and main.c lists it. */
#ifndef TAUEC_CLI_COMMAND_H
#define TAUEC_CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    CLI_OPTIONAL = 0,
    CLI_REQUIRED = 1,
    CLI_REPEATABLE = 2
};

typedef struct {
    const char *name;  /* without its dashes */
    const char *value; /* what the help calls its value, or NULL if it takes none */
    const char *help;
    unsigned flags;
} cli_option;

typedef struct cli_args cli_args;

/* Either a group of subcommands or something to run. */
typedef struct cli_command {
    const char *name;
    const char *summary;     /* a phrase for the list of commands */
    const char *description; /* lines of at most 80 columns, each with its newline */
    const char *example;     /* likewise: shell commands, which end the help */

    const struct cli_command *const *subcommands; /* ends with NULL */

    const cli_option *options; /* ends with {0} */
    const char *operands;      /* what the help calls arguments that are no options, if any */
    /* Returns the exit status. Its outputs are then published, whatever the status. */
    int (*run)(const cli_args *args);
} cli_command;

/* Parses what follows the command's name. `path` is the command as typed, such as "tauec cert
 * issue". Fails on bad usage, and returns NULL if help is wanted. Release with free(). */
cli_args *cli_parse(const cli_command *command, const char *path, int argc, char **argv);

bool cli_is_help_option(const char *word);
void cli_print_help(FILE *stream, const cli_command *command, const char *path);

/* An option's value, or NULL if it was not given. The value of a flag is its name. */
const char *cli_arg(const cli_args *args, const char *name);
bool cli_has(const cli_args *args, const char *name);

/* The values of a repeatable option, and the operands, in order; then NULL. */
const char *cli_arg_at(const cli_args *args, const char *name, size_t index);
const char *cli_operand(const cli_args *args, size_t index);

/* How many times an option was given. */
size_t cli_arg_count(const cli_args *args, const char *name);

/* The index of the option's value in `choices`, which ends with NULL; 0 if it was not given. */
size_t cli_arg_choice(const cli_args *args, const char *name, const char *const *choices);

/* A whole number from min to max, in decimal or after 0x; `absent` if it was not given. */
uint64_t cli_arg_number(const cli_args *args, const char *name, uint64_t min, uint64_t max,
                        uint64_t absent);

/* Fail if `name` was given without `other`, or together with it. */
void cli_arg_needs(const cli_args *args, const char *name, const char *other);
void cli_arg_excludes(const cli_args *args, const char *name, const char *other);

#endif
