# All the game's libraries, as the system or vcpkg has installed them.
include("${CMAKE_CURRENT_LIST_DIR}/find_core_libraries.cmake")
find_package(CLI11 REQUIRED)
find_package(GIF 5.1 REQUIRED)

# A static build, such as one of vcpkg's static triplets, has only targets that end in -static.
foreach(name SDL2 SDL2_image SDL2_mixer SDL2_ttf)
    find_package(${name} REQUIRED)
    if(NOT TARGET ${name}::${name})
        add_library(${name}::${name} INTERFACE IMPORTED)
        target_link_libraries(${name}::${name} INTERFACE ${name}::${name}-static)
    endif()
endforeach()

find_plain_library(fribidi)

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
