#include "editor/proof/proof.h"

#include "editor/play/play_controller.h"
#include "editor/proof/route_overlay.h"
#include "editor/workbench/map_card.h"
#include "editor/workbench/workbench.h"
#include "tools/solve/solve.h"

#include <QPushButton>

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
                                [this] { prove(); });
        workbench.mapView().addOverlay(m_route);
        connect(&workbench.document(), &Document::shownMapChanged, this, [this] { discard(); });
    }

private:
    void prove() {
        discard();
        const Document& document = m_workbench.document();
        const auto work = [definitions = document.playedDefinitions(), map = document.currentMap(),
                           slot = document.currentSlot(), skill = document.skill()](JobControl& control) {
            return proveFinishable(definitions, map, {slot, skill, [&control] { return control.cancelled(); }});
        };
        m_workbench.jobs().start(kProofJob, tr("Proving the map finishable"), this, work,
                                 [this](Proof proof) { show(std::move(proof)); });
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
        if (m_card == nullptr)
            buildCard();
        const bool proved = proof.verdict == Verdict::Yes;
        const int skill = m_workbench.document().skill();
        if (proved && !m_workbench.document().playedDefinitions().engine.longTravel) {
            m_card->setTexts(tr("Can be finished on skill %1").arg(skill),
                             tr("Played to the exit in %1 s.").arg(proof.shortPushes.tics / kTicsPerSecond));
        } else if (proved) {
            m_card->setTexts(tr("Can be finished on skill %1").arg(skill),
                             tr("Played to the exit in %1 s with two-tile pushwalls, and in %2 s with three-tile ones.")
                                 .arg(proof.shortPushes.tics / kTicsPerSecond)
                                 .arg(proof.longPushes.tics / kTicsPerSecond));
        } else {
            const QString heading =
                proof.verdict == Verdict::No ? tr("Cannot be finished on skill %1") : tr("Undecided on skill %1");
            m_card->setTexts(heading.arg(skill), QString::fromStdString(proof.reason));
            m_workbench.goTo(m_workbench.document().currentId(), proof.obstacle);
        }
        m_watch->setVisible(proved);
        m_card->show();
        m_run = std::move(proof.longPushes.recording);
        m_route->setRoute(std::move(proof.longPushes.route));
        m_workbench.mapView().redraw();
    }

    void buildCard() {
        m_card = new MapCard("proof");
        m_watch = m_card->addButton("proofWatch", tr("Watch the Run"), themedIcon("play-fill"),
                                    [this] { m_player.watch(m_run); });
        connect(m_card, &MapCard::dismissed, this, [this] { discard(); });
        m_workbench.mapView().addCard(m_card);
    }

    Workbench& m_workbench;
    PlayController& m_player;
    std::shared_ptr<RouteOverlay> m_route = std::make_shared<RouteOverlay>();
    Recording m_run;
    MapCard* m_card = nullptr;
    QPushButton* m_watch = nullptr;
};

}  // namespace

void installProof(Workbench& workbench, PlayController& player) {
    new ProofFeature(workbench, player);
}

}  // namespace ww
