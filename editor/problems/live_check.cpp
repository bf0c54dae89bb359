#include "editor/problems/live_check.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

namespace ww {
namespace {

constexpr auto kCheckJob = "problems.check";
constexpr auto kFixJob = "problems.fix";
/// Long enough to gather the parts of a stroke, and too short to notice.
constexpr int kCheckDelayMs = 60;

}  // namespace

LiveCheck::LiveCheck(Workbench& workbench)
    : QObject(&workbench), m_workbench(workbench), m_document(workbench.document()) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(kCheckDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &LiveCheck::start);
    connect(&m_document, &Document::shownMapChanged, this, &LiveCheck::schedule);
    connect(&m_document, &Document::currentMapChanged, this, [this] {
        // It has a copy of where the other maps lead.
        m_checker.reset();
        show({});
    });
    for (const auto changed : {&Document::mapListChanged, &Document::assetsChanged, &Document::settingsChanged}) {
        connect(&m_document, changed, this, [this] {
            m_checker.reset();
            schedule();
        });
    }
    schedule();
}

const SkillReport& LiveCheck::shownSkill() const {
    return m_result.report.skills[m_document.skill()];
}

const Target& LiveCheck::target() {
    return checker()->target();
}

const std::shared_ptr<const Checker>& LiveCheck::checker() {
    if (!m_checker) {
        const Project& project = m_document.project();
        const auto chosen = findTarget(project);
        if (!chosen)
            m_workbench.showStatus(tr("Checking for DOS, as %1.").arg(toQString(chosen.error().cause)));
        m_checker = std::make_shared<Checker>(project, chosen.value_or(allTargets(project.definitions()).front()));
    }
    return m_checker;
}

void LiveCheck::setSpriteLoadWanted(bool wanted) {
    if (std::exchange(m_spriteLoadWanted, wanted) != wanted && wanted)
        schedule();
}

void LiveCheck::schedule() {
    m_upToDate = false;
    m_workbench.jobs().cancel(kCheckJob);
    m_workbench.jobs().cancel(kFixJob);
    if (!m_delay.isActive())
        m_delay.start();
}

void LiveCheck::start() {
    m_workbench.jobs().start(
        kCheckJob, {}, this,
        [checker = checker(), map = m_document.currentMap(), slot = m_document.currentSlot(),
         skill = m_document.skill(), withLoad = m_spriteLoadWanted](JobControl& control) {
            const auto cancelled = [&] { return control.cancelled(); };
            Outcome outcome{checker->check(map, slot, {.cancelled = cancelled}), {}};
            std::vector<Finding>& findings = outcome.report.findings;
            findings.insert(findings.begin(), checker->assetFindings().begin(), checker->assetFindings().end());
            if (withLoad && !cancelled()) {
                outcome.spriteLoad = measureSpriteLoad(surveyMap(checker->definitions(), map, skill).level,
                                                       outcome.report.skills[skill].access->tiles, 0, cancelled);
            }
            return outcome;
        },
        [this](Outcome outcome) {
            m_upToDate = true;
            show(std::move(outcome));
        });
}

void LiveCheck::show(Outcome outcome) {
    m_result = std::move(outcome);
    const std::vector<Finding>& findings = m_result.report.findings;
    const auto same = std::ranges::find_if(findings, [&](const Finding& finding) {
        return m_selected && finding.rule == m_selected->rule && finding.where == m_selected->where;
    });
    select(same == findings.end() ? std::nullopt : std::optional(*same));
    emit reportChanged();
}

void LiveCheck::select(std::optional<Finding> finding) {
    if (finding == m_selected)
        return;
    m_selected = std::move(finding);
    emit selectionChanged();
}

void LiveCheck::applyFix(const Fix& fix) {
    const QString label = toQString(fix.label);
    if (fix.replacement ? !m_upToDate : !fix.fits(m_document.currentMap()))
        m_workbench.showStatus(tr("The map has changed since that was found."));
    else if (fix.replacement)
        m_document.replaceMap(m_document.currentId(), *fix.replacement, label);
    else
        m_document.apply(fix.edit, label);
}

void LiveCheck::applySafeFixes() {
    m_workbench.jobs().start(
        kFixJob, tr("Fixing"), this,
        [checker = checker(), map = m_document.currentMap(), slot = m_document.currentSlot()](JobControl&) {
            Map fixed = map;
            const int count = static_cast<int>(checker->fix(fixed, slot).size());
            return std::pair(Edit::between(map, fixed), count);
        },
        [this](const std::pair<Edit, int>& made) {
            m_document.apply(made.first, tr("Apply the safe fixes"));
            m_workbench.showStatus(made.second == 0 ? tr("Nothing here can be fixed without asking.")
                                                    : tr("Problems fixed: %1.").arg(made.second));
        });
}

void LiveCheck::changeSettings(const QString& label, const std::function<void(ProjectSettings&)>& change) {
    const auto changed = m_document.changeProject(label, [&](Project& project) {
        change(project.settings());
        return Result<>();
    });
    if (!changed)
        m_workbench.prompts().showError(label, changed.error());
}

void LiveCheck::silence(const Finding& finding, bool wholeRule) {
    changeSettings(tr("Silence %1").arg(toQString(finding.rule)), [&](ProjectSettings& settings) {
        const bool isOfSet = std::ranges::count(checker()->assetFindings(), finding.rule, &Finding::rule) > 0;
        settings.silenced.push_back({isOfSet ? std::nullopt : std::optional(m_document.currentSlot()),
                                     std::string(finding.rule), wholeRule ? std::nullopt : finding.where});
    });
}

void LiveCheck::unsilence(const Finding& finding) {
    changeSettings(tr("Report %1 again").arg(toQString(finding.rule)), [&](ProjectSettings& settings) {
        std::erase_if(settings.silenced, [&](const SilencedFinding& entry) {
            const auto covers = [&](std::optional<TilePos> place) {
                return ProjectSettings{.silenced = {entry}}.isSilenced(m_document.currentSlot(), finding.rule, place);
            };
            return covers(finding.where) || std::ranges::any_of(finding.cells, covers);
        });
    });
}

void LiveCheck::setTarget(const std::string& id) {
    if (id != target().id)
        changeSettings(tr("Change the target"), [&](ProjectSettings& settings) { settings.target = id; });
}

}  // namespace ww
