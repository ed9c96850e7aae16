# Debian's packages: gcc-arm-none-eabi and libnewlib-arm-none-eabi.
set(tauec_cpu cortex-m0plus)
include(${CMAKE_CURRENT_LIST_DIR}/arm-none-eabi.cmake)
