# Compiles assets/rules/*.toml into the module, so that `based_on` and the fittings mean the same
# in a file, a pack and a replay, and need no folder.
file(GLOB rule_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/rules/*.toml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rule_files})

foreach(rule_file IN LISTS rule_files)
    cmake_path(GET rule_file STEM name)
    file(READ "${rule_file}" text)
    string(APPEND rule_rows "    {\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()

set(compiled "${CMAKE_CURRENT_BINARY_DIR}/rules")
file(CONFIGURE OUTPUT "${compiled}/compiled_rules.inc" CONTENT [[
#include <string_view>
#include <utility>

constexpr std::pair<std::string_view, std::string_view> compiled_rules[]{
@rule_rows@};
]] @ONLY)
target_include_directories(ghostreef_store SYSTEM PRIVATE "${compiled}")
