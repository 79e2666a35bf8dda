find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS "support/*.cpp")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE PACMAN6_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC pacman_store pacman_pilot fmt::fmt)

# A module's tests are every source file in tests/NAME. The other arguments say what they link.
function(pacman_tests name)
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main rapidcheck ${ARGN})
    # Unoptimised tests build several times sooner, and the time goes into the libraries.
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1 ${test_filter})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=6" TIMEOUT 1800)
endfunction()

if(PACMAN6_SANITIZE)
    # These only repeat, at length, code that other tests cover.
    set(test_filter "--gtest_filter=-*ManySeeds*:*PilotOnShippedMaps*")
endif()

pacman_tests(search)
pacman_tests(maze)
pacman_tests(game)
pacman_tests(pilot)
pacman_tests(nightmare pacman_nightmare)
pacman_tests(blocks pacman_blocks)
pacman_tests(run)
pacman_tests(store)
add_subdirectory(cli)

pacman_tests(platform pacman_platform SDL2::SDL2)
pacman_tests(view pacman_view SDL2::SDL2)
pacman_tests(screens pacman_screens SDL2::SDL2)

add_test(NAME allowed_includes
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/allowed_includes.cmake")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME window
             COMMAND xvfb-run --auto-servernum "${CMAKE_CURRENT_SOURCE_DIR}/window/title_to_score.sh"
                     $<TARGET_FILE:pacman6>)
    # Two xvfb-runs that start together can pick the same display.
    set_tests_properties(window PROPERTIES RESOURCE_LOCK xvfb)
endif()

if(can_fuzz)
    add_subdirectory(fuzz)
endif()

file(GLOB benchmark_sources CONFIGURE_DEPENDS "benchmarks/*.cpp")
add_executable(benchmarks ${benchmark_sources})
target_link_libraries(benchmarks PRIVATE test_support pacman_nightmare pacman_blocks
                                         benchmark::benchmark_main)

add_subdirectory(install)
