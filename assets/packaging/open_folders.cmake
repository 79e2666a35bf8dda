# CPack runs this on the staged tree, whose folders it has made with the packager's umask.
if(CMAKE_HOST_UNIX)
    execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}"
                    COMMAND_ERROR_IS_FATAL ANY)
endif()
