/* A plugin for qemu-user that logs each block of code that runs, and each address that it reads or
 * writes. */
#include <stdlib.h>
#include <unistd.h>

#include "log.h"
#include "qemu.h"

/* The part of qemu-plugin.h that is used here. Debian 12 does not package that header. */
typedef uint64_t qemu_plugin_id_t;
struct qemu_plugin_tb;
struct qemu_plugin_insn;
enum {
    QEMU_PLUGIN_CB_NO_REGS = 0,
    QEMU_PLUGIN_MEM_RW = 3
};

void qemu_plugin_register_vcpu_tb_trans_cb(qemu_plugin_id_t,
                                           void (*)(qemu_plugin_id_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *, void (*)(unsigned, void *),
                                          int flags, void *);
void qemu_plugin_register_vcpu_mem_cb(struct qemu_plugin_insn *,
                                      void (*)(unsigned, uint32_t, uint64_t, void *), int flags,
                                      int rw, void *);
void qemu_plugin_register_vcpu_syscall_cb(qemu_plugin_id_t,
                                          void (*)(qemu_plugin_id_t, unsigned, int64_t, uint64_t,
                                                   uint64_t, uint64_t, uint64_t, uint64_t, uint64_t,
                                                   uint64_t, uint64_t));
uint64_t qemu_plugin_tb_vaddr(const struct qemu_plugin_tb *);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *, size_t);

#pragma GCC visibility push(default)
int qemu_plugin_version = 1;
int qemu_plugin_install(qemu_plugin_id_t id, const void *info, int argc, char **argv);
#pragma GCC visibility pop

typedef struct {
    uint64_t place;
    size_t instructions;
} block;

static void on_block(unsigned cpu, void *data)
{
    const block *b = data;

    (void)cpu;
    log_block(b->place, b->instructions);
}

static void on_access(unsigned cpu, uint32_t kind, uint64_t address, void *data)
{
    (void)cpu, (void)kind, (void)data;
    log_addresses(&address, 1);
}

static void on_translation(qemu_plugin_id_t id, struct qemu_plugin_tb *tb)
{
    block *b = malloc(sizeof *b); /* qemu never says when it is done with one */

    (void)id;
    if (b == NULL)
        abort();
    *b = (block){qemu_plugin_tb_vaddr(tb), qemu_plugin_tb_n_insns(tb)};
    for (size_t i = 0; i < b->instructions; i++)
        qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(tb, i), on_access,
                                         QEMU_PLUGIN_CB_NO_REGS, QEMU_PLUGIN_MEM_RW, NULL);
    qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, QEMU_PLUGIN_CB_NO_REGS, b);
}

static void on_syscall(qemu_plugin_id_t id, unsigned cpu, int64_t number, uint64_t command,
                       uint64_t fd, uint64_t a3, uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7,
                       uint64_t a8)
{
    (void)id, (void)cpu, (void)a3, (void)a4, (void)a5, (void)a6, (void)a7, (void)a8;
    if (number != TRACE_SYSCALL)
        return;
    log_obey((trace_command)command);
    if (command == TRACE_END && write((int)fd, log_result(), sizeof(trace_result)) < 0)
        abort();
}

int qemu_plugin_install(qemu_plugin_id_t id, const void *info, int argc, char **argv)
{
    (void)info, (void)argc, (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    return !log_open();
}
