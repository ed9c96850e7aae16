#include "command.h"

#include <string.h>

enum {
    HELP_COLUMN = 24,
    LINE_WIDTH = 80
};

static void print_synopsis(FILE *stream, const cli_command *command, const char *path)
{
    fprintf(stream, "Usage: %s", path);
    if (command->subcommands != NULL)
        fputs(" COMMAND", stream);
    for (const cli_option *option = command->options; option && option->name; option++) {
        if (option->flags & CLI_REQUIRED)
            fprintf(stream, " --%s %s", option->name, option->value);
    }
    fputs(" [OPTION...]", stream);
    if (command->operands != NULL)
        fprintf(stream, " %s", command->operands);
    fputc('\n', stream);
}

/* Prints the second column of a list, wrapped, on a line that already holds `column` characters. */
static void print_explanation(FILE *stream, int column, const char *text)
{
    while (*text != '\0') {
        int word = (int)strcspn(text, " ");

        if (column < HELP_COLUMN - 1)
            column += fprintf(stream, "%*s", HELP_COLUMN - 1 - column, "");
        else if (column + 1 + word > LINE_WIDTH)
            column = fprintf(stream, "\n%*s", HELP_COLUMN - 1, "") - 1;
        column += fprintf(stream, " %.*s", word, text);
        text += word + (text[word] == ' ');
    }
    fputc('\n', stream);
}

static void print_indented(FILE *stream, const char *lines)
{
    while (*lines != '\0') {
        int len = (int)strcspn(lines, "\n");

        fprintf(stream, "  %.*s\n", len, lines);
        lines += len + (lines[len] == '\n');
    }
}

void cli_print_help(FILE *stream, const cli_command *command, const char *path)
{
    print_synopsis(stream, command, path);
    fprintf(stream, "\n%s\n", command->description);
    if (command->subcommands != NULL) {
        fputs("Commands:\n", stream);
        for (const cli_command *const *sub = command->subcommands; *sub != NULL; sub++)
            print_explanation(stream, fprintf(stream, "  %s", (*sub)->name), (*sub)->summary);
        fprintf(stream, "\n'%s COMMAND --help' lists a command's options.\n", path);
    } else {
        fputs("Options:\n", stream);
        for (const cli_option *option = command->options; option->name != NULL; option++) {
            const char *value = option->value != NULL ? option->value : "";

            print_explanation(stream, fprintf(stream, "  --%s %s", option->name, value),
                              option->help);
        }
    }
    fputs("\nExample:\n", stream);
    print_indented(stream, command->example);
}
