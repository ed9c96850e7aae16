# tauec._native, with a copy of the library inside it. pip builds this through pyproject.toml.
enable_language(CXX)
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

# The project's warnings are for its own sources and not nanobind's, and two are for C alone.
get_directory_property(options COMPILE_OPTIONS)
list(REMOVE_ITEM options -Wstrict-prototypes -Wmissing-prototypes)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")

file(GLOB native_sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native PROTECT_STACK NB_SUPPRESS_WARNINGS ${native_sources})
target_compile_options(_native PRIVATE ${options})

set(TAUEC_PYTHON_LIBRARY "" CACHE FILEPATH "A libtauec.a of this tree, to save compiling it again")
if(TAUEC_PYTHON_LIBRARY)
  target_include_directories(_native PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(_native PRIVATE ${TAUEC_PYTHON_LIBRARY} OpenSSL::Crypto)
else()
  target_link_libraries(_native PRIVATE tauec_static)
endif()

# The library's names are not exported, so the process may also hold another version of it.
if(NOT APPLE)
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
endif()

install(TARGETS _native DESTINATION tauec COMPONENT python)
