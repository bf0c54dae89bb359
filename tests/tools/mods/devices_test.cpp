// The solver among teleporters, switches, exits and a mod's own keys.
#include "engine/replay/playback.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/solve/solve.h"

#include <random>
#include <set>

using namespace ww;
using namespace ww::test;

namespace {

const Definitions& deviceGame() {
    static const Definitions kGame = wolfensteinWith(R"({"version": 2,
        "pickups": [{"id": "bluekey", "like": "goldkey", "keys": 128, "sprite": 23}],
        "actors": [{"id": "warder", "like": "guard", "drop": "bluekey"}],
        "tiles": [{"code": 150, "name": "Blue door", "kind": "door", "style": "locked", "keys": 128}],
        "objects": [
            {"code": 300, "name": "Warder", "kind": "enemy", "actor": "warder", "facing": "east"},
            {"code": 306, "name": "Crate", "kind": "breakable"},
            {"code": 310, "name": "Pad", "kind": "teleporter", "to": 311},
            {"code": 311, "name": "Landing", "kind": "destination"},
            {"code": 312, "name": "Twin pad", "kind": "teleporter", "to": 312},
            {"code": 320, "name": "Way out", "kind": "exit"},
            {"code": 330, "name": "Lever", "kind": "switch", "to": 331},
            {"code": 331, "name": "Gate", "kind": "remote"}]})");
    return kGame;
}

/// The usual sketch, and: T a pad to L, W twin pads, E the exit, K the gold key, S a switch, R a remote wall, D a
/// remote door, C a crate, N a warder, and U the door that his key opens.
Map withDevices(const std::vector<std::string>& rows) {
    const std::map<char, std::pair<Code, Code>> codes{
        {'#', {1, 0}},     {'.', {108, 0}},   {'@', {108, 20}},  {'!', {92, 0}},   {'P', {1, 98}},  {'T', {108, 310}},
        {'L', {108, 311}}, {'W', {108, 312}}, {'E', {108, 320}}, {'K', {108, 43}}, {'S', {1, 330}}, {'R', {1, 331}},
        {'D', {90, 331}},  {'C', {108, 306}}, {'N', {108, 300}}, {'U', {150, 0}}};
    Map map = Map::blank("Devices", 64, 64);
    for (const TilePos tile : map.tiles()) {
        const bool isDrawn = tile.y > 0 && tile.y <= std::ssize(rows) && tile.x < std::ssize(rows[tile.y - 1]);
        const auto [wall, object] = codes.at(isDrawn ? rows[tile.y - 1][tile.x] : '#');
        map.set(Plane::Walls, tile, wall);
        map.set(Plane::Objects, tile, object);
    }
    return map;
}

Verdict verdictOn(const Map& map) {
    const Proof proof = proveFinishable(deviceGame(), map, {});
    if (proof.verdict != Verdict::Yes)
        return proof.verdict;
    const Recording recording = must(parseInputs(formatInputs(proof.shortPushes.recording), "run.txt"));
    if (playRecording(deviceGame(), map, recording, [](const GameState&, const Events&) {}).outcome !=
        Outcome::Elevator)
        throw std::runtime_error("the proof does not replay");
    return Verdict::Yes;
}

/// Tries every step with every set of keys, for rows with no pushwalls or enemies.
bool hasWayOut(const std::vector<std::string>& rows) {
    const auto at = [&](TilePos tile) { return tile.y < 0 || tile.y >= std::ssize(rows) ? '#' : rows[tile.y][tile.x]; };
    const auto find = [&](char letter, TilePos except) {
        for (const TilePos tile :
             TileRect{{0, 0}, {static_cast<int>(rows[0].size()) - 1, static_cast<int>(rows.size()) - 1}}) {
            if (at(tile) == letter && tile != except)
                return tile;
        }
        return except;
    };
    std::set<std::pair<TilePos, int>> seen;
    for (std::vector<std::pair<TilePos, int>> pending{{find('@', {}), 0}}; !pending.empty();) {
        auto [tile, keys] = pending.back();
        pending.pop_back();
        if (at(tile) == 'E')
            return true;
        keys |= at(tile) == 'K' ? 1 : 0;
        for (const Direction side : kCardinalDirections)
            keys |= at(tile + stepOf(side)) == 'S' ? 2 : 0;
        for (const Direction side : kCardinalDirections) {
            const TilePos next = tile + stepOf(side);
            const char letter = at(next);
            if (letter == '#' || letter == 'S' || (letter == '!' && (keys & 1) == 0) ||
                (letter == 'R' && (keys & 2) == 0))
                continue;
            const std::pair after{letter == 'T' ? find('L', next) : letter == 'W' ? find('W', next) : next, keys};
            if (seen.insert(after).second)
                pending.push_back(after);
        }
    }
    return false;
}

}  // namespace

