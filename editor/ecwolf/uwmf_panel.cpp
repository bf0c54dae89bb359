#include "editor/ecwolf/uwmf_panel.h"

#include "editor/ecwolf/block_form.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/ecwolf/mod.h"
#include "tools/ecwolf/stock_translator.h"

#include <QComboBox>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace ww {
namespace {

std::vector<std::pair<std::string, QString>> flagsForSides(std::string_view stem) {
    return {{sideKey(stem, 1), QObject::tr("North")},
            {sideKey(stem, 3), QObject::tr("South")},
            {sideKey(stem, 0), QObject::tr("East")},
            {sideKey(stem, 2), QObject::tr("West")}};
}

/// Sets the block at a place, or with none removes it. A place past the end is left alone.
void setBlock(std::vector<Fields>& blocks, std::ptrdiff_t place, const std::optional<Fields>& fields) {
    if (place < 0 || place >= std::ssize(blocks))
        return;
    if (fields)
        blocks[place] = *fields;
    else
        blocks.erase(blocks.begin() + place);
}

/// One action's arguments would mean something else to another, so a new action starts with ones that work.
void resetArguments(Fields& trigger) {
    std::erase_if(trigger, [](const auto& field) { return field.first.starts_with("arg"); });
    const TriggerAction* action = findTriggerAction(textIn(trigger, "action"));
    if (action == nullptr || action->arguments[1] != "Speed")
        return;
    const bool isDoor = action->name.starts_with("Door");
    trigger["arg1"] = std::to_string(isDoor ? kUsualDoorSpeed : kUsualPushwallSpeed);
    trigger["arg2"] = std::to_string(isDoor ? kUsualDoorTics : kAwayFromPlayer);
}

}  // namespace

std::vector<Fields> UwmfPanel::Cell::triggers() const {
    std::vector<Fields> all = ground.triggers;
    all.insert(all.end(), object.triggers.begin(), object.triggers.end());
    return all;
}

UwmfPanel::UwmfPanel(Workbench& workbench, const std::function<void()>& convert)
    : m_workbench(workbench),
      m_heading(new QLabel),
      m_convert(new QPushButton(tr("Convert to UWMF"))),
      m_forms(new QWidget) {
    m_heading->setObjectName("uwmfHeading");
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setWordWrap(true);
    connect(m_convert, &QPushButton::clicked, this, convert);
    auto* forms = new QVBoxLayout(m_forms);
    forms->setContentsMargins(0, 0, 0, 0);
    for (QWidget* group : {buildGround(), buildThings(), buildTriggers()})
        forms->addWidget(group);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_convert, m_forms})
        column->addWidget(part);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);

    connect(&workbench.document(), &Document::definitionsChanged, this, &UwmfPanel::listNames);
    connect(&workbench.document(), &Document::shownMapChanged, this, &UwmfPanel::refresh);
    connect(&workbench.drawing(), &DrawingState::selectionChanged, this, &UwmfPanel::refresh);
    listNames();
    refresh();
}

