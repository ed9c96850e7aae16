add_library(library_test_hooks OBJECT hooks.c)
target_link_libraries(library_test_hooks PRIVATE tauec_testing)
target_sources(tauec_testing_shared PRIVATE $<TARGET_OBJECTS:library_test_hooks>)
