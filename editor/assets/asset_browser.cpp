#include "editor/assets/asset_browser.h"

#include "editor/assets/asset_preview.h"
#include "editor/assets/browsers.h"
#include "editor/assets/sentence_label.h"
#include "editor/assets/shelf_view.h"
#include "editor/assets/uses_list.h"
#include "editor/assets/window_action.h"
#include "editor/workbench/dropping.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"
#include "tools/assets/links.h"
#include "tools/assets/warnings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStatusBar>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace ww {
namespace {

void styleCommandBar(QToolBar& bar) {
    bar.setMovable(false);
    bar.setIconSize({18, 18});
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.toggleViewAction()->setVisible(false);
}

}  // namespace

AssetBrowser::AssetBrowser(Workbench& workbench, const BrowserNeeds& needs, Shelf first, Shelf last,
                           AssetPreview* preview)
    : m_workbench(workbench),
      m_commands(workbench, *this),
      m_preview(preview),
      m_shelfList(new QListWidget),
      m_search(new QLineEdit),
      m_onlyUnused(new QCheckBox),
      m_view(new ShelfView(workbench.document().project(), [preview] { preview->activate(); })),
      m_usesList(new UsesList(workbench)),
      m_title(new ElidedLabel),
      m_details(new SentenceLabel("details", SentenceLabel::Tone::Note)),
      m_warnings(new SentenceLabel("warnings", SentenceLabel::Tone::Warning)),
      m_chooseBase(new QPushButton(tr("Choose a &Base Game…"))),
      m_splitter(new QSplitter),
      m_toolbar(addToolBar(tr("Commands"))) {
    for (int shelf = static_cast<int>(first); shelf <= static_cast<int>(last); ++shelf) {
        m_shelves.push_back(static_cast<Shelf>(shelf));
        auto* item = new QListWidgetItem(m_shelfList);
        item->setSizeHint({0, fontMetrics().height() + 12});
    }
    m_shelfList->setCurrentRow(0);
    buildPanes();
    buildToolbar(needs.undoAndRedo + QList{needs.save});
    if (!isSound(first))
        addTools(needs.artTools);
    const QRect main = workbench.window().geometry();
    setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, QSize(1240, 700).boundedTo(main.size() * 0.92), main));
    setAcceptDrops(true);
    m_view->setFocus();

    connect(m_chooseBase, &QPushButton::clicked, needs.chooseBase, &QAction::trigger);
    connect(m_shelfList, &QListWidget::currentRowChanged, this, [this] {
        m_search->clear();
        shareWidth();
        refresh();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_view->setFilter(words);
        showCurrent();
    });
    connect(m_onlyUnused, &QCheckBox::toggled, this, &AssetBrowser::refresh);
    m_mapsSettling.setSingleShot(true);
    m_mapsSettling.setInterval(300);
    connect(&m_mapsSettling, &QTimer::timeout, this, &AssetBrowser::refresh);
    connect(&workbench.document(), &Document::mapChanged, &m_mapsSettling, qOverload<>(&QTimer::start));
    connect(&workbench.document(), &Document::mapListChanged, this, &AssetBrowser::refresh);
    connect(m_view, &QListWidget::currentRowChanged, this, &AssetBrowser::showCurrent);
    connect(&workbench.document(), &Document::assetsChanged, this, &AssetBrowser::refresh);
    connect(&workbench.document(), &Document::settingsChanged, this, &AssetBrowser::refresh);
    connect(&workbench, &Workbench::statusShown, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
}

AssetBrowser::~AssetBrowser() {
    hide();
}

