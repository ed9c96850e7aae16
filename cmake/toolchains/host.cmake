# This machine's compiler, for trying a firmware's logic. A shared object can take the library in.
set(CMAKE_C_FLAGS_INIT "-Os -fPIC")
