# These run the real program.
ghostreef_tests(cli nlohmann_json::nlohmann_json)
file(GLOB cli_test_sources CONFIGURE_DEPENDS "*.cpp")
target_sources(cli_tests PRIVATE ${cli_test_sources})
target_compile_definitions(cli_tests PRIVATE GHOSTREEF_PROGRAM="$<TARGET_FILE:ghostreef>")
add_dependencies(cli_tests ghostreef)
