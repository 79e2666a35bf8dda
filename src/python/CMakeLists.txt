find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
set(CMAKE_UNITY_BUILD OFF) # nanobind's own files cannot be joined.
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
set_target_properties(nanobind-static PROPERTIES COMPILE_OPTIONS -w)
set_target_properties(_core PROPERTIES UNITY_BUILD ON)
target_link_libraries(_core PRIVATE ghostreef_lab)
target_compile_definitions(ghostreef_store PRIVATE GHOSTREEF_DATA_FROM_PROGRAM="")

install(TARGETS _core LIBRARY DESTINATION ghostreef_gym)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/maps" DESTINATION ghostreef_gym/data)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets/rules" DESTINATION ghostreef_gym/data/assets
        PATTERN released EXCLUDE)
