if(NOT GHOSTREEF_LIBRARY_SOURCES)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
    find_package(benchmark REQUIRED)
endif()

add_executable(test_bot test_bot/main.cpp ${resources})

file(GLOB support_sources CONFIGURE_DEPENDS "support/*.cpp")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE
                           GHOSTREEF_SOURCE_DIR="${checkout_drive}${PROJECT_SOURCE_DIR}"
                           GHOSTREEF_TEST_BOT="${checkout_drive}$<TARGET_FILE:test_bot>")
add_dependencies(test_support test_bot)
target_link_libraries(test_support PUBLIC ghostreef_store ghostreef_pilot fmt::fmt)

# A module's tests are every source file in tests/NAME. The other arguments say what they link.
function(ghostreef_tests name)
    find_sources(sources ${name})
    if(NOT TARGET rapidcheck) # The cross build has none.
        list(FILTER sources EXCLUDE REGEX "/map_properties_test\\.cpp$")
    endif()
    add_executable(${name}_tests ${sources} ${resources})
    target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/${name}")
    target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main
                                                $<TARGET_NAME_IF_EXISTS:rapidcheck> ${ARGN})
    # Unoptimised tests build several times sooner, and the time goes into the libraries.
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>
                                                 $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    if(CMAKE_CROSSCOMPILING) # Under Wine, a process for each test would take too long.
        add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
        set_tests_properties(${name} PROPERTIES TIMEOUT 1800)
        return()
    endif()
    set(lister "${CMAKE_CURRENT_BINARY_DIR}/list_${name}_tests.cmake")
    file(GENERATE OUTPUT "${lister}" CONTENT "include([[${CMAKE_CURRENT_SOURCE_DIR}/list_tests.cmake]])
list_tests([[$<TARGET_FILE:${name}_tests>]] [[${skipped_tests}]])\n")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${lister}")
endfunction()

if(GHOSTREEF_SANITIZE)
    # These only repeat, at length, code that other tests cover.
    set(skipped_tests "*ManySeeds*:*PilotOnShippedMaps*")
endif()

ghostreef_tests(base)
ghostreef_tests(search)
ghostreef_tests(i18n ghostreef_bot)
ghostreef_tests(maze)
ghostreef_tests(game)
ghostreef_tests(pilot)
target_include_directories(pilot_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/pilot")
ghostreef_tests(nightmare ghostreef_nightmare)
ghostreef_tests(mazegen ghostreef_mazegen)
ghostreef_tests(session)
ghostreef_tests(store tomlplusplus::tomlplusplus)
ghostreef_tests(lab ghostreef_lab)
ghostreef_tests(bot ghostreef_bot nlohmann_json::nlohmann_json)

# These run the real program.
ghostreef_tests(cli ghostreef_bot nlohmann_json::nlohmann_json)
set(program $<IF:$<BOOL:${WIN32}>,ghostreef_console,ghostreef>)
target_compile_definitions(cli_tests PRIVATE
                           GHOSTREEF_PROGRAM="${checkout_drive}$<TARGET_FILE:${program}>")
add_dependencies(cli_tests ghostreef)
if(WIN32)
    add_dependencies(cli_tests ghostreef_console)
endif()

ghostreef_tests(platform ghostreef_platform SDL2::SDL2 SDL2_mixer::SDL2_mixer)
ghostreef_tests(view ghostreef_view SDL2::SDL2 stb)
set_source_files_properties(view/render/gif_writer_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # stb's macros.
ghostreef_tests(screens ghostreef_screens SDL2::SDL2 SDL2_mixer::SDL2_mixer)

# The rest needs the tools and the system calls of Unix.
if(WIN32)
    return()
endif()

add_subdirectory(python)

add_test(NAME allowed_includes
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/allowed_includes.cmake")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The game with one more file, which tells the scripts what the window shows. It stands beside
    # the game, to find the same data.
    add_executable(watched_ghostreef window/frame_file.cpp)
    target_link_libraries(watched_ghostreef PRIVATE ghostreef_cli ghostreef_screens)
    set_target_properties(watched_ghostreef PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    foreach(script title_to_score title_to_star descent pack_to_zip two_players sudden_end layouts
                   fullscreen bottles files shoal ghost_bot)
        add_test(NAME window_${script} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/window/${script}.sh"
                                               $<TARGET_FILE:watched_ghostreef>)
        # Another test's xvfb-run can pick the display of a server that starts at the same time.
        set_tests_properties(window_${script} PROPERTIES RESOURCE_LOCK xvfb TIMEOUT 600)
    endforeach()

    # The scripts do not install PulseAudio, since apt would remove a desktop's PipeWire for it.
    find_program(GHOSTREEF_PULSEAUDIO pulseaudio)
    find_program(GHOSTREEF_PAREC parec)
    if(GHOSTREEF_PULSEAUDIO AND GHOSTREEF_PAREC)
        add_test(NAME sound_device_returns COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/sound/device_returns.sh"
                                                   $<TARGET_FILE:watched_ghostreef>)
    endif()
endif()

if(can_fuzz)
    add_subdirectory(fuzz)
endif()

file(GLOB benchmark_sources CONFIGURE_DEPENDS "benchmarks/*.cpp")
add_executable(benchmarks ${benchmark_sources})
target_compile_definitions(benchmarks PRIVATE GHOSTREEF_BOTS_DIR="${PROJECT_SOURCE_DIR}/scripts/bots")
target_link_libraries(benchmarks PRIVATE test_support ghostreef_nightmare ghostreef_mazegen
                                         ghostreef_lab ghostreef_screens SDL2::SDL2 benchmark::benchmark_main)

add_executable(crew_trial crew_trial/main.cpp crew_trial/tally.cpp)
target_link_libraries(crew_trial PRIVATE test_support)

add_subdirectory(install)
add_subdirectory(web)
