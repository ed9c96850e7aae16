# A user's project. It fetches tauec from GIT_URL if that is set, and finds it otherwise.
cmake_minimum_required(VERSION 3.20)
project(consumer C CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(tauec GIT_REPOSITORY ${GIT_URL} GIT_TAG ${GIT_TAG})
  FetchContent_MakeAvailable(tauec)
else()
  find_package(tauec 0.1 REQUIRED)
endif()

foreach(language c cpp)
  foreach(library tauec tauec_static)
    add_executable(${language}_${library} main.${language})
    target_link_libraries(${language}_${library} PRIVATE tauec::${library})
  endforeach()
endforeach()
