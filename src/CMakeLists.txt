add_library(ghostreef_search INTERFACE)
target_include_directories(ghostreef_search INTERFACE "${PROJECT_SOURCE_DIR}/include")

# Every source file under a folder, but for those of other systems.
function(find_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "_desktop\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
    endif()
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
        # The macros of windows.h must not reach other files.
        file(GLOB_RECURSE apart "${folder}/*_windows.cpp")
        set_property(SOURCE ${apart} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A module's other arguments say what it links.
function(ghostreef_module name)
    find_sources(sources ${name})
    add_library(ghostreef_${name} STATIC ${sources})
    target_include_directories(ghostreef_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE ${name})
    target_link_libraries(ghostreef_${name} ${ARGN})
endfunction()

if(SKBUILD) # Python gets English only, and so needs neither Boost.Locale nor gettext.
    find_package(Boost CONFIG REQUIRED)
    add_library(ghostreef_i18n STATIC i18n/tr.cpp)
    target_include_directories(ghostreef_i18n PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(ghostreef_i18n PUBLIC fmt::fmt)
else()
    ghostreef_module(i18n PUBLIC fmt::fmt PRIVATE Boost::locale $<TARGET_NAME_IF_EXISTS:ICU::uc>)
    include(i18n/catalogues.cmake)
endif()
ghostreef_module(base PUBLIC ghostreef_i18n nlohmann_json::nlohmann_json PRIVATE utf8cpp)
ghostreef_module(maze PUBLIC ghostreef_search ghostreef_base)
ghostreef_module(game PUBLIC ghostreef_maze)
ghostreef_module(pilot PUBLIC ghostreef_game)
ghostreef_module(nightmare PUBLIC ghostreef_maze)
ghostreef_module(mazegen PUBLIC ghostreef_maze)
ghostreef_module(session PUBLIC ghostreef_pilot PRIVATE ghostreef_mazegen Threads::Threads)
ghostreef_module(store PUBLIC ghostreef_session
                 PRIVATE Boost::headers libzip libutf8proc stb tomlplusplus::tomlplusplus ZLIB::ZLIB)
target_compile_definitions(ghostreef_store PRIVATE ZLIB_CONST)
set_source_files_properties(store/io/png.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # stb's macros.
include(store/rules/shipped_rules.cmake)
ghostreef_module(lab PUBLIC ghostreef_store PRIVATE Threads::Threads)
set_target_properties(ghostreef_lab PROPERTIES EXCLUDE_FROM_ALL ON) # For Python and the tests.
if(SKBUILD)
    add_subdirectory(python)
    return()
endif()
ghostreef_module(bot PUBLIC ghostreef_session PRIVATE Threads::Threads)
ghostreef_module(platform PUBLIC ghostreef_base PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer)
ghostreef_module(view PUBLIC ghostreef_platform ghostreef_pilot ghostreef_nightmare ghostreef_mazegen
              PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf libfribidi stb
                      GIF::GIF Threads::Threads)
set_source_files_properties(view/render/resample.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # stb's macros.
if(NOT WIN32 AND NOT APPLE AND NOT EMSCRIPTEN)
    find_package(Fontconfig REQUIRED)
    target_link_libraries(ghostreef_view PRIVATE Fontconfig::Fontconfig)
    target_compile_definitions(ghostreef_view PRIVATE GHOSTREEF_FONTCONFIG)
endif()
ghostreef_module(screens PUBLIC ghostreef_view ghostreef_store ghostreef_bot)

if(EMSCRIPTEN)
    add_subdirectory(web) # In place of the command line.
    return()
endif()

if(can_fuzz)
    # The fuzzers find their way by the coverage of the readers.
    target_compile_options(ghostreef_maze PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(ghostreef_store PRIVATE -fsanitize=fuzzer-no-link)
endif()

find_sources(cli_sources cli)
add_library(ghostreef_cli OBJECT ${cli_sources})
target_include_directories(ghostreef_cli PRIVATE cli)
target_compile_definitions(ghostreef_cli PRIVATE GHOSTREEF_VERSION="${PROJECT_VERSION}")
target_link_libraries(ghostreef_cli PRIVATE ghostreef_screens CLI11::CLI11 fmt::fmt
                                            nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(cli/command.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # CLI11 is slow.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_executable(ghostreef WIN32 ${resources})
target_link_libraries(ghostreef PRIVATE ghostreef_cli)
if(WIN32)
    # A double click opens no console for ghostreef.exe, but nor does a prompt wait for it. So it is
    # linked again as ghostreef.com, which is what a prompt takes `ghostreef` to mean.
    add_executable(ghostreef_console ${resources})
    target_link_libraries(ghostreef_console PRIVATE ghostreef_cli)
    set_target_properties(ghostreef_console PROPERTIES OUTPUT_NAME ghostreef SUFFIX .com
                          ARCHIVE_OUTPUT_NAME ghostreef_console PDB_NAME ghostreef_console)
endif()

# The manual page quotes the program's --help, so it is made wherever the program can be run. It
# comes with the program's own target, since that alone may be built before an install.
if(NOT WIN32 AND NOT CMAKE_CROSSCOMPILING AND NOT GHOSTREEF_SANITIZE)
    set(manual_frame "${PROJECT_SOURCE_DIR}/assets/packaging/ghostreef.6.in")
    set(manual_maker "${PROJECT_SOURCE_DIR}/assets/packaging/make_manual.cmake")
    set(manual_page "${PROJECT_BINARY_DIR}/ghostreef.6")
    add_custom_command(TARGET ghostreef POST_BUILD BYPRODUCTS "${manual_page}" VERBATIM
                       COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:ghostreef>"
                               "-DFRAME=${manual_frame}" "-DPAGE=${manual_page}" -P "${manual_maker}")
    set_property(TARGET ghostreef APPEND PROPERTY LINK_DEPENDS "${manual_frame}" "${manual_maker}")
    set(manual_page "${manual_page}" PARENT_SCOPE)
endif()

# Tells the program in the build folder where the checkout's assets and maps are.
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:ghostreef>/ghostreef-data.txt"
     CONTENT "${checkout_drive}${PROJECT_SOURCE_DIR}\n")
