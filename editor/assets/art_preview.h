#pragma once

#include "editor/assets/asset_preview.h"
#include "editor/assets/browsers.h"
#include "tools/assets/animations.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;

namespace ww {

class PictureStrip;
class TextPane;
class Workbench;

/// Shows a picture, a wall with its twin, a sprite with its animations, a text with its editor, or a demo's map.
class ArtPreview : public AssetPreview {
public:
    ArtPreview(Workbench& workbench, const BrowserNeeds& needs);

    void showEntry(const AssetEntry& entry) override;
    void activate() override;
    void finishEditing() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void listAnimations();
    void restartAnimation();
    void showNextFrame();
    void showStill();
    void offerUse();
    void use();
    void makeObject();
    [[nodiscard]] std::optional<Demo> demo() const;

    Workbench& m_workbench;
    BrowserNeeds m_needs;
    const Project& m_project;
    AssetEntry m_entry;
    PictureStrip* m_pictures;
    TextPane* m_text;
    QWidget* m_animationBar;
    QPushButton* m_animate;
    QComboBox* m_activity;
    QComboBox* m_side;
    QWidget* m_useBar;
    QPushButton* m_use;
    QPushButton* m_makeObject;
    QLabel* m_useNote;
    std::vector<Animation> m_animations;
    std::size_t m_frame = 0;
    QTimer m_clock;
};

}  // namespace ww