class DevicesTest : public QObject {
    Q_OBJECT

private slots:
    void solves_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Verdict>("verdict");
        QTest::newRow("an exit") << "#@..E#" << Verdict::Yes;
        QTest::newRow("through a teleporter") << "#@.T#L.E#" << Verdict::Yes;
        QTest::newRow("not backwards through one") << "#@.L#T.E#" << Verdict::No;
        QTest::newRow("not over one") << "#@.T.E#L#" << Verdict::No;
        QTest::newRow("round one") << "#@.T.E#L#/#.....###" << Verdict::Yes;
        QTest::newRow("there and back for a key") << "#E!.@.W#W.K#" << Verdict::Yes;
        QTest::newRow("off a twin and on again") << "#@W.E#W.#" << Verdict::Yes;
        QTest::newRow("the key first, then the one way") << "#K.....@T#L.!.E#" << Verdict::Yes;
        QTest::newRow("the near key is a dead end") << "#E!K....@T#LK#" << Verdict::Yes;
        QTest::newRow("no way back with the key") << "#E!.@T#LK#" << Verdict::Undecided;
        QTest::newRow("a remote door") << "S.@.D.E#" << Verdict::Yes;
        QTest::newRow("a remote wall") << "S.@.R.E#" << Verdict::Yes;
        QTest::newRow("the switch is behind its door") << "#.@.D.E#/#####S##" << Verdict::No;
        QTest::newRow("the switch is behind a pushwall") << "#E.D.@P...#/######S.###" << Verdict::Yes;
        QTest::newRow("a pushwall after a teleporter") << "#@T#L.P...#/#######E###" << Verdict::Yes;
        QTest::newRow("a crate in the way") << "#@.C.E#" << Verdict::Yes;
        QTest::newRow("an enemy has the eighth key") << "#N..@.U.E#" << Verdict::Yes;
        QTest::newRow("nobody has it") << "#...@.U.E#" << Verdict::No;
    }

    void solves() {
        QFETCH(QString, rows);
        QFETCH(Verdict, verdict);
        std::vector<std::string> lines;
        for (const QString& line : rows.split('/'))
            lines.push_back(line.toStdString());
        QCOMPARE(verdictOn(withDevices(lines)), verdict);
    }

    void agreesWithTryingEveryStep() {
        std::map<Verdict, int> counts;
        for (unsigned seed = 1; seed <= 500; ++seed) {
            std::minstd_rand random(seed);
            std::string cells = "@EKSTLWWRR#######..........";
            for (std::size_t index = cells.size() - 1; index > 0; --index)
                std::swap(cells[index], cells[random() % (index + 1)]);
            std::vector<std::string> rows;
            for (std::size_t row = 0; row < 3; ++row)
                rows.push_back("#" + cells.substr(9 * row, 9) + "#");
            const Verdict verdict = verdictOn(withDevices(rows));
            ++counts[verdict];
            QVERIFY2((verdict == Verdict::Yes) == hasWayOut(rows), (rows[0] + "/" + rows[1] + "/" + rows[2]).c_str());
        }
        QVERIFY(counts[Verdict::Yes] > 50 && counts[Verdict::No] > 20);
    }
};

WW_TEST(DevicesTest)
#include "devices_test.moc"
