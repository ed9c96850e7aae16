# What other builds need in order to find an installed tauec. These files name no prefix, so
# the installed tree can be moved. Each folder installs its own targets.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tauec)
install(EXPORT tauec NAMESPACE tauec:: FILE tauec-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(tauec-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/tauec-config.cmake ${PROJECT_BINARY_DIR}/tauec-config-version.cmake
  DESTINATION ${package_dir})

find_package(Threads REQUIRED)
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/tauec.pc.in tauec.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tauec.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(tauec_is_top_level)
  install(FILES README.md CHANGELOG.md SECURITY.md LICENSE TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS)
endif()
if(TAUEC_DEB)
  include(cmake/deb.cmake)
endif()
