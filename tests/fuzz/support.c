#include "support.h"

#include <openssl/err.h>
#include <openssl/rand.h>
#include <stdio.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

tauec_ctx *ctx;

static uint64_t random_state;

/* The library, being linked statically, calls these and not libcrypto's. */
int RAND_priv_bytes_ex(OSSL_LIB_CTX *libctx, unsigned char *buf, size_t num, unsigned int strength)
{
    (void)libctx, (void)strength;
    for (size_t i = 0; i < num; i++) {
        random_state = random_state * 6364136223846793005U + 1442695040888963407U;
        buf[i] = (uint8_t)(random_state >> 56);
    }
    return 1;
}

int RAND_bytes_ex(OSSL_LIB_CTX *libctx, unsigned char *buf, size_t num, unsigned int strength)
{
    return RAND_priv_bytes_ex(libctx, buf, num, strength);
}

size_t *buffer_room(buffer *b)
{
    b->len = sizeof b->data;
    return &b->len;
}

void append(buffer *b, const uint8_t *data, size_t len)
{
    REQUIRE(len <= sizeof b->data - b->len);
    if (len > 0)
        memcpy(b->data + b->len, data, len);
    b->len += len;
}

void broken(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

tauec_span take(tauec_span *input, size_t len)
{
    const tauec_span front = {input->data, len < input->len ? len : input->len};

    input->data += front.len;
    input->len -= front.len;
    return front;
}

uint8_t take_byte(tauec_span *input)
{
    return input->len > 0 ? *take(input, 1).data : 0;
}

const tauec_curve *curve_number(size_t number)
{
    static const char *const names[CURVE_COUNT] = {"sect163k1", "c2pnb176v1", "secp112r2", "P-256"};

    return tauec_curve_find(names[number]);
}

tauec_seckey *new_key(const tauec_curve *curve)
{
    tauec_seckey *key;

    REQUIRE_OK(tauec_seckey_generate(ctx, &key, curve));
    return key;
}

void write_seed(const uint8_t *head, size_t head_len, const uint8_t *data, size_t len)
{
    static unsigned count;
    char name[16];

    snprintf(name, sizeof name, "%u", count++);

    FILE *file = fopen(name, "wb");

    REQUIRE(file != NULL && fwrite(head, 1, head_len, file) == head_len);
    REQUIRE(fwrite(data, 1, len, file) == len && fclose(file) == 0);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    REQUIRE_OK(tauec_ctx_new(&ctx, NULL, NULL));
    set_up();
    if (getenv("TAUEC_FUZZ_WRITE_SEEDS") != NULL) {
        random_state = 1;
        write_seeds();
        exit(EXIT_SUCCESS);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    random_state = 2;
    try_input((tauec_span){data, size});
    ERR_clear_error();
    return 0;
}
