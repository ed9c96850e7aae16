# The device library. scripts/build-device puts this file at the top of the sources that it gathers,
# where a firmware's project can take it with add_subdirectory.
cmake_minimum_required(VERSION 3.20)
project(tauec_device LANGUAGES C ASM)

file(GLOB_RECURSE sources src/*.c src/*.S)
add_library(tauec_device STATIC ${sources})
target_include_directories(tauec_device PUBLIC include PRIVATE src)
target_compile_features(tauec_device PUBLIC c_std_11)

# The shared formulas define more functions than a device uses.
target_compile_options(tauec_device PRIVATE $<$<COMPILE_LANGUAGE:C>:-ffreestanding
  -fno-stack-protector -ffunction-sections -fdata-sections -Wall -Wextra -Wno-unused-function>)
