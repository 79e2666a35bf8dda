add_library(pacman_search INTERFACE)
target_include_directories(pacman_search INTERFACE "${PROJECT_SOURCE_DIR}/include")

# A module is every source file in src/NAME. The other arguments say what it links.
function(pacman_module name)
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_library(pacman_${name} STATIC ${sources})
    target_include_directories(pacman_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(pacman_${name} ${ARGN} PRIVATE fmt::fmt)
endfunction()

pacman_module(maze PUBLIC pacman_search)
pacman_module(game PUBLIC pacman_maze)
pacman_module(pilot PUBLIC pacman_game)
pacman_module(nightmare PUBLIC pacman_maze)
pacman_module(blocks PUBLIC pacman_maze)
pacman_module(run PUBLIC pacman_game PRIVATE pacman_blocks Threads::Threads)
pacman_module(store PUBLIC pacman_run PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
pacman_module(platform PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer)
pacman_module(view PUBLIC pacman_platform pacman_pilot pacman_nightmare pacman_blocks
              PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
pacman_module(screens PUBLIC pacman_view pacman_store)

if(can_fuzz)
    # The fuzzers find their way by the coverage of the readers.
    target_compile_options(pacman_maze PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(pacman_store PRIVATE -fsanitize=fuzzer-no-link)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS "cli/*.cpp")
add_executable(pacman6 ${cli_sources})
target_compile_definitions(pacman6 PRIVATE PACMAN6_VERSION="${PROJECT_VERSION}")
target_link_libraries(pacman6 PRIVATE pacman_screens CLI11::CLI11 fmt::fmt
                                      nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(cli/command.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # CLI11 is slow.
set_target_properties(pacman6 PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Tells the program in the build folder where the checkout's assets and maps are.
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:pacman6>/pacman6-data.txt" CONTENT "${PROJECT_SOURCE_DIR}\n")
