#include "tools/analysis/sound_over_time.h"
#include "engine/sim/simulation.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class SoundOverTimeTest : public QObject {
    Q_OBJECT

private slots:
    void aPatrollerWhoHoldsADoorOpenLetsTheShotThrough() {
        const auto spans = *whenShotIsHeard(wolfenstein(), m_survey, m_shot, kMinute);
        QVERIFY(!spans[kSentry].empty() && spans[kSentry].front().begin > 0);
        QVERIFY(spans[kAmbusher].empty());
        LevelClock clock(wolfenstein(), m_survey.level);
        for (int tics = kMinute - 1; tics >= 0; tics -= 19) {
            const Hearing hearing = must(hearShotIn(wolfenstein(), m_survey, clock.at(tics), m_shot));
            for (std::size_t enemy = 0; enemy < spans.size(); ++enemy) {
                const auto covers = [&](TicSpan span) { return tics >= span.begin && tics < span.end; };
                QCOMPARE(hearing.listeners[enemy].reaction == Reaction::Wakes,
                         std::ranges::any_of(spans[enemy], covers));
            }
        }
    }

    /// A real player fires a real pistol, and the sentry wakes just when the preview says.
    void agreesWithAShotInTheGame() {
        const auto spans = (*whenShotIsHeard(wolfenstein(), m_survey, m_shot, kMinute))[kSentry];
        const TicSpan first = spans.front();
        for (const auto& [tics, wakes] :
             {std::pair{first.begin - 60, false}, {first.begin + 30, true}, {first.end + 20, false}}) {
            GameState level = levelAfter(wolfenstein(), m_survey.level, tics);
            teleportPlayer(wolfenstein(), level, {centreOf(m_shot.source), 180});
            Events events;
            while (!events.noise)
                step(wolfenstein(), level, {.buttons = button::kAttack}, 1, events);
            QCOMPARE(level.actorPool[level.actors[kSentry]].alarm == Alarm::Sound, wakes);
        }
    }

    void putsSpansInWords() {
        QCOMPARE(text(describeSpans({}, 700)), "never");
        QCOMPARE(text(describeSpans({{0, 700}}, 700)), "always");
        QCOMPARE(text(describeSpans({{70, 140}, {4200, 4900}, {5000, 5070}}, 8400)),
                 "0:01-0:02, 1:00-1:10 and 1 more, 10% of the time");
    }

    void answersTheQuestionTheOtherWayRound() {
        for (const std::set<TilePos>& doors : {std::set<TilePos>{}, {{7, 3}}}) {
            for (const std::size_t enemy : {kSentry, kAmbusher}) {
                const Grid<Alarm> alarms = whereShotWakes(wolfenstein(), m_survey, m_survey.level, enemy, doors);
                for (const TilePos tile : alarms.tiles()) {
                    if (m_survey.level.walls[tile].kind != WallCell::Kind::Empty)
                        continue;
                    const Reaction reaction = must(hearShotIn(wolfenstein(), m_survey, m_survey.level, {tile, doors}))
                                                  .listeners[enemy]
                                                  .reaction;
                    QCOMPARE(alarms[tile] != Alarm::None,
                             reaction == Reaction::Wakes || reaction == Reaction::SpotsShooter);
                }
            }
        }
    }

    void playsTheShotOut() {
        // The first guard does not hear, the third has further to come than the second, and the last is walled in.
        const Survey survey =
            surveyMap(wolfenstein(), sketch({"##############", "#@########2G##", "#.############", "#...G......G##",
                                             "##############", "#G############", "##############"}));
        const std::vector<Chase> chases = playShotOut(wolfenstein(), survey, survey.level, {{1, 1}, {}});
        QCOMPARE(chases.size(), 3U);
        QVERIFY(chases[0].enemy == 1 && chases[1].enemy == 2 && !chases[2].arrivalTics);
        QVERIFY(chases[0].wokeAtTics < *chases[0].arrivalTics && *chases[0].arrivalTics < *chases[1].arrivalTics);
        QVERIFY(tileOf(chases[0].path.front()) == (TilePos{4, 3}) && tileOf(chases[0].path.back()).x <= 2);
    }

private:
    static constexpr int kMinute = 60 * kTicsPerSecond;
    static constexpr std::size_t kSentry = 0;
    static constexpr std::size_t kAmbusher = 1;

    // clang-format off
    const Survey m_survey = surveyMap(wolfenstein(), sketch({"####################",
                                                             "#@#######2G2A#######",
                                                             "#.#######2##########",
                                                             "#.>g...|22222222<###",
                                                             "####################"}));
    // clang-format on
    const Shot m_shot{{1, 1}, {}};
};

WW_TEST(SoundOverTimeTest)
#include "sound_over_time_test.moc"
