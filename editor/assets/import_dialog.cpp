#include "editor/assets/import_dialog.h"

#include "editor/assets/asset_pictures.h"
#include "editor/assets/matching_bar.h"
#include "editor/assets/sentence_label.h"
#include "editor/assets/song_panel.h"
#include "editor/assets/sound_player.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/warnings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace ww {
namespace {

QString outcomeOf(const Import& one) {
    const auto& [request, converted, song] = one;
    if (!converted)
        return QObject::tr("Skipped: %1").arg(toQString(converted.error().cause));
    if (converted->unchanged)
        return QObject::tr("Unchanged");
    const QString outcome = request.number
                                ? QObject::tr("Replaces %1").arg(toQString(describe({request.shelf, *request.number})))
                                : QObject::tr("New %1").arg(toQString(infoOf(request.shelf).noun));
    return converted->warnings.empty() ? outcome : QObject::tr("%1, with a warning").arg(outcome);
}

}  // namespace

ImportDialog::ImportDialog(Workbench& workbench, std::vector<ImportRequest> requests, const QString& title,
                           QWidget& parent)
    : QDialog(&parent),
      m_project(workbench.document().project()),
      m_requests(std::move(requests)),
      m_files(new QTreeWidget),
      m_pictures(new PictureStrip),
      m_dithers(new PictureStrip),
      m_matching(new MatchingBar(m_project, [this] { convert(); })),
      m_song(new SongPanel([this] { convert(); })),
      m_player(new SoundPlayer(workbench)),
      m_notes(new SentenceLabel("notes", SentenceLabel::Tone::Note)),
      m_warnings(new SentenceLabel("warnings", SentenceLabel::Tone::Warning)),
      m_darkTwin(new QCheckBox(tr("Make the &dark twin for the east and west faces"))),
      m_cornerIsClear(new QCheckBox(tr("Make the colour of the top left &corner transparent"))),
      m_scale(new QCheckBox(tr("&Scale to fit"))),
      m_musicRate(new QComboBox) {
    setWindowTitle(title);
    buildLayout();
    convert();

    const auto anyConverted = [this](auto holds) {
        return std::ranges::any_of(m_imports,
                                   [&](const Import& one) { return one.converted && holds(*one.converted); });
    };
    m_darkTwin->setVisible(anyConverted([](const Converted& one) { return one.twin.has_value(); }));
    m_cornerIsClear->setVisible(anyConverted([](const Converted& one) { return one.lacksTransparency; }));
    m_scale->setVisible(anyConverted([](const Converted& one) { return one.misfit; }));
    m_musicRate->setVisible(std::ranges::any_of(
        m_imports, [](const Import& one) { return one.request.shelf == Shelf::Music && !one.song; }));
    const bool isArt = std::ranges::any_of(
        m_requests, [](const ImportRequest& one) { return one.shelf <= Shelf::Tiles && one.shelf != Shelf::Fonts; });
    m_matching->setVisible(isArt);
    m_dithers->setVisible(m_requests.size() == 1 &&
                          anyConverted([](const Converted& one) { return one.isApproximate; }));
    m_dithers->onClick([this](int index) { m_matching->chooseDither(static_cast<Dither>(index)); });
    const bool isOneSong = m_imports.size() == 1 && m_imports.front().song;
    m_song->setVisible(isOneSong);
    const auto firstChange =
        std::ranges::find_if(m_imports, [](const Import& one) { return !one.converted || !one.converted->unchanged; });
    connect(m_files, &QTreeWidget::currentItemChanged, this, &ImportDialog::showCurrent);
    if (firstChange != m_imports.end())
        m_files->setCurrentItem(m_files->topLevelItem(static_cast<int>(firstChange - m_imports.begin())));
    for (QCheckBox* box : {m_darkTwin, m_cornerIsClear, m_scale})
        connect(box, &QCheckBox::toggled, this, &ImportDialog::convert);
    connect(m_musicRate, &QComboBox::currentIndexChanged, this, &ImportDialog::convert);
    showCurrent();
    resize(isOneSong ? 900 : 720,
           m_requests.size() > 1 || (isOneSong && !m_imports.front().song->parts.empty()) ? 640 : sizeHint().height());
}

