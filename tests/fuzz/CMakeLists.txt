# Each NAME_fuzzer.cpp becomes a libFuzzer program and a short, repeatable test. Needs clang.
# For a long run: build-sanitize/tests/fuzz/NAME_fuzzer -max_total_time=600 NEW_FOLDER SEED_FOLDER
set(GHOSTREEF_FUZZ_RUNS 1500 CACHE STRING "How many inputs each fuzzer tries in its test")

# The other arguments are the folders of inputs to start from.
function(ghostreef_fuzzer name longest_input)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE test_support)
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)

    # libFuzzer writes into the first folder only. It is emptied, so that every run starts alike.
    set(corpus "${CMAKE_CURRENT_BINARY_DIR}/${name}_corpus")
    add_test(NAME ${name}
             COMMAND sh -c [[rm -rf "$1" && mkdir "$1" && exec "$0" "$@"]] $<TARGET_FILE:${name}>
                     "${corpus}" ${ARGN}
                     -seed=6 -runs=${GHOSTREEF_FUZZ_RUNS} -max_len=${longest_input} -verbosity=0)
endfunction()

ghostreef_fuzzer(map_fuzzer 1024 "${PROJECT_SOURCE_DIR}/maps" "${CMAKE_CURRENT_SOURCE_DIR}/seeds")
ghostreef_fuzzer(replay_fuzzer 32768 "${PROJECT_SOURCE_DIR}/tests/store/samples")
ghostreef_fuzzer(inputs_fuzzer 2048 "${CMAKE_CURRENT_SOURCE_DIR}/input_seeds")
ghostreef_fuzzer(pack_fuzzer 4096 "${PROJECT_SOURCE_DIR}/tests/store/samples/packs")
ghostreef_fuzzer(rules_fuzzer 16384 "${PROJECT_SOURCE_DIR}/assets/rules"
                 "${PROJECT_SOURCE_DIR}/tests/fixtures/night-watch")
ghostreef_fuzzer(bottle_fuzzer 2048 "${CMAKE_CURRENT_SOURCE_DIR}/bottle_seeds")
target_include_directories(bottle_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/src/store")
target_link_libraries(bottle_fuzzer PRIVATE nlohmann_json::nlohmann_json)