QWidget* UwmfPanel::buildGround() {
    m_sides = new BlockForm([this](const Fields& tile) {
        change(tr("Change a tile's sides"), [&](Cell& cell) {
            if (cell.ground.tile)
                cell.ground.tile = inUsualForm(tile);
        });
    });
    const auto pictureOf = [this](const QString& name) {
        const Document& document = m_workbench.document();
        const auto page = document.project().ecWolfMod()->shelf().find(AssetKind::Wall, name.toStdString());
        return page
                   ? QIcon(QPixmap::fromImage(toQImage(document.art().wallPage(*page).image, document.art().palette())))
                   : QIcon();
    };
    for (const auto& [key, side] : flagsForSides("texture"))
        m_sides->addName(side + ':', key, pictureOf);
    m_sides->addFlags(tr("Blocks:"), flagsForSides("blocking"), true);
    m_sides->addFlags(tr("Inset:"), {{"offsethorizontal", tr("N and S")}, {"offsetvertical", tr("E and W")}});
    m_ground = new BlockForm([this](const Fields& fields) {
        const Cell shown = cellAt(*m_workbench.drawing().selection().begin());
        const bool isTag = integerIn(fields, "tag") != shown.tag;
        change(isTag ? tr("Set a tag") : tr("Set a zone"), [&](Cell& cell) {
            if (isTag)
                cell.tag = static_cast<Code>(integerIn(fields, "tag"));
            else if (!cell.ground.tile)
                cell.ground = {.area = integerIn(fields, "zone") < 0 ? -1 : integerIn(fields, "zone") + 1,
                               .triggers = cell.ground.triggers};
        });
    });
    m_ground->addNumber(tr("Zone:"), "zone", -1, kMaxAreas - 2);
    m_ground->addNumber(tr("Tag:"), "tag", 0, 0xFFFF);
    auto* group = new QGroupBox(tr("Wall or floor"));
    auto* column = new QVBoxLayout(group);
    column->addWidget(m_sides);
    column->addWidget(m_ground);
    return group;
}

QWidget* UwmfPanel::buildList(BlockList& list, const QString& title, const QString& name,
                              const std::function<void()>& add) {
    list.chooser = new QComboBox;
    list.chooser->setObjectName(name);
    list.chooser->setPlaceholderText(tr("None"));
    list.chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(list.chooser, &QComboBox::activated, this, &UwmfPanel::refresh);
    auto* row = new QHBoxLayout;
    row->addWidget(list.chooser, 1);
    const auto addButton = [&](const QIcon& icon, const QString& suffix, const QString& text) {
        auto* button = new QToolButton;
        button->setObjectName(name + suffix);
        button->setIcon(icon);
        button->setText(text);
        button->setToolTip(text);
        row->addWidget(button);
        return button;
    };
    connect(addButton(themedIcon("plus-lg"), "Add", tr("Add another")), &QToolButton::clicked, this,
            [this, &list, add] {
                add();
                list.chooser->setCurrentIndex(list.chooser->count() - 1);
                refresh();
            });
    list.remove = addButton(themedIcon("trash"), "Remove", tr("Remove this one"));
    auto* group = new QGroupBox(title);
    auto* column = new QVBoxLayout(group);
    column->addLayout(row);
    column->addWidget(list.form);
    return group;
}

QWidget* UwmfPanel::buildThings() {
    BlockForm* form = m_things.form = new BlockForm([this](const Fields& thing) { setThing(thing); });
    form->addName(tr("Class:"), "type");
    form->addNumber(tr("Across:"), "x", 0, 0.999, 0.5, 3);
    form->addNumber(tr("Down:"), "y", 0, 0.999, 0.5, 3);
    form->addNumber(tr("Angle:"), "angle", 0, 359);
    form->addFlags(tr("Skills:"), {{"skill1", "0"}, {"skill2", "1"}, {"skill3", "2"}, {"skill4", "3"}});
    form->addFlags({}, {{"ambush", tr("Deaf")}, {"patrol", tr("Patrols")}});
    QWidget* group = buildList(m_things, tr("Things"), "things", [this] {
        change(tr("Add a thing"),
               [](Cell& cell) { cell.object.things.push_back(meaningOf({"Clip"}, 0).things.front()); });
    });
    connect(m_things.remove, &QToolButton::clicked, this, [this] { setThing(std::nullopt); });
    return group;
}

