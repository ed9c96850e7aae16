# tauec-peers races whichever of these libraries are installed, and those that
# scripts/build-peers has built.

set(TAUEC_PEERS_DIR "" CACHE PATH "The folder that scripts/build-peers prints")

add_executable(tauec-peers main.c ../lab/arguments.c)
target_link_libraries(tauec-peers PRIVATE tauec_bench)
set(installed_peers "")

macro(tauec_add_peer name source library)
  target_sources(tauec-peers PRIVATE ${source})
  target_link_libraries(tauec-peers PRIVATE ${library})
  string(APPEND installed_peers "&peer_${name},")
endmacro()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_search_module(botan QUIET IMPORTED_TARGET botan-3 botan-2)
  pkg_search_module(cryptopp QUIET IMPORTED_TARGET libcryptopp libcrypto++)
  pkg_search_module(libsecp256k1 QUIET IMPORTED_TARGET libsecp256k1>=0.2)
endif()

if(TAUEC_PEERS_DIR)
  add_subdirectory(isolated)
  foreach(name aws_lc wolfssl wolfssl_fp)
    tauec_add_peer(${name} isolated.c peer_${name})
  endforeach()
  tauec_add_peer(botan botan.c "${TAUEC_PEERS_DIR}/botan/lib/libbotan-3.a;stdc++;m")
  target_include_directories(tauec-peers SYSTEM PRIVATE ${TAUEC_PEERS_DIR}/botan/include/botan-3)
elseif(botan_FOUND)
  tauec_add_peer(botan botan.c PkgConfig::botan)
endif()

if(cryptopp_FOUND)
  include(CheckLanguage)
  check_language(CXX)
endif()
if(cryptopp_FOUND AND CMAKE_CXX_COMPILER)
  enable_language(CXX)
  tauec_add_peer(cryptopp cryptopp.cpp PkgConfig::cryptopp)
  # The project's other warning flags are for C alone.
  set_target_properties(tauec-peers PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra")
endif()

if(libsecp256k1_FOUND)
  tauec_add_peer(libsecp256k1 libsecp256k1.c PkgConfig::libsecp256k1)
  target_compile_definitions(tauec-peers PRIVATE LIBSECP256K1_VERSION="${libsecp256k1_VERSION}")
endif()

target_compile_definitions(tauec-peers PRIVATE "INSTALLED_PEERS=${installed_peers}")
