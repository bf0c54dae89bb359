#include "editor/definitions/definitions_window.h"

#include "editor/definitions/entry_pane.h"
#include "editor/definitions/entry_table.h"
#include "editor/definitions/uses_view.h"
#include "editor/forms/field_form.h"
#include "editor/maptools/map_tools.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QStatusBar>
#include <QStyle>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace ww {
namespace {

/// The rows before it are the values of EntryList.
constexpr int kUnknownCodesRow = static_cast<int>(EntryList::Music) + 1;

bool holdsCodes(EntryList list) {
    return list == EntryList::Objects || list == EntryList::Tiles;
}

QString helpOnNew(EntryList list) {
    switch (list) {
    case EntryList::Actors: return QObject::tr("It gets codes of its own, so that you can place it at once.");
    case EntryList::Weapons: return QObject::tr("It gets a pickup and an object that give it to the player.");
    case EntryList::Pickups: return QObject::tr("It gets an object, so that you can place it at once.");
    case EntryList::Ammunition: return QObject::tr("Weapons and pickups can then use it.");
    default: return QObject::tr("It gets a code that no map uses.");
    }
}

}  // namespace

DefinitionsWindow::DefinitionsWindow(Workbench& workbench, const DefinitionsNeeds& needs)
    : m_workbench(workbench),
      m_tools(needs.tools),
      m_lists(new QListWidget),
      m_search(new QLineEdit),
      m_table(new EntryTable([this] { showSelected(); })),
      m_pane(new EntryPane(workbench, [this](const EntryKey& key) { showEntry(key); })),
      m_toolbar(addToolBar(tr("Commands"))) {
    setObjectName("definitions");
    setWindowTitle(tr("Definitions"));
    buildPanes();
    buildToolbar(needs.shared);
    const QRect main = workbench.window().geometry();
    setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, QSize(1280, 740).boundedTo(main.size() * 0.94), main));
    m_search->setFocus();

    connect(m_lists, &QListWidget::currentRowChanged, this, &DefinitionsWindow::chooseList);
    connect(m_search, &QLineEdit::textChanged, this, &DefinitionsWindow::search);
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(&workbench, &Workbench::statusShown, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
    followDocument();
}

DefinitionsWindow::~DefinitionsWindow() {
    hide();
}

void DefinitionsWindow::buildPanes() {
    m_lists->setObjectName("lists");
    m_lists->setAccessibleName(tr("Kinds of definition"));
    m_lists->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int row = 0; row <= kUnknownCodesRow; ++row)
        (new QListWidgetItem(m_lists))->setSizeHint({0, fontMetrics().height() + 12});
    m_lists->setCurrentRow(0);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search by name or code"));
    m_search->setClearButtonEnabled(true);
    m_table->setObjectName("entries");
    m_table->setAccessibleName(tr("Entries"));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    for (const auto& widgets : {QList<QWidget*>{m_lists}, {m_search, m_table}}) {
        auto* column = new QVBoxLayout(new QWidget(splitter));
        column->setContentsMargins(4, 6, 2, 0);
        for (QWidget* widget : widgets)
            column->addWidget(widget);
    }
    splitter->addWidget(m_pane);
    splitter->setStretchFactor(2, 1);
    splitter->setSizes({165, 345, 770});
    setCentralWidget(splitter);
}

QAction* DefinitionsWindow::addCommand(const ActionSpec& spec, const std::function<void()>& run) {
    auto* action = new QAction(themedIcon(spec.icon), spec.text, this);
    action->setObjectName(spec.id);
    action->setShortcuts(defaultShortcuts(spec));
    action->setToolTip(QString("%1 (%2)").arg(spec.help, action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, run] {
        m_pane->finishEditing();
        run();
    });
    (spec.icon.isEmpty() ? static_cast<QWidget*>(this) : m_toolbar)->addAction(action);
    return action;
}

