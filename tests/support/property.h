#pragma once

#include <QTest>

#include <rapidcheck.h>

#include <sstream>

namespace ww::test {

/// Tries a RapidCheck property on the same cases in every run. Empty if it holds, and otherwise the counterexample.
template <typename Property>
[[nodiscard]] QString counterexampleTo(Property property, int cases = 200) {
    rc::detail::TestParams parameters;
    parameters.seed = 1992;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), parameters);
    if (result.template is<rc::detail::SuccessResult>())
        return {};
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return QString::fromStdString(message.str());
}

}  // namespace ww::test

/// Fails the test unless the property holds: `WW_PROPERTY([](int value) { RC_ASSERT(...); });`
#define WW_PROPERTY(...)                                                            \
    do {                                                                            \
        const QString wwCounterexample = ::ww::test::counterexampleTo(__VA_ARGS__); \
        QVERIFY2(wwCounterexample.isEmpty(), qPrintable(wwCounterexample));         \
    } while (false)
