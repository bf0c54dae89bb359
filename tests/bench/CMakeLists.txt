wolfwright_layer(PROGRAM wolfwright-bench
    USES
        editor/app
        engine/audio
        engine/render
        engine/replay
        tools/paint
        tools/check
        engine/session
        tools/project
        tools/solve
    LIBRARIES
        benchmark::benchmark
)
# Each file registers its own benchmarks, so nothing refers to it.
set_property(TARGET wolfwright-bench PROPERTY LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,tests_bench")
