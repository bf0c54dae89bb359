#pragma once

#include "tools/assets/shelf.h"

namespace ww {

/// A new order for one of the set's lists.
class Renumbering {
public:
    /// Stands for an asset that the list did not have.
    static constexpr int kNew = -1;

    /// `order` has the old number of each asset in turn.
    Renumbering(int oldCount, std::vector<int> order);

    [[nodiscard]] const std::vector<int>& order() const { return m_order; }
    [[nodiscard]] int oldCount() const { return static_cast<int>(m_numbers.size()); }
    /// Empty for an asset that is removed. A number that the list did not have stays as it is.
    [[nodiscard]] std::optional<int> of(int old) const { return old >= 0 && old < oldCount() ? m_numbers[old] : old; }

private:
    std::vector<int> m_order;
    std::vector<std::optional<int>> m_numbers;
};

/// Puts a shelf's list in a new order, with empty places for what is new. Maps, definitions, texts, names and links all
/// follow. Fails, perhaps part of the way, if that would break up the pictures of a state or weapon.
[[nodiscard]] Result<> renumber(Project& project, Shelf shelf, const Renumbering& renumbering);

}  // namespace ww
