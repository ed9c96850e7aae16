/* tauec pla tunnel */
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "commands/pla/live/reload.h"
#include "commands/pla/live/service.h"
#include "commands/pla/sender.h"
#include "commands/pla/tunnel/relay.h"
#include "io/report.h"
#include "keys/identity.h"

/* The path is looked at this often, and sooner after a send has failed. */
#define LOOK_MS 1000
#define EARLY_LOOK_MS 20
#define COMPLAINT_MS 60000

/* The first warning comes a tenth of the validity period before its end, or this long before. */
#define LEAST_NOTICE_SECONDS 3600
#define LAST_NOTICE_SECONDS 60

typedef struct {
    cli_pla_sender sender;
    cli_path path;
    cli_pla_tally tally;
    cli_reload reload;

    uint64_t warn_at;                   /* the second of the next warning about expiry */
    uint64_t last_look, next_complaint; /* in milliseconds */
} tunnel;

static uint64_t milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

/* Why a certificate is of no use now, or NULL. */
static const char *untimely(const cli_pla_sender *sender)
{
    const uint64_t second = cli_pla_now() / TAUEC_PLA_SECOND;

    if (second < sender->not_before)
        return "the certificate is not valid yet";
    return second > sender->not_after ? "the certificate has expired" : NULL;
}

static void adopt_sender(tunnel *t, const cli_pla_sender *sender)
{
    const uint64_t tenth = (sender->not_after - sender->not_before) / 10;
    const uint64_t notice = tenth > LEAST_NOTICE_SECONDS ? tenth : LEAST_NOTICE_SECONDS;

    tauec_pla_signer_free(t->sender.signer);
    t->sender = *sender;
    t->warn_at = sender->not_after > notice ? sender->not_after - notice : 0;
}

/* Warns again each time that half of what was left has gone, and once more at the end. */
static void watch_expiry(tunnel *t)
{
    const uint64_t second = cli_pla_now() / TAUEC_PLA_SECOND, end = t->sender.not_after + 1;
    char text[CLI_TIME_BYTES];

    if (second < t->warn_at)
        return;
    if (second >= end) {
        cli_warn("the certificate has expired, so packets are dropped; renew it and send SIGHUP");
        t->warn_at = UINT64_MAX;
        return;
    }
    cli_warn("the certificate expires after %s; renew it and send SIGHUP",
             cli_format_time(text, t->sender.not_after));
    t->warn_at = (end - second) / 2 < LAST_NOTICE_SECONDS ? end : end - (end - second) / 2;
}

static void look_around(tunnel *t)
{
    t->tally.counts[CLI_PLA_LOST] += cli_path_refresh(&t->path, t->sender.added_bytes);
    watch_expiry(t);
    t->last_look = milliseconds();
}

static const char *hint_for(int error)
{
    if (error == EMSGSIZE)
        return "; if the route is narrower than the interface, give --mtu";
    return error == EPERM ? "; the firewall must let signed packets out" : "";
}

static void complain(tunnel *t, int error)
{
    if (milliseconds() < t->next_complaint)
        return;
    cli_warn("cannot send through %s: %s%s", t->path.uplink, strerror(error), hint_for(error));
    t->next_complaint = milliseconds() + COMPLAINT_MS;
}

static void finish_reload(tunnel *t)
{
    cli_pla_sender sender = {0};
    cli_snapshot snapshot;
    char text[CLI_TIME_BYTES];

    if (!cli_reload_finish(&t->reload, &snapshot))
        return;

    const tauec_status status = cli_pla_load_sender(&sender, &snapshot, t->reload.args);
    const char *problem = status != TAUEC_OK ? tauec_status_string(status) : untimely(&sender);

    cli_snapshot_free(&snapshot);
    if (problem != NULL) {
        cli_reload_reject(&t->reload, problem);
        tauec_pla_signer_free(sender.signer);
        return;
    }
    adopt_sender(t, &sender);
    look_around(t);
    fprintf(stderr, "tauec: reloaded: signing for %s until %s\n", sender.address,
            cli_format_time(text, sender.not_after));
}

static void report(tunnel *t)
{
    look_around(t);
    cli_pla_print_tally(stdout, &t->tally);
}

/* False if the signal says to stop. */
static bool heed(tunnel *t, int signal)
{
    if (signal == SIGHUP)
        cli_reload_start(&t->reload);
    else if (signal == SIGCHLD)
        finish_reload(t);
    else
        report(t);
    return signal != SIGTERM && signal != SIGINT;
}

static void serve(tunnel *t, int signals)
{
    struct pollfd watched[] = {{signals, POLLIN, 0}, {t->path.tun, POLLIN, 0}};
    cli_relay *relay = cli_relay_new(&t->path, &t->tally);
    uint64_t interval = 0;

    do {
        const uint64_t since = milliseconds() - t->last_look;

        if (since >= interval) {
            look_around(t);
            interval = LOOK_MS;
        }
        if (poll(watched, 2, (int)(since < interval ? interval - since : interval)) < 0)
            cli_pla_fail("wait for", "packets");

        const int error = watched[1].revents != 0 ? cli_relay_burst(relay, t->sender.signer) : 0;

        if (error != 0) {
            complain(t, error);
            interval = EARLY_LOOK_MS;
        }
    } while (watched[0].revents == 0 || heed(t, cli_pla_next_signal(signals)));
    cli_relay_free(relay);
}

int cli_pla_tunnel(const cli_args *args)
{
    cli_pla_defer_reloads();

    const cli_pla_sender sender = cli_pla_read_sender(args);
    const char *problem = untimely(&sender);
    tunnel t = {
        .tally = {.rows = CLI_PLA_SIGNING_ROWS | CLI_PLA_ROW(NOT_IPV6) | CLI_PLA_ROW(LOST),
                  .json = cli_has(args, "json")},
        .reload = {.args = args, .read = cli_pla_snapshot_sender, .subject = "key and certificate"},
    };

    if (problem != NULL)
        cli_fail("%s; check the clock, or have a new one issued", problem);

    const int signals = cli_pla_catch_signals();

    adopt_sender(&t, &sender);
    cli_path_open(&t.path, args, sender.added_bytes);
    fprintf(stderr, "tauec: ready: signing for %s on %s, with an MTU of %zu\n", sender.address,
            t.path.device, t.path.device_mtu);
    cli_pla_notify_ready();
    serve(&t, signals);
    cli_reload_cancel(&t.reload);
    cli_path_close(&t.path);
    close(signals);
    tauec_pla_signer_free(t.sender.signer);
    return CLI_EXIT_OK;
}
