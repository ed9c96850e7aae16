# Writes openssl.cnf and provider.cnf into `destination`. They hold absolute paths, because OpenSSL
# resolves no path against a configuration file's folder, so each prefix gets its own copies.
function(tauec_write_config destination config_dir module system_config)
  foreach(path config_dir module system_config)
    string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" ${path} "${${path}}")
  endforeach()
  foreach(name openssl.cnf provider.cnf)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}.in" "${destination}/${name}" @ONLY)
  endforeach()
endfunction()
