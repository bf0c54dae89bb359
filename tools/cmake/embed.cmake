# Compiles `file` into `target`. The header "embedded/<name>.h" then declares ww::embedded::<name>(), its bytes.
function(wolfwright_embed target name file)
    set(stem ${PROJECT_BINARY_DIR}/generated/embedded/${name})
    set(script ${PROJECT_SOURCE_DIR}/tools/cmake/embed_file.cmake)
    file(CONFIGURE OUTPUT ${stem}.h CONTENT [[#pragma once
#include <cstdint>
#include <span>
namespace ww::embedded { std::span<const std::uint8_t> @name@(); }
]] @ONLY)
    add_custom_command(OUTPUT ${stem}.cpp
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${stem}.cpp -P ${script}
        DEPENDS ${file} ${script} VERBATIM)
    target_sources(${target} PRIVATE ${stem}.cpp)
endfunction()
