# Run by hand, on a quiet machine. It links the library that ships.
add_executable(timing timing.c welch.c)
target_link_libraries(timing PRIVATE tauec_static m)