void AssetBrowser::buildPanes() {
    m_shelfList->setObjectName("shelves");
    m_shelfList->setAccessibleName(tr("Kinds of asset"));
    m_shelfList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search by name or number"));
    m_search->setClearButtonEnabled(true);
    m_search->setAcceptDrops(false);
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.25);
    m_title->setFont(heading);
    m_title->setObjectName("title");
    m_chooseBase->setObjectName("chooseBase");
    m_chooseBase->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    m_splitter->setChildrenCollapsible(false);
    const auto addColumn = [&](std::initializer_list<QWidget*> widgets) {
        auto* column = new QVBoxLayout(new QWidget(m_splitter));
        column->setContentsMargins(4, 6, 4, 0);
        for (QWidget* widget : widgets)
            column->addWidget(widget);
        return column;
    };
    auto* previewHolder = new QVBoxLayout(new QWidget);
    previewHolder->setContentsMargins({});
    previewHolder->addWidget(m_preview);
    addColumn({m_shelfList});
    m_onlyUnused->setObjectName("onlyUnused");
    m_onlyUnused->setToolTip(tr("List only what no map and no part of the game uses"));
    auto* filters = new QHBoxLayout;
    filters->addWidget(m_search, 1);
    filters->addWidget(m_onlyUnused);
    addColumn({m_view, m_usesList})->insertLayout(0, filters);
    addColumn({m_title, m_details, m_warnings, m_chooseBase})->addWidget(previewHolder->parentWidget(), 1);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setStretchFactor(2, 1);
    m_splitter->setSizes(isSound(m_shelves.front()) ? QList{170, 420, 650} : QList{170, 590, 480});
    m_otherWidths = {170, 250, 820};
    setCentralWidget(m_splitter);
}

void AssetBrowser::shareWidth() {
    const bool few = currentShelf() > Shelf::Pictures && !isSound(currentShelf());
    if (std::exchange(m_showsFew, few) == few)
        return;
    const QList<int> widths = std::exchange(m_otherWidths, m_splitter->sizes());
    // The list of shelves stays as it is, under the pointer.
    const int rest = m_otherWidths[1] + m_otherWidths[2];
    const int middle = rest * widths[1] / std::max(widths[1] + widths[2], 1);
    m_splitter->setSizes({m_otherWidths[0], middle, rest - middle});
}

QAction* AssetBrowser::addCommand(const ActionSpec& spec, const std::function<void()>& run, QToolBar* bar) {
    QAction* action = makeWindowAction(*this, spec);
    connect(action, &QAction::triggered, this, [this, run] {
        m_preview->finishEditing();
        run();
    });
    if (!spec.icon.isEmpty())
        (bar != nullptr ? bar : m_toolbar)->addAction(action);
    return action;
}

