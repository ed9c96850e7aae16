/* The tracer for x86-64, which runs the program's own instructions on the CPU.
 *
 * Single steps take microseconds each. So every block of straight-line code is copied, by
 * x86_copy.c, and the copies come back here to be logged and to be sent on to the next. */
#include "x86.h"

#include <sys/mman.h>

#include "../check.h"
#include "log.h"

#define BUCKETS (1U << 18)

uint64_t x86_next, x86_spill, x86_notes[X86_MAX_NOTES];

static _Alignas(4096) uint8_t code[256 << 20];
static uint8_t *free_code = code;
static x86_block blocks[BUCKETS]; /* by place, with linear probing */
static size_t block_count;

/* x86_start returns into the copy of its caller, and a call of x86_stop leaves the copies.
 *
 * x86_dispatch keeps every register and flag, and the red zone. The vector registers keep
 * themselves, since this file and log.c are compiled not to use them. */
void x86_start(void);
void x86_stop(void);
const void *x86_enter_next(void);

__asm__(".pushsection .text\n"
        ".globl x86_start, x86_dispatch, x86_stop\n"
        "x86_start:\n"
        "    popq x86_next\n"
        "x86_dispatch:\n"
        "    mov %rsp, x86_spill\n"
        "    mov $own_stack + 0x40000, %rsp\n"
        "    pushfq\n"
        "    .irp r, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11\n"
        "    push %\\r\n"
        "    .endr\n"
        "    call x86_enter_next\n"
        "    mov %rax, x86_next\n"
        "    .irp r, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax\n"
        "    pop %\\r\n"
        "    .endr\n"
        "    popfq\n"
        "    mov x86_spill, %rsp\n"
        "    jmp *x86_next\n"
        "x86_stop:\n"
        "    ret\n"
        ".local own_stack\n"
        ".comm own_stack, 0x40000, 16\n"
        ".popsection");

/* Copying calls libraries, so the vector registers are saved around it. */
static void copy(x86_block *block, uint64_t place)
{
    static _Alignas(64) uint8_t saved[4096];
    const uint32_t up_to_avx512 = 0xff;

    __asm__ volatile("xsave %0" : "+m"(saved) : "a"(up_to_avx512), "d"(0) : "memory");
    REQUIRE(++block_count < BUCKETS && free_code + X86_MAX_COPY_BYTES < code + sizeof code);
    free_code = x86_copy(block, free_code, place);
    __asm__ volatile("xrstor %0" : : "m"(saved), "a"(up_to_avx512), "d"(0) : "memory");
}

static const x86_block *find(uint64_t place)
{
    size_t i = place * 0x9e3779b97f4a7c15 >> 32 & (BUCKETS - 1);

    for (; blocks[i].place != place; i = (i + 1) & (BUCKETS - 1)) {
        if (blocks[i].place == 0) {
            copy(&blocks[i], place);
            break;
        }
    }
    return &blocks[i];
}

/* Logs the block that has just run, and returns the code to run next. */
const void *x86_enter_next(void)
{
    static const x86_block *running;

    if (running != NULL)
        log_addresses(x86_notes, running->notes);
    running = NULL;
    if (x86_next == (uintptr_t)x86_stop)
        return (const void *)x86_stop;
    running = find(x86_next);
    log_block(running->place, running->instructions);
    return running->copy;
}

void tracer_open(void)
{
    REQUIRE(log_open() && mprotect(code, sizeof code, PROT_READ | PROT_WRITE | PROT_EXEC) == 0);
}

void tracer_send(trace_command command)
{
    log_obey(command);
}

trace_result tracer_call(trace_command command, void (*function)(void))
{
    log_obey(command);
    x86_start();
    function();
    x86_stop();
    log_obey(TRACE_END);
    return *log_result();
}
