#include "editor/app/welcome.h"

#include "editor/app/features.h"
#include "editor/files/set_files.h"
#include "editor/workbench/map_card.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/edit/whole_map.h"

#include <QPushButton>

namespace ww {

void showWelcome(Workbench& workbench, const Features& features, const InstallPlaces& places) {
    auto* card = new MapCard("welcome");
    card->setTexts(
        QObject::tr("Welcome to Wolfwright"),
        QObject::tr(
            "This is the first level of Brinefall, a game that is yours to change. Draw on it, and press F5 to play."));
    SetFiles& files = features.files;
    for (const auto& [action, text] : {std::pair{&features.play, QObject::tr("Play")},
                                       {files.commands().newMod, QObject::tr("New Mod")},
                                       {files.commands().sampleMod, QObject::tr("Try the Sample Mod")},
                                       {files.commands().open, QObject::tr("Open a Game or Mod…")},
                                       {&features.manual, QObject::tr("Read the Manual")}})
        card->addButton("welcome." + action->objectName(), text, action->icon(),
                        [chosen = action] { chosen->trigger(); });
    for (const SetLocation& game : findInstalledGames(places)) {
        const QString text = QObject::tr("Open %1 (%2)").arg(toQString(game.name()), toQString(game.extension));
        card->addButton("welcome.game", text, themedIcon("controller"), [&files, game] { files.open(game.path()); })
            ->setToolTip(pathToQString(game.container).toHtmlEscaped());
    }

    QObject::connect(&workbench.document(), &Document::projectReplaced, card, &QWidget::hide);
    QObject::connect(&workbench.document(), &Document::mapChanged, card, &QWidget::hide);
    QObject::connect(&features.play, &QAction::triggered, card, &QWidget::hide);
    workbench.mapView().addCard(card);
    const Document& document = workbench.document();
    workbench.mapView().fitMap(boundsOfRooms(document.currentMap(), document.definitions()).grown(1));
}

}  // namespace ww
