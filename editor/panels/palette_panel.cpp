#include "editor/panels/palette_panel.h"

#include "editor/maptools/map_tools.h"
#include "editor/maptools/tool_options.h"
#include "editor/panels/brush_bar.h"
#include "editor/panels/catalogue_view.h"
#include "editor/panels/enemy_form.h"
#include "editor/panels/surface_form.h"
#include "editor/panels/swatches.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyleOptionTab>
#include <QStylePainter>
#include <QTabBar>
#include <QToolButton>

namespace ww {
namespace {

/// Tabs with little padding, so that all of them fit a narrow dock.
class SlimTabBar final : public QTabBar {
protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override {
        return {fontMetrics().horizontalAdvance(tabText(index)) + 8, fontMetrics().height() + 8};
    }
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

    /// The style would clip each title to its own, wider padding.
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        for (int index = 0; index < count(); ++index) {
            QStyleOptionTab tab;
            initStyleOption(&tab, index);
            painter.drawControl(QStyle::CE_TabBarTabShape, tab);
            painter.drawItemText(tab.rect, Qt::AlignCenter, palette(), true, tab.text, QPalette::WindowText);
        }
    }
};

}  // namespace

PalettePanel::PalettePanel(Workbench& bench, const MapTools& tools, QAction& compact)
    : m_bench(bench),
      m_tools(tools),
      m_options(tools.options),
      m_search(new QLineEdit),
      m_tabs(new SlimTabBar),
      m_view(new CatalogueView(bench, m_options)),
      m_enemyForm(new EnemyForm),
      m_surfaceForm(makeSurfaceForm(bench, m_options)),
      m_rawRow(makeRawBrushRow(bench, tools)) {
    buildLayout(compact);
    const auto turnTo = [this](int index) {
        if (index >= 0)
            showPage(static_cast<Page>(index));
    };
    connect(m_tabs, &QTabBar::tabBarClicked, this, turnTo);
    connect(m_tabs, &QTabBar::currentChanged, this, turnTo);
    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::listEntries);
    connect(m_search, &QLineEdit::returnPressed, m_view, &CatalogueView::chooseCurrent);
    connect(m_view, &CatalogueView::chosen, this, &PalettePanel::choose);
    connect(m_enemyForm, &EnemyForm::edited, this, &PalettePanel::changeEnemy);
    connect(&bench.drawing(), &DrawingState::brushChanged, this, &PalettePanel::followBrush);
    // A linked file may reload at any moment, which must not lose the user's place.
    connect(&bench.document(), &Document::assetsChanged, this, &PalettePanel::refillInPlace);
    connect(&bench.document(), &Document::mapListChanged, this, [this] { m_searchable.clear(); });
    connect(&bench.document(), &Document::mapChanged, this, [this] { m_searchable.clear(); });
    connect(&m_options, &DrawingOptions::changed, this, [this] {
        if (m_listed != m_options.assistance())
            refill();
        else if (m_page == Page::Flats && m_listedSurface != m_options.surface())
            refillInPlace();
    });
    connect(&compact, &QAction::toggled, m_view, &CatalogueView::setCompact);
    m_view->setCompact(compact.isChecked());
    refill();
}

void PalettePanel::buildLayout(QAction& compact) {
    m_search->setObjectName("paletteSearch");
    m_search->setPlaceholderText(tr("Search by name or code"));
    m_search->setClearButtonEnabled(true);
    m_tabs->setObjectName("palettePages");
    m_tabs->setDocumentMode(true);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideNone);
    for (const QString& title : {tr("Walls"), tr("Doors"), tr("Floors"), tr("Enemies"), tr("Objects"), tr("Flats")})
        m_tabs->addTab(title);
    m_tabs->setTabToolTip(static_cast<int>(Page::Flats), tr("Pictures for floors and ceilings"));

    auto* searchRow = new QHBoxLayout;
    searchRow->setSpacing(1);
    searchRow->addWidget(m_search);
    searchRow->addWidget(actionButton(&compact));
    searchRow->addWidget(actionButton(m_tools.rawCodes));
    auto* pages = new QVBoxLayout;
    pages->setSpacing(0);
    pages->addWidget(m_tabs);
    pages->addWidget(m_view);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(makeBrushBar(m_bench, m_tools));
    layout->addLayout(searchRow);
    layout->addLayout(pages, 1);
    layout->addWidget(m_enemyForm);
    layout->addWidget(m_surfaceForm);
    layout->addWidget(m_rawRow);
}

void PalettePanel::beginSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void PalettePanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_search->clear();
        m_bench.mapView().setFocus();
    } else if (event->key() == Qt::Key_Down && m_search->hasFocus()) {
        m_view->setFocus(Qt::TabFocusReason);
    } else {
        QWidget::keyPressEvent(event);
    }
}

PalettePanel::Page PalettePanel::pageOf(const Brush& brush) const {
    const Definitions& game = m_bench.document().definitions();
    if (brush.paintsCodesOf(Plane::Objects))
        return game.object(brush.code).kind == ObjectKind::Enemy ? Page::Enemies : Page::Objects;
    if (!brush.paintsCodesOf(Plane::Walls))
        return brush.paintsFlats() ? Page::Flats : Page::Further;
    const TileKind kind = game.tile(brush.code).kind;
    return kind == TileKind::Wall ? Page::Walls : kind == TileKind::Door ? Page::Doors : Page::Floors;
}

