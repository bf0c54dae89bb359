#pragma once

#include "tests/support/sketch/sketch.h"

#include <QTest>

/// Fails the test, showing both, unless a map looks as these rows do.
#define WW_COMPARE_SKETCH(map, ...)                                                               \
    do {                                                                                          \
        const std::string wwActual = ::ww::test::sketchOf(map);                                   \
        const std::string wwExpected = ::ww::test::sketchOf(::ww::test::sketch({__VA_ARGS__}));   \
        QVERIFY2(wwActual == wwExpected, ("\n" + wwActual + "should be\n" + wwExpected).c_str()); \
    } while (false)
