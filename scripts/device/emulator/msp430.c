/* The MSP430 with 16-bit addresses, and its multiplier's unsigned product. mspdebug's simulator
 * cannot trace addresses. A test compares results and cycles with its own. */
#include "run.h"

enum {
    PC,
    SP,
    SR,
    CG
};
enum {
    CARRY = 1,
    ZERO = 2,
    NEGATIVE = 4,
    OVERFLOW = 0x100
};
enum {
    MPY = 0x130,
    OP2 = 0x138,
    RESLO = 0x13a,
    RESHI = 0x13c
};
enum {
    MOV = 4,
    ADD,
    ADDC,
    SUBC,
    SUB,
    CMP,
    DADD,
    BIT,
    BIC,
    BIS,
    XOR,
    AND
};
enum {
    RRC,
    SWPB,
    RRA,
    SXT,
    PUSH,
    CALL
};

/* A constant from the generators costs what a register does. */
typedef enum {
    REGISTER,
    INDEXED,
    INDIRECT,
    INCREMENT,
    IMMEDIATE
} mode;

typedef struct {
    call *call;
    uint16_t r[16];
    uint16_t mask, sign; /* of the instruction's operands: bytes or words */
} cpu;

typedef struct {
    mode mode;
    uint16_t place, value; /* a register's number or an address, and what is there */
} operand;

static uint16_t load(cpu *c, uint16_t address, uint16_t mask)
{
    const uint8_t *memory = c->call->memory;

    record(c->call, address);
    return mask == 0xff ? memory[address] : memory[address & ~1] | memory[address | 1] << 8;
}

static void store(cpu *c, uint16_t address, uint16_t value, uint16_t mask)
{
    record(c->call, 0x10000U | address);
    c->call->memory[mask == 0xff ? address : address & ~1] = (uint8_t)value;
    if (mask != 0xff)
        c->call->memory[address | 1] = (uint8_t)(value >> 8);
    if (address == OP2) {
        const uint32_t product = (uint32_t)load(c, MPY, 0xffff) * value;

        store(c, RESLO, (uint16_t)product, 0xffff);
        store(c, RESHI, (uint16_t)(product >> 16), 0xffff);
    }
}

static uint16_t fetch(cpu *c)
{
    c->r[PC] += 2;
    return load(c, c->r[PC] - 2, 0xffff);
}

static operand decode(cpu *c, unsigned r, mode mode)
{
    uint16_t address = r == SR ? 0 : c->r[r];

    if (r == CG)
        return (operand){REGISTER, CG, (mode == INCREMENT ? 0xffff : mode) & c->mask};
    if (r == SR && mode >= INDIRECT)
        return (operand){REGISTER, CG, mode == INDIRECT ? 4 : 8};
    if (mode == REGISTER)
        return (operand){REGISTER, r, c->r[r] & c->mask};
    if (mode == INDEXED)
        address += fetch(c);
    if (mode == INCREMENT)
        c->r[r] += c->mask == 0xff && r > SP ? 1 : 2;
    return (operand){mode == INCREMENT && r == PC ? IMMEDIATE : mode, address,
                     load(c, address, c->mask)};
}

static void put(cpu *c, operand to, unsigned value)
{
    if (to.mode == REGISTER)
        c->r[to.place] = value & c->mask;
    else
        store(c, to.place, (uint16_t)value, c->mask);
}

static void set_flags(cpu *c, unsigned result, bool carry, bool overflow)
{
    c->r[SR] = carry | ((result & c->mask) == 0 ? ZERO : 0) | (result & c->sign ? NEGATIVE : 0) |
               (overflow ? OVERFLOW : 0);
}

static bool two_operands(cpu *c, uint16_t word)
{
    static const uint8_t cycles[] = {1, 3, 2, 2, 2}, cycles_to_pc[] = {2, 3, 2, 3, 3};
    const unsigned op = word >> 12;
    const operand from = decode(c, word >> 8 & 15, word >> 4 & 3);
    const operand to = decode(c, word & 15, word >> 7 & 1);
    unsigned a = from.value, b = to.value, result;

    c->call->cost += to.mode != REGISTER ? cycles[from.mode] + 3
                     : to.place == PC    ? cycles_to_pc[from.mode]
                                         : cycles[from.mode];
    if (op >= ADD && op <= CMP) {
        a ^= op >= SUBC ? c->mask : 0;
        result = a + b + (op >= SUB ? 1 : op == ADD ? 0 : c->r[SR] & CARRY);
        set_flags(c, result, result > c->mask, ~(a ^ b) & (a ^ result) & c->sign);
    } else if (op == BIT || op >= XOR) {
        result = op == XOR ? a ^ b : a & b;
        set_flags(c, result, result != 0, op == XOR && (a & b & c->sign));
    } else {
        result = op == MOV ? a : op == BIS ? a | b : ~a & b;
    }
    if (op != CMP && op != BIT)
        put(c, to, result);
    return op != DADD;
}

static bool one_operand(cpu *c, uint16_t word)
{
    static const uint8_t cycles[][5] = {{1, 4, 3, 3, 3}, {3, 5, 4, 5, 4}, {4, 5, 4, 5, 5}};
    const unsigned op = word >> 7 & 7;
    const operand x = decode(c, word & 15, word >> 4 & 3);

    c->call->cost += cycles[op == CALL ? 2 : op == PUSH][x.mode];
    if (op == PUSH || op == CALL) {
        store(c, c->r[SP] -= 2, op == CALL ? c->r[PC] : x.value, c->mask);
        c->r[PC] = op == CALL ? x.value : c->r[PC];
    } else if (op == SWPB) {
        put(c, x, x.value << 8 | x.value >> 8);
    } else {
        const bool top = op == RRC ? c->r[SR] & CARRY : x.value & c->sign;
        const uint16_t result =
            op == SXT ? (x.value & 0xff) - (x.value & 0x80) * 2 : x.value >> 1 | top * c->sign;

        put(c, x, result);
        set_flags(c, result, op == SXT ? result != 0 : x.value & 1, false);
    }
    return op <= CALL;
}

static void jump(cpu *c, uint16_t word)
{
    const bool zero = c->r[SR] & ZERO, carry = c->r[SR] & CARRY, negative = c->r[SR] & NEGATIVE;
    const bool less = negative != ((c->r[SR] & OVERFLOW) != 0);
    const bool taken[] = {!zero, zero, !carry, carry, negative, !less, less, true};

    c->call->cost += 2;
    if (taken[word >> 10 & 7])
        c->r[PC] += 2 * ((word & 0x1ff) - (word & 0x200));
}

bool run_msp430(call *call)
{
    cpu c = {.call = call, .r = {[PC] = call->pc, [SP] = call->sp - 2}};

    store(&c, c.r[SP], RETURN_ADDRESS, 0xffff);
    for (int i = 0; i < 4; i++)
        c.r[12 + i] = call->registers[i];
    while (c.r[PC] != RETURN_ADDRESS) {
        const uint16_t word = fetch(&c);

        c.mask = word & 0x40 ? 0xff : 0xffff;
        c.sign = c.mask / 2 + 1;
        if (word >> 13 == 1)
            jump(&c, word);
        else if (word >> 12 >= MOV ? !two_operands(&c, word)
                                   : word >> 10 != 4 || !one_operand(&c, word))
            return false;
        if (call->cost > MAX_COST)
            return false;
    }
    call->registers[0] = c.r[12];
    return true;
}
