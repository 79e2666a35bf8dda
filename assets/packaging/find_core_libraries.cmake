# The libraries that the rules and their files need, as the system or vcpkg has installed them.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

# Debian has no CMake files for utf8proc and FriBidi, and those for libzip fail without its tools.
function(find_plain_library name)
    find_path(${name}_INCLUDE_DIR ${name}.h PATH_SUFFIXES ${name} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${name} ${name}_static REQUIRED)
    add_library(lib${name} UNKNOWN IMPORTED)
    set_target_properties(lib${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()
find_plain_library(zip)
find_plain_library(utf8proc)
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