void AssetBrowser::buildToolbar(const QList<QAction*>& shared) {
    styleCommandBar(*m_toolbar);
    const auto here = [this] { return m_view->currentEntry()->place; };
    m_needEntry = {
        addCommand({.id = "replace",
                    .text = tr("Replace…"),
                    .icon = "box-arrow-in-down",
                    .shortcut = "Ctrl+R",
                    .help = tr("Replace this asset with a file")},
                   [this, here] { m_commands.replace(here()); }),
        addCommand({.id = "export",
                    .text = tr("Export…"),
                    .icon = "box-arrow-up",
                    .shortcut = "Ctrl+E",
                    .help = tr("Write the selected assets to files")},
                   [this] { m_commands.exportSome(m_view->selectedPlaces()); }),
        addCommand({.id = "link",
                    .text = tr("Link…"),
                    .icon = "link-45deg",
                    .shortcut = "Ctrl+L",
                    .help = tr("Take this asset from a file, and again whenever that changes")},
                   [this, here] { m_commands.link(here()); }),
    };
    m_unlink = addCommand({.id = "unlink",
                           .text = tr("Unlink"),
                           .icon = "scissors",
                           .shortcut = "Ctrl+Shift+L",
                           .help = tr("Stop following the source file")},
                          [this, here] { m_commands.unlink(here()); });
    m_toolbar->addSeparator();
    QAction* add = addCommand({.id = "add",
                               .text = tr("Add…"),
                               .icon = "plus-lg",
                               .shortcut = "Ins; Ctrl+N",
                               .help = tr("Add an asset from a file")},
                              [this] { reveal(m_commands.add(currentShelf())); });
    m_needEntry.push_back(addCommand({.id = "remove",
                                      .text = tr("Remove…"),
                                      .icon = "trash",
                                      .shortcut = "Del",
                                      .help = tr("Remove the selected assets")},
                                     [this] { m_commands.remove(m_view->selectedPlaces()); }));
    m_needEntry.push_back(
        addCommand({.id = "rename",
                    .text = tr("Rename…"),
                    .icon = "input-cursor-text",
                    .shortcut = "F2",
                    .help = tr("Give this asset a name of your own")},
                   [this, here] { m_commands.rename(here(), std::string(m_view->currentEntry()->name)); }));
    m_view->addActions({m_needEntry[0], m_needEntry[1], m_needEntry[2], m_unlink, add, m_needEntry[3], m_needEntry[4]});
    addArrangingCommands();
    m_toolbar->addSeparator();
    addCommand({.id = "importFolder",
                .text = tr("Import Folder…"),
                .icon = "folder-plus",
                .shortcut = "Ctrl+Shift+R",
                .help = tr("Replace and add assets from a folder of files")},
               [this] { reveal(m_commands.importFolder(m_shelves, currentShelf())); });
    addCommand({.id = "exportAll",
                .text = tr("Export All…"),
                .icon = "folder-symlink",
                .shortcut = "Ctrl+Shift+E",
                .help = tr("Write everything in this window to a folder")},
               [this] { m_commands.exportAll(m_shelves); });
    m_toolbar->addSeparator();
    addCommand({.id = "search", .shortcut = "Ctrl+F"}, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    addCommand({.id = "close", .shortcut = "Ctrl+W; Esc"}, [this] { close(); });

    // The main window's own, with whatever keys they have been given.
    for (QAction* action : shared) {
        addAction(action);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        m_toolbar->addWidget(button);
    }
}

void AssetBrowser::addArrangingCommands() {
    for (QAction* action : {addCommand({.id = "duplicate",
                                        .text = tr("Duplicate"),
                                        .icon = "files",
                                        .shortcut = "Ctrl+D",
                                        .help = tr("Add a copy of this asset, to make another from")},
                                       [this] { reveal(m_commands.duplicate(m_view->currentEntry()->place)); }),
                            addCommand({.id = "move",
                                        .text = tr("Move…"),
                                        .icon = "arrow-left-right",
                                        .shortcut = "Ctrl+M",
                                        .help = tr("Give this asset another number")},
                                       [this] { reveal(m_commands.move(m_view->currentEntry()->place)); })}) {
        m_needEntry.push_back(action);
        m_view->addAction(action);
    }
}

void AssetBrowser::addTools(const std::vector<AssetTool>& tools) {
    addToolBarBreak();
    QToolBar* bar = addToolBar(tr("Art"));
    styleCommandBar(*bar);
    for (const AssetTool& tool : tools) {
        QAction* action =
            addCommand(tool.spec, [this, run = tool.run] { reveal(run(m_view->currentEntry()->place, *this)); }, bar);
        m_tools.emplace_back(action, tool.suits);
        m_view->addAction(action);
    }
}

void AssetBrowser::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    refresh();
}

void AssetBrowser::hideEvent(QHideEvent* event) {
    m_preview->finishEditing();
    QMainWindow::hideEvent(event);
}

/// Selects what is under the pointer, and returns the asset that a file dropped there would replace.
std::optional<AssetPlace> AssetBrowser::aimDrop(QDropEvent& event) {
    acceptAsCopy(event);
    const QPoint point = event.position().toPoint();
    const auto isOver = [&](const QWidget* widget) { return widget->rect().contains(widget->mapFrom(this, point)); };
    for (QListWidget* list : std::initializer_list<QListWidget*>{m_shelfList, m_view}) {
        QListWidgetItem* item = isOver(list) ? list->itemAt(list->viewport()->mapFrom(this, point)) : nullptr;
        if (item)
            list->setCurrentItem(item, QItemSelectionModel::ClearAndSelect);
        if (isOver(list) && (!item || list == m_shelfList))
            return std::nullopt;
    }
    return m_view->currentEntry() ? std::optional(m_view->currentEntry()->place) : std::nullopt;
}

void AssetBrowser::dragEnterEvent(QDragEnterEvent* event) {
    m_preview->finishEditing();
    event->setAccepted(!droppedFiles(*event).empty());
}

void AssetBrowser::dragMoveEvent(QDragMoveEvent* event) {
    const auto onto = aimDrop(*event);
    statusBar()->showMessage(
        onto ? tr("Drop to replace %1, or on the list of kinds to add.").arg(toQString(describe(*onto)))
             : tr("Drop to add."));
}

