add_library(ghostreef_search INTERFACE)
target_include_directories(ghostreef_search INTERFACE "${PROJECT_SOURCE_DIR}/include")

if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

# A module is every source file under src/NAME, but for those of the other system. The other
# arguments say what it links.
function(ghostreef_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "_${other_system}\\.cpp$")
    add_library(ghostreef_${name} STATIC ${sources})
    target_include_directories(ghostreef_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(ghostreef_${name} ${ARGN})
endfunction()

ghostreef_module(words PUBLIC fmt::fmt PRIVATE Boost::locale $<TARGET_NAME_IF_EXISTS:ICU::uc>)
include(words/catalogues.cmake)
ghostreef_module(maze PUBLIC ghostreef_search ghostreef_words)
ghostreef_module(game PUBLIC ghostreef_maze)
ghostreef_module(pilot PUBLIC ghostreef_game)
ghostreef_module(nightmare PUBLIC ghostreef_maze)
ghostreef_module(blocks PUBLIC ghostreef_maze)
ghostreef_module(run PUBLIC ghostreef_game PRIVATE ghostreef_blocks Threads::Threads)
ghostreef_module(store PUBLIC ghostreef_run
                 PRIVATE libzip libutf8proc nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
ghostreef_module(bot PUBLIC ghostreef_store PRIVATE Threads::Threads)
# The macros of windows.h must not reach other files.
set_source_files_properties(bot/link_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
ghostreef_module(platform PUBLIC ghostreef_words PRIVATE SDL2::SDL2)
ghostreef_module(view PUBLIC ghostreef_platform ghostreef_pilot ghostreef_nightmare ghostreef_blocks
              PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Threads::Threads)
if(NOT WIN32 AND NOT APPLE)
    find_package(Fontconfig REQUIRED)
    target_link_libraries(ghostreef_view PRIVATE Fontconfig::Fontconfig)
    target_compile_definitions(ghostreef_view PRIVATE GHOSTREEF_FONTCONFIG)
endif()
ghostreef_module(screens PUBLIC ghostreef_view ghostreef_store ghostreef_bot)

# The rooms of these modules include what lies at the module's top by name.
target_include_directories(ghostreef_blocks PRIVATE blocks)
target_include_directories(ghostreef_screens PRIVATE screens)

if(can_fuzz)
    # The fuzzers find their way by the coverage of the readers.
    target_compile_options(ghostreef_maze PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(ghostreef_store PRIVATE -fsanitize=fuzzer-no-link)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS "cli/*.cpp")
add_executable(ghostreef ${cli_sources})
target_compile_definitions(ghostreef PRIVATE GHOSTREEF_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostreef PRIVATE ghostreef_screens CLI11::CLI11 fmt::fmt
                                      nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(cli/command.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # CLI11 is slow.
set_target_properties(ghostreef PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_old_command()

# Tells the program in the build folder where the checkout's assets and maps are.
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:ghostreef>/ghostreef-data.txt" CONTENT "${PROJECT_SOURCE_DIR}\n")
