#include "editor/panels/replace_panel.h"

#include "editor/maptools/previews.h"
#include "editor/maptools/tool_options.h"
#include "editor/panels/code_box.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace ww {

/// The matches in the current map.
class ReplacePanel::Marks final : public Overlay {
public:
    [[nodiscard]] OverlayLevel level() const override { return OverlayLevel::Top; }
    void paint(const MapCanvas& canvas) override {
        paintOutline(canvas, tiles, QColor(255, 220, 60), QColor(255, 220, 60, 60));
        if (visited)
            paintOutline(canvas, {*visited}, Qt::white, QColor(255, 255, 255, 90));
    }

    TileSelection tiles;
    std::optional<TilePos> visited;
};

ReplacePanel::ReplacePanel(Workbench& bench)
    : m_bench(bench),
      m_plane(new QComboBox),
      m_scope(new QComboBox),
      m_find(new CodeBox(bench)),
      m_replacement(new CodeBox(bench)),
      m_anyVariant(new QCheckBox(tr("Any facing, skill and mode"))),
      m_summary(new QLabel),
      m_maps(new QTreeWidget),
      m_marks(std::make_shared<Marks>()) {
    buildLayout();
    listCodes();
    connect(m_plane, &QComboBox::currentIndexChanged, this, &ReplacePanel::listCodes);
    connect(m_anyVariant, &QCheckBox::toggled, this, &ReplacePanel::listCodes);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &ReplacePanel::refresh);
    connect(m_find, &QComboBox::editTextChanged, this, &ReplacePanel::refresh);
    connect(m_replacement, &QComboBox::editTextChanged, this, &ReplacePanel::refresh);
    connect(m_find->lineEdit(), &QLineEdit::returnPressed, this, [this] { step(true); });
    connect(m_maps, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        const QPoint first = item->data(1, Qt::UserRole).toPoint();
        const auto map = static_cast<MapId>(item->data(0, Qt::UserRole).toInt());
        // Going there refills the list, which must outlast this click.
        QTimer::singleShot(0, this, [this, map, first] { visit(map, {first.x(), first.y()}); });
    });

    Document* document = &bench.document();
    connect(document, &Document::assetsChanged, this, &ReplacePanel::listCodes);
    connect(document, &Document::currentMapChanged, this, [this] {
        m_marks->visited.reset();
        refresh();
    });
    connect(document, &Document::mapListChanged, this, &ReplacePanel::refresh);
    connect(&document->undoStack(), &QUndoStack::indexChanged, this, &ReplacePanel::refresh);
    connect(&bench.drawing(), &DrawingState::selectionChanged, this, [this] {
        if (scope() == Scope::Selection)
            refresh();
    });
}

void ReplacePanel::buildLayout() {
    m_plane->setObjectName("findPlane");
    m_plane->setAccessibleName(tr("Plane"));
    listPlanes(*m_plane, m_bench.document().currentMap());
    m_scope->setObjectName("findScope");
    m_scope->setAccessibleName(tr("Where to look"));
    m_scope->addItems({tr("This map"), tr("Selection"), tr("All maps")});
    m_find->setObjectName("findCode");
    m_replacement->setObjectName("replacementCode");
    m_anyVariant->setObjectName("anyVariant");
    m_anyVariant->setChecked(true);
    m_anyVariant->setToolTip(tr("Finds every form of a door or enemy, and gives its replacement the same form"));
    m_summary->setObjectName("findSummary");
    m_maps->setObjectName("findResults");
    m_maps->setColumnCount(2);
    m_maps->setHeaderHidden(true);
    m_maps->setRootIsDecorated(false);
    m_maps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_maps->header()->setStretchLastSection(false);
    m_maps->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_maps->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* where = new QHBoxLayout;
    where->addWidget(m_plane);
    where->addWidget(m_scope);
    auto* form = new QFormLayout;
    form->addRow(tr("In"), where);
    form->addRow(tr("Find"), m_find);
    form->addRow(tr("Replace"), m_replacement);

    auto* findRow = new QHBoxLayout;
    auto* replaceRow = new QHBoxLayout;
    const auto add = [this](QBoxLayout* row, const QString& name, const QString& text, auto run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    m_findButtons = {add(findRow, "findPrevious", tr("Previous"), [this] { step(false); }),
                     add(findRow, "findNext", tr("Next"), [this] { step(true); }),
                     add(findRow, "selectMatches", tr("Select"), [this] { selectMatches(); })};
    m_replaceButtons = {add(replaceRow, "replaceOne", tr("Replace"), [this] { replaceOne(); }),
                        add(replaceRow, "replaceAll", tr("Replace All"), [this] { replaceAll(); })};

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(form);
    layout->addWidget(m_anyVariant);
    layout->addLayout(findRow);
    layout->addLayout(replaceRow);
    layout->addWidget(m_summary);
    layout->addWidget(m_maps, 1);
}

void ReplacePanel::beginSearch() {
    const Map& map = m_bench.document().currentMap();
    const TileSelection& tiles = m_bench.drawing().selection();
    if (tiles.size() == 1 || !m_find->code()) {
        Brush sought = m_bench.drawing().brush(Qt::LeftButton);
        if (tiles.size() == 1)
            sought = brushAt(map, m_bench.document().definitions(), topPlaneAt(map, *tiles.begin()), *tiles.begin());
        m_plane->setCurrentIndex(std::min(static_cast<int>(sought.plane), m_plane->count() - 1));
        m_find->setCode(sought.code);
    }
    m_find->setFocus();
    m_find->lineEdit()->selectAll();
}

void ReplacePanel::step(bool forwards) {
    const Document& document = m_bench.document();
    std::vector<std::pair<int, TilePos>> places;
    for (const auto& [id, tiles] : matches()) {
        for (const TilePos pos : tiles)
            places.emplace_back(document.slotOf(id), pos);
    }
    if (places.empty())
        return;
    const std::pair here(document.currentSlot(), m_marks->visited.value_or(TilePos{-1, -1}));
    const auto index = forwards ? std::ranges::upper_bound(places, here) - places.begin()
                                : std::ranges::lower_bound(places, here) - places.begin() - 1;
    const auto [slot, tile] = places[(index + places.size()) % places.size()];
    visit(document.mapAt(slot), tile);
}

void ReplacePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_bench.mapView().addOverlay(m_marks);
    refresh();
}

