#pragma once

#include "editor/pixels/art_context.h"
#include "tools/assets/animations.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace ww {

class PictureStrip;
class SizeMeter;

/// A sprite's size, its animation as it plays, and the other frames and views, any of which a click opens.
class SpriteContext : public ArtContext {
public:
    SpriteContext(const Project& project, ContextCalls calls);

    void showPlace(const DrawnPlace& where) override;
    void showImage(const IndexedImage& image) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildLayout();
    [[nodiscard]] const Animation* animation() const;
    [[nodiscard]] std::vector<AnimationFrame> frames() const;
    [[nodiscard]] std::vector<int> views() const;
    [[nodiscard]] QImage pictureOf(int sprite) const;
    void openSprite(int sprite) const;
    void showOnionSkins() const;
    void showPlayedFrame();
    void mirrorToOpposite();

    const Project& m_project;
    ContextCalls m_calls;
    int m_sprite = 0;
    IndexedImage m_image;
    std::vector<Animation> m_animations;
    int m_side = 0;
    int m_frame = 0;
    std::size_t m_played = 0;
    QTimer m_clock;
    PictureStrip* m_player;
    PictureStrip* m_frames;
    PictureStrip* m_views;
    QComboBox* m_activity;
    QCheckBox* m_animate;
    QCheckBox* m_onion;
    QPushButton* m_mirror;
    SizeMeter* m_meter;
};

}  // namespace ww
