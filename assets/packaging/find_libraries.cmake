# The libraries, as the system or vcpkg has installed them.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

# A static build, such as one of vcpkg's static triplets, has only targets that end in -static.
foreach(name SDL2 SDL2_image SDL2_mixer SDL2_ttf)
    find_package(${name} REQUIRED)
    if(NOT TARGET ${name}::${name})
        add_library(${name}::${name} INTERFACE IMPORTED)
        target_link_libraries(${name}::${name} INTERFACE ${name}::${name}-static)
    endif()
endforeach()

# Debian has no CMake files for utf8proc and FriBidi, and those for libzip fail without its tools.
foreach(name zip utf8proc fribidi)
    find_path(${name}_INCLUDE_DIR ${name}.h PATH_SUFFIXES ${name} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${name} ${name}_static REQUIRED)
    add_library(lib${name} UNKNOWN IMPORTED)
    set_target_properties(lib${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endforeach()
if(VCPKG_TOOLCHAIN)
    # A static libzip needs zlib too, which only its own CMake files say.
    find_package(libzip CONFIG REQUIRED)
    target_link_libraries(libzip INTERFACE libzip::zip)
endif()

find_path(utf8cpp_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(stb_INCLUDE_DIR NAMES stb_image_resize2.h stb_image_resize.h PATH_SUFFIXES stb REQUIRED)
foreach(name utf8cpp stb)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE "${${name}_INCLUDE_DIR}")
endforeach()

# The shared Boost.Locale loads all of ICU, which takes several MiB, and the static one only a part.
# That needs ICU where CMake finds it, which it is not under Homebrew, so only Linux takes it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT VCPKG_TOOLCHAIN)
    find_package(ICU QUIET COMPONENTS uc)
endif()
if(ICU_FOUND)
    set(Boost_USE_STATIC_LIBS ON)
    find_package(Boost CONFIG QUIET COMPONENTS locale)
endif()
if(NOT Boost_FOUND)
    unset(Boost_USE_STATIC_LIBS)
    find_package(Boost CONFIG REQUIRED COMPONENTS locale)
endif()
