# Run by CPack. Debian's OpenSSL looks for modules in /usr/lib/ARCHITECTURE, so if the build put
# them elsewhere, this links to them from there.

set(root ${CPACK_TEMPORARY_DIRECTORY}${CPACK_INSTALL_PREFIX})
foreach(folder ossl-modules engines-3)
  set(module ${root}/${CPACK_TAUEC_LIBDIR}/${folder}/tauec.so)
  set(searched ${root}/lib/${CPACK_TAUEC_ARCHITECTURE}/${folder})
  if(CPACK_GENERATOR STREQUAL DEB AND EXISTS ${module} AND NOT EXISTS ${searched}/tauec.so)
    file(MAKE_DIRECTORY ${searched})
    file(RELATIVE_PATH target ${searched} ${module})
    file(CREATE_LINK ${target} ${searched}/tauec.so SYMBOLIC)
  endif()
endforeach()
