# Sanitizers, for the core and for every target that is made after this. The core's instances take
# long to compile with them, and share their templates, so some may be left as in any other build.
set(TAUEC_SANITIZE "" CACHE STRING "What to give to -fsanitize=")
set(TAUEC_SANITIZED_FIELDS ".*" CACHE STRING "The instances that get it, as a regular expression")
mark_as_advanced(TAUEC_SANITIZE TAUEC_SANITIZED_FIELDS)

if(TAUEC_SANITIZE)
  set(flags -O1 -g1 -UNDEBUG -fsanitize=${TAUEC_SANITIZE} -fno-sanitize-recover=all)
  file(GLOB instances ${core_dir}/curve/generated/*/*.c)
  list(FILTER instances INCLUDE REGEX "/(${TAUEC_SANITIZED_FIELDS})\\.c$")
  set_property(SOURCE ${core_sources} ${core_constants} ${core_dir}/field/backend.c ${instances}
               PROPERTY COMPILE_OPTIONS ${flags})
  add_compile_options(${flags})
  add_link_options(-fsanitize=${TAUEC_SANITIZE})
endif()
