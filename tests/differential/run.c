#include "run.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "allowed.h"

tally *totals;
int log_file;

void append(char *line, const char *format, ...)
{
    size_t len = strlen(line);
    va_list args;

    va_start(args, format);
    vsnprintf(line + len, LINE - len, format, args);
    va_end(args);
}

void append_hex(char *line, const void *data, size_t len)
{
    for (size_t i = 0; i < len; i++)
        append(line, "%02x", ((const uint8_t *)data)[i]);
}

void remark(run *r, const char *event)
{
    dprintf(log_file, "%s: %s\n", r->name, event);
    r->armed |= differences_armed_by(event);
}

static side *enter(run *r, side *s)
{
    /* A call that depends on one whose results differed proves nothing. */
    if (r->diverged && s == &r->stock)
        return NULL;
    s->result = 0;
    s->output[0] = '\0';
    ERR_clear_error();
    return s;
}

side *begin_call(run *r, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vsnprintf(r->call, sizeof r->call, format, args);
    va_end(args);
    remark(r, r->call);
    return enter(r, &r->stock);
}

static void describe(char *outcome, const side *s)
{
    append(outcome, "%d [%s] %s", s->result, s->reason, s->output);
}

static void compare(run *r)
{
    char stock[LINE] = "", ours[LINE] = "";

    totals->calls++;
    describe(stock, &r->stock);
    describe(ours, &r->ours);
    if (strcmp(stock, ours) == 0)
        return;

    dprintf(log_file, "    ours:  %s\n", ours);
    if (!difference_is_allowed(r, stock, ours)) {
        dprintf(log_file, "DIFFERENT: %s\n    stock: %s\n    ours:  %s\n", r->call, stock, ours);
        _exit(EXIT_FAILURE);
    }
}

side *next_side(run *r, side *s)
{
    unsigned long error = ERR_peek_error();
    const char *reason = error ? ERR_reason_error_string(error) : "";

    s->reason = reason ? reason : "unnamed";
    ERR_clear_error();
    if (s == &r->ours) {
        compare(r);
        return NULL;
    }
    dprintf(log_file, "    stock: %d [%s] %.100s\n", s->result, s->reason, s->output);
    return enter(r, &r->ours);
}

bool succeeded(const run *r)
{
    return !r->diverged && r->stock.result > 0 && r->ours.result > 0;
}

side *other_side(run *r, const side *s)
{
    return s == &r->stock ? &r->ours : &r->stock;
}

void offer_buffer(side *s, int room)
{
    free(s->out);
    s->out = room == NO_BUFFER ? NULL : calloc(room ? room : 1, 1);
    s->out_len = room == NO_BUFFER ? 0 : room;
}

void note_buffer(side *s)
{
    if (s->result <= 0)
        return;
    append(s->output, "%zu bytes ", s->out_len);
    if (s->out)
        append_hex(s->output, s->out, s->out_len);
}

void drop_key(run *r, int slot)
{
    EVP_PKEY_free(r->stock.key[slot]);
    EVP_PKEY_free(r->ours.key[slot]);
    r->stock.key[slot] = r->ours.key[slot] = NULL;
}

void drop_ctx(run *r, int slot)
{
    EVP_PKEY_CTX_free(r->stock.ctx[slot]);
    EVP_PKEY_CTX_free(r->ours.ctx[slot]);
    r->stock.ctx[slot] = r->ours.ctx[slot] = NULL;
    r->ctx[slot] = (history){0};
}

void drop_md(run *r, int slot)
{
    EVP_MD_CTX_free(r->stock.md[slot]);
    EVP_MD_CTX_free(r->ours.md[slot]);
    r->stock.md[slot] = r->ours.md[slot] = NULL;
    r->md[slot] = (history){0};
}

void drop_all(run *r)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        drop_key(r, slot);
        drop_ctx(r, slot);
        drop_md(r, slot);
    }
    offer_buffer(&r->stock, NO_BUFFER);
    offer_buffer(&r->ours, NO_BUFFER);
}
