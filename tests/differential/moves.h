/* A move is one call, with those that prepare for it. It returns whether that call succeeded. */
#ifndef TAUEC_TESTS_DIFFERENTIAL_MOVES_H
#define TAUEC_TESTS_DIFFERENTIAL_MOVES_H

#include "params.h"

#define HAVE_KEM OPENSSL_VERSION_PREREQ(3, 2)
#define HAVE_FIXED_HASH OPENSSL_VERSION_PREREQ(3, 4)

typedef bool move(run *r);

/* Makes that many moves. */
void play(run *r, int count);

/* Names each move that has never succeeded, and so has compared only failures. */
bool every_move_succeeded(void);

/* keys.c */
move import_key, export_key, get_key_param, set_key_params, list_key_params, describe_key, dup_key,
    copy_key_parameters, compare_keys, free_key;

/* A slot that holds a key. */
int some_key(run *r);

bool has_point(const run *r, int slot);

/* Whether our side's key belongs to the default provider, as one from a file may. */
bool is_default_key(const run *r, int slot);

/* Compares what the two keys export. */
bool compare_exports(run *r, int slot, int selection);

/* files.c */
move encode_key, decode_key;

/* contexts.c */
move reinit_ctx, set_ctx_params, get_ctx_param, list_ctx_params, dup_ctx, free_ctx, check_key,
    generate_key;

/* A slot that holds a context, which has usually been initialised for that operation. */
int some_ctx(run *r, int operation);

/* signatures.c */
move sign_digest, verify_digest, update_message, sign_message, verify_message;

/* What a signature is about: a digest, or a message that the context hashes. */
typedef struct {
    EVP_PKEY_CTX *stock, *ours;
    size_t len;
    bool is_digest;
} subject;

/* Has each side verify the signature that the other left in its buffer. */
void cross_verify(run *r, const subject *about);

/* A signature by stock, which is sometimes spoilt. `kind` says how. */
buffer draw_signature(run *r, const subject *about, word *kind);

/* digests.c */
move init_md, update_md, sign_md, verify_md, set_md_params, get_md_param, set_md_signature_params,
    copy_md, free_md;

/* secrets.c */
move set_peer, derive_secret, encapsulate, decapsulate;

/* process.c */
move start_threads, fork_child, reload_provider;

#endif
