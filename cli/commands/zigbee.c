#include "command.h"

extern const cli_command cli_zigbee_install_code, cli_zigbee_start, cli_zigbee_tag,
    cli_zigbee_confirm;

static const cli_command *const subcommands[] = {
    &cli_zigbee_install_code, &cli_zigbee_start, &cli_zigbee_tag, &cli_zigbee_confirm, NULL,
};

const cli_command cli_command_zigbee = {
    .name = "zigbee",
    .summary = "make Zigbee's link keys, from an install code or from certificates",
    .description =
        "A device joins under the link key of its install code. In Smart Energy it then\n"
        "establishes a new one. The two sides exchange their certificates, the ephemeral\n"
        "keys of 'start' and the tags of 'tag', and 'confirm' gives each the link key.\n"
        "\n"
        "Files are read as hex text or raw bytes, and written in hex. Certificates come\n"
        "from 'tauec cert' with --scheme zigbee.\n",
    .example = "tauec zigbee install-code --code 83FED3407A939723A5C639B26916D505C3B5\n",
    .subcommands = subcommands,
};
