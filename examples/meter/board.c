/* Arm's MPS2 board with a Cortex-M4 (AN386), as qemu emulates it. */
#include "board.h"

#include <string.h>

#include <tauec/device.h>

/* From board.ld. */
extern uint8_t variables_start[], variables_end[], stack_top[];
extern volatile struct {
    uint32_t data, state, control, interrupts, divider;
} uart;

enum {
    UART_TX = 1, /* in `control`, enabled; in `state`, full */
    UART_RX = 2
};

/* Semihosting: what the emulator does for the firmware. */
enum {
    SYS_OPEN = 0x01,
    SYS_CLOSE = 0x02,
    SYS_READ = 0x06,
    SYS_EXIT = 0x18,
    APPLICATION_EXIT = 0x20026
};

__attribute__((naked)) static int semihost(__attribute__((unused)) int operation,
                                           __attribute__((unused)) uintptr_t argument)
{
    __asm__("bkpt 0xab\n\tbx lr");
}

static const char digits[16] = "0123456789abcdef";

/* This board has no generator, so the emulator's host stands in for one. */
bool tauec_platform_random(uint8_t *out, size_t len)
{
    static const char path[] = "/dev/urandom";
    volatile uintptr_t to_open[] = {(uintptr_t)path, 0, sizeof path - 1};
    const int file = semihost(SYS_OPEN, (uintptr_t)to_open);
    volatile uintptr_t to_read[] = {(uintptr_t)file, (uintptr_t)out, len};
    const bool filled = file != -1 && semihost(SYS_READ, (uintptr_t)to_read) == 0;

    semihost(SYS_CLOSE, (uintptr_t)to_read);
    return filled;
}

static void put(char c)
{
    while (uart.state & UART_TX)
        continue;
    uart.data = (uint8_t)c;
}

void board_send(const char *name, const uint8_t *data, size_t len)
{
    while (*name != '\0')
        put(*name++);
    put(' ');
    for (size_t i = 0; i < len; i++) {
        put(digits[data[i] >> 4]);
        put(digits[data[i] & 15]);
    }
    put('\n');
}

static uint8_t get_digit(void)
{
    const char *found = NULL;

    while (found == NULL)
        if (uart.state & UART_RX)
            found = memchr(digits, (int)uart.data, sizeof digits);
    return (uint8_t)(found - digits);
}

void board_receive(uint8_t *data, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        data[i] = (uint8_t)(get_digit() << 4);
        data[i] |= get_digit();
    }
}

void board_stop(bool success)
{
    for (;;)
        semihost(SYS_EXIT, success ? APPLICATION_EXIT : 0);
}

int main(void);

static void reset(void)
{
    memset(variables_start, 0, (size_t)(variables_end - variables_start));
    uart.divider = 16;
    uart.control = UART_TX | UART_RX;
    board_stop(main() == 0);
}

static void fault(void)
{
    board_stop(false);
}

__attribute__((section(".vectors"), used)) static const struct {
    void *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