void ImportDialog::buildLayout() {
    m_files->setHeaderLabels({tr("File"), tr("Outcome")});
    m_files->setRootIsDecorated(false);
    m_files->header()->resizeSection(0, 220);
    for (const ImportRequest& request : m_requests)
        m_files->addTopLevelItem(new QTreeWidgetItem({pathToQString(request.path.filename())}));
    m_files->setCurrentItem(m_files->topLevelItem(0));
    m_pictures->setMinimumSize(620, 230);
    m_dithers->setMinimumSize(620, 170);
    m_dithers->setObjectName("dithers");
    m_player->setMinimumSize(620, 130);
    for (const auto& [box, name] :
         {std::pair(m_darkTwin, "darkTwin"), {m_cornerIsClear, "cornerIsClear"}, {m_scale, "scale"}}) {
        box->setObjectName(name);
        box->setChecked(true);
    }
    m_cornerIsClear->setToolTip(tr("Only in a file that has no transparency of its own"));
    m_musicRate->setObjectName("musicRate");
    m_musicRate->setAccessibleName(tr("Rate of the music"));
    m_musicRate->addItem(tr("Written for 700 Hz (Wolfenstein): keep its timing"), kMusicRate);
    m_musicRate->addItem(tr("Written for 560 Hz (Commander Keen): retime it"), 560);
    m_musicRate->addItem(tr("Written for 280 Hz (Duke Nukem II): retime it"), 280);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_files, 1);
    column->addWidget(m_song, 4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_pictures, m_dithers, m_player})
        column->addWidget(widget, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_notes, m_warnings, m_matching, m_scale, m_darkTwin,
                                                           m_cornerIsClear, m_musicRate, buttons})
        column->addWidget(widget);
    m_dithers->hide();
    m_files->setVisible(m_requests.size() > 1);
    m_player->setVisible(isSound(m_requests.front().shelf));
    m_pictures->setVisible(!isSound(m_requests.front().shelf));
}

ImportOptions ImportDialog::options() const {
    return {m_darkTwin->isChecked(), m_cornerIsClear->isChecked(),
            !m_scale->isChecked(),   m_musicRate->currentData().toInt(),
            m_matching->matching(),  m_song->arranging()};
}

void ImportDialog::convert() {
    m_imports = prepareImports(m_project, m_requests, options());
    for (int row = 0; row < std::ssize(m_imports); ++row)
        m_files->topLevelItem(row)->setText(1, outcomeOf(m_imports[row]));
    Project trial = m_project;
    const auto applied = applyImports(trial, m_imports);
    m_countWarnings = applied ? toQStrings(countWarnings(m_project, trial.set()))
                              : QStringList(toQString(applied.error().describe()));
    m_accept->setEnabled(applied && m_matching->isValid() &&
                         std::ranges::any_of(m_imports, [](const Import& one) { return one.converted.has_value(); }));
    showCurrent();
}

void ImportDialog::showDithers(const Import& current) {
    std::vector<PictureStrip::Item> items;
    for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffused}) {
        ImportOptions other = options();
        const bool isChosen = std::exchange(other.matching.dither, dither) == dither;
        const auto converted =
            isChosen ? current.converted : prepareImport(m_project, current.request, other).converted;
        const AssetPlace place{current.request.shelf, current.request.number.value_or(-1)};
        items.push_back({converted ? pictureOfAsset(m_project, place, converted->asset) : QImage(),
                         MatchingBar::labelOf(dither), isChosen});
    }
    m_dithers->setItems(std::move(items));
}

void ImportDialog::showCurrent() {
    const auto& [request, converted, song] = m_imports[std::max(m_files->currentIndex().row(), 0)];
    QStringList warnings = m_countWarnings;
    if (isSound(request.shelf))
        m_player->setSound(request.shelf, converted ? converted->asset : song ? song->preview() : Asset());
    if (song && m_imports.size() == 1)
        m_song->showSong(*song);
    if (!m_dithers->isHidden())
        showDithers(m_imports.front());
    if (converted) {
        const AssetPlace place{request.shelf, request.number.value_or(-1)};
        const auto pictureOf = [&](const std::optional<Asset>& asset) {
            return asset ? pictureOfAsset(m_project, place, *asset) : QImage();
        };
        m_pictures->setItems({{QImage(pathToQString(request.path), "PNG"), pathToQString(request.path.filename())},
                              {pictureOf(converted->asset), tr("In the game")},
                              {pictureOf(converted->twin), tr("Dark twin")}});
        const QString summary =
            tr("In the game: %1.").arg(toQString(summaryOf(m_project, request.shelf, converted->asset)));
        m_notes->setSentences({(toQStrings(converted->notes) << summary).join(' ')});
        warnings = toQStrings(converted->warnings) + warnings;
    } else {
        m_pictures->setItems({});
        m_notes->setSentences({});
        warnings.prepend(toQString(converted.error().describe()));
    }
    m_warnings->setSentences(warnings);
}

}  // namespace ww
