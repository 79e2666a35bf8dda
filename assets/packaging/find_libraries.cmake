# The libraries, as the system or vcpkg has installed them.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_package(tomlplusplus REQUIRED)

# Debian has no CMake files for utf8proc, and those for libzip fail without its command-line tools.
foreach(name zip utf8proc)
    find_path(${name}_INCLUDE_DIR ${name}.h REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(lib${name} UNKNOWN IMPORTED)
    set_target_properties(lib${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endforeach()

# The shared Boost.Locale loads all of ICU, which takes several MiB. The static one needs only a part.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost CONFIG QUIET COMPONENTS locale)
if(Boost_FOUND)
    find_package(ICU QUIET COMPONENTS uc)
else()
    set(Boost_USE_STATIC_LIBS OFF)
    find_package(Boost CONFIG REQUIRED COMPONENTS locale)
endif()
