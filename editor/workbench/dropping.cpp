#include "editor/workbench/dropping.h"

#include "editor/workbench/text.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace ww {

std::vector<Path> droppedFiles(const QDropEvent& event) {
    std::vector<Path> paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths.push_back(toPath(url.toLocalFile()));
    }
    return paths;
}

void acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

}  // namespace ww
