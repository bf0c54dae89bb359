wolfwright_layer(HOT USES engine/art engine/sim LIBRARIES PkgConfig::Highway)
# Highway includes this file once more for each instruction set.
set_source_files_properties(tuned_painter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