void AssetBrowser::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    statusBar()->clearMessage();
}

void AssetBrowser::dropEvent(QDropEvent* event) {
    statusBar()->clearMessage();
    const auto import = [this, paths = droppedFiles(*event), onto = aimDrop(*event)] {
        activateWindow();
        reveal(m_commands.importDropped(paths, m_shelves, currentShelf(), onto));
    };
    // Later, because the program that the files came from waits for as long as this takes.
    QMetaObject::invokeMethod(this, import, Qt::QueuedConnection);
}

Shelf AssetBrowser::currentShelf() const {
    return m_shelves[std::max(m_shelfList->currentRow(), 0)];
}

void AssetBrowser::refresh() {
    if (!isVisible())
        return;
    for (int row = 0; row < m_shelfList->count(); ++row) {
        const ShelfInfo& info = infoOf(m_shelves[row]);
        const std::size_t count = assetsOn(m_workbench.document().project().set(), m_shelves[row]).size();
        m_shelfList->item(row)->setText(QString("%1 (%2)").arg(toQString(info.title)).arg(count));
        m_shelfList->item(row)->setToolTip(tr("In %1").arg(toQString(info.file)));
    }
    findUses();
    m_view->showShelf(currentShelf());
    showCurrent();
}

void AssetBrowser::findUses() {
    const Project& project = m_workbench.document().project();
    m_uses = usesOn(project, currentShelf());
    std::set<int> unused;
    for (const auto& [number, asset] : assetsOn(project.set(), currentShelf())) {
        if (m_uses[number].isUnused() && !isVacant(currentShelf(), asset))
            unused.insert(number);
    }
    m_onlyUnused->setText(tr("&Unused (%1)").arg(unused.size()));
    m_view->limitTo(m_onlyUnused->isChecked() ? std::optional(std::move(unused)) : std::nullopt);
}

void AssetBrowser::reveal(std::optional<AssetPlace> place) {
    if (!place)
        return;
    m_search->clear();
    m_onlyUnused->setChecked(false);
    m_shelfList->setCurrentRow(static_cast<int>(place->shelf) - static_cast<int>(m_shelves.front()));
    m_view->selectNumber(place->number);
}

void AssetBrowser::showCurrent() {
    const Project& project = m_workbench.document().project();
    const auto entry = m_view->currentEntry() ? std::optional(*m_view->currentEntry()) : std::nullopt;
    const auto link = entry ? findLink(project, entry->place) : std::nullopt;
    for (QAction* action : m_needEntry)
        action->setEnabled(entry.has_value());
    for (const auto& [action, suits] : m_tools)
        action->setEnabled(entry && suits(entry->place));
    m_usesList->setVisible(entry.has_value());
    m_unlink->setEnabled(link.has_value());
    m_preview->setVisible(entry.has_value());
    const ShelfInfo& info = infoOf(currentShelf());
    const bool hasFile = holdsKind(project.set(), info.kind);
    m_chooseBase->setVisible(!hasFile);
    if (!entry) {
        m_title->setText(toQString(info.title));
        m_details->setSentences({hasFile
                                     ? tr("There are none to show.")
                                     : tr("This set has no %1. With a base game, that game's is shown here, and the "
                                          "set gets a copy of its own once you change it.")
                                           .arg(toQString(info.file))});
        m_warnings->setSentences({});
        return;
    }

    m_title->setText(toQString(entry->name.empty() ? capitalized(describe(entry->place)) : entry->name));
    QStringList details{QString("%1 %2: %3")
                            .arg(toQString(info.file), toQString(describe(entry->place)),
                                 toQString(summaryOf(project, entry->place.shelf, entry->asset)))};
    QStringList warnings = toQStrings(limitWarnings(project, entry->place.shelf, entry->asset));
    if (link) {
        details << tr("Linked to %1").arg(pathToQString(link->path));
        if (!QFileInfo::exists(pathToQString(link->path)))
            warnings << tr("The linked file is missing.");
    }
    m_details->setSentences(details);
    m_warnings->setSentences(warnings);
    m_usesList->showUses(entry->place, m_uses[entry->place.number]);
    m_preview->showEntry(*entry);
}

}  // namespace ww
