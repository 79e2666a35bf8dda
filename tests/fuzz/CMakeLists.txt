# Each NAME_fuzzer.cpp becomes a libFuzzer program and a short, repeatable test. Needs clang.
# For a long run: build-sanitize/tests/fuzz/NAME_fuzzer -max_total_time=600 NEW_FOLDER maps
set(PACMAN6_FUZZ_RUNS 1500 CACHE STRING "How many inputs each fuzzer tries in its test")

file(GLOB fuzzer_sources CONFIGURE_DEPENDS "*_fuzzer.cpp")
foreach(source IN LISTS fuzzer_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE test_support)
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)

    # libFuzzer writes into the first folder only. It is emptied, so that every run starts alike.
    set(corpus "${CMAKE_CURRENT_BINARY_DIR}/${name}_corpus")
    add_test(NAME ${name}
             COMMAND sh -c [[rm -rf "$1" && mkdir "$1" && exec "$0" "$@"]] $<TARGET_FILE:${name}>
                     "${corpus}" "${PROJECT_SOURCE_DIR}/maps" "${CMAKE_CURRENT_SOURCE_DIR}/seeds"
                     -seed=6 -runs=${PACMAN6_FUZZ_RUNS} -max_len=1024 -verbosity=0)
endforeach()
