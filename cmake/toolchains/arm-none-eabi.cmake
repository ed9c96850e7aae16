# GCC for the Cortex-M core that tauec_cpu names.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=${tauec_cpu} -mthumb -Os")
set(CMAKE_ASM_FLAGS_INIT "-mcpu=${tauec_cpu} -mthumb")
