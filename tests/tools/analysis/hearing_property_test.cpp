#include "engine/sim/simulation.h"
#include "tests/support/property.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/analysis/hearing.h"

using namespace ww;
using namespace ww::test;

namespace {

constexpr int kRoomPitch = 4;
constexpr int kRoomsAcross = 4;

int pick(int count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}

/// Rooms with few codes between them, parted by walls, doors and gaps, and holding every sort of listener.
Map anyWarren() {
    constexpr int kSize = kRoomPitch * kRoomsAcross + 1;
    constexpr std::array<Code, 12> kEnemies{108, 109, 110, 111, 116, 126, 216, 112, 115, 138, 214, 124};
    Map map = sketch({"#"}, kSize);
    for (const TilePos room : TileRect{{0, 0}, {kRoomsAcross - 1, kRoomsAcross - 1}}) {
        const TilePos middle{room.x * kRoomPitch + 2, room.y * kRoomPitch + 2};
        const auto floor = static_cast<Code>(107 + pick(9));
        for (const TilePos tile : TileRect{middle, middle}.grown(1))
            map.set(Plane::Walls, tile, floor);
        if (room.x > 0)
            map.set(Plane::Walls, middle - TilePos{2, 0}, std::array<Code, 5>{1, 90, 90, 92, floor}[pick(5)]);
        if (room.y > 0)
            map.set(Plane::Walls, middle - TilePos{0, 2}, std::array<Code, 5>{1, 91, 91, 101, floor}[pick(5)]);
        for (int enemies = pick(3); enemies > 0; --enemies) {
            const TilePos tile = middle + TilePos{pick(3) - 1, pick(3) - 1};
            map.set(Plane::Objects, tile, kEnemies[pick(kEnemies.size())]);
            if (pick(3) == 0)
                map.set(Plane::Walls, tile, 106);
        }
    }
    return map;
}

/// The level one tic after a shot, played through the game's frames alone: the doors slide open and the player pulls
/// the trigger while the enemies are held at their posts.
GameState levelAfterShot(const Map& map, TilePos source, const std::set<TilePos>& openDoors) {
    LevelOptions options;
    options.start = Placement{centreOf(source), 0};
    Events events;
    GameState level = startLevel(wolfenstein(), map, options, events);
    const auto enemies = std::exchange(level.actors, {});
    for (Door& door : level.doors) {
        if (openDoors.contains(door.tile))
            door.phase = DoorPhase::Opening;
    }
    for (int frame = 0; frame < 7; ++frame)
        step(wolfenstein(), level, {}, kMaxFrameTics, events);

    const Input fire{.buttons = button::kAttack};
    for (int tic = 0; tic < kTicsPerSecond; ++tic) {
        GameState shot = level;
        shot.actors = enemies;
        step(wolfenstein(), shot, fire, 1, events);
        if (shot.noise)
            return shot;
        step(wolfenstein(), level, fire, 1, events);
    }
    RC_FAIL("The pistol never fired");
}

}  // namespace

class HearingPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void previewsWhatTheEngineThenDoes() {
        std::set<Reaction> compared;
        WW_PROPERTY([&] {
            const Map map = anyWarren();
            const Survey survey = surveyMap(wolfenstein(), map);
            std::set<TilePos> openDoors;
            for (const DoorLink& door : survey.areas.doors) {
                if (pick(2) == 0)
                    openDoors.insert(door.tile);
            }
            const TilePos source{pick(map.width()), pick(map.height())};
            const auto hearing = hearShotIn(wolfenstein(), survey, survey.level, {source, openDoors});
            RC_PRE(hearing.has_value());

            const GameState level = levelAfterShot(map, source, hearing->openDoors);
            for (int area = 0; area < kOriginalAreaCount; ++area)
                RC_ASSERT((hearing->find(area) != nullptr) == level.connected[area]);
            for (const Listener& listener : hearing->listeners) {
                const Actor& actor = *std::ranges::find(level.actorPool, listener.enemy.tile, &Actor::origin);
                if (actor.row(Definitions::builtIn(Edition::Registered)).think ==
                    Think::None)  // A patroller misses what falls in the pause of its stride.
                    continue;
                const bool wakes = listener.reaction == Reaction::Wakes || listener.reaction == Reaction::SpotsShooter;
                RC_ASSERT((actor.reactionTics > 0) == wakes);
                if (listener.reaction == Reaction::Wakes && listener.withoutShot == Alarm::None)
                    RC_ASSERT(actor.alarm == Alarm::Sound);
                if (listener.reaction == Reaction::SpotsShooter)
                    RC_ASSERT(actor.alarm == listener.withoutShot);
                compared.insert(listener.reaction);
            }
        });
        for (const Reaction reaction :
             {Reaction::Wakes, Reaction::SpotsShooter, Reaction::Deaf, Reaction::OutOfEarshot})
            QVERIFY(compared.contains(reaction));
    }
};

WW_TEST(HearingPropertyTest)
#include "hearing_property_test.moc"
