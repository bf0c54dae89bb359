#pragma once

class QAction;

namespace ww {

class Recovery;
class SetFiles;
class Workbench;

/// What the program's start needs of the features.
struct Features {
    SetFiles& files;
    Recovery& recovery;
    QAction& play;
    QAction& manual;
};

/// Plugs in everything that the editor can do, and hands each feature the others that it needs.
[[nodiscard]] Features installFeatures(Workbench& workbench);

}  // namespace ww
