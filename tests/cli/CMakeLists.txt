# These run the real program.
pacman_tests(cli nlohmann_json::nlohmann_json)
file(GLOB cli_test_sources CONFIGURE_DEPENDS "*.cpp")
target_sources(cli_tests PRIVATE ${cli_test_sources})
target_compile_definitions(cli_tests PRIVATE PACMAN6_PROGRAM="$<TARGET_FILE:pacman6>")
add_dependencies(cli_tests pacman6)
