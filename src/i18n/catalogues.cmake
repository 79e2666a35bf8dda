# Compiles assets/languages/*.po into the module, so that it reads no file. This is done when
# configuring, because the linter needs the result and builds nothing.
find_program(GHOSTREEF_MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*.po")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})

set(compiled "${CMAKE_CURRENT_BINARY_DIR}/catalogues")
file(MAKE_DIRECTORY "${compiled}")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM code)
    execute_process(COMMAND "${GHOSTREEF_MSGFMT}" --check -o "${compiled}/${code}.mo" "${catalogue}"
                    COMMAND_ERROR_IS_FATAL ANY)
    file(READ "${compiled}/${code}.mo" digits HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes "${digits}")
    string(APPEND catalogue_arrays "constexpr unsigned char catalogue_${code}[]{${bytes}};\n")
    string(APPEND catalogue_rows "    {\"${code}\", catalogue_${code}},\n")
endforeach()

file(CONFIGURE OUTPUT "${compiled}/compiled_catalogues.inc" CONTENT [[
#include <span>
#include <string_view>
#include <utility>

@catalogue_arrays@
constexpr std::pair<std::string_view, std::span<unsigned char const>> compiled_catalogues[]{
@catalogue_rows@};
]] @ONLY)
target_include_directories(ghostreef_i18n SYSTEM PRIVATE "${compiled}")
