#include "editor/assets/window_action.h"

#include "editor/workbench/icons.h"

#include <QWidget>

namespace ww {

QAction* makeWindowAction(QWidget& window, const ActionSpec& spec) {
    auto* action = new QAction(themedIcon(spec.icon), spec.text, &window);
    action->setObjectName(spec.id);
    action->setShortcuts(defaultShortcuts(spec));
    action->setStatusTip(spec.help);
    action->setToolTip(QString("%1 (%2)").arg(spec.help, action->shortcut().toString(QKeySequence::NativeText)));
    window.addAction(action);
    return action;
}

}  // namespace ww
