# The MSP430 with 16-bit addresses and a hardware multiplier. Debian's packages: clang, lld and llvm.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR msp430)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_FLAGS_INIT "--target=msp430 -Os")
set(CMAKE_ASM_FLAGS_INIT "--target=msp430")
