#include "tools/solve/errands.h"

#include "engine/sim/items.h"
#include "engine/sim/player_turn.h"
#include "engine/sim/triggers.h"
#include "tools/solve/tactics.h"

namespace ww::solve {
namespace {

class Errand {
public:
    Errand(Pilot& pilot, const PlanStep& step, ErrandStyle style)
        : m_pilot(pilot), m_state(pilot.state()), m_step(step), m_style(style), m_tactics(pilot, style.variation) {}

    bool run() {
        if (m_style.variation != 0)
            m_tactics.fidget();
        const bool done = perform();
        watchFinale();
        return m_pilot.hasWon() || (done && m_pilot.hasControl() && !endsLevel());
    }

private:
    using Kind = PlanStep::Kind;

    [[nodiscard]] bool endsLevel() const {
        return m_step.kind != Kind::TakeKey && m_step.kind != Kind::KillKeyHolder && m_step.kind != Kind::Push &&
               m_step.kind != Kind::OpenRemotely;
    }

    bool perform() {
        switch (m_step.kind) {
        case Kind::TakeKey: return takeKeys();
        case Kind::KillKeyHolder: return hasKeys() || (killEnemy() && awaitKeys() && takeKeys());
        case Kind::Push: return push();
        case Kind::OpenRemotely: return useUntil([this] { return hasBeenWorked(m_state, m_step.tile); });
        case Kind::StepOnExit: return m_tactics.walkTo(m_step.tile);
        case Kind::UseSwitch: return useUntil([this] { return m_pilot.hasWon(); });
        case Kind::StepOnVictory: return stepOnVictory();
        case Kind::TakeSpear:
            return collect([this](Pickup pickup) { return m_pilot.definitions().of(pickup).isSpear; },
                           [this] { return m_pilot.hasWon(); });
        case Kind::KillBoss: return killEveryForm();
        }
        return false;
    }

    [[nodiscard]] bool hasKeys() const { return (m_state.inventory.keys & m_step.keys) == m_step.keys; }

    bool takeKeys() {
        return collect(
            [this](Pickup pickup) {
                return (m_pilot.definitions().of(pickup).keys & m_step.keys & ~m_state.inventory.keys) != 0;
            },
            [this] { return hasKeys(); });
    }

    /// An item is collected by seeing it just ahead, so one that he is standing on takes a step away and back.
    bool collect(const std::function<bool(Pickup)>& isWanted, const std::function<bool()>& isDone) {
        while (!isDone()) {
            std::set<TilePos> tiles;
            for (const Item& item : m_state.items) {
                if (item.present && isWanted(item.pickup))
                    tiles.insert(item.tile);
            }
            // A nearer one may lie where a teleporter leaves no way back.
            if (!m_state.teleports.empty() && tiles.contains(m_step.tile))
                tiles = {m_step.tile};
            const TilePos here = m_pilot.player().tile;
            if (!m_tactics.canGoOn())
                return false;
            if (tiles.contains(here) && axisDistance(m_pilot.player().position, centreOf(here)) < kTileUnits / 8) {
                const auto away = findPath(m_pilot, [&](TilePos tile) { return tile != here; });
                if (away.empty() || !m_tactics.walkTo(away.back()))
                    return false;
            } else if (!m_tactics.headFor([&](TilePos tile) { return tiles.contains(tile); })) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] const Actor* findEnemy() const {
        for (const ActorSlot slot : m_state.actors) {
            if (const Actor& actor = m_state.actorPool[slot]; actor.shootable && actor.origin == m_step.tile)
                return &actor;
        }
        return nullptr;
    }

    bool killEnemy() {
        constexpr int kShootingRange = 3;
        for (bool caged = false; m_tactics.canGoOn();) {
            const Actor* enemy = findEnemy();
            if (enemy == nullptr)
                return true;
            // A key that is dropped when the list of items is full is lost.
            if (m_step.keys != 0 && !hasRoomForDrop(m_pilot.definitions(), m_state)) {
                if (!collect(
                        [this](Pickup pickup) {
                            return pickup != Pickup::None &&
                                   !isRefused(m_pilot.definitions(), m_state.inventory, pickup);
                        },
                        [this] { return hasRoomForDrop(m_pilot.definitions(), m_state); }))
                    return false;
                continue;
            }
            const TilePos tile = tileOf(enemy->position);
            const bool inRange = tileDistance(tile, m_pilot.player().tile) <= kShootingRange ||
                                 (caged && m_pilot.player().tile == m_step.from);
            if (inRange && m_tactics.attack(*enemy, true))
                continue;
            caged = !m_tactics.headFor([&](TilePos candidate) { return candidate == tile; });
            if (caged && !m_tactics.headFor([this](TilePos candidate) { return candidate == m_step.from; }))
                return false;
        }
        return false;
    }

    /// The key may be with a form that has yet to step out of the body.
    bool awaitKeys() {
        const auto isDropped = [this](const Item& item) {
            return item.present && (m_pilot.definitions().of(item.pickup).keys & m_step.keys) != 0;
        };
        while (!hasKeys() && std::ranges::none_of(m_state.items, isDropped)) {
            if (!killEnemy())
                return false;
            m_pilot.wait();
        }
        return true;
    }

    /// Hitler steps out of his armour, and a boss's last words take seconds.
    bool killEveryForm() {
        while (killEnemy())
            m_pilot.wait();
        return true;
    }

    /// Goes to the step's tile and keeps pressing use in its direction.
    bool useUntil(const std::function<bool()>& isDone) {
        for (int presses = 0; !isDone(); ++presses) {
            constexpr int kPressesBeforeShot = 20;
            if (!m_tactics.canGoOn() || !m_tactics.walkTo(m_step.from))
                return false;
            // An enemy behind a pushwall holds it in place. A shot may get it to move.
            const std::uint8_t shot =
                presses == kPressesBeforeShot ? button::kAttack | m_pilot.select(Weapon::Pistol) : 0;
            const bool facing = useDirection(m_pilot.player().angle) == m_step.direction;
            m_pilot.steer(degreesOf(m_step.direction), 0, shot | (facing ? m_pilot.tap(button::kUse) : 0));
        }
        return true;
    }

    bool push() {
        if (!useUntil([this] { return hasBeenWorked(m_state, m_step.tile); }))
            return false;
        while (m_state.pushwall.moving && m_pilot.hasControl())
            m_pilot.wait();
        return !m_style.exactPushes || m_state.pushwall.tile == m_step.landing;
    }

    /// The hero's closing run must have room, so later variations try other victory tiles.
    bool stepOnVictory() {
        std::vector<TilePos> tiles{m_step.tile};
        for (const TilePos tile : m_state.objects.tiles()) {
            if (tile != m_step.tile && m_pilot.definitions().object(m_state.objects[tile]).kind == ObjectKind::Victory)
                tiles.push_back(tile);
        }
        return m_tactics.walkTo(tiles[m_style.variation % tiles.size()]);
    }

    void watchFinale() {
        constexpr int kLongestFinaleFrames = 500;
        for (int frame = 0;
             frame < kLongestFinaleFrames && m_state.finale != Finale::None && m_state.outcome == Outcome::Playing;
             ++frame)
            m_pilot.wait();
    }

    Pilot& m_pilot;
    const GameState& m_state;
    const PlanStep& m_step;
    ErrandStyle m_style;
    Tactics m_tactics;
};

}  // namespace

bool runErrand(Pilot& pilot, const PlanStep& step, ErrandStyle style) {
    return Errand(pilot, step, style).run();
}

}  // namespace ww::solve
