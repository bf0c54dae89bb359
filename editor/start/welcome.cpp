#include "editor/start/welcome.h"

#include "editor/files/set_files.h"
#include "editor/workbench/map_card.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/edit/whole_map.h"

#include <QPushButton>

namespace ww {

void showWelcome(Workbench& workbench, const InstallPlaces& places) {
    auto* card = new MapCard("welcome");
    card->setTexts(
        QObject::tr("Welcome to Wolfwright"),
        QObject::tr(
            "This is the first level of Brinefall, a game that is yours to change. Draw on it, and press F5 to play."));
    for (const auto& [id, text] : {std::pair{"play.start", QObject::tr("Play")},
                                   {"file.new", QObject::tr("New Mod")},
                                   {"file.open", QObject::tr("Open a Game or Mod…")},
                                   {"help.manual", QObject::tr("Read the Manual")}}) {
        QAction* action = workbench.actions().find(id);
        card->addButton(QString("welcome.") + id, text, action->icon(), [action] { action->trigger(); });
    }
    for (const SetLocation& game : findInstalledGames(places)) {
        const QString text = QObject::tr("Open %1 (%2)").arg(toQString(game.name()), toQString(game.extension));
        card->addButton("welcome.game", text, themedIcon("controller"),
                        [&workbench, game] { workbench.feature<SetFiles>()->open(game.path()); })
            ->setToolTip(pathToQString(game.container).toHtmlEscaped());
    }

    QObject::connect(&workbench.document(), &Document::projectReplaced, card, &QWidget::hide);
    QObject::connect(&workbench.document(), &Document::mapChanged, card, &QWidget::hide);
    QObject::connect(workbench.actions().find("play.start"), &QAction::triggered, card, &QWidget::hide);
    workbench.mapView().addCornerWidget(card, Qt::TopRightCorner);
    // With enough margin to keep the rooms from under the card and the legend.
    const Document& document = workbench.document();
    workbench.mapView().fitMap(boundsOfRooms(document.currentMap(), document.definitions()).grown(4));
}

}  // namespace ww
