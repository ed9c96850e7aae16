#include "command.h"

#include <string.h>

enum {
    HELP_COLUMN = 24,
    LINE_WIDTH = 80
};

/* Adds a phrase to a line of `column` characters, or to a new one. Returns the new column. */
static int print_phrase(FILE *stream, int column, int indent, const char *phrase, int len)
{
    if (column + 1 + len > LINE_WIDTH)
        column = fprintf(stream, "\n%*s", indent - 1, "") - 1;
    return column + fprintf(stream, " %.*s", len, phrase);
}

static void print_synopsis(FILE *stream, const cli_command *command, const char *path)
{
    int column = fprintf(stream, "Usage: %s%s", path, command->subcommands ? " COMMAND" : "");
    int indent = column + 1;
    char phrase[LINE_WIDTH];

    for (const cli_option *option = command->options; option && option->name; option++) {
        if (option->flags & CLI_REQUIRED) {
            snprintf(phrase, sizeof(phrase), "--%s %s", option->name, option->value);
            column = print_phrase(stream, column, indent, phrase, (int)strlen(phrase));
        }
    }
    column = print_phrase(stream, column, indent, "[OPTION...]", (int)strlen("[OPTION...]"));
    if (command->operands != NULL)
        print_phrase(stream, column, indent, command->operands, (int)strlen(command->operands));
    fputc('\n', stream);
}

/* Prints the second column of a list, wrapped, on a line that already holds `column` characters. */
static void print_explanation(FILE *stream, int column, const char *text)
{
    column += fprintf(stream, "%*s", column < HELP_COLUMN - 1 ? HELP_COLUMN - 1 - column : 1, "");
    while (*text != '\0') {
        int word = (int)strcspn(text, " ");

        column = print_phrase(stream, column, HELP_COLUMN, text, word);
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