void ReplacePanel::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_bench.mapView().removeOverlay(m_marks.get());
}

void ReplacePanel::listCodes() {
    for (CodeBox* box : {m_find, m_replacement})
        box->list(static_cast<Plane>(m_plane->currentIndex()),
                  m_anyVariant->isChecked() ? Assistance::Assisted : Assistance::Raw);
    refresh();
}

std::optional<TileQuery> ReplacePanel::query() const {
    const auto code = m_find->code();
    if (!code)
        return std::nullopt;
    return TileQuery{static_cast<Plane>(m_plane->currentIndex()), *code, m_anyVariant->isChecked()};
}

ReplacePanel::Scope ReplacePanel::scope() const {
    return static_cast<Scope>(m_scope->currentIndex());
}

std::vector<std::pair<MapId, TileList>> ReplacePanel::matches() const {
    const Document& document = m_bench.document();
    std::vector<std::pair<MapId, TileList>> found;
    const auto sought = query();
    if (!sought)
        return found;
    for (const MapId id : scope() == Scope::AllMaps ? document.mapIds() : std::vector{document.currentId()}) {
        TileList tiles = findTiles(document.map(id), document.definitions(), *sought);
        if (scope() == Scope::Selection)
            std::erase_if(tiles, [this](TilePos pos) { return !m_bench.drawing().selection().contains(pos); });
        if (!tiles.empty())
            found.emplace_back(id, std::move(tiles));
    }
    return found;
}

void ReplacePanel::refresh() {
    const Document& document = m_bench.document();
    if (!isVisible() || !document.contains(document.currentId()))
        return;
    listPlanes(*m_plane, document.currentMap());
    m_maps->clear();
    m_marks->tiles.clear();
    std::size_t total = 0;
    for (const auto& [id, tiles] : matches()) {
        const std::string title = document.definitions().slotName(document.slotOf(id)) + "  " + document.map(id).name;
        auto* item = new QTreeWidgetItem(m_maps, {toQString(title), QString::number(tiles.size())});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setData(0, Qt::UserRole, static_cast<int>(id));
        item->setData(1, Qt::UserRole, QPoint(tiles.front().x, tiles.front().y));
        total += tiles.size();
        if (id == document.currentId()) {
            m_marks->tiles.insert(tiles.begin(), tiles.end());
            m_maps->setCurrentItem(item);
        }
    }
    m_summary->setText(query() ? tr("Found: %1").arg(total) : tr("Choose what to find."));
    for (QPushButton* button : m_findButtons)
        button->setEnabled(total > 0);
    for (QPushButton* button : m_replaceButtons)
        button->setEnabled(total > 0 && m_replacement->code());
    m_bench.mapView().redraw();
}

void ReplacePanel::visit(MapId map, TilePos tile) {
    m_bench.goTo(map, tile);
    m_marks->visited = tile;
    m_bench.mapView().redraw();
}

void ReplacePanel::replaceOne() {
    Document& document = m_bench.document();
    if (m_marks->visited && m_marks->tiles.contains(*m_marks->visited)) {
        document.apply(replaceTiles(document.currentMap(), document.definitions(), *query(), *m_replacement->code(),
                                    {*m_marks->visited}),
                       tr("Replace"));
    }
    step(true);
}

void ReplacePanel::replaceAll() {
    Document& document = m_bench.document();
    std::vector<std::pair<MapId, Edit>> edits;
    std::size_t total = 0;
    for (const auto& [id, tiles] : matches()) {
        edits.emplace_back(
            id, replaceTiles(document.map(id), document.definitions(), *query(), *m_replacement->code(), tiles));
        total += tiles.size();
    }
    document.apply(edits, tr("Replace all"));
    m_bench.showStatus(tr("Replaced: %1").arg(total));
}

void ReplacePanel::selectMatches() {
    m_bench.drawing().setSelection(m_marks->tiles);
}

}  // namespace ww
