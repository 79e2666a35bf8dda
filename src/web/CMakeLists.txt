# The download is kept small with -Oz, but for what runs in every tick or for every pixel.
foreach(target maze game pilot session mazegen platform view)
    target_compile_options(ghostreef_${target} PRIVATE -O2)
endforeach()
target_compile_definitions(ghostreef_store PRIVATE GHOSTREEF_DATA_FROM_PROGRAM="")

add_executable(ghostreef exports.cpp page_host.cpp)
target_link_libraries(ghostreef PRIVATE ghostreef_screens SDL2::SDL2)
set_target_properties(ghostreef PROPERTIES OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                      LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/imports.js")
target_link_options(ghostreef PRIVATE
    -Wno-version-check # Of Binaryen: see `use_emscripten`.
    --no-entry "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js"
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sFORCE_FILESYSTEM
    -sEXPORTED_FUNCTIONS=_malloc,_free
    # SDL's sound needs the first two.
    -sEXPORTED_RUNTIME_METHODS=autoResumeAudioContext,dynCall,FS,HEAPU8,stringToNewUTF8)
