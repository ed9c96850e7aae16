/* Copies a block of x86-64 code, and adds stores that note its addresses. What is added changes no
 * register, flag or word of the stack that the original would not. */
#include <Zydis/Zydis.h>
#include <string.h>

#include "../check.h"
#include "x86.h"

typedef struct {
    ZydisDecodedInstruction is;
    ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
    const uint8_t *bytes;
    uint64_t end; /* the place of the next one */
} instruction;

typedef ZydisEncoderOperand operand;

static uint8_t *next_byte;

static operand reg(ZydisRegister r)
{
    return (operand){.type = ZYDIS_OPERAND_TYPE_REGISTER, .reg.value = r};
}

static operand immediate(int64_t value)
{
    return (operand){.type = ZYDIS_OPERAND_TYPE_IMMEDIATE, .imm.s = value};
}

static operand variable(const void *address, uint16_t size)
{
    return (operand){.type = ZYDIS_OPERAND_TYPE_MEMORY,
                     .mem = {.displacement = (intptr_t)address, .size = size}};
}

static const operand none;

static void emit(ZydisMnemonic mnemonic, operand a, operand b, operand c)
{
    const ZydisEncoderRequest request = {.machine_mode = ZYDIS_MACHINE_MODE_LONG_64,
                                         .mnemonic = mnemonic,
                                         .operand_count =
                                             1 + (b.type != none.type) + (c.type != none.type),
                                         .operands = {a, b, c}};
    ZyanUSize len = ZYDIS_MAX_INSTRUCTION_LENGTH;

    REQUIRE(ZYAN_SUCCESS(ZydisEncoderEncodeInstruction(&request, next_byte, &len)));
    next_byte += len;
}

static void move(operand to, operand from)
{
    emit(ZYDIS_MNEMONIC_MOV, to, from, none);
}

static void set_next(uint64_t place)
{
    move(variable(&x86_next, 4), immediate((int32_t)place));
    move(variable((uint8_t *)&x86_next + 4, 4), immediate((int32_t)(place >> 32)));
}

static void dispatch(void)
{
    const int32_t distance = (int32_t)((intptr_t)x86_dispatch - (intptr_t)(next_byte + 5));

    *next_byte++ = 0xe9; /* jmp */
    memcpy(next_byte, &distance, sizeof distance);
    next_byte += sizeof distance;
}

static ZydisRegister whole(ZydisRegister r)
{
    return ZydisRegisterGetLargestEnclosing(ZYDIS_MACHINE_MODE_LONG_64, r);
}

static void store_vector(operand to, ZydisRegister r)
{
    if (to.mem.size == 64 || ZydisRegisterGetId(r) >= 16)
        emit(ZYDIS_MNEMONIC_VMOVDQU64, to, reg(ZYDIS_REGISTER_K0), reg(r));
    else
        emit(ZYDIS_MNEMONIC_VMOVDQU, to, reg(r), none);
}

/* A vector register takes up to eight notes. */
static void note(x86_block *block, ZydisRegister r)
{
    const uint16_t size = ZydisRegisterGetWidth(ZYDIS_MACHINE_MODE_LONG_64, r) / 8;
    const uint64_t *to = &x86_notes[block->notes];

    switch (ZydisRegisterGetClass(r)) {
    case ZYDIS_REGCLASS_GPR32:
    case ZYDIS_REGCLASS_GPR64:
        move(variable(to, 8), reg(whole(r)));
        block->notes++;
        break;
    case ZYDIS_REGCLASS_MASK:
        emit(ZYDIS_MNEMONIC_KMOVQ, variable(to, 8), reg(r), none);
        block->notes++;
        break;
    case ZYDIS_REGCLASS_XMM:
    case ZYDIS_REGCLASS_YMM:
    case ZYDIS_REGCLASS_ZMM:
        store_vector(variable(to, size), r);
        block->notes += size / 8;
        break;
    default:
        REQUIRE(r == ZYDIS_REGISTER_NONE || r == ZYDIS_REGISTER_RIP);
    }
}

static bool is_masked_move(ZydisMnemonic m)
{
    return m == ZYDIS_MNEMONIC_VPMASKMOVD || m == ZYDIS_MNEMONIC_VPMASKMOVQ ||
           m == ZYDIS_MNEMONIC_VMASKMOVPS || m == ZYDIS_MNEMONIC_VMASKMOVPD;
}

/* glibc's strcmp masks one by whatever lies beyond the string's end, so its mask is not noted. */
static bool is_byte_comparison(const instruction *in)
{
    return in->is.mnemonic == ZYDIS_MNEMONIC_VPCMPB || in->is.mnemonic == ZYDIS_MNEMONIC_VPCMPEQB;
}

/* Notes whatever chooses the bytes that an instruction reads or writes: bases and indices, a mask,
 * and a count of repeats. */
static void note_accesses(x86_block *block, const instruction *in)
{
    bool accesses = false;

    if (in->is.meta.category == ZYDIS_CATEGORY_WIDENOP)
        return;
    for (const ZydisDecodedOperand *o = in->operands; o < in->operands + in->is.operand_count;
         o++) {
        if (o->type != ZYDIS_OPERAND_TYPE_MEMORY || o->mem.type == ZYDIS_MEMOP_TYPE_AGEN)
            continue;
        note(block, o->mem.base);
        note(block, o->mem.index);
        accesses = true;
    }
    if (accesses && in->is.avx.mask.reg > ZYDIS_REGISTER_K0 && !is_byte_comparison(in))
        note(block, in->is.avx.mask.reg);
    if (is_masked_move(in->is.mnemonic))
        note(block, in->operands[1].reg.value);
    if (accesses &&
        in->is.attributes & (ZYDIS_ATTRIB_HAS_REP | ZYDIS_ATTRIB_HAS_REPE | ZYDIS_ATTRIB_HAS_REPNE))
        note(block, ZYDIS_REGISTER_RCX);
}

