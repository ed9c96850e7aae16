target_sources(tauec_testing_shared PRIVATE nonce.c)
target_include_directories(tauec_testing_shared PRIVATE ${PROJECT_SOURCE_DIR}/src)
