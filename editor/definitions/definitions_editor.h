#pragma once

#include "tools/definitions/fields.h"

#include <QList>
#include <QObject>

class QAction;

namespace ww {

class DefinitionsWindow;
class MapTools;
class Workbench;

/// What the definitions window uses of the main one.
struct DefinitionsNeeds {
    const MapTools& tools;
    QList<QAction*> shared;  ///< Such as undo, save and play, which work from the window too.
};

/// Opens the definitions window, which it builds when that is first wanted.
class DefinitionsEditor : public QObject {
public:
    DefinitionsEditor(Workbench& workbench, DefinitionsNeeds needs);
    ~DefinitionsEditor() override;

    /// Makes scenery of a sprite, gives it to the left button and shows its form.
    void makeObjectOf(int sprite, const std::string& name);

private:
    DefinitionsWindow& shownWindow();
    void defineCodeUnderPointer();

    Workbench& m_workbench;
    DefinitionsNeeds m_needs;
    std::unique_ptr<DefinitionsWindow> m_window;
};

DefinitionsEditor& installDefinitionsEditor(Workbench& workbench, DefinitionsNeeds needs);

}  // namespace ww