void DefinitionsWindow::buildToolbar(const QList<QAction*>& shared) {
    m_toolbar->setMovable(false);
    m_toolbar->setIconSize({18, 18});
    m_toolbar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolbar->toggleViewAction()->setVisible(false);
    m_new = addCommand({.id = "new",
                        .text = tr("New, Like This One…"),
                        .icon = "plus-lg",
                        .shortcut = "Ctrl+N",
                        .help = tr("Add an entry that starts as the selected one is")},
                       [this] { addLikeSelected(); });
    m_delete = addCommand({.id = "delete",
                           .icon = "trash3",
                           .shortcut = "Ctrl+Shift+Del",
                           .help = tr("Drop all that this mod says of the selected entries")},
                          [this] { deleteSelected(); });
    m_paint = addCommand({.id = "paint",
                          .text = tr("Paint with It"),
                          .icon = "pencil",
                          .shortcut = "Alt+P",
                          .help = tr("Go to the map with this on the left button")},
                         [this] {
                             takeUp(m_table->selectedKeys().front());
                             m_workbench.window().raise();
                             m_workbench.window().activateWindow();
                             m_workbench.mapView().setFocus();
                         });
    m_table->addActions({m_new, m_delete, m_paint});
    m_toolbar->addSeparator();
    addCommand({.id = "find", .shortcut = "Ctrl+F"}, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    addCommand({.id = "close", .shortcut = "Ctrl+W"}, [this] { close(); });

    // Not the main window's own actions, which would run before what is being typed is committed.
    for (QAction* theirs : shared) {
        QAction* ours = addCommand({.id = theirs->objectName()}, [theirs] { theirs->trigger(); });
        const auto follow = [ours, theirs] {
            ours->setIcon(theirs->icon());
            ours->setText(theirs->text());
            ours->setToolTip(theirs->toolTip());
            ours->setShortcuts(theirs->shortcuts());
            ours->setEnabled(theirs->isEnabled());
        };
        follow();
        connect(theirs, &QAction::changed, ours, follow);
        auto* button = new QToolButton;
        button->setDefaultAction(ours);
        m_toolbar->addWidget(button);
    }
}

void DefinitionsWindow::followDocument() {
    const Document* document = &m_workbench.document();
    const auto recount = [this] {
        m_areUsesStale = true;
        refresh();
    };
    // One step may change every map, and a stroke changes its map many times a second.
    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(100);
    connect(delay, &QTimer::timeout, this, recount);
    connect(document, &Document::mapChanged, delay, qOverload<>(&QTimer::start));
    connect(document, &Document::mapChanged, this, [this] { m_areUsesStale = true; });
    connect(document, &Document::mapListChanged, this, recount);
    connect(document, &Document::assetsChanged, this, &DefinitionsWindow::refresh);
    connect(document, &Document::projectReplaced, this, [this] { m_unknown.clear(); });
}

void DefinitionsWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    refresh();
}

bool DefinitionsWindow::showsUnknownCodes() const {
    return m_lists->currentRow() == kUnknownCodesRow;
}

std::vector<EntryKey> DefinitionsWindow::keysOf(EntryList list) const {
    std::vector<EntryKey> keys = entriesIn(m_file->game(), list);
    if (m_soughtCode && m_soughtCode->list == list && !isDefined(m_file->game(), *m_soughtCode))
        keys.insert(std::ranges::lower_bound(keys, m_soughtCode->number, {}, &EntryKey::number), *m_soughtCode);
    return keys;
}

void DefinitionsWindow::chooseList(int row) {
    const QSignalBlocker quietLists(m_lists);
    const QSignalBlocker quietSearch(m_search);
    m_lists->setCurrentRow(std::max(row, 0));
    m_search->clear();
    m_table->setFilter({});
    m_unknown.clear();
    m_soughtCode.reset();
    refresh();
}

void DefinitionsWindow::refresh() {
    if (!isVisible())
        return;
    const Document& document = m_workbench.document();
    m_file = definitionsFileOf(document.project());
    if (std::exchange(m_areUsesStale, false))
        m_uses = codeUsesOf(document);
    const std::vector<EntryKey> unknown = m_uses.unknownTo(m_file->game());
    std::ranges::copy_if(unknown, std::back_inserter(m_unknown),
                         [this](const EntryKey& key) { return std::ranges::count(m_unknown, key) == 0; });
    const QStringList titles{tr("Actors"), tr("Weapons"), tr("Ammunition"), tr("Pickups"),      tr("Objects"),
                             tr("Tiles"),  tr("Sounds"),  tr("Music"),      tr("Unknown codes")};
    for (int row = 0; row <= kUnknownCodesRow; ++row) {
        const auto count =
            row == kUnknownCodesRow ? unknown.size() : entriesIn(m_file->game(), static_cast<EntryList>(row)).size();
        m_lists->item(row)->setText(QString("%1 (%2)").arg(titles[row]).arg(count));
    }
    listEntries();
    showSelected();
}

void DefinitionsWindow::listEntries() {
    const auto list = static_cast<EntryList>(m_lists->currentRow());
    const bool isHeard = list == EntryList::Sounds || list == EntryList::Music;
    const Definitions& game = m_file->game();
    std::vector<EntryTable::Row> rows;
    for (const EntryKey& key : showsUnknownCodes() ? m_unknown : keysOf(list)) {
        if (m_file->leaderOf(key) != key &&
            (!showsUnknownCodes() || std::ranges::count(m_unknown, m_file->leaderOf(key)) > 0))
            continue;
        const std::vector<Code> codes = m_file->codesOf(key);
        const int count = m_uses.total(planeOf(key.list), codes);
        EntryTable::Row row{key, {toQString(titleOf(game, key))}, m_file->states(key)};
        if (holdsCodes(key.list)) {
            const Subject subject{game, key};
            const bool isTile = key.list == EntryList::Tiles;
            if (!isTile && codes.size() > 1)
                row.cells[0].remove(toQString(", facing " + std::string(nameOf(subject.as<ObjectDef>().facing))));
            row.cells << rangeOfCodes(codes);
            row.searched = toQString(isTile ? subject.as<TileDef>().category : subject.as<ObjectDef>().category);
            for (const Code code : codes)
                row.searched += ' ' + QString::number(code);
        } else {
            row.cells << (isHeard ? QString::number(key.number) : toQString(key.id));
        }
        row.cells << (count > 0 ? QString::number(count) : QString());
        rows.push_back(std::move(row));
    }
    if (isHeard) {
        m_table->setRows(std::move(rows), {tr("Name"), tr("Number")}, {});
        return;
    }
    m_table->setRows(std::move(rows), {tr("Name"), isOfCast(list) ? tr("Id") : tr("Code"), tr("Placed")},
                     [this](const EntryKey& key) { return pictureOfEntry(m_workbench.document(), *m_file, key); });
}

