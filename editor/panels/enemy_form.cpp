#include "editor/panels/enemy_form.h"

#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"
#include "engine/rules/skill_names.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QStandardItemModel>
#include <QToolButton>

namespace ww {
namespace {

QToolButton* addChoiceButton(QButtonGroup& group, QBoxLayout& row, int id, const QString& name, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(tip);
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setAutoRaise(true);
    group.addButton(button, id);
    row.addWidget(button);
    return button;
}

/// An id of -1 checks none.
void checkOnly(QButtonGroup& group, int id) {
    group.setExclusive(false);
    for (QAbstractButton* button : group.buttons())
        button->setChecked(group.id(button) == id);
    group.setExclusive(true);
}

}  // namespace

FacingButtons::FacingButtons() : m_buttons(new QButtonGroup(this)) {
    const std::array<std::pair<Direction, QIcon>, 8> arrows{{{Direction::North, themedIcon("arrow-up")},
                                                             {Direction::NorthEast, themedIcon("arrow-up-right")},
                                                             {Direction::East, themedIcon("arrow-right")},
                                                             {Direction::SouthEast, themedIcon("arrow-down-right")},
                                                             {Direction::South, themedIcon("arrow-down")},
                                                             {Direction::SouthWest, themedIcon("arrow-down-left")},
                                                             {Direction::West, themedIcon("arrow-left")},
                                                             {Direction::NorthWest, themedIcon("arrow-up-left")}}};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->setAlignment(Qt::AlignLeft);
    for (const auto& [facing, icon] : arrows) {
        const QString name = toQString(nameOf(facing));
        addChoiceButton(*m_buttons, *row, static_cast<int>(facing), name, tr("Face %1").arg(name))->setIcon(icon);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) { emit chosen(static_cast<Direction>(id)); });
}

void FacingButtons::showFacing(Direction facing, const std::vector<Direction>& possible) {
    for (QAbstractButton* button : m_buttons->buttons()) {
        const auto direction = static_cast<Direction>(m_buttons->id(button));
        button->setEnabled(std::ranges::find(possible, direction) != possible.end());
        button->setVisible(button->isEnabled() || !isDiagonal(direction));
    }
    checkOnly(*m_buttons, static_cast<int>(facing));
}

EnemyForm::EnemyForm() : m_facing(new FacingButtons), m_skill(new QComboBox), m_modes(new QButtonGroup(this)) {
    m_skill->setObjectName("enemySkill");
    m_skill->setAccessibleName(tr("Skill"));
    m_skill->setToolTip(tr("The skills on which the enemy appears"));
    m_skill->setPlaceholderText(tr("Mixed skills"));
    for (const char* name : kLeastSkillNames)
        m_skill->addItem(name);
    m_skill->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* modes = new QHBoxLayout;
    modes->setSpacing(1);
    const auto addMode = [&](EnemyMode mode, const QString& name, const QString& text, const QString& tip) {
        QToolButton* button = addChoiceButton(*m_modes, *modes, static_cast<int>(mode), name, tip);
        button->setText(text);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    };
    addMode(EnemyMode::Stand, "stand", tr("Stand"), tr("Stands still until it sees or hears the player"));
    addMode(EnemyMode::Patrol, "patrol", tr("Patrol"), tr("Walks ahead and follows turn points"));
    addMode(EnemyMode::Deaf, "deaf", tr("Deaf"), tr("Stands on ambush floor and ignores shots"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_facing, 0, 0);
    layout->addWidget(m_skill, 0, 1);
    layout->addLayout(modes, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    connect(m_facing, &FacingButtons::chosen, this, [this](Direction facing) { emit edited({.facing = facing}); });
    connect(m_skill, &QComboBox::activated, this, [this](int skill) { emit edited({.leastSkill = skill}); });
    connect(m_modes, &QButtonGroup::idClicked, this,
            [this](int id) { emit edited({.mode = static_cast<EnemyMode>(id)}); });
}

void EnemyForm::showEnemies(const Definitions& game, const std::vector<EnemyChoice>& enemies) {
    std::set<std::string> kinds;
    std::vector<Direction> facings;
    std::set<int> skills;
    std::set<int> modes;
    for (const EnemyChoice& enemy : enemies) {
        if (!kinds.insert(enemy.kind).second)
            continue;
        for (const EnemyChoice& choice : enemyChoices(game, enemy.kind)) {
            facings.push_back(choice.facing);
            skills.insert(choice.leastSkill);
            modes.insert(static_cast<int>(choice.mode));
        }
    }

    m_facing->showFacing(sharedBy(enemies, &EnemyChoice::facing).value_or(Direction::None), facings);
    for (int skill = 0; skill < m_skill->count(); ++skill)
        qobject_cast<QStandardItemModel*>(m_skill->model())->item(skill)->setEnabled(skills.contains(skill));
    m_skill->setCurrentIndex(sharedBy(enemies, &EnemyChoice::leastSkill).value_or(-1));
    m_skill->setEnabled(skills.size() > 1);
    for (QAbstractButton* button : m_modes->buttons())
        button->setEnabled(modes.contains(m_modes->id(button)));
    const auto mode = sharedBy(enemies, &EnemyChoice::mode);
    checkOnly(*m_modes, mode ? static_cast<int>(*mode) : -1);
}

}  // namespace ww
