#include "editor/definitions/entry_pictures.h"

#include "editor/forms/picture_picker.h"
#include "editor/workbench/text.h"

#include <QPainter>

#include <set>

namespace ww {
namespace {

QImage pictureOfWeapon(const Document& document, const EntryKey& key, int frame) {
    const std::vector<WeaponInfo>& weapons = document.definitions().cast.weapons;
    const auto weapon = static_cast<Weapon>(std::ranges::find(weapons, key.id, &WeaponInfo::id) - weapons.begin());
    return toQImage(document.art().weapon(weapon, frame).image, document.art().palette());
}

/// `shift` is how far a code's own sprites are from its actor's.
std::vector<PreviewFrame> framesFrom(const Document& document, const ActorInfo& actor, State first, int side,
                                     int shift = 0) {
    constexpr int kBackView = 4;
    const Cast& cast = document.definitions().cast;
    const auto familyOf = [&](State state) { return cast.familyOf(state == State::Dead ? State::Dying1 : state); };
    std::vector<PreviewFrame> frames;
    std::set<State> seen;
    for (const StateRow* row = actor.findState(first);
         row != nullptr && familyOf(row->id) == familyOf(first) && seen.insert(row->id).second;
         row = row->tics == 0 ? nullptr : actor.findState(row->next)) {
        const int view = row->views == 8 ? side : row->views == 2 && std::abs(side - kBackView) <= 1 ? kBackView : 0;
        const int sprite = row->sprite < 0 ? -1 : row->sprite + shift + view;
        const QString state = toQString(cast.nameOf(row->id));
        frames.push_back({pictureOfNumber(document, FieldType::Sprite, sprite),
                          row->tics == 0 ? kTicsPerSecond : row->tics,
                          sprite < 0 ? state : QObject::tr("%1, sprite %2").arg(state, QString::number(sprite))});
    }
    return frames;
}

std::vector<PreviewFrame> framesOfAttack(const Document& document, const Subject& subject) {
    std::vector<PreviewFrame> frames{
        {pictureOfWeapon(document, subject.key, 0), kTicsPerSecond / 2, QObject::tr("At rest")}};
    for (const AttackStep& step : subject.as<WeaponInfo>().steps) {
        frames.push_back(
            {pictureOfWeapon(document, subject.key, step.frame), step.tics, QObject::tr("Step %1").arg(frames.size())});
    }
    return frames;
}

}  // namespace

QImage pictureOfEntry(const Document& document, const DefinitionsFile& file, const EntryKey& key) {
    constexpr int kSwatchSide = 64;
    const Subject subject{file.game(), key};
    const auto sprite = [&](int number) { return pictureOfNumber(document, FieldType::Sprite, number); };
    switch (key.list) {
    case EntryList::Actors: return sprite(subject.as<ActorInfo>().states.front().sprite);
    case EntryList::States: return sprite(subject.as<StateRow>().sprite);
    case EntryList::Weapons: return pictureOfWeapon(document, key, 0);
    case EntryList::Steps: return pictureOfWeapon(document, key, subject.as<AttackStep>().frame);
    case EntryList::Objects:
    case EntryList::Tiles:
        return document.pictures().swatch(planeOf(key.list), static_cast<Code>(key.number), kSwatchSide);
    case EntryList::Ammunition:
    case EntryList::Pickups:
        if (const std::vector<Code> codes = file.codesOf(key); !codes.empty())
            return sprite(file.game().object(codes.front()).sprite);
        return key.list == EntryList::Pickups ? sprite(subject.as<PickupInfo>().sprite) : QImage();
    default: return {};
    }
}

std::vector<PreviewFrame> framesOfEntry(const Document& document, const DefinitionsFile& file, const EntryKey& key,
                                        int side) {
    const Subject subject{file.game(), key};
    if (key.list == EntryList::Weapons || key.list == EntryList::Steps)
        return framesOfAttack(document, subject);
    if (key.list == EntryList::States)
        return framesFrom(document, subject.as<ActorInfo>(), subject.as<StateRow>().id, side);
    if (key.list == EntryList::Actors)
        return framesFrom(document, subject.as<ActorInfo>(), subject.as<ActorInfo>().row(State::Chase1).id, side);
    if (const auto& object = subject.as<ObjectDef>(); key.list == EntryList::Objects && object.sprite >= 0) {
        const ActorInfo& actor = file.game().of(object.actor);
        if (const int usual = actor.row(object.state).sprite; object.isActor() && usual >= 0)
            return framesFrom(document, actor, object.state, side, object.sprite - usual);
        return {{pictureOfNumber(document, FieldType::Sprite, object.sprite), 0,
                 QObject::tr("Sprite %1").arg(object.sprite)}};
    }
    const QImage still = pictureOfEntry(document, file, key);
    return still.isNull() ? std::vector<PreviewFrame>() : std::vector<PreviewFrame>{{still}};
}

QImage pictureAround(const Document& document, const Map& map, TilePos centre) {
    constexpr int kReach = 4;
    constexpr int kTileSide = 24;
    const TileRect part = TileRect{centre, centre}.grown(kReach);
    const auto rectOf = [&](TilePos pos) {
        return QRect((pos.x - part.first.x) * kTileSide, (pos.y - part.first.y) * kTileSide, kTileSide, kTileSide);
    };
    QImage image((2 * kReach + 1) * kTileSide, (2 * kReach + 1) * kTileSide, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    for (const TilePos pos : part.clippedTo(map.tiles())) {
        painter.drawImage(rectOf(pos), document.pictures().tile(map.at(Plane::Walls, pos), kTileSide));
        if (const Code object = map.at(Plane::Objects, pos); object != 0)
            painter.drawImage(rectOf(pos), document.pictures().object(object, kTileSide));
    }
    painter.setPen(QPen(Qt::yellow, 2));
    painter.drawRect(rectOf(centre));
    painter.end();
    return image;
}

}  // namespace ww
