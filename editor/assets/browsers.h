#pragma once

#include "editor/assets/asset_tool.h"

#include <QList>

#include <functional>
#include <string>

class QAction;

namespace ww {

class MapTools;
class PlayController;
class Workbench;

/// What the browsers' windows use of the main one.
struct BrowserNeeds {
    const MapTools& tools;
    PlayController& player;
    QList<QAction*> undoAndRedo;
    QAction* save = nullptr;
    QAction* chooseBase = nullptr;
    /// The sprite is numbered as definitions number it.
    std::function<void(int sprite, const std::string& name)> makeObject;
    std::vector<AssetTool> artTools;
};

/// The graphics and audio browsers, and the reloading of linked files.
void installAssetBrowsers(Workbench& workbench, const BrowserNeeds& needs);

}  // namespace ww
