#include "editor/sheets/sheet_dialog.h"

#include "editor/assets/asset_pictures.h"
#include "editor/assets/matching_bar.h"
#include "editor/assets/sentence_label.h"
#include "editor/sheets/copy_choice.h"
#include "editor/sheets/cutting_bar.h"
#include "editor/sheets/sheet_view.h"
#include "editor/workbench/text.h"
#include "formats/base/text.h"
#include "tools/assets/warnings.h"
#include "tools/project/project.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QTableWidget>

namespace ww {
namespace {

constexpr int kCellSide = 64;
/// Before the figures, in the list of targets.
enum SheetTarget : std::uint8_t { ReplaceInTurn, AddInTurn, FirstFigure };

SheetGrid usualGridAt(const Project& project, AssetPlace place) {
    const Asset asset = assetAt(project.set(), place).value_or(Asset());
    const int side = formatAt(project, place).artSize;
    return asset.width > 0 && asset.height > 0 ? SheetGrid{asset.width, asset.height} : SheetGrid{side, side};
}

/// With no label, it is a picture that stays as it is, and is faint.
QPixmap tileOf(const QImage& picture, const QString& label) {
    QPixmap tile(kCellSide, kCellSide);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setOpacity(label.isEmpty() ? 0.25 : 1);
    if (!picture.isNull())
        paintFitted(painter, tile.rect(), picture);
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    const QRect box(0, 0, label.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(label) + 4, 11);
    painter.fillRect(box, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, label);
    painter.end();
    return tile;
}

}  // namespace

SheetDialog::SheetDialog(const Project& project, Sheet sheet, AssetPlace place, QWidget& parent)
    : QDialog(&parent),
      m_project(project),
      m_sheet(std::move(sheet)),
      m_place(place),
      m_figures(place.shelf == Shelf::Sprites ? figuresOf(project) : std::vector<Figure>()),
      m_cutting(new CuttingBar(m_sheet.picture(), usualGridAt(project, place), [this] { cut(); })),
      m_view(new SheetView(m_sheet, [this](int cell) { assign(CellChoice{cell}); })),
      m_target(new QComboBox),
      m_views(new QComboBox),
      m_downColumns(new QCheckBox(tr("Views run &down"))),
      m_table(new QTableWidget),
      m_figureBar(new QWidget),
      m_copy(new CopyChoice(false, [this] { showResult(); })),
      m_matching(new MatchingBar(project, [this] { showResult(); })),
      m_notes(new SentenceLabel("notes", SentenceLabel::Tone::Note)),
      m_warnings(new SentenceLabel("warnings", SentenceLabel::Tone::Warning)) {
    setWindowTitle(tr("Import a sheet: %1").arg(pathToQString(m_sheet.path().filename())));
    listTargets();
    buildLayout();
    cut();
    connect(m_target, &QComboBox::currentIndexChanged, this, &SheetDialog::chooseTarget);
    connect(m_views, &QComboBox::currentIndexChanged, this, &SheetDialog::assignInOrder);
    connect(m_downColumns, &QCheckBox::toggled, this, &SheetDialog::assignInOrder);
    connect(m_table, &QTableWidget::currentCellChanged, this, &SheetDialog::showUsedCells);
    resize(QSize(1240, 680).boundedTo(parent.size()));
}

void SheetDialog::listTargets() {
    m_target->setObjectName("target");
    m_target->setAccessibleName(tr("Where the cells go"));
    m_target->addItem(tr("Replace %1 and those after it").arg(toQString(describe(m_place))));
    m_target->addItem(tr("Add them as new %1").arg(toQString(infoOf(m_place.shelf).title).toLower()));
    for (const Figure& each : m_figures) {
        m_target->addItem(tr("Give them to: %1").arg(toQString(each.name)));
        if (m_target->currentIndex() < FirstFigure && std::ranges::count(each.sprites(), m_place.number) > 0)
            m_target->setCurrentIndex(m_target->count() - 1);
    }
    m_views->setObjectName("drawnViews");
    m_views->setAccessibleName(tr("Views that are drawn"));
    m_views->addItems({tr("Eight views"), tr("Five, turning left"), tr("Five, turning right"), tr("Only the front")});
    m_views->setToolTip(tr("Five run from the front to the back, and the other three are mirrored"));
    m_downColumns->setObjectName("downColumns");
    m_downColumns->setToolTip(tr("Each row of the sheet is one view of all the states"));
}

void SheetDialog::buildLayout() {
    m_table->setAccessibleName(tr("States and views"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setIconSize({kCellSide, kCellSide});
    m_table->setColumnCount(kActorSides);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setDefaultSectionSize(kCellSide + 7);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    for (int side = 0; side < kActorSides; ++side)
        m_table->setHorizontalHeaderItem(side, new QTableWidgetItem(toQString(sideName(side)).replace(' ', '\n')));

    auto* targets = new QHBoxLayout;
    targets->addWidget(m_target, 1);
    targets->addWidget(m_views);
    targets->addWidget(m_downColumns);
    auto* figureRow = new QHBoxLayout(m_figureBar);
    figureRow->setContentsMargins({});
    figureRow->addWidget(m_copy, 1);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        figureRow->addWidget(button);
    };
    addButton("mirrorCell", tr("&Mirror"), [this] { mirrorCurrent(); });
    addButton("keepCell", tr("&Keep Old"), [this] { assign(std::nullopt); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_cutting, 0, 0);
    grid->addLayout(targets, 0, 1);
    grid->addWidget(m_view, 1, 0);
    grid->addWidget(m_table, 1, 1);
    grid->addWidget(m_matching, 2, 0);
    grid->addWidget(m_figureBar, 2, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_notes, m_warnings, buttons})
        grid->addWidget(widget, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, kActorSides * (kCellSide + 7) + 136);
}

const Figure* SheetDialog::figure() const {
    return m_target->currentIndex() < FirstFigure ? nullptr : &m_figures[m_target->currentIndex() - FirstFigure];
}

ImportOptions SheetDialog::options() const {
    return {.darkTwin = true, .matching = m_matching->matching()};
}

Result<std::vector<Import>> SheetDialog::importsInOrder() const {
    if (m_cuttingError)
        return Failure(*m_cuttingError);
    if (figure() != nullptr)
        return importsForFigure(m_project, m_sheet, *figure(), m_choices, options());
    const auto first = m_target->currentIndex() == ReplaceInTurn ? std::optional(m_place.number) : std::nullopt;
    return importsInTurn(m_project, m_sheet, m_place.shelf, first, options());
}

void SheetDialog::cut() {
    const Result<> done = m_sheet.cut(m_cutting->grid());
    m_cuttingError = done ? std::nullopt : std::optional(done.error());
    chooseTarget();
}

void SheetDialog::chooseTarget() {
    for (QWidget* widget : std::initializer_list<QWidget*>{m_views, m_downColumns, m_figureBar,
                                                           m_table->horizontalHeader(), m_table->verticalHeader()})
        widget->setVisible(figure() != nullptr);
    if (figure() != nullptr) {
        const QSignalBlocker quiet(m_views);
        m_views->setCurrentIndex(
            static_cast<int>(likeliestViews(*figure(), static_cast<int>(m_sheet.drawnCells().size()))));
        m_copy->setModel(*figure());
    }
    assignInOrder();
    m_table->setCurrentCell(0, 0);
}

void SheetDialog::assignInOrder() {
    m_choices = figure() == nullptr
                    ? CellChoices()
                    : chooseCells(*figure(), m_sheet.drawnCells(), static_cast<DrawnViews>(m_views->currentIndex()),
                                  m_downColumns->isChecked());
    showResult();
}

void SheetDialog::assign(std::optional<CellChoice> choice) {
    const int pose = m_table->currentRow();
    const int view = m_table->currentColumn();
    if (figure() == nullptr || pose < 0 || view >= std::ssize(figure()->poses[pose].sprites))
        return;
    m_choices.erase({pose, view});
    if (choice)
        m_choices[{pose, view}] = *choice;
    showResult();
    if (view + 1 < std::ssize(figure()->poses[pose].sprites))
        m_table->setCurrentCell(pose, view + 1);
    else if (pose + 1 < m_table->rowCount())
        m_table->setCurrentCell(pose + 1, 0);
}

void SheetDialog::mirrorCurrent() {
    if (const auto found = m_choices.find({m_table->currentRow(), m_table->currentColumn()}); found != m_choices.end())
        found->second.isMirrored = !found->second.isMirrored;
    showResult();
}

void SheetDialog::showResult() {
    const Result<std::vector<Import>> made = importsInOrder();
    const std::vector<Import> imports = made.value_or(std::vector<Import>());
    fillTable(imports);
    showUsedCells();

    QStringList warnings = made ? QStringList() : QStringList(toQString(made.error().describe()));
    bool canImport = made && !imports.empty();
    std::size_t overLimit = 0;
    for (const Import& one : imports) {
        canImport = canImport && one.converted;
        overLimit += one.converted && !one.converted->warnings.empty() ? 1 : 0;
        if (warnings.isEmpty() && (!one.converted || !one.converted->warnings.empty()))
            warnings << toQString(one.converted ? one.converted->warnings.front() : one.converted.error().describe());
    }
    if (overLimit > 0)
        warnings.front().prepend(tr("Of the cells, %1 would not suit the target. The first: ").arg(overLimit));
    if (Project trial = m_project; figure() != nullptr)
        warnings << m_copy->warnings(m_project, *figure());
    else if (applyImports(trial, imports))
        warnings << toQStrings(countWarnings(m_project, trial.set()));
    m_warnings->setSentences(warnings);
    const QString cells = tr("The sheet has %1.").arg(toQString(counted(m_sheet.drawnCells().size(), "cell")));
    m_notes->setSentences({figure() == nullptr ? cells
                                               : tr("%1 They give %2 of the %3 pictures. To change one, click it on "
                                                    "the right, and then click a cell on the left.")
                                                     .arg(cells)
                                                     .arg(m_choices.size())
                                                     .arg(figure()->sprites().size())});
    m_accept->setEnabled(canImport && m_matching->isValid() && (figure() == nullptr || m_copy->isComplete()));
}

void SheetDialog::fillTable(const std::vector<Import>& imports) {
    const QSignalBlocker quiet(m_table);
    const auto put = [&](int row, int column, const Asset& asset, const QString& label) {
        m_table->item(row, column)
            ->setData(Qt::DecorationRole, tileOf(pictureOfAsset(m_project, m_place, asset), label));
        m_table->item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    };
    const auto assetOf = [](const Import& one) { return one.converted ? one.converted->asset : Asset(); };
    const int rows = static_cast<int>(figure() != nullptr ? figure()->poses.size()
                                                          : (imports.size() + kActorSides - 1) / kActorSides);
    m_table->setRowCount(rows);
    for (int index = 0; index < rows * kActorSides; ++index) {
        auto* item = new QTableWidgetItem;
        item->setFlags(Qt::NoItemFlags);
        m_table->setItem(index / kActorSides, index % kActorSides, item);
    }
    if (figure() == nullptr) {
        for (int index = 0; index < std::ssize(imports); ++index) {
            const auto number = imports[index].request.number;
            put(index / kActorSides, index % kActorSides, assetOf(imports[index]),
                number ? QString::number(*number) : tr("new"));
        }
        return;
    }
    auto next = imports.begin();
    for (int row = 0; row < rows; ++row) {
        const Pose& pose = figure()->poses[row];
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(toQString(pose.name)));
        for (int view = 0; view < std::ssize(pose.sprites); ++view) {
            if (const auto choice = m_choices.find({row, view}); choice != m_choices.end() && next != imports.end())
                put(row, view, assetOf(*next++),
                    QString::number(choice->second.cell + 1) + (choice->second.isMirrored ? tr(" mirrored") : ""));
            else
                put(row, view, assetAt(m_project.set(), {Shelf::Sprites, pose.sprites[view]}).value_or(Asset()), {});
        }
    }
}

void SheetDialog::showUsedCells() {
    const std::vector<int> drawn = m_sheet.drawnCells();
    std::set<int> used = figure() == nullptr ? std::set(drawn.begin(), drawn.end()) : std::set<int>();
    for (const auto& [slot, choice] : m_choices)
        used.insert(choice.cell);
    const auto current = m_choices.find({m_table->currentRow(), m_table->currentColumn()});
    m_view->showCells(std::move(used), current == m_choices.end() ? std::nullopt : std::optional(current->second.cell));
}

Result<AssetPlace> SheetDialog::applyTo(Project& project) const {
    if (figure() == nullptr) {
        WW_TRY(const std::vector<Import> imports, importsInOrder());
        WW_TRY(const std::vector<AssetPlace> places, applyImports(project, imports));
        return places.empty() ? m_place : places.front();
    }
    WW_TRY(const Figure changed, m_copy->figureToChange(project, *figure()));
    WW_CHECK(applyImports(project, importsForFigure(project, m_sheet, changed, m_choices, options())));
    return AssetPlace{Shelf::Sprites, changed.sprites().front()};
}

}  // namespace ww
