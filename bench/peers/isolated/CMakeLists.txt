# AWS-LC and wolfSSL from TAUEC_PEERS_DIR, each as a shared object that keeps its names to itself.
enable_language(ASM)

function(tauec_add_isolated name)
  add_library(peer_${name} SHARED ${ARGN})
  target_link_options(peer_${name} PRIVATE
    LINKER:--exclude-libs,ALL LINKER:-Bsymbolic LINKER:--gc-sections LINKER:--no-undefined)
  target_link_libraries(peer_${name} PRIVATE Threads::Threads)
endfunction()

tauec_add_isolated(aws_lc aws_lc.c)
target_include_directories(peer_aws_lc SYSTEM PRIVATE ${TAUEC_PEERS_DIR}/aws_lc/include)
target_link_libraries(peer_aws_lc PRIVATE ${TAUEC_PEERS_DIR}/aws_lc/lib/libcrypto.a)

set(wolfcrypt asn.c cpuid.c ecc.c hash.c memory.c random.c sha256.c sha256_asm.S sp_int.c
  sp_x86_64.c sp_x86_64_asm.S wc_port.c wolfmath.c)
list(TRANSFORM wolfcrypt PREPEND ${TAUEC_PEERS_DIR}/wolfssl/wolfcrypt/src/)
set_source_files_properties(${wolfcrypt} PROPERTIES COMPILE_OPTIONS "-w;-std=gnu11;-ffunction-sections")
foreach(name wolfssl wolfssl_fp)
  tauec_add_isolated(${name} wolfssl.c ${wolfcrypt})
  target_include_directories(peer_${name} SYSTEM PRIVATE . ${TAUEC_PEERS_DIR}/wolfssl)
  target_compile_definitions(peer_${name} PRIVATE WOLFSSL_USER_SETTINGS)
endforeach()
target_compile_definitions(peer_wolfssl_fp PRIVATE FP_ECC)
