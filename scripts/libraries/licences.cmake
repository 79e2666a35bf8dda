# The licence of everything that is linked into the program. Debian's copyright file also names the
# parts of a library that have other authors.
foreach(library fmtlib freetype fribidi giflib libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf libzip
                utf8proc zlib)
    install(FILES "${GHOSTREEF_LIBRARY_SOURCES}/${library}/debian/copyright"
            DESTINATION licences RENAME ${library}.txt)
endforeach()
install(FILES "${GHOSTREEF_LIBRARY_SOURCES}/boost/LICENSE_1_0.txt" DESTINATION licences RENAME boost.txt)

set(packages libtomlplusplus-dev nlohmann-json3-dev libutfcpp-dev libstb-dev)
set(names tomlplusplus nlohmann-json utfcpp stb)
if(EMSCRIPTEN)
    install(FILES "${EMSCRIPTEN_ROOT_PATH}/LICENSE" DESTINATION licences RENAME emscripten.txt)
    install(FILES "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT" DESTINATION licences RENAME musl.txt)
else()
    list(APPEND packages gcc-mingw-w64-base libcli11-dev mingw-w64-common)
    list(APPEND names gcc-runtime cli11 mingw-w64)
endif()
foreach(package name IN ZIP_LISTS packages names)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${name}.txt)
endforeach()

# Those files point to these for their full terms.
foreach(common Apache-2.0 GPL-3 LGPL-2.1)
    install(FILES /usr/share/common-licenses/${common} DESTINATION licences RENAME ${common}.txt)
endforeach()
