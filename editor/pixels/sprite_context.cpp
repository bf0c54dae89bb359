#include "editor/pixels/sprite_context.h"

#include "editor/assets/asset_pictures.h"
#include "editor/assets/size_meter.h"
#include "editor/workbench/text.h"
#include "tools/assets/warnings.h"
#include "tools/paint/tile_pictures.h"
#include "tools/pixels/drawing.h"
#include "tools/project/project.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>

namespace ww {
namespace {

QImage tinted(QImage picture, const QColor& colour) {
    if (picture.isNull())
        return picture;
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(picture.rect(), colour);
    painter.end();
    return picture;
}

}  // namespace

SpriteContext::SpriteContext(const Project& project, ContextCalls calls)
    : m_project(project),
      m_calls(std::move(calls)),
      m_player(new PictureStrip),
      m_frames(new PictureStrip(5)),
      m_views(new PictureStrip(4)),
      m_activity(new QComboBox),
      m_animate(new QCheckBox(tr("&Animate"))),
      m_onion(new QCheckBox(tr("O&nion skin"))),
      m_mirror(new QPushButton(tr("&Mirror to Other Side"))),
      m_meter(new SizeMeter) {
    buildLayout();
    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        ++m_played;
        showPlayedFrame();
    });
    connect(m_animate, &QCheckBox::toggled, this, &SpriteContext::showPlayedFrame);
    connect(m_onion, &QCheckBox::toggled, this, &SpriteContext::showOnionSkins);
    connect(m_mirror, &QPushButton::clicked, this, &SpriteContext::mirrorToOpposite);
    connect(m_activity, &QComboBox::activated, this, [this] {
        openSprite(animation()->sides[m_side < std::ssize(animation()->sides) ? m_side : 0].front().sprite);
    });
    m_frames->onClick([this](int frame) { openSprite(frames()[frame].sprite); });
    m_views->onClick([this](int view) { openSprite(views()[view]); });
}

void SpriteContext::buildLayout() {
    for (const auto& [widget, name] : std::initializer_list<std::pair<QWidget*, const char*>>{{m_player, "animation"},
                                                                                              {m_frames, "frames"},
                                                                                              {m_views, "views"},
                                                                                              {m_activity, "activity"},
                                                                                              {m_animate, "animate"},
                                                                                              {m_onion, "onion"},
                                                                                              {m_mirror, "mirrorView"}})
        widget->setObjectName(name);
    m_activity->setAccessibleName(tr("Animation"));
    m_activity->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_animate->setChecked(true);
    m_onion->setToolTip(tr("Show the frame before in red, and the one after in blue"));
    m_mirror->setToolTip(tr("Replace the view from the other side with this one, mirrored"));
    m_player->setMinimumSize(140, 140);
    m_frames->setMinimumHeight(76);
    m_views->setFixedHeight(2 * (80 + fontMetrics().height()));
    auto* controls = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activity, m_animate, m_onion, m_mirror})
        controls->addWidget(widget);
    controls->addStretch();
    auto* top = new QHBoxLayout;
    top->addWidget(m_player, 1);
    top->addLayout(controls);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top, 2);
    column->addWidget(m_frames, 1);
    column->addWidget(m_views);
    column->addWidget(m_meter);
}

const Animation* SpriteContext::animation() const {
    return m_activity->currentIndex() < 0 ? nullptr : &m_animations[m_activity->currentIndex()];
}

std::vector<AnimationFrame> SpriteContext::frames() const {
    return animation() != nullptr ? animation()->sides[m_side]
                                  : std::vector<AnimationFrame>{{m_sprite, kTicsPerSecond}};
}

std::vector<int> SpriteContext::views() const {
    std::vector<int> sprites;
    for (std::size_t side = 0; animation() != nullptr && side < animation()->sides.size(); ++side) {
        const std::vector<AnimationFrame>& seen = animation()->sides[side];
        sprites.push_back(seen[std::min<std::size_t>(m_frame, seen.size() - 1)].sprite);
    }
    return sprites.size() == kActorSides ? sprites : std::vector<int>();
}

