#include "tools/paint/area_style.h"
#include "engine/rules/definitions.h"
#include "tests/support/test.h"

#include <QVector3D>

using namespace ww;

class AreaStyleTest : public QObject {
    Q_OBJECT

    /// What an eye makes of linear red, green and blue: a row for each.
    using Vision = std::array<QVector3D, 3>;

private slots:
    void tellsEveryAreaFromEveryOther_data() {
        QTest::addColumn<Vision>("vision");
        QTest::addColumn<bool>("needsPatterns");
        QTest::newRow("full colour") << Vision{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}} << false;
        // The figures of Machado, Oliveira and Fernandes (2009), at full severity.
        QTest::newRow("protanopia") << Vision{{{.152, 1.053, -.205}, {.115, .786, .099}, {-.004, -.048, 1.052}}}
                                    << true;
        QTest::newRow("deuteranopia") << Vision{{{.367, .861, -.228}, {.280, .673, .047}, {-.012, .043, .969}}} << true;
        QTest::newRow("tritanopia") << Vision{{{1.256, -.077, -.179}, {-.078, .931, .148}, {.005, .691, .304}}} << true;
    }

    void tellsEveryAreaFromEveryOther() {
        QFETCH(Vision, vision);
        QFETCH(bool, needsPatterns);
        constexpr float kClearDifference = 15;
        for (int one = 0; one < kOriginalAreaCount; ++one) {
            for (int other = 0; other < one; ++other) {
                const float difference =
                    cielab(areaColour(one), vision).distanceToPoint(cielab(areaColour(other), vision));
                QVERIFY2(difference > kClearDifference || (needsPatterns && areaPattern(one) != areaPattern(other)),
                         qPrintable(QString("Areas %1 and %2 differ by %3").arg(one).arg(other).arg(difference)));
            }
        }
    }

private:
    static QVector3D seenBy(const Vision& vision, QVector3D light) {
        const auto part = [&](int row) { return std::clamp(QVector3D::dotProduct(vision[row], light), 0.F, 1.F); };
        return {part(0), part(1), part(2)};
    }

    static QVector3D cielab(const QColor& colour, const Vision& vision) {
        constexpr Vision kToXyzOverWhite{{{.4339, .3762, .1899}, {.2126, .7152, .0722}, {.0177, .1095, .8728}}};
        const auto linear = [](float value) { return std::pow((value + .055F) / 1.055F, 2.4F); };
        const QVector3D light(linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF()));
        const QVector3D xyz = seenBy(kToXyzOverWhite, seenBy(vision, light));
        const float y = std::cbrt(xyz.y());
        return {116 * y - 16, 500 * (std::cbrt(xyz.x()) - y), 200 * (y - std::cbrt(xyz.z()))};
    }
};

WW_TEST(AreaStyleTest)
#include "area_style_test.moc"
