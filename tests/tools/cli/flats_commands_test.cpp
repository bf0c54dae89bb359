#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

namespace ww::test {

class FlatsCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] QString set() const { return pathText(*m_scratch / "set"); }
    [[nodiscard]] ProgramRun put(const QString& byte, const QString& code) const {
        return runCli({"put", set(), "--map", "0", "--plane", "2", "--at", "1,1", "--byte", byte, "--code", code});
    }
    [[nodiscard]] Bytes render(const QStringList& options) const {
        const Path file = *m_scratch / "map.png";
        if (runCli(QStringList{"render", set(), "--map", "0", "-o", pathText(file)} + options).status != 0)
            throw std::runtime_error("render failed");
        return must(readFile(file));
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        GameSet room{.maps = MapSet()};
        room.maps->set(0, sketch({"###", "#.#", "###"}));
        writeSetFiles(room, *m_scratch / "set");
    }

    void putChangesOneByte() {
        QCOMPARE(put("high", "255").status, 0);
        QCOMPARE(put("LOW", "4").status, 0);
        QVERIFY(put("low", "256").err.contains("a byte holds 0 to 255"));
        QVERIFY(put("top", "1").err.contains("--byte must be low or high"));
        QCOMPARE(must(openGameSet(*m_scratch / "set")).findMap(0)->at(Plane::Flats, {1, 1}), 0xFF04);
    }

    void renderShowsFloorsUnlessToldOtherwise() {
        const Bytes plain = render({});
        QCOMPARE(put("low", "4").status, 0);
        const Bytes floor = render({});
        QVERIFY(floor != plain);
        QVERIFY(render({"--flats", "none"}) == plain && render({"--flats", "ceilings"}) == plain);
        QCOMPARE(put("high", "4").status, 0);
        QVERIFY(render({"--flats", "ceilings"}) == floor);
        QVERIFY(runCli({"render", set(), "--map", "0", "-o", pathText(*m_scratch / "a.png"), "--flats", "up"})
                    .err.contains("--flats must be floors, ceilings or none"));
    }
};

WW_TEST(FlatsCommandsTest)

}  // namespace ww::test

#include "flats_commands_test.moc"
