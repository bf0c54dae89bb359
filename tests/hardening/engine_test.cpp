// No map may crash the engine. CI runs this folder a second time under the sanitizers.
#include "engine/replay/art_watch.h"
#include "engine/sim/simulation.h"
#include "tests/support/test.h"
#include "tools/project/project.h"

#include <QRegularExpression>

#include <random>

using namespace ww;
using namespace ww::test;

namespace {

int pickBelow(std::mt19937& random, std::size_t count) {
    return static_cast<int>(random() % count);
}

Code randomTile(std::mt19937& random) {
    const std::array choices{1, 21, 90 + pickBelow(random, 12), 106, pickBelow(random, 256), pickBelow(random, 65536)};
    return static_cast<Code>(pickBelow(random, 3) == 0 ? choices[pickBelow(random, choices.size())]
                                                       : 107 + pickBelow(random, 2));
}

Code randomObject(std::mt19937& random) {
    constexpr std::array kBosses{106, 107, 142, 160, 161, 178, 179, 196, 215, 224};
    const std::array choices{19,
                             98,
                             90 + pickBelow(random, 8),
                             pickBelow(random, 260),
                             pickBelow(random, 260),
                             kBosses[pickBelow(random, kBosses.size())]};
    return static_cast<Code>(pickBelow(random, 5) == 0 ? choices[pickBelow(random, choices.size())] : 0);
}

Map randomMap(std::mt19937& random) {
    Map map = Map::blank("noise", 1 + pickBelow(random, 20), 1 + pickBelow(random, 20));
    for (const TilePos tile : map.tiles()) {
        map.set(Plane::Walls, tile, randomTile(random));
        map.set(Plane::Objects, tile, randomObject(random));
    }
    return map;
}

Input randomInput(std::mt19937& random) {
    return {static_cast<std::uint8_t>(random() & 0x0B), static_cast<std::int8_t>(random()),
            static_cast<std::int8_t>(pickBelow(random, 160) - 128)};
}

/// What must hold for the next step, and for anything that draws the state, to be safe.
bool isSound(const GameState& state) {
    const auto namesSomething = [&](Occupant occupant) {
        return (occupant.kind != Occupant::Kind::Mark || occupant.index < state.actorPool.size()) &&
               (occupant.kind != Occupant::Kind::Barrier || occupant.index < state.doors.size());
    };
    const auto isRunnable = [&](ActorSlot slot) {
        const Actor& actor = state.actorPool[slot];
        return !actor.removed &&
               Definitions::builtIn(Edition::Registered).of(actor.kind).findState(actor.state) != nullptr &&
               -actor.remaining <= std::ssize(state.doors);
    };
    return state.walls.contains(state.player.tile) && std::ranges::all_of(state.occupants.cells(), namesSomething) &&
           std::ranges::all_of(state.actors, isRunnable);
}

}  // namespace

class EngineHardeningTest : public QObject {
    Q_OBJECT

private slots:
    void playsRandomMapsWhileTheyAreEdited() {
        std::mt19937 random(1992);
        int framesPlayed = 0;
        for (int round = 0; round < 150; ++round) {
            const Definitions& definitions =
                Definitions::builtIn(round % 2 == 0 ? Edition::Registered : Edition::Spear);
            Map map = randomMap(random);
            LevelOptions options{.quirks = round % 3 == 0 ? Quirks::modern() : Quirks::original(),
                                 .cheats = {.god = round % 7 != 0, .noClipping = round % 5 == 0}};
            options.inventory = {.ammo = {99},
                                 .inHand = Weapon::ChainGun,
                                 .chosen = Weapon::ChainGun,
                                 .weapons = weaponsUpTo(Weapon::ChainGun)};
            Events events;
            GameState state = startLevel(definitions, map, options, events);
            for (int frame = 0; frame < 100 && state.outcome == Outcome::Playing; ++frame, ++framesPlayed) {
                step(definitions, state, randomInput(random), 1 + pickBelow(random, round % 3 == 0 ? 2 : kMaxFrameTics),
                     events);
                if (frame % 10 == 9) {
                    const Map before = map;
                    const TilePos tile{pickBelow(random, map.width()), pickBelow(random, map.height())};
                    map.set(Plane::Walls, tile, randomTile(random));
                    map.set(Plane::Objects, tile, randomObject(random));
                    applyMapChange(definitions, state, before, map, events);
                }
                QVERIFY2(isSound(state), qPrintable(QString("round %1, frame %2").arg(round).arg(frame)));
            }
        }
        QVERIFY(framesPlayed > 10000);
    }

    void saysWhatTheOriginalWouldHaveDone() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("faults"), {.base = dataPath("data/shareware")}));
        const Definitions& definitions = project.definitions();
        const QString table = text(asText(must(readFile(dataPath("faults/expected.tsv")))));
        const auto has = [&](int slot, const char* rule) {
            return table.contains(QRegularExpression(QString("\n%1\t[^\t]*\t%2\tpresent").arg(slot).arg(rule)));
        };
        const std::map<FaultKind, const char*> rules{
            {FaultKind::MapSize, "map-size"},
            {FaultKind::NoStart, "start-missing"},
            {FaultKind::StartInSolid, "start-in-solid"},
            {FaultKind::DoorLimit, "door-limit"},
            {FaultKind::StaticLimit, "static-limit"},
            {FaultKind::ActorLimit, "actor-limit"},
            {FaultKind::StandingDog, "dog-standing"},
            {FaultKind::DoorAsJamb, "door-adjacent"},
            {FaultKind::ActorLeavesMap, "patrol-off-map"},
            {FaultKind::CrashingObject, "object-code-crash"},
            {FaultKind::MissingWall, "wall-texture-missing"},
            {FaultKind::MissingSprite, "sprite-missing"},
        };

        for (const int slot : project.set().usedSlots()) {
            const Map& map = *project.set().findMap(slot);
            Events events;
            GameState state = startLevel(definitions, map, {.cheats = {.god = true}}, events);
            ArtWatch watch(definitions, project.set());
            for (int frame = 0; frame < 400; ++frame)
                stepWithoutPlayer(definitions, state, kMaxFrameTics, events);
            // Look all round from the start and from each doorway.
            std::vector<TilePos> lookouts{state.player.tile};
            for (const Door& door : std::span(state.doors).first(std::min<std::size_t>(8, state.doors.size())))
                lookouts.insert(lookouts.end(), {door.tile + door.along(), door.tile - door.along()});
            for (const TilePos tile : lookouts) {
                if (state.occupants.valueOr(tile, {Occupant::Kind::Wall}).obstructs())
                    continue;
                for (int angle = 0; angle < 360; angle += 60) {
                    teleportPlayer(definitions, state, {centreOf(tile), angle});
                    step(definitions, state, {}, 1, events);
                    std::ranges::move(watch.inspect(state), std::back_inserter(events.faults));
                }
            }
            QVERIFY(isSound(state));
            for (const auto& [kind, rule] : rules) {
                const bool reported = std::ranges::count(events.faults, kind, &Fault::kind) > 0;
                QVERIFY2(reported == has(slot, rule), qPrintable(QString("slot %1, %2").arg(slot).arg(rule)));
            }
        }
    }
};

WW_TEST(EngineHardeningTest)
#include "engine_test.moc"