QImage SpriteContext::pictureOf(int sprite) const {
    const auto image = sprite == m_sprite ? m_image : drawingAt(m_project, {{Shelf::Sprites, sprite}});
    return toQImage(image && image->width > 0 ? *image : IndexedImage::transparent(1, 1),
                    m_project.definitions().palette);
}

void SpriteContext::openSprite(int sprite) const {
    m_calls.open({{Shelf::Sprites, sprite}});
}

void SpriteContext::showPlace(const DrawnPlace& where) {
    m_sprite = where.place.number;
    const QString chosen = m_activity->currentText();
    m_animations = animationsShowing(m_project.set(), m_project.definitions(), m_sprite);
    m_activity->clear();
    int showing = -1;
    for (const Animation& each : m_animations) {
        const QString text = toQString(each.owner + ", " + each.activity);
        if (each.sideShowing(m_sprite) && (showing < 0 || text == chosen))
            showing = m_activity->count();
        m_activity->addItem(text);
    }
    m_activity->setCurrentIndex(showing);
    m_side = animation() != nullptr ? animation()->sideShowing(m_sprite).value_or(0) : 0;
    const std::vector<AnimationFrame> all = frames();
    m_frame = static_cast<int>(std::ranges::find(all, m_sprite, &AnimationFrame::sprite) - all.begin());

    m_activity->setVisible(animation() != nullptr);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_frames, m_animate, m_onion})
        widget->setVisible(all.size() > 1);
    m_views->setVisible(!views().empty());
    m_mirror->setVisible(!views().empty());
    m_mirror->setEnabled(m_side % (kActorSides / 2) != 0);
    showOnionSkins();
}

void SpriteContext::showImage(const IndexedImage& image) {
    m_image = image;
    std::vector<PictureStrip::Item> items;
    for (const AnimationFrame frame : frames())
        items.push_back({pictureOf(frame.sprite), {}, frame.sprite == m_sprite});
    m_frames->setItems(std::exchange(items, {}));
    for (const int sprite : views())
        items.push_back({pictureOf(sprite), toQString(sideName(static_cast<int>(items.size()))), sprite == m_sprite});
    m_views->setItems(std::move(items));
    const auto stored = assetOfImage(AssetKind::Sprite, ChunkKind::Unknown, image, image.width);
    m_meter->setBytes(stored ? stored->data.size() : 0, byteLimitOn(m_project, Shelf::Sprites));
    showPlayedFrame();
}

void SpriteContext::showOnionSkins() const {
    const std::vector<AnimationFrame> all = frames();
    std::vector<QImage> skins;
    if (m_onion->isChecked() && all.size() > 1) {
        skins.push_back(tinted(pictureOf(all[(m_frame + 1) % all.size()].sprite), QColor(0, 110, 255, 150)));
        skins.push_back(
            tinted(pictureOf(all[(m_frame + all.size() - 1) % all.size()].sprite), QColor(255, 30, 30, 150)));
    }
    m_calls.showOnionSkins(std::move(skins));
}

void SpriteContext::showPlayedFrame() {
    const std::vector<AnimationFrame> all = frames();
    const bool plays = m_animate->isChecked() && all.size() > 1 && isVisible();
    const auto [sprite, tics] = all[(plays ? m_played : m_frame) % all.size()];
    m_player->setItems({{pictureOf(sprite), {}}});
    if (!plays)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start(tics * 1000 / kTicsPerSecond);
}

void SpriteContext::mirrorToOpposite() {
    m_calls.store({{Shelf::Sprites, views()[kActorSides - m_side]}}, mirrored(m_image), tr("Mirror onto"));
}

void SpriteContext::showEvent(QShowEvent* /*event*/) {
    showPlayedFrame();
}

void SpriteContext::hideEvent(QHideEvent* /*event*/) {
    m_clock.stop();
}

}  // namespace ww
