/* Arithmetic in a binary field, and the instruction that bounds its speed. */
#include "curve/binary/arith.h"
#include "speed/operations/inputs.h"
#include "speed/operations/operations.h"

/* Each round is two independent operations. The count is odd because an even number of inversions
 * is the identity, which would check nothing. */
#define ROUNDS 127

typedef struct {
    bench_basis basis;
    tauec_field_op op;
    tauec_affine starts[BENCH_POOL], result; /* pairs of elements, from the parties' points */
} calculator;

static bool is_binary(const tauec_curve *curve)
{
    return curve->binary;
}

static void *prepare(const bench_setup *setup)
{
    calculator *c = bench_state(setup, sizeof *c);

    if (!c)
        return NULL;
    c->op = *(const tauec_field_op *)setup->detail;
    for (size_t i = 0; i < BENCH_POOL; i++)
        c->starts[i] = bench_affine(&c->basis.parties[i].point);
    return c;
}

static bool calculate(void *state, size_t i)
{
    calculator *c = state;

    c->result = c->starts[i];
    c->basis.group.arith->binary->repeat(c->op, &c->result.x, &c->result.y, ROUNDS);
    return true;
}

/* Shift and add, a bit at a time. */
static tauec_int slow_product(const tauec_curve *curve, const tauec_int *a, const tauec_int *b)
{
    tauec_int r = {{0}};

    for (unsigned bit = curve->field_bits; bit-- > 0;) {
        tauec_int_add(&r, &r, &r);
        if (tauec_int_bits(&r, curve->field_bits, 1))
            tauec_int_xor(&r, &r, &curve->field.value);
        if (tauec_int_bits(b, bit, 1))
            tauec_int_xor(&r, &r, a);
    }
    return r;
}

static bool check(void *state, size_t i)
{
    const calculator *c = state;
    const tauec_curve *curve = c->basis.group.curve;
    const tauec_affine *start = &c->starts[i];
    tauec_int x = start->x, y = start->y, earlier = x;

    if (c->op == TAUEC_FIELD_INV) {
        x = slow_product(curve, &x, &c->result.x);
        return tauec_int_equal(&x, &(tauec_int){{1}});
    }
    for (unsigned round = 0; round < ROUNDS; round++) {
        bool square = c->op == TAUEC_FIELD_SQR;
        tauec_int next = slow_product(curve, &x, square ? &x : &y);

        y = slow_product(curve, &y, square ? &y : &earlier);
        earlier = x;
        x = next;
    }
    return tauec_int_equal(&x, &c->result.x) && tauec_int_equal(&y, &c->result.y);
}

static const bench_task field_task = {prepare, calculate, check, .per_call = 2 * ROUNDS};

#ifdef __x86_64__
#include <immintrin.h>

/* Enough independent chains of products to hide the instruction's latency. */
#define CHAINS 12
#define LINKS 256

static bool has_clmul(const tauec_curve *curve)
{
    return curve->binary && __builtin_cpu_supports("pclmul");
}

/* Multiplies by 1, so that the result can be checked. The asm hides the value from the compiler,
 * and the instruction's time does not depend on it. */
__attribute__((target("pclmul"))) static bool multiply_words(void *state, size_t i)
{
    __m128i one = _mm_cvtsi64_si128(1), chain[CHAINS];
    bool unchanged = true;

    (void)state;
    __asm__("" : "+x"(one));
    TAUEC_UNROLLED_FOR (size_t c = 0; c < CHAINS; c++)
        chain[c] = _mm_cvtsi32_si128((int)(i + c));
    for (unsigned link = 0; link < LINKS; link++)
        TAUEC_UNROLLED_FOR (size_t c = 0; c < CHAINS; c++)
            chain[c] = _mm_clmulepi64_si128(chain[c], one, 0);
    TAUEC_UNROLLED_FOR (size_t c = 0; c < CHAINS; c++)
        unchanged &= (size_t)_mm_cvtsi128_si64(chain[c]) == i + c;
    return unchanged;
}

static const bench_task clmul_task = {bench_prepare_basis, multiply_words,
                                      .per_call = CHAINS * LINKS};
#endif

const bench_operation bench_field_operations[] = {
#ifdef __x86_64__
    {"clmul", "field", "one PCLMULQDQ instruction, at the CPU's full rate", has_clmul,
     .library = &clmul_task},
#endif
    {"field-mul", "field", "multiply in a binary field", is_binary, &field_task,
     .detail = &(const tauec_field_op){TAUEC_FIELD_MUL}},
    {"field-sqr", "field", "square in a binary field", is_binary, &field_task,
     .detail = &(const tauec_field_op){TAUEC_FIELD_SQR}},
    {"field-inv", "field", "invert in a binary field", is_binary, &field_task,
     .detail = &(const tauec_field_op){TAUEC_FIELD_INV}},
    {0},
};
