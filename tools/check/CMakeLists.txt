find_package(Threads REQUIRED)
wolfwright_layer(USES engine/art tools/analysis tools/edit tools/project LIBRARIES Threads::Threads)
