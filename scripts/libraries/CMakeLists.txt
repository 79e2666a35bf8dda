# Builds the libraries from the sources that `fetch_sources` has unpacked, and of each only what the
# game uses. The targets have the names that `find_package` would give them.
cmake_minimum_required(VERSION 3.25)
enable_language(C)

set(from "${GHOSTREEF_LIBRARY_SOURCES}")
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # A plain variable sets a library's option.
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW) # Or libzip is warned of.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_UNITY_BUILD OFF)
set_directory_properties(PROPERTIES COMPILE_OPTIONS -w)

function(add_source name)
    add_subdirectory("${from}/${name}" ${name} SYSTEM)
endfunction()

# Usage: add_part TARGET INCLUDE_FOLDER PATTERN... For libraries that are a few files.
function(add_part target headers)
    list(TRANSFORM ARGN PREPEND "${from}/")
    file(GLOB files ${ARGN})
    add_library(${target} STATIC ${files})
    target_include_directories(${target} PUBLIC "${headers}")
endfunction()

# Headers suit any system, but the rest of /usr/include must stay out of sight.
set(headers "${CMAKE_CURRENT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(folder boost CLI nlohmann stb toml++ utf8cpp)
    file(CREATE_LINK "/usr/include/${folder}" "${headers}/${folder}" SYMBOLIC)
endforeach()
foreach(target Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${headers}")
endforeach()

foreach(name stb utf8cpp)
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${name} INTERFACE "${headers}/${name}")
endforeach()

add_part(zlib "${from}/zlib" zlib/adler32.c zlib/*compr*.c zlib/crc32.c zlib/deflate.c zlib/inf*.c
         zlib/trees.c zlib/zutil.c)
# libzip's own search for it then finds nothing left to do.
add_library(ZLIB::ZLIB INTERFACE IMPORTED GLOBAL)
target_link_libraries(ZLIB::ZLIB INTERFACE zlib)
set(ZLIB_INCLUDE_DIR "${from}/zlib" CACHE PATH "")
set(ZLIB_LIBRARY zlib CACHE STRING "")

# Direct3D or WebGL draws, and the software renderer where there is neither.
set(SDL_OPENGLES ${EMSCRIPTEN} CACHE BOOL "")
foreach(part SHARED TEST OPENGL VULKAN OFFSCREEN POWER)
    set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL_LIBC ON CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON)
set(SDL2_DISABLE_INSTALL ON)
add_source(libsdl2)

add_part(sdl_image "${from}/libsdl2-image" libsdl2-image/IMG*.c)
target_compile_definitions(sdl_image PRIVATE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(sdl_image PRIVATE SDL2::SDL2)
add_library(SDL2_image::SDL2_image ALIAS sdl_image)

set(mixer libsdl2-mixer/src)
add_part(sdl_mixer "${from}/libsdl2-mixer/include" ${mixer}/*.c ${mixer}/codecs/load_*.c
         ${mixer}/codecs/music_wav.c ${mixer}/codecs/mp3utils.c)
target_include_directories(sdl_mixer PRIVATE "${from}/${mixer}" "${from}/${mixer}/codecs")
target_compile_definitions(sdl_mixer PRIVATE MUSIC_WAV)
target_link_libraries(sdl_mixer PRIVATE SDL2::SDL2)
add_library(SDL2_mixer::SDL2_mixer ALIAS sdl_mixer)

foreach(part BROTLI BZIP2 HARFBUZZ PNG)
    set(FT_DISABLE_${part} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_source(freetype)
if(EMSCRIPTEN)
    target_compile_definitions(freetype PRIVATE
        "FT_CONFIG_MODULES_H=\"${PROJECT_SOURCE_DIR}/scripts/web/freetype_modules.h\"")
endif()
add_part(sdl_ttf "${from}/libsdl2-ttf" libsdl2-ttf/SDL_ttf.c)
target_link_libraries(sdl_ttf PRIVATE freetype SDL2::SDL2)
add_library(SDL2_ttf::SDL2_ttf ALIAS sdl_ttf)

foreach(option ENABLE_BZIP2 ENABLE_LZMA ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL
               BUILD_DOC BUILD_EXAMPLES BUILD_REGRESS BUILD_TOOLS LIBZIP_DO_INSTALL)
    set(${option} OFF)
endforeach()
add_source(libzip)
add_library(libzip ALIAS zip)

add_part(libutf8proc "${from}/utf8proc" utf8proc/utf8proc.c)
target_compile_definitions(libutf8proc PUBLIC UTF8PROC_STATIC)

add_part(libfribidi "${from}/fribidi/lib" fribidi/lib/*.c)
target_compile_definitions(libfribidi PUBLIC FRIBIDI_LIB_STATIC DONT_HAVE_FRIBIDI_CONFIG_H
                           PRIVATE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE)

add_part(giflib "${from}/giflib" giflib/?gif_lib.c giflib/gif_err.c giflib/gif_hash.c giflib/gifalloc.c
         giflib/openbsd-reallocarray.c)
add_library(GIF::GIF ALIAS giflib)

add_source(fmtlib)

add_part(boost_locale "${headers}" boost/libs/locale/src/encoding/codepage.cpp
         boost/libs/locale/src/shared/ids.cpp boost/libs/locale/src/shared/message.cpp
         boost/libs/locale/src/shared/mo_lambda.cpp)
if(EMSCRIPTEN)
    target_compile_definitions(boost_locale PRIVATE BOOST_LOCALE_WITH_ICONV)
endif()
add_library(Boost::locale ALIAS boost_locale)

if(GHOSTREEF_TESTS)
    add_subdirectory(/usr/src/googletest googletest SYSTEM)
endif()
