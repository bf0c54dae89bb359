#include "engine/session/actor_report.h"
#include "tests/support/test.h"

namespace ww::test {

class ActorReportTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatAStateDoes_data() {
        QTest::addColumn<ActorKind>("kind");
        QTest::addColumn<State>("state");
        QTest::newRow("walks, watches") << ActorKind::Guard << State::Patrol1;
        QTest::newRow("chases") << ActorKind::Spectre << State::Chase1;
        QTest::newRow("moves") << ActorKind::Needle << State::Fly1;
        QTest::newRow("then shoots") << ActorKind::Ubermutant << State::Attack2;
        QTest::newRow("then bites") << ActorKind::Dog << State::Attack2;
        QTest::newRow("then launches") << ActorKind::Schabbs << State::Attack2;
        QTest::newRow("then shoots and launches") << ActorKind::DeathKnight << State::Attack4;
        QTest::newRow("then cries out") << ActorKind::Ss << State::Dying1;
        QTest::newRow("then the death camera") << ActorKind::Otto << State::Dead;
        QTest::newRow("then its next form steps out") << ActorKind::ArmouredHitler << State::Dying3;
        QTest::newRow("then the game is won") << ActorKind::Angel << State::Dead;
        QTest::newRow("then revives") << ActorKind::Spectre << State::Dormant;
    }

    void saysWhatAStateDoes() {
        QFETCH(ActorKind, kind);
        QFETCH(State, state);
        QCOMPARE(text(behaviourOf(Definitions::builtIn(Edition::Registered).of(kind).row(state))),
                 QTest::currentDataTag());
    }

    void saysWhatWokeAnEnemy_data() {
        QTest::addColumn<Actor>("actor");
        QTest::newRow("Sound; reacts in 9 tics") << Actor{.reactionTics = 9, .alarm = Alarm::Sound};
        QTest::newRow("A wound") << Actor{.alarm = Alarm::Wound, .alerted = true};
        QTest::newRow("Never slept") << Actor{.kind = ActorKind::Ghost};
        QTest::newRow("Nothing yet: its area is cut off") << Actor{.area = 1};
        QTest::newRow("Nothing yet: it is deaf") << Actor{.ambusher = true};
        QTest::newRow("Nothing yet") << Actor{};
    }

    void saysWhatWokeAnEnemy() {
        QFETCH(Actor, actor);
        QCOMPARE(text(wakingOf(Definitions::builtIn(Edition::Registered), {.connected = 1}, actor)),
                 QTest::currentDataTag());
    }
};

WW_TEST(ActorReportTest)

}  // namespace ww::test

#include "actor_report_test.moc"
