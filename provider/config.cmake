# Sets `out` to the section that a configuration names under `key`, or else to the usual one. The
# answer may lie in an included file, so the openssl command does the reading.
function(tauec_find_section out key usual config scratch)
  set(${out} ${usual} PARENT_SCOPE)
  file(WRITE "${scratch}" "${key} = ${usual}\n.include \"${config}\"\ndefault::asn1 = UTF8:\${default::${key}}\n")
  execute_process(COMMAND "${TAUEC_OPENSSL_PROGRAM}" asn1parse -genconf "${scratch}"
    OUTPUT_VARIABLE answer ERROR_QUIET)
  file(REMOVE "${scratch}")
  if(answer MATCHES "UTF8STRING +:([^\n]+)")
    set(${out} ${CMAKE_MATCH_1} PARENT_SCOPE)
  endif()
endfunction()

# Writes openssl.cnf and provider.cnf into `destination`. They hold absolute paths, because OpenSSL
# resolves no path against a configuration file's folder, so each prefix gets its own copies.
function(tauec_write_config destination config_dir module system_config)
  foreach(path config_dir module system_config)
    string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" ${path} "${${path}}")
  endforeach()
  set(scratch "${destination}/query.cnf")
  tauec_find_section(init_section openssl_conf openssl_init "${system_config}" "${scratch}")
  tauec_find_section(node_section nodejs_conf nodejs_init "${system_config}" "${scratch}")
  foreach(name openssl.cnf provider.cnf)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}.in" "${destination}/${name}" @ONLY)
  endforeach()
endfunction()
