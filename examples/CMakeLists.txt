# Small, complete programs on the public API. Each is also a test. This folder builds on its own too,
# against an installed tauec.
cmake_minimum_required(VERSION 3.20)
project(tauec_examples LANGUAGES C)

if(NOT TARGET tauec::tauec)
  find_package(tauec REQUIRED)
  enable_testing()
endif()

foreach(name icnr ecqv cbke ieee1609)
  add_executable(example_${name} ${name}.c)
  target_link_libraries(example_${name} PRIVATE tauec::tauec)
  set_target_properties(example_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

# The receiver of IEEE 1609.2 needs files, which its test in tests/ieee1609 makes.
foreach(name icnr ecqv cbke)
  add_test(NAME example.${name} COMMAND example_${name})
endforeach()
