/* Cortex-M, on Unicorn. */
#include <unicorn/unicorn.h>

#include "run.h"

/* A halfword from 0xe800 on starts an instruction of two. */
static void on_block(uc_engine *uc, uint64_t address, uint32_t size, void *arg)
{
    call *c = arg;

    record(c, address << 16 | size);
    for (uint64_t end = address + size; address < end; c->cost++)
        address += c->memory[address + 1] >= 0xe8 ? 4 : 2;
    if (c->cost > MAX_COST)
        uc_emu_stop(uc);
}

static void on_access(uc_engine *uc, uc_mem_type type, uint64_t address, int size, int64_t value,
                      void *arg)
{
    (void)uc;
    (void)value;
    record(arg, address << 16 | (uint64_t)type << 8 | (uint64_t)size);
}

/* Addresses are traced only if the hash starts from something, because that is slow. */
static bool run(call *c, int model)
{
    uint32_t link = RETURN_ADDRESS | 1;
    uc_engine *uc;
    uc_hook hook;

    if (uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &uc) != UC_ERR_OK)
        return false;

    bool ok = !uc_ctl_set_cpu_model(uc, model) &&
              !uc_mem_map_ptr(uc, 0, c->size, UC_PROT_ALL, c->memory) &&
              !uc_hook_add(uc, &hook, UC_HOOK_BLOCK, on_block, c, 1, 0) &&
              (c->trace == 0 ||
               !uc_hook_add(uc, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, on_access, c, 1, 0)) &&
              !uc_reg_write(uc, UC_ARM_REG_SP, &c->sp) && !uc_reg_write(uc, UC_ARM_REG_LR, &link);

    for (int i = 0; i < 4; i++)
        ok = ok && !uc_reg_write(uc, UC_ARM_REG_R0 + i, &c->registers[i]);
    ok = ok && !uc_emu_start(uc, c->pc | 1, RETURN_ADDRESS, 0, 0) &&
         !uc_reg_read(uc, UC_ARM_REG_R0, &c->registers[0]) &&
         !uc_reg_read(uc, UC_ARM_REG_PC, &c->pc);
    uc_close(uc);
    return ok && c->pc == RETURN_ADDRESS;
}

bool run_cortex_m4(call *c)
{
    return run(c, UC_CPU_ARM_CORTEX_M4);
}

/* The M0+ has the instructions of the M0. */
bool run_cortex_m0plus(call *c)
{
    return run(c, UC_CPU_ARM_CORTEX_M0);
}
