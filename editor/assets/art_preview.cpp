#include "editor/assets/art_preview.h"

#include "editor/assets/asset_pictures.h"
#include "editor/assets/text_pane.h"
#include "editor/forms/changing.h"
#include "editor/maptools/map_tools.h"
#include "editor/play/play_controller.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/map_codes.h"
#include "tools/paint/map_painter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMainWindow>
#include <QPushButton>

namespace ww {

ArtPreview::ArtPreview(Workbench& workbench, const BrowserNeeds& needs)
    : m_workbench(workbench),
      m_needs(needs),
      m_project(workbench.document().project()),
      m_pictures(new PictureStrip),
      m_text(new TextPane(workbench, *needs.save)),
      m_animationBar(new QWidget),
      m_animate(new QPushButton(themedIcon("play-fill"), tr("&Animate"))),
      m_activity(new QComboBox),
      m_side(new QComboBox),
      m_useBar(new QWidget),
      m_use(new QPushButton),
      m_makeObject(new QPushButton(themedIcon("plus-lg"), tr("Make an &Object…"))),
      m_useNote(new ElidedLabel) {
    m_use->setObjectName("use");
    m_makeObject->setObjectName("makeObject");
    m_useNote->setObjectName("useNote");
    m_pictures->setObjectName("preview");
    m_animate->setObjectName("animate");
    m_animate->setCheckable(true);
    m_activity->setObjectName("activity");
    m_activity->setAccessibleName(tr("Animation"));
    m_side->setObjectName("side");
    m_side->setAccessibleName(tr("Side"));
    for (int side = 0; side < kActorSides; ++side)
        m_side->addItem(tr("From the %1").arg(toQString(sideName(side))));
    auto* row = new QHBoxLayout(m_animationBar);
    row->setContentsMargins({});
    row->addWidget(m_animate);
    row->addWidget(m_activity, 1);
    row->addWidget(m_side);
    auto* useRow = new QHBoxLayout(m_useBar);
    useRow->setContentsMargins({});
    useRow->addWidget(m_use);
    useRow->addWidget(m_useNote, 1);
    useRow->addWidget(m_makeObject);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pictures, 1);
    column->addWidget(m_animationBar);
    column->addWidget(m_useBar);
    column->addWidget(m_text, 1);

    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &ArtPreview::showNextFrame);
    connect(m_animate, &QPushButton::toggled, this, &ArtPreview::restartAnimation);
    connect(m_use, &QPushButton::clicked, this, &ArtPreview::use);
    connect(m_makeObject, &QPushButton::clicked, this, &ArtPreview::makeObject);
    for (QComboBox* box : {m_activity, m_side}) {
        connect(box, &QComboBox::activated, this, [this] {
            m_animate->setChecked(true);
            restartAnimation();
        });
    }
}

void ArtPreview::showEntry(const AssetEntry& entry) {
    m_entry = entry;
    const bool isText = entry.place.shelf == Shelf::Texts;
    m_text->setVisible(isText);
    m_pictures->setVisible(!isText);
    listAnimations();
    offerUse();
    if (isText)
        m_text->showEntry(entry);
    restartAnimation();
}

void ArtPreview::activate() {
    if (m_text->isVisible())
        m_text->activate();
    else if (!m_animations.empty())
        m_animate->toggle();
    else if (m_useBar->isVisible())
        m_use->click();
}

void ArtPreview::finishEditing() {
    m_text->finishEditing();
}

void ArtPreview::hideEvent(QHideEvent* /*event*/) {
    m_animate->setChecked(false);
}

void ArtPreview::listAnimations() {
    const int sprite = m_entry.place.number;
    m_animations = m_entry.place.shelf == Shelf::Sprites
                       ? animationsShowing(m_project.set(), m_project.definitions(), sprite)
                       : std::vector<Animation>();
    m_animationBar->setVisible(!m_animations.empty());
    m_activity->clear();
    for (const Animation& animation : m_animations)
        m_activity->addItem(toQString(animation.owner + ", " + animation.activity));
    const auto showing =
        std::ranges::find_if(m_animations, [&](const Animation& one) { return one.sideShowing(sprite).has_value(); });
    if (showing != m_animations.end()) {
        m_activity->setCurrentIndex(static_cast<int>(showing - m_animations.begin()));
        m_side->setCurrentIndex(showing->sideShowing(sprite).value_or(0));
    }
}

