#include "command.h"

extern const cli_command cli_cert_request, cli_cert_issue, cli_cert_accept, cli_cert_extract,
    cli_cert_show;

static const cli_command *const subcommands[] = {
    &cli_cert_request, &cli_cert_issue, &cli_cert_accept, &cli_cert_extract, &cli_cert_show, NULL,
};

const cli_command cli_command_cert = {
    .name = "cert",
    .summary = "request, issue and read implicit certificates",
    .description =
        "An implicit certificate is a few bytes from which anyone who has the authority's\n"
        "public key computes the holder's. The holder requests one, the authority issues\n"
        "a response, and the holder accepts that to get a private key and certificate.\n"
        "\n"
        "--scheme chooses ICNR (the default), or ECQV: plain, or as IEEE 1609.2 or Zigbee\n"
        "Smart Energy encode it. ECQV's files are hex text or raw bytes. IEEE 1609.2 also\n"
        "has explicit certificates, and chains of them.\n",
    .example = "tauec keygen --curve sect283k1 --out ca.pem --pub-out ca.pub\n"
               "tauec cert request --curve sect283k1 --secret alice.secret --out alice.req\n"
               "tauec cert issue --ca-key ca.pem --request alice.req --id alice \\\n"
               "    --out alice.resp\n"
               "tauec cert accept --ca ca.pub --secret alice.secret --response alice.resp \\\n"
               "    --key-out alice.pem --out alice.cert\n"
               "tauec sign --key alice.pem --cert alice.cert --in message.txt --out alice.sig\n"
               "tauec verify --ca ca.pub --cert alice.cert --in message.txt --sig alice.sig\n",
    .subcommands = subcommands,
};
