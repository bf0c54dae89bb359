include(${PROJECT_SOURCE_DIR}/tools/cmake/tests.cmake)

wolfwright_test_support(support USES formats/base)
wolfwright_test_support(listening USES engine/audio)
wolfwright_test_support(sketch USES engine/rules)

wolfwright_tests(formats USES formats/maps)
wolfwright_tests(formats/exchange USES formats/exchange)
wolfwright_tests(engine/sim USES engine/sim tests/sketch)
wolfwright_tests(engine/replay USES engine/replay tools/project ZLIB::ZLIB PROGRAMS wolfwright-cli)
wolfwright_tests(hardening USES engine/replay tools/project)
wolfwright_tests(engine/audio USES tests/listening)
wolfwright_tests(engine/platform USES engine/platform tests/listening)
wolfwright_tests(tools/sound USES formats/exchange tests/listening PROGRAMS wolfwright-cli)
