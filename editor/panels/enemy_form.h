#pragma once

#include "tools/edit/adjust.h"

#include <QWidget>

#include <functional>

class QButtonGroup;
class QComboBox;

namespace ww {

/// A row of arrows, one for each way that an object can face.
class FacingButtons : public QWidget {
    Q_OBJECT

public:
    FacingButtons();

    /// The diagonals show only if one is possible. None checks no button.
    void showFacing(Direction facing, const std::vector<Direction>& possible);

signals:
    void chosen(ww::Direction facing);

private:
    QButtonGroup* m_buttons;
};

/// An enemy's facing, skill and mode. What its kind cannot be is greyed out.
class EnemyForm : public QWidget {
    Q_OBJECT

public:
    EnemyForm();

    /// A property in which the enemies differ is left blank.
    void showEnemies(const Definitions& game, const std::vector<EnemyChoice>& enemies);

signals:
    void edited(const ww::EnemyChange& change);

private:
    FacingButtons* m_facing;
    QComboBox* m_skill;
    QButtonGroup* m_modes;
};

/// The value that all the items share, if they do.
template <typename Items, typename Property>
[[nodiscard]] auto sharedBy(const Items& items, Property property) {
    std::set<std::remove_cvref_t<std::invoke_result_t<Property, typename Items::value_type>>> values;
    for (const auto& item : items)
        values.insert(std::invoke(property, item));
    return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
}

}  // namespace ww
