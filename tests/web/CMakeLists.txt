# Built for the browser and for this machine, to compare the two.
add_executable(replay_probe replay_probe.cpp)
target_link_libraries(replay_probe PRIVATE ghostreef_store)
if(EMSCRIPTEN)
    target_link_options(replay_probe PRIVATE
        -Wno-version-check
        -O1 # It links several times sooner, and no faster code comes of the rest.
        -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
        -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)
endif()
