# tauec_bench is the measuring behind `tauec speed`. tauec-lab adds what is only for study.

find_package(Threads REQUIRED)

file(GLOB bench_sources CONFIGURE_DEPENDS speed/*/*.c)
add_library(tauec_bench STATIC ${bench_sources})
target_include_directories(tauec_bench PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tauec_bench PUBLIC tauec_static Threads::Threads)

include(speed/targets.cmake)
tauec_compile_targets(${CMAKE_CURRENT_BINARY_DIR}/target_rows.inc)
target_include_directories(tauec_bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
target_compile_definitions(tauec_bench PRIVATE BENCH_INSTALLED_MODULES="${bin_to_lib}/ossl-modules")

file(GLOB textbook_sources CONFIGURE_DEPENDS textbook/*.c)
add_library(tauec_textbook STATIC ${textbook_sources})
target_link_libraries(tauec_textbook PUBLIC tauec_bench)

file(GLOB lab_sources CONFIGURE_DEPENDS lab/*.c)
add_executable(tauec-lab ${lab_sources})
target_link_libraries(tauec-lab PRIVATE tauec_textbook)

add_executable(tauec-ieee1609 ieee1609/main.c ieee1609/traffic.c)
target_link_libraries(tauec-ieee1609 PRIVATE tauec_bench)

add_library(tauec_c_api MODULE EXCLUDE_FROM_ALL python/c_api.c)
target_link_libraries(tauec_c_api PRIVATE tauec_static)
target_link_options(tauec_c_api PRIVATE LINKER:-Bsymbolic-functions)

option(TAUEC_BENCH_PEERS "Build tauec-peers, with the other libraries that are installed" OFF)
if(TAUEC_BENCH_PEERS)
  add_subdirectory(peers)
endif()
