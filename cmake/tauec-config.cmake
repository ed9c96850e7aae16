# Defines tauec::tauec, the shared library, and tauec::tauec_static.
include(CMakeFindDependencyMacro)
find_dependency(OpenSSL 3.0)
include(${CMAKE_CURRENT_LIST_DIR}/tauec-targets.cmake)