static bool uses(const instruction *in, ZydisRegister r)
{
    for (size_t i = 0; i < in->is.operand_count; i++)
        if (in->operands[i].type == ZYDIS_OPERAND_TYPE_REGISTER &&
            whole(in->operands[i].reg.value) == r)
            return true;
    return false;
}

static uint8_t *copy_bytes(const instruction *in)
{
    uint8_t *copy = memcpy(next_byte, in->bytes, in->is.length);

    next_byte += in->is.length;
    return copy;
}

/* An address relative to RIP becomes one relative to a borrowed register, by its ModRM byte alone.
 */
static void copy_plain(const instruction *in)
{
    ZydisRegister borrowed = ZYDIS_REGISTER_RBP;

    if (!(in->is.attributes & ZYDIS_ATTRIB_IS_RELATIVE)) {
        copy_bytes(in);
        return;
    }
    while (uses(in, borrowed))
        borrowed++;
    REQUIRE(borrowed <= ZYDIS_REGISTER_RDI && in->is.raw.modrm.mod == 0 &&
            in->is.raw.modrm.rm == 5);
    move(variable(&x86_spill, 8), reg(borrowed));
    move(reg(borrowed), immediate((int64_t)in->end));
    copy_bytes(in)[in->is.raw.modrm.offset] =
        (uint8_t)(2 << 6 | in->is.raw.modrm.reg << 3 | ZydisRegisterGetId(borrowed));
    move(reg(borrowed), variable(&x86_spill, 8));
}

static uint64_t target_of(const instruction *in)
{
    return in->end + in->operands[0].imm.value.u;
}

/* The copied branch, if taken, skips the exit to the next instruction. */
static void copy_branch(const instruction *in)
{
    uint8_t *displacement = copy_bytes(in) + in->is.raw.imm[0].offset;
    const uint8_t *from = next_byte;

    set_next(in->end);
    dispatch();
    memcpy(displacement, &(int32_t){(int32_t)(next_byte - from)}, in->is.raw.imm[0].size / 8);
    set_next(target_of(in));
}

/* A jump or a call. The stack gets the original's return address. */
static void copy_jump(const instruction *in)
{
    const ZydisDecodedOperand *o = &in->operands[0];
    const operand rax = reg(ZYDIS_REGISTER_RAX);

    move(variable(&x86_spill, 8), rax);
    if (o->type == ZYDIS_OPERAND_TYPE_IMMEDIATE) {
        move(rax, immediate((int64_t)target_of(in)));
    } else if (o->type == ZYDIS_OPERAND_TYPE_REGISTER) {
        move(rax, reg(o->reg.value));
    } else {
        operand pointer = {
            .type = ZYDIS_OPERAND_TYPE_MEMORY,
            .mem = {o->mem.base, o->mem.index, o->mem.scale, o->mem.disp.value, sizeof(void *)}};

        if (o->mem.base == ZYDIS_REGISTER_RIP) {
            move(rax, immediate((int64_t)in->end));
            pointer.mem.base = ZYDIS_REGISTER_RAX;
        }
        move(rax, pointer);
    }
    move(variable(&x86_next, 8), rax);
    if (in->is.meta.category == ZYDIS_CATEGORY_CALL) {
        move(rax, immediate((int64_t)in->end));
        emit(ZYDIS_MNEMONIC_PUSH, rax, none, none);
    }
    move(rax, variable(&x86_spill, 8));
}

/* Returns whether the instruction ends its block, and so has set x86_next. */
static bool copy_instruction(const instruction *in)
{
    switch (in->is.meta.category) {
    case ZYDIS_CATEGORY_COND_BR:
        copy_branch(in);
        return true;
    case ZYDIS_CATEGORY_UNCOND_BR:
    case ZYDIS_CATEGORY_CALL:
        copy_jump(in);
        return true;
    case ZYDIS_CATEGORY_RET:
        REQUIRE(in->is.operand_count_visible == 0);
        emit(ZYDIS_MNEMONIC_POP, variable(&x86_next, 8), none, none);
        return true;
    default:
        copy_plain(in);
        return false;
    }
}

uint8_t *x86_copy(x86_block *block, uint8_t *out, uint64_t place)
{
    instruction in = {.end = place};
    ZydisDecoder decoder;
    bool ended = false;

    REQUIRE(
        ZYAN_SUCCESS(ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64)));
    *block = (x86_block){.place = place, .copy = next_byte = out};
    for (; !ended && block->instructions < X86_MAX_INSTRUCTIONS; block->instructions++) {
        in.bytes = (const uint8_t *)(uintptr_t)in.end;
        REQUIRE(ZYAN_SUCCESS(ZydisDecoderDecodeFull(
            &decoder, in.bytes, ZYDIS_MAX_INSTRUCTION_LENGTH, &in.is, in.operands)));
        in.end += in.is.length;
        note_accesses(block, &in);
        ended = copy_instruction(&in);
    }
    if (!ended)
        set_next(in.end);
    dispatch();
    return next_byte;
}