QWidget* UwmfPanel::buildTriggers() {
    BlockForm* form = m_triggers.form = new BlockForm([this](const Fields& trigger) { setTrigger(trigger); });
    form->addName(tr("Action:"), "action");
    for (std::size_t number = 0; number < TriggerAction().arguments.size(); ++number)
        form->addNumber(" ", argumentKey(number), -0xFFFF, 0xFFFF);
    form->addFlags(tr("Fired by:"),
                   {{"playeruse", tr("Use")}, {"playercross", tr("Crossing")}, {"monsteruse", tr("Enemies")}});
    form->addFlags(tr("From:"), flagsForSides("activate"), true);
    form->addFlags({}, {{"repeatable", tr("Repeats")}, {"secret", tr("Secret")}});
    QStringList actions;
    for (const TriggerAction& action : kTriggerActions)
        actions << toQString(std::string(action.name));
    form->setNames("action", actions);
    QWidget* group = buildList(m_triggers, tr("Triggers"), "triggers", [this] {
        change(tr("Add a trigger"), [](Cell& cell) {
            cell.object.triggers.push_back(
                triggerFields("Door_Open", {{"arg1", std::to_string(kUsualDoorSpeed)},
                                            {"arg2", "-1"},
                                            {cell.ground.tile ? "playeruse" : "playercross", "true"}}));
        });
    });
    connect(m_triggers.remove, &QToolButton::clicked, this, [this] { setTrigger(std::nullopt); });
    return group;
}

void UwmfPanel::setThing(const std::optional<Fields>& thing) {
    std::optional<Fields> usual;
    if (thing) {
        usual = usualThing(*thing, m_workbench.document().project().ecWolfMod()->classes());
        std::erase_if(*usual, [](const auto& field) { return field.first.size() == 1 && field.second == "0.5"; });
    }
    change(thing ? tr("Change a thing") : tr("Remove a thing"),
           [&](Cell& cell) { setBlock(cell.object.things, m_things.chooser->currentIndex(), usual); });
}

void UwmfPanel::setTrigger(const std::optional<Fields>& trigger) {
    auto usual = trigger ? std::optional(inUsualForm(*trigger)) : std::nullopt;
    const std::vector<Fields> shown = cellAt(*m_workbench.drawing().selection().begin()).triggers();
    if (const int place = m_triggers.chooser->currentIndex();
        usual && place >= 0 && place < std::ssize(shown) && textIn(shown[place], "action") != textIn(*usual, "action"))
        resetArguments(*usual);
    change(trigger ? tr("Change a trigger") : tr("Remove a trigger"), [&](Cell& cell) {
        const int place = m_triggers.chooser->currentIndex();
        setBlock(cell.object.triggers, place - std::ssize(cell.ground.triggers), usual);
        setBlock(cell.ground.triggers, place, usual);
    });
}

UwmfPanel::Cell UwmfPanel::cellAt(TilePos tile) const {
    const Document& document = m_workbench.document();
    const auto meaningIn = [&](Plane plane) {
        const Meaning* meaning =
            findMeaning(*document.project().content().ecWolf->legend, plane, document.currentMap().at(plane, tile));
        return meaning != nullptr ? *meaning : Meaning();
    };
    return {meaningIn(Plane::Walls), meaningIn(Plane::Objects), document.currentMap().atOrZero(kTagPlane, tile)};
}

void UwmfPanel::change(const QString& label, const std::function<void(Cell&)>& how) {
    Document& document = m_workbench.document();
    if (m_forms->isHidden())
        return;
    const auto changed = document.changeProject(label, [&](Project& project) -> Result<> {
        Map& map = *project.set().findMap(document.currentSlot());
        map.planes.resize(std::max(map.planeCount(), kTextLevelPlanes), Grid<Code>(map.width(), map.height()));
        std::map<std::pair<Plane, Meaning>, Code> codes;
        for (const TilePos tile : m_workbench.drawing().selection()) {
            const Cell before = cellAt(tile);
            Cell cell = before;
            how(cell);
            for (const auto& [plane, part] :
                 {std::pair{Plane::Walls, &Cell::ground}, {Plane::Objects, &Cell::object}}) {
                if (cell.*part == before.*part)
                    continue;
                if (!codes.contains({plane, cell.*part})) {
                    WW_TRY(const Code code, project.codeFor(plane, cell.*part));
                    codes[{plane, cell.*part}] = code;
                }
                map.set(plane, tile, codes[{plane, cell.*part}]);
            }
            map.set(kTagPlane, tile, cell.tag);
        }
        return {};
    });
    if (!changed)
        m_workbench.prompts().showError(tr("The tile could not be changed."), changed.error());
}

