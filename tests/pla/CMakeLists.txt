# Makes the large captures of the tests here and of tests/full/pla-*.
add_executable(pla-traffic traffic.c)
target_link_libraries(pla-traffic PRIVATE tauec_static)
