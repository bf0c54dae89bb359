#include "editor/proof/proof.h"

#include "editor/play/play_controller.h"
#include "editor/play/saving_runs.h"
#include "editor/proof/route_overlay.h"
#include "editor/proof/run_uses.h"
#include "editor/workbench/map_card.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/attract_demo.h"
#include "tools/playtest/summary.h"
#include "tools/solve/mortal.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace ww {
namespace {

constexpr auto kProofJob = "proof";

/// Holds the last proof for as long as the map that it is about stays as it was.
class ProofFeature final : public QObject {
public:
    ProofFeature(Workbench& workbench, PlayController& player)
        : QObject(&workbench), m_workbench(workbench), m_player(player) {
        workbench.actions().add({.id = "map.prove",
                                 .text = tr("P&rove Finishable"),
                                 .menu = "Map",
                                 .group = 70,
                                 .icon = "flag",
                                 .shortcut = "F12",
                                 .toolbar = Toolbar::Play,
                                 .help = tr("Find a way to the exit on the chosen skill, and play it in the engine.")},
                                [this] { prove(tr("Proving the map finishable"), proveFinishable); });
        workbench.actions().add({.id = "map.prove-mortal",
                                 .text = tr("Prove Surv&ivable"),
                                 .menu = "Map",
                                 .group = 70,
                                 .icon = "heart",
                                 .shortcut = "Shift+F12",
                                 .help = tr("Find a run that wins with no cheat, for a demo and a par time.")},
                                [this] { prove(tr("Proving the map survivable"), proveSurvivable); });
        workbench.mapView().addOverlay(m_route);
        connect(&workbench.document(), &Document::shownMapChanged, this, [this] {
            if (!m_isUsingRun)
                discard();
        });
    }

private:
    template <typename Found>
    void prove(const QString& title, Found (*solver)(const Definitions&, const Map&, const SolveOptions&)) {
        discard();
        const Document& document = m_workbench.document();
        const auto work = [solver, definitions = document.playedDefinitions(), map = document.currentMap(),
                           slot = document.currentSlot(), skill = document.skill()](JobControl& control) {
            return solver(definitions, map, {slot, skill, [&control] { return control.cancelled(); }});
        };
        m_workbench.jobs().start(kProofJob, title, this, work, [this](Found proof) { show(std::move(proof)); });
    }

    void discard() {
        m_workbench.jobs().cancel(kProofJob);
        if (m_card == nullptr)
            return;
        m_card->hide();
        m_route->setRoute({});
        m_workbench.mapView().redraw();
    }

    void show(Proof proof) {
        if (proof.verdict != Verdict::Yes)
            return showFailure(proof.verdict, proof.reason, proof.obstacle);
        const int seconds = proof.shortPushes.tics / kTicsPerSecond;
        const QString text =
            m_workbench.document().playedDefinitions().engine.longTravel
                ? tr("Played to the exit in %1 s with two-tile pushwalls, and in %2 s with three-tile ones.")
                      .arg(seconds)
                      .arg(proof.longPushes.tics / kTicsPerSecond)
                : tr("Played to the exit in %1 s.").arg(seconds);
        showCard(tr("Can be finished on skill %1"), text, std::move(proof.longPushes));
    }

    void show(MortalProof proof) {
        if (proof.verdict != Verdict::Yes)
            return showFailure(proof.verdict, proof.reason, proof.obstacle);
        m_parSeconds = suggestedParSeconds(proof.run.tics);
        const bool isDemo = demoOf(proof.run.recording).has_value();
        QString text = tr("Won with no cheat in %1 s, with %2% health left.")
                           .arg(proof.run.tics / kTicsPerSecond)
                           .arg(proof.left.health);
        if (isDemo && !proof.demoWarning.empty())
            text += ' ' + toQString(proof.demoWarning);
        showCard(tr("Can be survived on skill %1"), text, std::move(proof.run));
        m_setPar->setText(' ' + tr("Set Par to %1").arg(toQString(minutesAndSeconds(m_parSeconds))));
        m_setPar->show();
        m_makeDemo->setVisible(isDemo && countAttractDemos(m_workbench.document().project()) > 0);
        m_save->show();
    }

    void showFailure(Verdict verdict, const std::string& reason, std::optional<TilePos> obstacle) {
        showCard(verdict == Verdict::No ? tr("Cannot be finished on skill %1") : tr("Undecided on skill %1"),
                 toQString(reason), {});
        m_workbench.goTo(m_workbench.document().currentId(), obstacle);
    }

    void showCard(const QString& heading, const QString& text, WinningRun run) {
        if (m_card == nullptr)
            buildCard();
        m_card->setTexts(heading.arg(m_workbench.document().skill()), text);
        m_watch->setVisible(run.outcome != Outcome::Playing);
        for (QPushButton* button : {m_setPar, m_makeDemo, m_save})
            button->hide();
        m_card->show();
        m_run = std::move(run.recording);
        m_route->setRoute(std::move(run.route));
        m_workbench.mapView().redraw();
    }

    /// Neither a par time nor a demo spoils the proof, so the card stays.
    void use(const std::function<void()>& change) {
        const QScopedValueRollback guard(m_isUsingRun, true);
        change();
    }

    void buildCard() {
        m_card = new MapCard("proof");
        m_watch = m_card->addButton("proofWatch", tr("Watch the Run"), themedIcon("play-fill"),
                                    [this] { m_player.watch(m_run); });
        m_setPar = m_card->addButton("proofPar", {}, themedIcon("stopwatch"),
                                     [this] { use([this] { setParTime(m_workbench, m_parSeconds); }); });
        m_makeDemo = m_card->addButton("proofDemo", tr("Use as Attract Demo…"), themedIcon("film"),
                                       [this] { use([this] { useAsAttractDemo(m_workbench, m_run); }); });
        m_save = m_card->addButton("proofSave", tr("Save the Run…"), themedIcon("download"),
                                   [this] { saveRun(m_workbench, m_run, demoOf(m_run).has_value()); });
        connect(m_card, &MapCard::dismissed, this, [this] { discard(); });
        m_workbench.mapView().addCard(m_card);
    }

    Workbench& m_workbench;
    PlayController& m_player;
    std::shared_ptr<RouteOverlay> m_route = std::make_shared<RouteOverlay>();
    Recording m_run;
    MapCard* m_card = nullptr;
    QPushButton* m_watch = nullptr;
    QPushButton* m_setPar = nullptr;
    QPushButton* m_makeDemo = nullptr;
    QPushButton* m_save = nullptr;
    int m_parSeconds = 0;
    bool m_isUsingRun = false;
};

}  // namespace

void installProof(Workbench& workbench, PlayController& player) {
    new ProofFeature(workbench, player);
}

}  // namespace ww