void PalettePanel::showPage(Page page) {
    if (page == m_page && page != Page::Further && m_search->text().isEmpty())
        return;
    const QSignalBlocker quietTabs(m_tabs);
    m_page = page;
    m_searchable.clear();
    m_tabs->setCurrentIndex(static_cast<int>(page));
    if (m_search->text().isEmpty())
        refill();
    m_search->clear();
}

void PalettePanel::refill() {
    m_searchable.clear();
    listEntries();
}

void PalettePanel::refillInPlace() {
    const int place = m_view->verticalScrollBar()->value();
    refill();
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(place);
}

std::vector<CatalogueEntry> PalettePanel::entriesOfPage() const {
    const Document& document = m_bench.document();
    if (m_page == Page::Flats)
        return catalogueOfByte(document, Plane::Flats, m_listedSurface);
    Brush like{m_page < Page::Enemies ? Plane::Walls : Plane::Objects};
    if (m_page == Page::Further)
        like = m_bench.drawing().brush(Qt::LeftButton);
    std::vector<CatalogueEntry> entries = like.part == CellPart::Whole
                                              ? catalogueFor(document, like.plane, m_listed)
                                              : catalogueOfByte(document, like.plane, like.part);
    std::erase_if(entries, [&](const CatalogueEntry& entry) { return pageOf(entry.brush()) != m_page; });
    return entries;
}

void PalettePanel::listMatches(const std::string& search) {
    if (m_searchable.empty()) {
        // Flats are named after walls, so from any other page they would double every match.
        if (m_page == Page::Flats)
            m_searchable = entriesOfPage();
        for (const Plane plane : {Plane::Walls, Plane::Objects})
            std::ranges::move(catalogueFor(m_bench.document(), plane, m_listed), std::back_inserter(m_searchable));
    }
    std::vector<CatalogueEntry> entries = m_searchable;
    std::erase_if(entries, [&](const CatalogueEntry& entry) { return !matchesSearch(entry, search); });
    m_view->showEntries(entries);
    if (const CatalogueEntry* best = bestMatch(entries, search))
        m_view->setCurrentItem(m_view->itemFor(best->brush()));
}

void PalettePanel::listEntries() {
    m_listed = m_options.assistance();
    m_listedSurface = m_options.surface();
    if (const std::string search = m_search->text().trimmed().toStdString(); search.empty())
        m_view->showEntries(entriesOfPage());
    else
        listMatches(search);
    m_surfaceForm->setVisible(m_page == Page::Flats);
    m_rawRow->setVisible(m_listed == Assistance::Raw || m_page == Page::Further);
    updateEnemyForm();
}

void PalettePanel::choose(Brush brush, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const Definitions& game = m_bench.document().definitions();
    if (modifiers.testFlag(Qt::ControlModifier) && pageOf(brush) == Page::Walls) {
        std::set<Code> mix = m_options.scatterMix();
        if (mix.erase(brush.code) == 0)
            mix.insert(brush.code);
        m_options.setScatterMix(mix);
        m_tools.scatter->setChecked(true);
        return;
    }
    if (pageOf(brush) == Page::Enemies && m_listed == Assistance::Assisted) {
        m_wantedEnemy.kind = enemyOf(game, brush.code)->kind;
        brush = enemyBrush(game, m_wantedEnemy).value_or(brush);
    }
    const QScopedValueRollback choosing(m_choosing, true);
    m_tools.takeUpBrush(button, brush);
    m_bench.mapView().setFocus();
}

void PalettePanel::changeEnemy(const EnemyChange& change) {
    const Definitions& game = m_bench.document().definitions();
    m_wantedEnemy = change.appliedTo(m_wantedEnemy);
    const Qt::MouseButton button = enemyButton().value_or(Qt::LeftButton);
    const Brush& held = m_bench.drawing().brush(button);
    const EnemyChoice enemy = enemyButton() ? change.appliedTo(*enemyOf(game, held.code, held.deaf)) : m_wantedEnemy;
    const QScopedValueRollback choosing(m_choosing, true);
    if (const auto brush = enemyBrush(game, enemy))
        m_tools.takeUpBrush(button, *brush);
}

void PalettePanel::followBrush(Qt::MouseButton button) {
    const Definitions& game = m_bench.document().definitions();
    const Brush& brush = m_bench.drawing().brush(button);
    const Page page = pageOf(brush);
    if (!m_choosing && button == Qt::LeftButton) {
        if (page == Page::Enemies)
            m_wantedEnemy = *enemyOf(game, brush.code, brush.deaf);
        showPage(page);
        m_view->scrollToItem(m_view->itemFor(listedBrush(game, brush, m_listed)));
    }
    updateEnemyForm();
}

void PalettePanel::updateEnemyForm() {
    const Definitions& game = m_bench.document().definitions();
    const auto button = enemyButton();
    const bool wanted = m_search->text().isEmpty() ? m_page == Page::Enemies : button.has_value();
    m_enemyForm->setVisible(wanted && m_listed == Assistance::Assisted);
    if (m_enemyForm->isHidden())
        return;
    if (button) {
        const Brush& brush = m_bench.drawing().brush(*button);
        m_enemyForm->showEnemies(game, {*enemyOf(game, brush.code, brush.deaf)});
        return;
    }
    if (const auto kinds = enemyKinds(game); !kinds.empty() && !enemyBrush(game, m_wantedEnemy))
        m_wantedEnemy.kind = kinds.front();
    m_enemyForm->showEnemies(game, {m_wantedEnemy});
}

std::optional<Qt::MouseButton> PalettePanel::enemyButton() const {
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
        if (const Brush& brush = m_bench.drawing().brush(button); pageOf(brush) == Page::Enemies)
            return button;
    }
    return std::nullopt;
}

}  // namespace ww