void ArtPreview::restartAnimation() {
    m_clock.stop();
    m_frame = 0;
    m_side->setEnabled(!m_animations.empty() && m_animations[m_activity->currentIndex()].sides.size() > 1);
    if (m_animate->isChecked() && !m_animations.empty())
        showNextFrame();
    else
        showStill();
}

void ArtPreview::showNextFrame() {
    const Animation& animation = m_animations[m_activity->currentIndex()];
    const auto& frames = animation.sides[m_side->isEnabled() ? m_side->currentIndex() : 0];
    const auto [sprite, tics] = frames[m_frame++ % frames.size()];
    const AssetPlace place{Shelf::Sprites, sprite};
    m_pictures->setItems({{pictureOfAsset(m_project, place, assetAt(m_project.set(), place).value_or(Asset())),
                           tr("Sprite %1").arg(sprite)}});
    m_clock.start(tics * 1000 / kTicsPerSecond);
}

void ArtPreview::showStill() {
    const auto [shelf, number] = m_entry.place;
    if (const auto run = demo()) {
        const Map* map = m_project.set().findMap(run->slot);
        m_pictures->setItems({{map ? renderMap(*map, m_workbench.document().pictures(), 8) : QImage(), {}}});
        return;
    }
    if (shelf != Shelf::Walls) {
        m_pictures->setItems({{pictureOfAsset(m_project, m_entry.place, m_entry.asset), {}}});
        return;
    }
    const auto pageAt = [&](int page) {
        return pictureOfAsset(m_project, {Shelf::Walls, page},
                              assetAt(m_project.set(), {Shelf::Walls, page}).value_or(Asset()));
    };
    const int light = hasDarkTwin(m_entry.place) ? number : number - 1;
    m_pictures->setItems({{pageAt(light), tr("%1: north and south").arg(light)},
                          {pageAt(light + 1), tr("%1: east and west").arg(light + 1)}});
}

std::optional<Demo> ArtPreview::demo() const {
    return m_entry.place.shelf == Shelf::Demos ? decodeDemo(m_entry.asset.data.view()) : std::nullopt;
}

void ArtPreview::offerUse() {
    const Definitions& game = m_project.definitions();
    const auto run = demo();
    const auto brush = brushShowing(m_project, m_entry.place);
    const bool isWall = m_entry.place.shelf == Shelf::Walls && m_entry.place.number < firstDoorPage(m_project.set());
    const bool isSprite = m_entry.place.shelf == Shelf::Sprites;
    m_useBar->setVisible(run || brush || isWall || isSprite);
    m_makeObject->setVisible(isSprite);
    m_makeObject->setEnabled(isSprite && spriteNumberOf(m_project, m_entry.place.number));
    if (run) {
        const Map* map = m_project.set().findMap(run->slot);
        const QString slot = toQString(game.slotName(run->slot));
        m_use->setIcon(themedIcon("play-fill"));
        m_use->setText(tr("&Watch"));
        m_use->setEnabled(map != nullptr);
        m_useNote->setText(map ? QString("%1: %2").arg(slot, toQString(map->name))
                               : tr("It plays on %1, and the set has no map there.").arg(slot));
        return;
    }
    m_use->setIcon(themedIcon("pencil"));
    m_use->setText(tr("&Paint with It"));
    m_use->setEnabled(brush.has_value());
    if (brush)
        m_useNote->setText((brush->plane == Plane::Walls ? tr("Wall code %1") : tr("Object code %1")).arg(brush->code));
    else
        m_useNote->setText(isSprite ? tr("No object shows it.") : tr("The definitions give this page no code."));
}

void ArtPreview::makeObject() {
    const auto sprite = spriteNumberOf(m_project, m_entry.place.number);
    const QString offered = m_entry.name.empty() ? tr("Sprite %1").arg(m_entry.place.number) : toQString(m_entry.name);
    const auto name = askForName(*this, tr("Make an Object"),
                                 tr("It starts as scenery. Its form then opens, where you can change that."), offered);
    if (sprite && name)
        m_needs.makeObject(*sprite, *name);
}

void ArtPreview::use() {
    QWidget& main = m_workbench.window();
    main.raise();
    main.activateWindow();
    if (const auto run = demo()) {
        m_needs.player.watch(recordingOf(*run));
    } else if (const auto brush = brushShowing(m_project, m_entry.place)) {
        m_needs.tools.takeUpBrush(Qt::LeftButton, *brush);
        m_workbench.mapView().setFocus();
    }
}

}  // namespace ww
