#pragma once

#include "tests/engine/sim/enemy_figures.h"
#include "tests/engine/sim/level.h"

#include <QString>

#include <functional>

namespace ww::test {

/// The player at 2,4 facing east, and one enemy in line with him, in a hall of 22x7 tiles.
struct Duel : Level {
    Duel(ActorKind kind, int tilesApart, const LevelOptions& options = {});

    [[nodiscard]] Actor& enemy() { return state.actorPool[m_enemySlot]; }
    /// Alerts the enemy, without its cry, and starts this state.
    void provoke(State first);
    void wound(int damage);
    void kill() { wound(enemy().hitPoints + 1); }

    /// Runs one tic at a time until `isDone`, and returns how many it took, or -1 after a minute of play.
    int runUntil(const std::function<bool()>& isDone, Input input = {});
    /// The sounds since the last call, each as "tic:sound", with tics counted from that call.
    QString takeSounds();
    [[nodiscard]] std::vector<Actor> actorsOf(ActorKind kind) const;
    [[nodiscard]] int damageTaken() const;
    /// The latest random byte, or the one so many draws after it.
    [[nodiscard]] int draw(int ahead = 0) const { return kRandomBytes[(state.randomIndex + ahead) % 256]; }

private:
    void noteSounds();

    ActorSlot m_enemySlot = 0;
    std::vector<std::pair<int, int>> m_heard;
    int m_listeningSince = 0;
};

[[nodiscard]] const EnemyFigures& figuresOf(ActorKind kind);
/// The numbers of the sounds, with spaces between.
[[nodiscard]] QString soundsOf(const Events& events);

}  // namespace ww::test
