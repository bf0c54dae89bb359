add_subdirectory(edit)
if(WOLFWRIGHT_QT)
    add_subdirectory(cli)
endif()
