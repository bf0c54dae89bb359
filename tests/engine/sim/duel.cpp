#include "tests/engine/sim/duel.h"

#include "engine/sim/actor_list.h"
#include "engine/sim/bosses.h"
#include "engine/sim/combat.h"

#include <QStringList>

namespace ww::test {
namespace {

Map duellingHall(Code enemy, int tilesApart) {
    Map map = sketch({"#"}, 64);
    for (const TilePos tile : TileRect{{1, 1}, {22, 7}})
        map.set(Plane::Walls, tile, 108);
    map.set(Plane::Objects, {2, 4}, 20);
    map.set(Plane::Objects, {2 + tilesApart, 4}, enemy);
    return map;
}

}  // namespace

const EnemyFigures& figuresOf(ActorKind kind) {
    const auto* const found = std::ranges::find(kEnemyFigures, kind, &EnemyFigures::kind);
    if (found == std::end(kEnemyFigures))
        throw std::invalid_argument("There are no figures for " + std::string(wolfenstein().of(kind).id));
    return *found;
}

QString soundsOf(const Events& events) {
    QStringList numbers;
    for (const SoundEvent& event : events.sounds)
        numbers << QString::number(event.sound);
    return numbers.join(' ');
}

Duel::Duel(ActorKind kind, int tilesApart, const LevelOptions& options)
    : Level(duellingHall(figuresOf(kind).code, tilesApart), options, figuresOf(kind).edition) {
    if (kind == ActorKind::Hitler) {
        sim::reserveForTurn(state);
        sim::World rules = world();
        sim::leaveNextForm(rules, actor(0));
        sim::removeActor(rules, actor(0));
    }
    m_enemySlot = state.actors.at(0);
    events = {};
}

void Duel::provoke(State first) {
    enemy().alerted = true;
    enemy().speed = figuresOf(enemy().kind).waking.speed;
    sim::switchState(world(), enemy(), first);
}

void Duel::wound(int damage) {
    sim::World rules = world();
    sim::woundEnemy(rules, enemy(), damage);
}

int Duel::runUntil(const std::function<bool()>& isDone, Input input) {
    noteSounds();
    for (int tics = 0; tics < 60 * kTicsPerSecond; ++tics) {
        if (isDone())
            return tics;
        run(1, 1, input);
        noteSounds();
    }
    return -1;
}

void Duel::noteSounds() {
    for (std::size_t index = m_heard.size(); index < events.sounds.size(); ++index)
        m_heard.emplace_back(state.tics - m_listeningSince, events.sounds[index].sound);
}

QString Duel::takeSounds() {
    noteSounds();
    QStringList heard;
    for (const auto& [tic, sound] : std::exchange(m_heard, {}))
        heard << QString("%1:%2").arg(tic).arg(sound);
    events.sounds.clear();
    m_listeningSince = state.tics;
    return heard.join(' ');
}

std::vector<Actor> Duel::actorsOf(ActorKind kind) const {
    std::vector<Actor> found;
    for (const ActorSlot slot : state.actors) {
        if (state.actorPool[slot].kind == kind)
            found.push_back(state.actorPool[slot]);
    }
    return found;
}

int Duel::damageTaken() const {
    int points = 0;
    for (const DamageEvent& event : events.damage)
        points += event.points;
    return points;
}

}  // namespace ww::test
