# Run by the installation: copies from dllFolders each DLL that the installed programs and plugins load.
set(installed $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
if(objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND ${objdump})
endif()

# CMake looks for lower-case names, which it would not find when it runs on another system.
set(shelf ${installed}/all-dlls)
file(MAKE_DIRECTORY ${shelf})
list(TRANSFORM dllFolders APPEND /*.dll)
file(GLOB offered ${dllFolders})
foreach(dll IN LISTS offered)
    cmake_path(GET dll FILENAME name)
    string(TOLOWER ${name} lowerName)
    set(originalOf${lowerName} ${dll})
    file(CREATE_LINK ${dll} ${shelf}/${lowerName} COPY_ON_ERROR)
endforeach()

file(GLOB programs ${installed}/*.exe)
file(GLOB plugins ${installed}/platforms/*.dll)
# Those that are not found are Windows' own.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} DIRECTORIES ${shelf}
    RESOLVED_DEPENDENCIES_VAR needed UNRESOLVED_DEPENDENCIES_VAR system POST_EXCLUDE_REGEXES "[Ss]ystem32")
foreach(dll IN LISTS needed)
    cmake_path(GET dll FILENAME name)
    string(TOLOWER ${name} lowerName)
    file(INSTALL ${originalOf${lowerName}} DESTINATION ${CMAKE_INSTALL_PREFIX})
endforeach()
file(REMOVE_RECURSE ${shelf})
