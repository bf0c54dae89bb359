#include "editor/exchange/palette_commands.h"

#include "editor/exchange/palette_dialog.h"
#include "editor/files/opening.h"
#include "editor/workbench/map_card.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/drawn_art.h"

#include <QMainWindow>
#include <QSettings>

namespace ww {
namespace {

constexpr int kPaletteMenuGroup = 31;
constexpr const char* kOfferJob = "palette.offer";
constexpr const char* kDeclinedOffersKey = "palettes/declined";

class PaletteCommands final : public QObject {
public:
    explicit PaletteCommands(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {
        connect(&document(), &Document::projectReplaced, this, &PaletteCommands::lookForOffer);
        lookForOffer();
    }

    void importFile() {
        const SetLocation* location = document().project().location();
        const QString patterns = "*.pal *.gpl *.act *.png *.bmp *.gif *.pcx *.exe";
        const auto path = m_workbench.prompts().choosePath(
            {.title = tr("Import Palette"),
             .filter = tr("Palettes, pictures and programs (%1 %2);;All files (*)").arg(patterns, patterns.toUpper()),
             .start = location ? location->folder() : Path()});
        if (!path)
            return;
        review(withWaitCursor([&] {
                   return readNamedFile(*path).and_then(
                       [&](const NamedBlob& file) { return readPalettes(document().project(), file); });
               }),
               tr("The palette could not be imported."));
    }

    void findInPrograms() {
        review(withWaitCursor([&] { return palettesInExecutables(document().project()); }),
               tr("No palette was found. Import Palette can read a program in another folder."));
    }

private:
    [[nodiscard]] Document& document() const { return m_workbench.document(); }
    [[nodiscard]] QString setPath() const {
        const SetLocation* location = document().project().location();
        return location ? pathToQString(location->path()) : QString();
    }

    void review(const Result<std::vector<FoundPalette>>& palettes, const QString& failure) {
        if (!palettes) {
            m_workbench.prompts().showError(failure, palettes.error());
            return;
        }
        const auto chosen = choosePalette(m_workbench.window(), document(), *palettes);
        if (!chosen)
            return;
        std::string summary;
        const auto imported = document().changeProject(tr("Import a palette"), [&](Project& project) -> Result<> {
            const Palette before = project.definitions().palette;
            WW_TRY(summary, importPalette(project, chosen->palette));
            return chosen->remapsArt ? remapArt(project, before) : Result<>();
        });
        if (!imported) {
            m_workbench.prompts().showError(tr("The palette could not be imported."), imported.error());
            return;
        }
        withdrawOffer();
        m_workbench.showStatus(toQString(summary));
    }

    void withdrawOffer() {
        m_workbench.jobs().cancel(kOfferJob);
        if (m_card != nullptr)
            m_card->hide();
    }

    void lookForOffer() {
        withdrawOffer();
        if (setPath().isEmpty() || QSettings().value(kDeclinedOffersKey).toStringList().contains(setPath()))
            return;
        m_workbench.jobs().start(
            kOfferJob, {}, this, [project = document().project()](JobControl&) { return palettesToOffer(project); },
            [this](std::vector<FoundPalette> palettes) { offer(std::move(palettes)); });
    }

    void offer(std::vector<FoundPalette> palettes) {
        m_offered = std::move(palettes);
        if (m_offered.empty())
            return;
        if (m_card == nullptr)
            makeCard();
        m_card->setTexts(tr("Wrong colours?"),
                         tr("%1 seems to have a palette of its own, and the mod is shown in the usual one.")
                             .arg(toQString(m_offered.front().fileName)));
        m_card->show();
    }

    void makeCard() {
        m_card = new MapCard("paletteOffer");
        m_card->addButton("paletteOfferReview", tr("Compare the Palettes…"), themedIcon("palette2"),
                          [this] { review(m_offered, {}); });
        connect(m_card, &MapCard::dismissed, this, [this] {
            QSettings settings;
            settings.setValue(kDeclinedOffersKey, settings.value(kDeclinedOffersKey).toStringList() << setPath());
        });
        m_workbench.mapView().addCard(m_card);
    }

    Workbench& m_workbench;
    std::vector<FoundPalette> m_offered;
    MapCard* m_card = nullptr;
};

}  // namespace

void installPaletteCommands(Workbench& workbench) {
    auto* commands = new PaletteCommands(workbench);
    workbench.actions().add(
        {.id = "file.importPalette",
         .text = QObject::tr("Import Palette…"),
         .menu = "File",
         .group = kPaletteMenuGroup,
         .icon = "palette2",
         .help = QObject::tr("Take the mod's colours from a palette file, an indexed picture or a program.")},
        [commands] { commands->importFile(); });
    workbench.actions().add({.id = "file.findPalette",
                             .text = QObject::tr("Find Palette in t&he Mod's Program…"),
                             .menu = "File",
                             .group = kPaletteMenuGroup,
                             .help = QObject::tr("Look for the mod's colours in the programs beside its data files.")},
                            [commands] { commands->findInPrograms(); });
}

}  // namespace ww
