# These run the real program.
ghostreef_tests(cli ghostreef_bot nlohmann_json::nlohmann_json)
find_sources(cli_test_sources .)
target_sources(cli_tests PRIVATE ${cli_test_sources})
set(program ghostreef)
if(WIN32)
    set(program ghostreef_console)
endif()
target_compile_definitions(cli_tests PRIVATE
                           GHOSTREEF_PROGRAM="${checkout_drive}$<TARGET_FILE:${program}>")
add_dependencies(cli_tests ghostreef ${program})
