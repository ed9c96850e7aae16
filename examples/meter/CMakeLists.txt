# A firmware's own project. TAUEC_DEVICE is the folder of sources that scripts/build-device gathered.
cmake_minimum_required(VERSION 3.20)
project(meter LANGUAGES C)

add_subdirectory(${TAUEC_DEVICE} tauec_device)

add_executable(meter.elf meter.c board.c)
target_compile_options(meter.elf PRIVATE -Wall -Wextra)
target_link_libraries(meter.elf PRIVATE tauec_device)
target_link_options(meter.elf PRIVATE -nostartfiles -Wl,--gc-sections -T${PROJECT_SOURCE_DIR}/board.ld)
