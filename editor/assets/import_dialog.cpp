#include "editor/assets/import_dialog.h"

#include "editor/assets/asset_commands.h"
#include "editor/assets/asset_pictures.h"
#include "editor/workbench/text.h"
#include "tools/assets/warnings.h"
#include "tools/project/project.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace ww {
namespace {

QString outcomeOf(const Import& one) {
    const auto& [request, converted] = one;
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

ImportDialog::ImportDialog(const Project& project, std::vector<ImportRequest> requests, const QString& title,
                           QWidget& parent)
    : QDialog(&parent),
      m_project(project),
      m_requests(std::move(requests)),
      m_files(new QTreeWidget),
      m_pictures(new PictureStrip),
      m_notes(new QLabel),
      m_warnings(new QLabel),
      m_darkTwin(new QCheckBox(tr("Make the &dark twin for the east and west faces"))),
      m_cornerIsClear(
          new QCheckBox(tr("Where a file has no transparency, make the colour of its top left &corner transparent"))),
      m_musicRate(new QComboBox) {
    setWindowTitle(title);
    m_files->setHeaderLabels({tr("File"), tr("Outcome")});
    m_files->setRootIsDecorated(false);
    m_files->header()->resizeSection(0, 220);
    m_pictures->setMinimumSize(620, 230);
    m_notes->setObjectName("notes");
    m_warnings->setObjectName("warnings");
    m_warnings->setStyleSheet("background: rgba(230, 160, 0, 60); padding: 6px");
    for (QLabel* label : {m_notes, m_warnings}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_darkTwin->setObjectName("darkTwin");
    m_darkTwin->setChecked(true);
    m_cornerIsClear->setObjectName("cornerIsClear");
    m_cornerIsClear->setChecked(true);
    m_musicRate->setAccessibleName(tr("Rate of the music"));
    m_musicRate->addItem(tr("Written for 700 Hz (Wolfenstein): keep its timing"), kMusicRate);
    m_musicRate->addItem(tr("Written for 560 Hz (Commander Keen): retime it"), 560);
    m_musicRate->addItem(tr("Written for 280 Hz (Duke Nukem II): retime it"), 280);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));

    auto* column = new QVBoxLayout(this);
    column->addStrut(480);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_files, m_pictures, m_notes, m_warnings, m_darkTwin,
                                                           m_cornerIsClear, m_musicRate, buttons})
        column->addWidget(widget);
    for (const ImportRequest& request : m_requests)
        m_files->addTopLevelItem(new QTreeWidgetItem({pathToQString(request.path.filename())}));
    m_files->setVisible(m_requests.size() > 1);
    m_pictures->setVisible(!isSound(m_requests.front().shelf));
    m_files->setCurrentItem(m_files->topLevelItem(0));
    convert();

    const auto anyConverted = [this](auto holds) {
        return std::ranges::any_of(m_imports,
                                   [&](const Import& one) { return one.converted && holds(*one.converted); });
    };
    m_darkTwin->setVisible(anyConverted([](const Converted& one) { return one.twin.has_value(); }));
    m_cornerIsClear->setVisible(anyConverted([](const Converted& one) { return one.lacksTransparency; }));
    m_musicRate->setVisible(std::ranges::count(m_requests, Shelf::Music, &ImportRequest::shelf) > 0);
    const auto firstChange =
        std::ranges::find_if(m_imports, [](const Import& one) { return !one.converted || !one.converted->unchanged; });
    connect(m_files, &QTreeWidget::currentItemChanged, this, &ImportDialog::showCurrent);
    if (firstChange != m_imports.end())
        m_files->setCurrentItem(m_files->topLevelItem(static_cast<int>(firstChange - m_imports.begin())));
    connect(m_darkTwin, &QCheckBox::toggled, this, &ImportDialog::convert);
    connect(m_cornerIsClear, &QCheckBox::toggled, this, &ImportDialog::convert);
    connect(m_musicRate, &QComboBox::currentIndexChanged, this, &ImportDialog::convert);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ImportOptions ImportDialog::options() const {
    return {m_darkTwin->isChecked(), m_cornerIsClear->isChecked(), m_musicRate->currentData().toInt()};
}

void ImportDialog::convert() {
    m_imports.clear();
    for (int row = 0; row < std::ssize(m_requests); ++row) {
        m_imports.push_back(prepareImport(m_project, m_requests[row], options()));
        m_files->topLevelItem(row)->setText(1, outcomeOf(m_imports.back()));
    }
    Project trial = m_project;
    const auto applied = applyImports(trial, m_imports);
    m_countWarnings = applied ? toQStrings(countWarnings(m_project, trial.set()))
                              : QStringList(toQString(applied.error().describe()));
    showCurrent();
}

void ImportDialog::showCurrent() {
    const auto& [request, converted] = m_imports[std::max(m_files->currentIndex().row(), 0)];
    QStringList warnings = m_countWarnings;
    if (converted) {
        const AssetPlace place{request.shelf, request.number.value_or(-1)};
        const auto pictureOf = [&](const std::optional<Asset>& asset) {
            return asset ? pictureOfAsset(m_project, place, *asset) : QImage();
        };
        m_pictures->setItems({{QImage(pathToQString(request.path), "PNG"), tr("The file")},
                              {pictureOf(converted->asset), tr("In the game")},
                              {pictureOf(converted->twin), tr("Dark twin")}});
        const QString summary = QString("%1: %2.").arg(
            pathToQString(request.path.filename()), toQString(summaryOf(m_project, request.shelf, converted->asset)));
        m_notes->setText((QStringList(summary) + toQStrings(converted->notes)).join(' '));
        warnings = toQStrings(converted->warnings) + warnings;
    } else {
        m_pictures->setItems({});
        m_notes->setText(toQString(converted.error().describe()));
    }
    m_warnings->setText(warnings.join("\n\n"));
    m_warnings->setVisible(!warnings.isEmpty());
}

}  // namespace ww
