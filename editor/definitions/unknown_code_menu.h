#pragma once

#include "tools/definitions/fields.h"

#include <QMouseEvent>
#include <QObject>

namespace ww {

class Workbench;

/// Gives a plain right click on an unknown code a menu, instead of painting over what the user may not understand yet.
/// A right drag from there still goes to the tool, and so does any other click.
class UnknownCodeMenu : public QObject {
public:
    /// `explain` is given the code, or nothing for the list of them all.
    UnknownCodeMenu(Workbench& workbench, std::function<void(const std::optional<EntryKey>&)> explain);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::vector<EntryKey> unknownCodesAt(TilePos tile) const;
    void passOn(QEvent::Type type, QPointF position);
    void popUp(QPointF position);

    Workbench& m_workbench;
    std::function<void(const std::optional<EntryKey>&)> m_explain;
    std::optional<QPointF> m_heldPress;
    bool m_isPassingOn = false;
};

}  // namespace ww
