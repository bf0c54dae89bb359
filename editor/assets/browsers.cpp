#include "editor/assets/browsers.h"

#include "editor/assets/art_preview.h"
#include "editor/assets/asset_browser.h"
#include "editor/assets/link_watcher.h"
#include "editor/assets/sound_pane.h"
#include "editor/workbench/workbench.h"

namespace ww {
namespace {

/// Builds its window when that is first wanted, and deletes it before the document goes.
class BrowserOpener : public QObject {
public:
    using MakePreview = std::function<AssetPreview*()>;

    BrowserOpener(Workbench& workbench, const BrowserNeeds& needs, const ActionSpec& spec, Shelf first, Shelf last,
                  const MakePreview& makePreview)
        : QObject(&workbench) {
        workbench.actions().add(spec, [this, &workbench, needs, spec, first, last, makePreview] {
            if (!m_browser) {
                m_browser = std::make_unique<AssetBrowser>(workbench, needs, first, last, makePreview());
                m_browser->setObjectName(spec.id);
                m_browser->setWindowTitle(plainLabel(spec.text));
            }
            m_browser->show();
            m_browser->raise();
            m_browser->activateWindow();
        });
        connect(&workbench, &Workbench::closing, this, [this] {
            if (m_browser)
                m_browser->close();
        });
    }

private:
    std::unique_ptr<AssetBrowser> m_browser;
};

}  // namespace

void installAssetBrowsers(Workbench& workbench, const BrowserNeeds& needs) {
    new LinkWatcher(workbench);
    new BrowserOpener(workbench, needs,
                      {.id = "assets.graphics",
                       .text = QObject::tr("&Graphics"),
                       .menu = "Window",
                       .group = 25,
                       .icon = "images",
                       .shortcut = "Ctrl+Shift+G",
                       .toolbar = Toolbar::File,
                       .help = QObject::tr("Browse and edit the walls, sprites, pictures, fonts and texts.")},
                      Shelf::Walls, Shelf::OtherChunks,
                      [&workbench, needs] { return new ArtPreview(workbench, needs); });
    new BrowserOpener(workbench, needs,
                      {.id = "assets.audio",
                       .text = QObject::tr("A&udio"),
                       .menu = "Window",
                       .group = 25,
                       .icon = "music-note-beamed",
                       .shortcut = "Ctrl+Shift+U",
                       .toolbar = Toolbar::File,
                       .help = QObject::tr("Browse, play and edit the sounds and music.")},
                      Shelf::Samples, Shelf::Music, [&workbench] { return new SoundPane(workbench); });
}

}  // namespace ww