void UwmfPanel::listNames() {
    const auto& mod = m_workbench.document().project().ecWolfMod();
    if (!mod)
        return;
    QStringList pictures;
    for (const ShelfLabel& label : mod->shelf().labels(AssetKind::Wall))
        pictures << toQString(label.name);
    pictures.removeAll({});
    pictures.sort();
    for (std::size_t side = 0; side < kSideWords.size(); ++side)
        m_sides->setNames(sideKey("texture", side), pictures);
    QStringList classes{toQString(std::string(kFirstStartClass))};
    for (const auto& [key, thing] : mod->classes().byName) {
        if (thing.object.kind != ObjectKind::None)
            classes << toQString(thing.name);
    }
    m_things.form->setNames("type", classes);
}

void UwmfPanel::showList(const BlockList& list, const std::vector<Fields>& blocks, const char* key) {
    const int chosen = std::min<int>(std::max(list.chooser->currentIndex(), 0), static_cast<int>(blocks.size()) - 1);
    list.chooser->clear();
    for (const Fields& block : blocks)
        list.chooser->addItem(
            tr("%1 of %2: %3").arg(list.chooser->count() + 1).arg(blocks.size()).arg(toQString(textIn(block, key))));
    list.chooser->setCurrentIndex(chosen);
    list.remove->setEnabled(chosen >= 0);
    list.form->showFields(chosen >= 0 ? blocks[chosen] : Fields());
    list.form->setVisible(chosen >= 0);
}

void UwmfPanel::refresh() {
    const Document& document = m_workbench.document();
    const std::set<TilePos>& selection = m_workbench.drawing().selection();
    const bool isMod = document.project().ecWolfMod() != nullptr;
    const bool isText = document.project().isUwmf(document.currentSlot());
    const bool hasTile = isText && !selection.empty() && std::ranges::all_of(selection, [&](TilePos tile) {
                             return document.currentMap().contains(tile);
                         });
    m_convert->setVisible(isMod && !isText);
    m_forms->setVisible(hasTile);
    if (!hasTile) {
        m_heading->setText(
            !isMod   ? tr("This panel is for the levels of an ECWolf mod. Open a PK3, a WAD or a mod's folder.")
            : isText ? tr("Select a tile to see its sides, things and triggers.")
                     : tr("This level is binary, so its translator says what each code means. In UWMF, each tile can "
                          "have its own sides, things and triggers."));
        return;
    }
    const TilePos tile = *selection.begin();
    m_heading->setText(selection.size() == 1
                           ? tr("Tile %1,%2").arg(tile.x).arg(tile.y)
                           : tr("%1 tiles, shown by %2,%3").arg(selection.size()).arg(tile.x).arg(tile.y));
    const Cell cell = cellAt(tile);
    m_sides->showFields(cell.ground.tile.value_or(Fields()));
    m_sides->setVisible(cell.ground.tile.has_value());
    m_ground->showFields(
        {{"zone", std::to_string(std::max(cell.ground.area - 1, -1))}, {"tag", std::to_string(cell.tag)}});
    m_ground->relabel("zone", cell.ground.tile ? QString() : tr("Zone"));
    showList(m_things, cell.object.things, "type");
    const std::vector<Fields> triggers = cell.triggers();
    showList(m_triggers, triggers, "action");
    const TriggerAction* action =
        triggers.empty() ? nullptr : findTriggerAction(textIn(triggers[m_triggers.chooser->currentIndex()], "action"));
    for (std::size_t number = 0; number < TriggerAction().arguments.size(); ++number)
        m_triggers.form->relabel(
            argumentKey(number),
            toQString(action != nullptr ? std::string(action->arguments[number]) : argumentKey(number)));
}

}  // namespace ww
