# The Emscripten that `use_emscripten` has installed.
include("${CMAKE_CURRENT_LIST_DIR}/../../build-web/emscripten/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake")

# Every object must agree on how exceptions and longjmp work.
foreach(kind C CXX EXE_LINKER)
    set(CMAKE_${kind}_FLAGS_INIT -fwasm-exceptions)
endforeach()
