#include "editor/panels/inspector_panel.h"

#include "editor/panels/code_rows.h"
#include "editor/panels/enemy_form.h"
#include "editor/panels/swatches.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace ww {
namespace {

QComboBox* makeKindBox(const QString& name, const QString& title, const QString& whenMixed) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setPlaceholderText(whenMixed);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

}  // namespace

InspectorPanel::InspectorPanel(Workbench& bench)
    : m_bench(bench),
      m_picture(new QLabel),
      m_heading(new QLabel),
      m_enemyKind(makeKindBox("enemyKind", tr("Kind of enemy"), tr("Mixed enemies"))),
      m_enemyForm(new EnemyForm),
      m_facing(new FacingButtons),
      m_doorKind(makeKindBox("doorKind", tr("Kind of door"), tr("Mixed doors"))),
      m_codeRows(new CodeRows(bench)) {
    buildLayout();
    connectControls();
    connect(&bench.drawing(), &DrawingState::selectionChanged, this, &InspectorPanel::refresh);
    connect(&bench.mapView(), &MapView::lookChanged, this, &InspectorPanel::refresh);
    connect(&bench.document(), &Document::shownMapChanged, this, &InspectorPanel::refresh);
}

void InspectorPanel::buildLayout() {
    m_heading->setObjectName("inspected");
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setWordWrap(true);
    m_facing->setObjectName("objectFacing");
    auto* head = new QHBoxLayout;
    head->setSpacing(8);
    head->addWidget(m_picture, 0, Qt::AlignTop);
    head->addWidget(m_heading, 1);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(head);
    for (QWidget* control : std::initializer_list<QWidget*>{m_enemyKind, m_enemyForm, m_facing, m_doorKind})
        layout->addWidget(control);
    layout->addWidget(m_codeRows);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void InspectorPanel::connectControls() {
    Document& document = m_bench.document();
    const TileSelection& tiles = m_bench.drawing().selection();
    const auto changeEnemy = [&document, &tiles](const EnemyChange& change) {
        document.apply(changeEnemies(document.currentMap(), document.definitions(), tiles, change), tr("Change enemy"));
    };
    connect(m_enemyForm, &EnemyForm::edited, this, changeEnemy);
    connect(m_enemyKind, &QComboBox::textActivated, this,
            [changeEnemy](const QString& kind) { changeEnemy({.kind = kind.toStdString()}); });
    connect(m_facing, &FacingButtons::chosen, this, [&document, &tiles](Direction facing) {
        document.apply(faceObjects(document.currentMap(), document.definitions(), tiles, facing), tr("Turn"));
    });
    connect(m_doorKind, &QComboBox::activated, this, [this, &document, &tiles] {
        const auto door = static_cast<Code>(m_doorKind->currentData().toInt());
        document.apply(changeDoors(document.currentMap(), document.definitions(), tiles, door), tr("Change door"));
    });
}

void InspectorPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void InspectorPanel::refresh() {
    if (!isVisible())
        return;
    showHeading();
    showObjects();
    showDoors();
    m_codeRows->refresh();
}

void InspectorPanel::showHeading() {
    constexpr int kPictureSize = 36;
    const Map& map = m_bench.document().currentMap();
    const Definitions& game = m_bench.document().definitions();
    const TileSelection& tiles = m_bench.drawing().selection();
    m_picture->setVisible(tiles.size() == 1);
    m_heading->setForegroundRole(tiles.empty() ? QPalette::PlaceholderText : QPalette::WindowText);
    if (tiles.empty()) {
        m_heading->setText(tr("Select a tile to change its enemy, door or codes."));
    } else if (tiles.size() == 1) {
        const TilePos pos = *tiles.begin();
        const Brush top = brushAt(map, game, topPlaneAt(map, pos), pos);
        m_picture->setPixmap(swatchOf(m_bench, *this, top.plane, top.code, kPictureSize));
        m_heading->setText(QStringLiteral("%1,%2: %3").arg(pos.x).arg(pos.y).arg(toQString(describeBrush(game, top))));
    } else {
        const TileRect bounds = boundsOf(tiles);
        m_heading->setText(tr("%1 tiles in %2 × %3, from %4,%5")
                               .arg(tiles.size())
                               .arg(bounds.width())
                               .arg(bounds.height())
                               .arg(bounds.first.x)
                               .arg(bounds.first.y));
    }
}

void InspectorPanel::showObjects() {
    const Map& map = m_bench.document().currentMap();
    const Definitions& game = m_bench.document().definitions();
    std::vector<EnemyChoice> enemies;
    std::set<Code> others;
    for (const TilePos pos : m_bench.drawing().selection()) {
        if (const auto enemy = enemyAt(map, game, pos))
            enemies.push_back(*enemy);
        else if (const Code code = map.at(Plane::Objects, pos); game.object(code).facing != Direction::None)
            others.insert(code);
    }

    m_enemyKind->setVisible(!enemies.empty());
    m_enemyForm->setVisible(!enemies.empty());
    m_facing->setVisible(enemies.empty() && !others.empty());
    if (!enemies.empty()) {
        m_enemyKind->clear();
        for (const std::string& kind : enemyKinds(game))
            m_enemyKind->addItem(toQString(kind));
        m_enemyKind->setCurrentIndex(
            m_enemyKind->findText(toQString(sharedBy(enemies, &EnemyChoice::kind).value_or(""))));
        m_enemyForm->showEnemies(game, enemies);
    } else if (!others.empty()) {
        const auto facing = sharedBy(others, [&](Code code) { return game.object(code).facing; });
        m_facing->showFacing(facing.value_or(Direction::None), facingsOf(game, *others.rbegin()));
    }
}

void InspectorPanel::showDoors() {
    const Map& map = m_bench.document().currentMap();
    const Definitions& game = m_bench.document().definitions();
    std::set<Code> doors;
    for (const TilePos pos : m_bench.drawing().selection()) {
        if (const Code code = map.at(Plane::Walls, pos); game.tile(code).kind == TileKind::Door)
            doors.insert(catalogueCode(game, Plane::Walls, code, Assistance::Assisted));
    }
    m_doorKind->setVisible(!doors.empty());
    if (doors.empty())
        return;
    m_doorKind->clear();
    for (const CatalogueEntry& entry : catalogueOf(game, Plane::Walls, {}, Assistance::Assisted)) {
        if (game.tile(entry.code).kind == TileKind::Door)
            m_doorKind->addItem(toQString(entry.name), static_cast<int>(entry.code));
    }
    m_doorKind->setCurrentIndex(doors.size() == 1 ? m_doorKind->findData(static_cast<int>(*doors.begin())) : -1);
}

}  // namespace ww
