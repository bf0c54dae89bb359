#include "editor/exchange/palette_dialog.h"

#include "editor/document/document.h"
#include "editor/workbench/text.h"
#include "tools/pixels/colour_matcher.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace ww {
namespace {

constexpr int kSampleSide = 64;
constexpr int kSamplesAcross = 4;
constexpr int kSampleRows = 2;

/// From all through the set, since a mod's own walls often follow those that it kept from the game.
std::vector<IndexedImage> sampleWalls(const Document& document) {
    constexpr std::size_t kSamples = std::size_t{kSamplesAcross} * kSampleRows;
    const std::optional<SwapFile>& swap = document.project().set().swap;
    std::vector<int> pages;
    for (int page = 0; swap && page < swap->wallCount(); page += 2) {
        if (swap->hasWall(page))
            pages.push_back(page);
    }
    const std::size_t count = std::min(kSamples, pages.size());
    std::vector<IndexedImage> walls;
    walls.reserve(count);
    for (std::size_t sample = 0; sample < count; ++sample)
        walls.push_back(document.art().wallPage(pages[sample * pages.size() / count]).image);
    return walls;
}

/// The colours in sixteen rows, above the walls in those colours.
QPixmap pictureOfPalette(const Palette& colours, const std::vector<IndexedImage>& walls, double pixelRatio) {
    constexpr int kWidth = kSamplesAcross * kSampleSide;
    constexpr QSize kCell(kWidth / 16, 10);
    constexpr int kWallsTop = 16 * kCell.height() + 6;
    const int rows = (static_cast<int>(walls.size()) + kSamplesAcross - 1) / kSamplesAcross;
    QPixmap picture(QSize(kWidth, kWallsTop + rows * kSampleSide) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (int index = 0; index < std::ssize(colours); ++index) {
        const QRect cell(QPoint(index % 16 * kCell.width(), index / 16 * kCell.height()), kCell);
        painter.fillRect(cell, QColor(colours[index].red, colours[index].green, colours[index].blue));
    }
    for (int index = 0; index < std::ssize(walls); ++index) {
        const QPoint corner(index % kSamplesAcross * kSampleSide, kWallsTop + index / kSamplesAcross * kSampleSide);
        painter.drawImage(QRect(corner, QSize(kSampleSide, kSampleSide)), toQImage(walls[index], colours));
    }
    return picture;
}

class PaletteDialog final : public QDialog {
public:
    PaletteDialog(QWidget& parent, const Document& document, const std::vector<FoundPalette>& palettes)
        : QDialog(&parent), m_project(document.project()), m_palettes(palettes), m_walls(sampleWalls(document)) {
        setWindowTitle(tr("Import Palette"));
        m_choice->setObjectName("paletteChoice");
        m_choice->setAccessibleName(tr("Palette"));
        for (const FoundPalette& found : palettes) {
            const QString text = m_choice->count() == 0 ? tr("%1 of %2, the likeliest, in %3") : tr("%1 of %2, in %3");
            m_choice->addItem(text.arg(m_choice->count() + 1).arg(palettes.size()).arg(toQString(found.fileName)));
        }
        buildLayout();
        connect(m_choice, &QComboBox::currentIndexChanged, this, &PaletteDialog::showChosen);
        connect(m_remap, &QCheckBox::toggled, this, &PaletteDialog::showChosen);
        showChosen();
    }

    [[nodiscard]] const FoundPalette& chosen() const { return m_palettes[m_choice->currentIndex()]; }
    [[nodiscard]] bool remapsArt() const { return m_remap->isChecked(); }

private:
    void buildLayout() {
        auto* before = new QLabel;
        before->setPixmap(pictureOfPalette(m_project.definitions().palette, m_walls, devicePixelRatioF()));
        m_after->setObjectName("newColours");
        m_caption->setTextFormat(Qt::PlainText);
        m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_remap->setObjectName("remap");
        m_remap->setToolTip(tr("Leave it off if the art was drawn for this palette"));
        m_summary->setObjectName("paletteSummary");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_accept = buttons->button(QDialogButtonBox::Ok);
        m_accept->setText(tr("Import"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* layout = new QGridLayout(this);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        layout->setHorizontalSpacing(16);
        layout->addWidget(m_choice, 0, 0, 1, 2);
        layout->addWidget(new QLabel(tr("Now")), 1, 0);
        layout->addWidget(m_caption, 1, 1);
        layout->addWidget(before, 2, 0);
        layout->addWidget(m_after, 2, 1);
        layout->addWidget(m_summary, 3, 0, 1, 2);
        layout->addWidget(m_remap, 4, 0, 1, 2);
        layout->addWidget(buttons, 5, 0, 1, 2);
        m_choice->setVisible(m_palettes.size() > 1);
    }

    void showChosen() {
        const std::size_t changed = changedColours(m_project, chosen().colours);
        m_caption->setText(tr("With the palette of %1").arg(toQString(chosen().fileName)));
        const ColourMap map =
            remapsArt() ? mapBetween(m_project.definitions().palette, chosen().colours) : unchangedColours();
        std::vector<IndexedImage> walls = m_walls;
        for (IndexedImage& wall : walls)
            wall = recoloured(std::move(wall), map);
        m_after->setPixmap(pictureOfPalette(chosen().colours, walls, devicePixelRatioF()));
        m_summary->setText(changed == 0 ? tr("The mod already has this palette.")
                           : remapsArt()
                               ? tr("This changes %1 of the 256 colours, and the art takes the nearest.").arg(changed)
                               : tr("This changes %1 of the 256 colours. The art itself stays as it is.").arg(changed));
        m_accept->setEnabled(changed > 0);
    }

    const Project& m_project;
    const std::vector<FoundPalette>& m_palettes;
    std::vector<IndexedImage> m_walls;
    QComboBox* m_choice = new QComboBox;
    QLabel* m_caption = new QLabel;
    QLabel* m_after = new QLabel;
    QLabel* m_summary = new QLabel;
    QCheckBox* m_remap = new QCheckBox(tr("&Remap all walls, sprites and pictures, so that they look as they do now"));
    QPushButton* m_accept = nullptr;
};

}  // namespace

std::optional<PaletteChoice> choosePalette(QWidget& parent, const Document& document,
                                           const std::vector<FoundPalette>& palettes) {
    PaletteDialog dialog(parent, document, palettes);
    return dialog.exec() == QDialog::Accepted ? std::optional(PaletteChoice{dialog.chosen(), dialog.remapsArt()})
                                              : std::nullopt;
}

}  // namespace ww