void DefinitionsWindow::search() {
    const auto list = static_cast<EntryList>(m_lists->currentRow());
    const Code code = m_search->text().toUShort();
    const auto sought = holdsCodes(list) && code != 0 ? std::optional(keyOfCode(planeOf(list), code)) : std::nullopt;
    if (std::exchange(m_soughtCode, sought) != sought)
        listEntries();
    m_table->setFilter(m_search->text());
    showSelected();
}

void DefinitionsWindow::showSelected() {
    const std::vector<EntryKey> keys = m_table->selectedKeys();
    const auto isStated = [this](const EntryKey& key) { return m_file->states(key); };
    const auto isAdded = [this](const EntryKey& key) { return m_file->adds(key); };
    m_new->setEnabled(keys.size() == 1 && keys.front().list <= EntryList::Tiles);
    m_paint->setEnabled(keys.size() == 1 && !m_file->codesOf(keys.front()).empty());
    m_delete->setEnabled(std::ranges::any_of(keys, isStated));
    m_delete->setText(std::ranges::any_of(keys, isAdded) ? tr("Delete") : tr("Revert"));
    m_pane->showEntries(*m_file, m_uses, keys);
}

void DefinitionsWindow::showEntry(const EntryKey& key) {
    if (key.list == EntryList::Levels) {
        m_workbench.document().setCurrent(m_workbench.document().mapAt(key.number));
        m_workbench.window().raise();
        return;
    }
    chooseList(static_cast<int>(key.list));
    if (holdsCodes(key.list) && !isDefined(m_file->game(), key)) {
        m_soughtCode = key;
        listEntries();
    }
    m_table->select(m_file->leaderOf(key));
    showSelected();
    m_table->setFocus();
}

void DefinitionsWindow::showUnknownCodes(const std::optional<EntryKey>& key) {
    chooseList(kUnknownCodesRow);
    m_table->setFocus();
    if (!key)
        return;
    m_table->select(*key);
    showSelected();
    m_pane->shownForm().focusField("name");
}

void DefinitionsWindow::addEntry(const QString& label, const MakeEntry& make) {
    Document& document = m_workbench.document();
    NewEntry made;
    const auto edit = [&](const DefinitionsFile& file) -> Result<std::string> {
        WW_TRY(made, make(file, codeUsesOf(document)));
        return made.text;
    };
    if (const Result<> added = changeDefinitions(document, label, {edit}); !added) {
        m_pane->shownForm().showMistake(added.error());
        return;
    }
    showEntry(made.key);
    if (made.code && takeUp(*made.code))
        m_workbench.showStatus(tr("The left button now places %1.").arg(toQString(titleOf(m_file->game(), made.key))));
}

void DefinitionsWindow::addLikeSelected() {
    const EntryKey model = m_table->selectedKeys().front();
    const QString title = tr("New, Like %1").arg(toQString(titleOf(m_file->game(), model)));
    if (const auto name = askForName(*this, title, helpOnNew(model.list))) {
        addEntry(tr("Add %1").arg(toQString(*name)), [&](const DefinitionsFile& file, const CodeUses& uses) {
            return withEntryLike(file, model, *name, uses);
        });
    }
}

void DefinitionsWindow::deleteSelected() {
    Document& document = m_workbench.document();
    const std::vector<EntryKey> keys = m_table->selectedKeys();
    const QString subject =
        keys.size() == 1 ? toQString(titleOf(m_file->game(), keys.front())) : tr("%1 entries").arg(keys.size());
    const std::size_t unknown = m_uses.unknownTo(m_file->game()).size();
    std::vector<DefinitionsEdit> edits;
    edits.reserve(keys.size());
    for (const EntryKey& key : keys)
        edits.emplace_back([key](const DefinitionsFile& file) { return withoutEntry(file, key); });
    if (const Result<> changed = changeDefinitions(document, m_delete->text() + ' ' + subject, edits); !changed)
        m_pane->shownForm().showMistake(changed.error());
    else if (m_uses.unknownTo(m_file->game()).size() > unknown)
        m_workbench.showStatus(tr("Maps still have the codes of %1, which are now unknown.").arg(subject));
}

bool DefinitionsWindow::takeUp(const EntryKey& key) {
    const std::vector<Code> codes = m_file->codesOf(key);
    if (!codes.empty())
        m_tools.takeUpBrush(Qt::LeftButton, {planeOf(key.list), codes.front()});
    return !codes.empty();
}

}  // namespace ww
