# Compiler settings for every target. None of them reaches a project that embeds this one.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(tauec_is_top_level)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo, MinSizeRel or Debug" FORCE)
  else()
    add_compile_options(-O2)
    add_compile_definitions(NDEBUG)
  endif()
endif()

# The arithmetic is tuned at -O2. Release flags that the user chose are kept.
if(CMAKE_C_FLAGS_RELEASE STREQUAL "-O3 -DNDEBUG")
  set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${tauec_is_top_level})

add_compile_options(-Wall -Wextra -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes)
if(TAUEC_WERROR)
  add_compile_options(-Werror)
endif()

# A Debian package takes the distribution's flags, with all of its hardening.
if(TAUEC_DEB)
  foreach(kind CPPFLAGS CFLAGS LDFLAGS)
    execute_process(
      COMMAND ${CMAKE_COMMAND} -E env DEB_BUILD_MAINT_OPTIONS=hardening=+all
        dpkg-buildflags --get ${kind}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE flags COMMAND_ERROR_IS_FATAL ANY)
    separate_arguments(debian_${kind} UNIX_COMMAND "${flags}")
  endforeach()
  add_compile_options(${debian_CPPFLAGS} ${debian_CFLAGS})
  add_link_options(${debian_LDFLAGS})
endif()
