cmake_minimum_required(VERSION 3.21)
project(ghostreef VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "A submarine gathers pearls while six ghosts of the sea hunt it")

# Playing needs no test library, so the tests are built by default only where theirs are there.
find_package(GTest QUIET)
find_package(rapidcheck QUIET)
find_package(benchmark QUIET)
if(GTest_FOUND AND rapidcheck_FOUND AND benchmark_FOUND)
    set(can_test ON)
endif()
option(GHOSTREEF_TESTS "Build the tests and benchmarks" ${can_test})
option(GHOSTREEF_WERROR "Treat warnings as errors" OFF)
set(GHOSTREEF_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A module is compiled as one unit: three times as quick, and a tick is inlined across its files.
option(CMAKE_UNITY_BUILD "Compile each module as one unit; turn it off for clangd" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${GHOSTREEF_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        $<$<BOOL:${GHOSTREEF_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # g++ 12 sees overlaps in plain std::string code.
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    add_compile_options(-Wno-deprecated-declarations) # libstdc++ 12 trips it in stable_sort.
endif()
if(GHOSTREEF_SANITIZE)
    add_compile_options(-fsanitize=${GHOSTREEF_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        set(can_fuzz ON)
    endif()
    add_link_options(-fsanitize=${GHOSTREEF_SANITIZE})
endif()

if(EMSCRIPTEN)
    add_library(Threads::Threads INTERFACE IMPORTED) # A page with no special headers has none.
    add_compile_definitions(_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION) # For Boost.
    add_compile_options(-Wno-shorten-64-to-32) # Ticks and sizes are indexes only below their limits.
else()
    find_package(Threads REQUIRED)
endif()
if(SKBUILD) # pip builds only the Python package.
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    include(assets/packaging/find_core_libraries.cmake)
    add_subdirectory(src)
    return()
elseif(GHOSTREEF_LIBRARY_SOURCES)
    add_subdirectory(scripts/libraries libraries EXCLUDE_FROM_ALL SYSTEM)
else()
    include(assets/packaging/find_libraries.cmake)
endif()
if(WIN32)
    include(assets/packaging/windows/resources.cmake)
endif()

add_subdirectory(src)
if(EMSCRIPTEN)
    include(scripts/libraries/licences.cmake)
    add_subdirectory(tests/web)
    return()
endif()
include(assets/packaging/install.cmake)

if(GHOSTREEF_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
