#include "tools/analysis/hearing.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class HearingTest : public QObject {
    Q_OBJECT

private slots:
    void spreadsThroughOpenDoorsOnly() {
        QCOMPARE(heardAreas({}), (std::vector{1}));
        QCOMPARE(heardAreas({{8, 1}}), (std::vector{1}));
        QCOMPARE(heardAreas({{4, 1}}), (std::vector{1, 2}));
        QCOMPARE(heardAreas({{4, 1}, {8, 1}}), (std::vector{1, 2, 3}));
        QCOMPARE(
            must(hearShotIn(wolfenstein(), m_survey, m_survey.level, {{1, 1}, {{4, 1}, {8, 1}}})).find(3)->doorsAway,
            2);
    }

    void saysWhyEachEnemyReacts() {
        const Hearing hearing = must(hearShotIn(wolfenstein(), m_survey, m_survey.level, {{1, 1}, {{4, 1}}}));
        QStringList reasons;
        for (const Listener& listener : hearing.listeners)
            reasons << text(explain(listener, hearing, m_survey.areas));
        QCOMPARE(reasons, (QStringList{"is deaf on its ambush tile, but sees the player",
                                       "is in area 3, which no open door joins to the shot",
                                       "is deaf on its ambush tile, but the player is right beside it",
                                       "hears it in the same area", "hears it through the open door at 4,1",
                                       "is deaf on its ambush tile, and cannot see the player",
                                       "hears it only because its room shares area 1",
                                       "is deaf, like every boss, and cannot see the player"}));
    }

    void opensTheDoorwayThatThePlayerStandsIn() {
        const Hearing hearing = must(hearShotIn(wolfenstein(), m_survey, m_survey.level, {{8, 1}, {}}));
        QVERIFY(hearing.find(2) && hearing.find(3) && !hearing.find(1));
        QVERIFY(hearing.roomsByCodeOnly.empty());
    }

    void refusesAShotFromAWallOrOutside() {
        QCOMPARE(errorOf(hearShotIn(wolfenstein(), m_survey, m_survey.level, {{0, 0}, {}})),
                 "0,0 is a wall, so no shot can be fired there");
        QCOMPARE(errorOf(hearShotIn(wolfenstein(), m_survey, m_survey.level, {{-1, 0}, {}})),
                 "-1,0 is outside the map, which is 12x7");
    }

private:
    [[nodiscard]] std::vector<int> heardAreas(const std::set<TilePos>& open) const {
        std::vector<int> areas;
        for (const HeardArea& heard : must(hearShotIn(wolfenstein(), m_survey, m_survey.level, {{1, 1}, open})).areas)
            areas.push_back(heard.area);
        return areas;
    }

    // clang-format off
    const Survey m_survey = surveyMap(wolfenstein(), sketch({"############",
                                                             "#@11|22A|3G#",
                                                             "#1AG#2G2####",
                                                             "#####A22####",
                                                             "############",
                                                             "#1G1B#######",
                                                             "############"}));
    // clang-format on
};

WW_TEST(HearingTest)
#include "hearing_test.moc"
