#pragma once

#include "tools/assets/figures.h"

#include <QDialog>

class QComboBox;
class QPushButton;

namespace ww {

class CopyChoice;
class PictureStrip;
class SentenceLabel;

/// Lists the ramps of colour that a figure is drawn in, and lets each become another.
class RecolourDialog : public QDialog {
public:
    RecolourDialog(const Project& project, Figure figure, QWidget& parent);

    /// Gives the first sprite of the figure that it has changed.
    [[nodiscard]] Result<AssetPlace> applyTo(Project& project) const;

private:
    [[nodiscard]] QWidget* makeRampRows();
    [[nodiscard]] QPixmap pictureOfRamp(int ramp) const;
    [[nodiscard]] ColourMap colourMap() const;
    void showResult();

    const Project& m_project;
    Figure m_figure;
    Ramps m_ramps;
    std::vector<std::pair<int, QComboBox*>> m_choices;
    PictureStrip* m_pictures;
    CopyChoice* m_copy;
    SentenceLabel* m_warnings;
    QPushButton* m_accept = nullptr;
};

}  // namespace ww
