include(${PROJECT_SOURCE_DIR}/tools/cmake/tests.cmake)

wolfwright_test_support(support USES formats/base)
wolfwright_test_support(sketch USES engine/rules)

wolfwright_tests(formats USES formats/maps)
wolfwright_tests(formats/exchange USES formats/exchange)
