#include "editor/files/mod_commands.h"

#include "editor/files/list_dialog.h"
#include "editor/files/opening.h"
#include "editor/files/set_files.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/gameset/describe.h"
#include "formats/gameset/installed_games.h"
#include "formats/storage/backups.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QLocale>
#include <QMainWindow>

namespace ww {
namespace {

class ModCommands {
    Q_DECLARE_TR_FUNCTIONS(ModCommands)

public:
    ModCommands(Workbench& workbench, SetFiles& files)
        : m_workbench(workbench), m_files(files), m_document(workbench.document()) {}

    void chooseBase() const {
        const Project& project = m_document.project();
        std::vector<SetLocation> games = withWaitCursor([] { return findInstalledGames(); });
        if (project.location())
            std::erase(games, *project.location());
        if (project.baseLocation()) {
            std::erase(games, *project.baseLocation());
            games.insert(games.begin(), *project.baseLocation());
        }
        ListQuestion question{tr("Base Game"),
                              tr("Whatever this set lacks comes from its base game, which is never written to."),
                              {tr("Game"), tr("Where")},
                              {},
                              tr("Choose")};
        for (const SetLocation& game : games) {
            const auto set = withWaitCursor([&] { return Project::open(game.path()); });
            question.rows << QStringList{set ? toQString(set->set().release.name) : tr("Damaged"),
                                         pathToQString(game.path())};
        }
        question.rows << QStringList{tr("Another folder…"), {}} << QStringList{tr("None"), {}};
        const auto row = chooseFromList(m_workbench.window(), question);
        const bool isNone = row == question.rows.size() - 1;
        if (!row || (project.baseLocation() ? *row == 0 : isNone && project.settings().base.empty()))
            return;

        std::optional<SetLocation> base;
        if (*row < std::ssize(games))
            base = games[*row];
        else if (const auto folder = isNone ? std::nullopt : browseForSet(m_workbench, true, m_files.startFolder()))
            base = chooseSet(m_workbench, *folder);
        if (base || isNone)
            revise(tr("Change the base game"), tr("That cannot be the base game."), [&](Project& changed) {
                return changed.setBase(base ? std::optional(base->path()) : std::nullopt);
            });
    }

    void chooseRules() const {
        const auto chosen = m_document.project().settings().edition;
        const ListQuestion question{tr("Game Rules"),
                                    tr("The game decides what each code means, and the palette, sounds and music."),
                                    {tr("Rules")},
                                    {{tr("Whichever the files are for")},
                                     {tr("Wolfenstein 3D shareware")},
                                     {tr("Wolfenstein 3D registered")},
                                     {tr("Spear of Destiny")}},
                                    tr("Choose"),
                                    chosen ? 1 + static_cast<int>(*chosen) : 0};
        const auto row = chooseFromList(m_workbench.window(), question);
        if (row && *row != question.current)
            revise(tr("Change the rules"), tr("The set's definitions do not fit that game."), [&](Project& changed) {
                return changed.setEdition(*row == 0 ? std::nullopt : std::optional(static_cast<Edition>(*row - 1)));
            });
    }

    void restoreBackup() const {
        if (m_document.project().backups().empty()) {
            m_workbench.showStatus(tr("This set has no backups yet. One is made before each save."));
            return;
        }
        if (!m_files.mayDiscardChanges())
            return;
        Project project = m_document.project();
        const std::vector<Backup> backups = project.backups();
        ListQuestion question{tr("Restore a Backup"),
                              tr("Each backup is the whole set as it was just before a save. The files that are there "
                                 "now are backed up first."),
                              {tr("Before save"), tr("Made"), tr("Kept"), tr("Differs from now in")},
                              {},
                              tr("Restore")};
        for (const Backup& backup : backups) {
            const QDateTime made = QFileInfo(pathToQString(backup.folder)).lastModified();
            const QString differing = shortList(project.changedSince(backup));
            question.rows << QStringList{
                QString::number(backup.number), QLocale().toString(made, "d MMM yyyy, HH:mm:ss"),
                backup.keeping == Keeping::ForGood || &backup == &backups.back() ? tr("For good") : tr("For now"),
                differing.isEmpty() ? tr("Nothing") : differing};
        }
        const auto row = chooseFromList(m_workbench.window(), question);
        if (!row)
            return;
        if (const auto restored = withWaitCursor([&] { return project.restore(backups[*row]); }); !restored)
            m_workbench.prompts().showError(tr("The backup could not be restored."), restored.error());
        else if (m_files.load(project.location()->path()))
            m_workbench.showStatus(tr("Restored the backup of %1.").arg(question.rows[*row][1]));
    }

    void describeSet() const {
        const Project& project = m_document.project();
        QStringList lines;
        if (project.location())
            lines << tr("In %1").arg(pathToQString(project.location()->container));
        if (project.baseLocation())
            lines << tr("Base game: %1").arg(pathToQString(project.baseLocation()->path()));
        lines << toQStrings(summaryOf(project.set()));
        for (const std::string& note : odditiesOf(project.set()))
            lines << "• " + toQString(note);
        for (const std::string& inference : project.inferences())
            lines << "• " + tr("Inferred: %1").arg(toQString(inference));
        std::ignore = m_workbench.prompts().ask({tr("About This Set"),
                                                 toQString(project.name() + ": " + project.set().release.name),
                                                 lines.join('\n'),
                                                 {tr("Close")}});
    }

private:
    void revise(const QString& label, const QString& failure, const Document::ProjectChange& change) const {
        if (const auto revised = withWaitCursor([&] { return m_document.changeProject(label, change); }); !revised)
            m_workbench.prompts().showError(failure, revised.error());
    }

    Workbench& m_workbench;
    SetFiles& m_files;
    Document& m_document;
};

}  // namespace

QAction* installModCommands(Workbench& workbench, SetFiles& files) {
    const auto add = [&](ActionSpec spec, void (ModCommands::*run)() const) {
        spec.menu = "File";
        spec.group = 15;
        return workbench.actions().add(spec, [&workbench, &files, run] { (ModCommands(workbench, files).*run)(); });
    };
    QAction* chooseBase =
        add({.id = "file.baseGame",
             .text = ModCommands::tr("&Base Game…"),
             .icon = "layers",
             .help = ModCommands::tr("Choose the game that supplies the art and sound which this set lacks.")},
            &ModCommands::chooseBase);
    add({.id = "file.gameRules",
         .text = ModCommands::tr("&Game Rules…"),
         .help = ModCommands::tr("Say whether this set is for Wolfenstein 3D or Spear of Destiny.")},
        &ModCommands::chooseRules);
    add({.id = "file.restoreBackup",
         .text = ModCommands::tr("Restore a Bac&kup…"),
         .icon = "clock-history",
         .help = ModCommands::tr("Put the set back as it was before an earlier save.")},
        &ModCommands::restoreBackup);
    add({.id = "file.aboutSet",
         .text = ModCommands::tr("Abou&t This Set"),
         .icon = "info-circle",
         .help = ModCommands::tr("Show the set's release, contents and oddities.")},
        &ModCommands::describeSet);
    return chooseBase;
}

}  // namespace ww
