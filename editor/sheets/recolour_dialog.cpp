#include "editor/sheets/recolour_dialog.h"

#include "editor/assets/asset_pictures.h"
#include "editor/assets/sentence_label.h"
#include "editor/sheets/copy_choice.h"
#include "editor/workbench/text.h"
#include "tools/assets/drawn_art.h"
#include "tools/paint/tile_pictures.h"
#include "tools/project/project.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace ww {
namespace {

constexpr QSize kRampSize(112, 16);
constexpr int kShownSprites = 4;

}  // namespace

RecolourDialog::RecolourDialog(const Project& project, Figure figure, QWidget& parent)
    : QDialog(&parent),
      m_project(project),
      m_figure(std::move(figure)),
      m_ramps(project.definitions().palette),
      m_pictures(new PictureStrip(kShownSprites)),
      m_copy(new CopyChoice(true, [this] { showResult(); })),
      m_warnings(new SentenceLabel("warnings", SentenceLabel::Tone::Warning)) {
    setWindowTitle(tr("Recolour %1").arg(toQString(m_figure.name)));
    m_copy->setModel(m_figure);
    m_pictures->setMinimumSize(560, 340);
    auto* rows = new QScrollArea;
    rows->setWidget(makeRampRows());
    rows->setFrameShape(QFrame::NoFrame);
    rows->setFixedWidth(rows->widget()->sizeHint().width() + 20);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("Recolour"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addWidget(rows, 0, 0);
    grid->addWidget(m_pictures, 0, 1);
    grid->setRowStretch(0, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_copy, m_warnings, buttons})
        grid->addWidget(widget, grid->rowCount(), 0, 1, 2);
    showResult();
}

QWidget* RecolourDialog::makeRampRows() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->addWidget(new QLabel(tr("Drawn in")), 0, 0, 1, 2);
    grid->addWidget(new QLabel(tr("Becomes")), 0, 2);
    for (const auto [ramp, share] : rampsOfFigure(m_project, m_figure, m_ramps)) {
        auto* swatch = new QLabel;
        swatch->setPixmap(pictureOfRamp(ramp));
        auto* choice = new QComboBox;
        choice->setObjectName(QString("ramp%1").arg(m_choices.size()));
        choice->setAccessibleName(tr("What colours %1 become").arg(toQString(m_ramps.describe(ramp))));
        choice->setIconSize(kRampSize);
        choice->setMaxVisibleItems(24);
        for (int other = 0; other < m_ramps.count(); ++other) {
            const QString colours = fontMetrics().elidedText(toQString(m_ramps.describe(other)), Qt::ElideRight, 80);
            choice->addItem(pictureOfRamp(other), other == ramp ? tr("The same") : colours);
        }
        choice->setCurrentIndex(ramp);
        connect(choice, &QComboBox::currentIndexChanged, this, &RecolourDialog::showResult);
        m_choices.emplace_back(ramp, choice);
        const int row = grid->rowCount();
        grid->addWidget(swatch, row, 0);
        grid->addWidget(new QLabel(share < 0.01 ? tr("under 1%") : tr("%1%").arg(qRound(share * 100))), row, 1,
                        Qt::AlignRight);
        grid->addWidget(choice, row, 2);
    }
    return grid->parentWidget();
}

QPixmap RecolourDialog::pictureOfRamp(int ramp) const {
    const Bytes& colours = m_ramps.colours(ramp);
    const IndexedImage strip{static_cast<int>(colours.size()), 1, colours, {}};
    return QPixmap::fromImage(toQImage(strip, m_project.definitions().palette).scaled(kRampSize));
}

ColourMap RecolourDialog::colourMap() const {
    ColourMap map = unchangedColours();
    for (const auto& [ramp, choice] : m_choices)
        m_ramps.redirect(map, ramp, choice->currentIndex());
    return map;
}

void RecolourDialog::showResult() {
    const std::vector<int> sprites = m_figure.sprites();
    std::vector<PictureStrip::Item> items;
    for (const bool isAfter : {false, true}) {
        for (std::size_t place = 0; place < kShownSprites; ++place) {
            const int sprite = sprites[place * (sprites.size() - 1) / (kShownSprites - 1)];
            const auto image =
                drawingAt(m_project, {{Shelf::Sprites, sprite}}).value_or(IndexedImage::transparent(1, 1));
            items.push_back(
                {toQImage(isAfter ? recoloured(image, colourMap()) : image, m_project.definitions().palette),
                 isAfter ? tr("After") : tr("Before")});
        }
    }
    m_pictures->setItems(std::move(items));
    m_warnings->setSentences(m_copy->warnings(m_project, m_figure));
    m_accept->setEnabled(m_copy->isComplete() && (m_copy->makesCopy() || colourMap() != unchangedColours()));
}

Result<AssetPlace> RecolourDialog::applyTo(Project& project) const {
    WW_TRY(const Figure figure, m_copy->figureToChange(project, m_figure));
    WW_CHECK(recolourFigure(project, figure, colourMap()));
    return AssetPlace{Shelf::Sprites, figure.sprites().front()};
}

}  // namespace ww
