#include "formats/gameset/stored_set.h"
#include "tools/content/merger.h"
#include "tools/ecwolf/asset_lumps.h"
#include "tools/ecwolf/saving.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {

Result<> Project::readEcWolfMod(FileContents lumps, const Project* like) {
    const Definitions& below =
        m_base ? m_base->definitions() : Definitions::builtIn(settings().edition.value_or(Edition::Registered));
    std::optional<EcWolfContent> earlier;
    if (like != nullptr && like->m_ecWolf) {
        earlier = like->m_content.ecWolf;
        earlier->homes = homesFor(*like->m_ecWolf, like->m_content);
    }
    m_ecWolf = std::make_shared<const EcWolfMod>(
        EcWolfMod::Sources{std::move(lumps), base(), below, earlier ? &*earlier : nullptr});
    m_content.ecWolf = m_ecWolf->content();
    m_content.set = m_ecWolf->set();
    m_identified = set().release;
    m_identified.name = fmt::format("ECWolf mod{}", m_base ? " for " + base()->release.name : "");
    m_identified.unmodified = false;
    const std::vector<Error>& mistakes = set().report.mistakes;
    const auto isOfLevel = [](const Error& error) { return lowerCased(error.file).starts_with("maps/"); };
    if (const auto first = std::ranges::find_if(mistakes, isOfLevel);
        first != mistakes.end() && set().usedSlots().empty())
        return Failure(*first);
    return {};
}

void Project::restateFor(const std::shared_ptr<const EcWolfMod>& mod, std::shared_ptr<const CodeLegend> legend,
                         bool onlyEdits) {
    EcWolfContent& content = *m_content.ecWolf;
    if (legend != content.legend && *legend != *content.legend) {
        Codebook codes = mod->codebookFor(*legend);
        for (const int slot : set().usedSlots())
            recode(*set().findMap(slot), *content.legend, codes, isUwmf(slot));
        legend = std::make_shared<const CodeLegend>(codes.legend());
    }
    if (mod != m_ecWolf)
        restateAssets(set(), m_ecWolf->shelf(), mod->shelf(), onlyEdits);
    content.legend = std::move(legend);
    content.lumps = mod->content().lumps;
    set().report.mistakes = mod->set().report.mistakes;
    m_ecWolf = mod;
}

std::vector<WholeConflict> Project::mergeLumps(Project& ancestor, Project& theirs, MergeRules rules) {
    Merger merger{rules};
    const FileContents& was = ancestor.m_content.ecWolf->lumps;
    const FileContents& other = theirs.m_content.ecWolf->lumps;
    FileContents lumps = m_content.ecWolf->lumps;
    const std::vector<std::string> changed = differingNames(was, other);
    for (const std::string& path : changed) {
        const auto in = [&](const FileContents& files) {
            return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
        };
        // Levels, settings and definitions are merged as what they hold.
        const bool isMergedWithin = lumpOf(path, {}).space == LumpSpace::Maps || isCompanionFile(path);
        if (const auto bytes = isMergedWithin ? in(other) : merger.merged(in(was), in(lumps), in(other), path))
            lumps[path] = *bytes;
        else
            lumps.erase(path);
    }
    if (!changed.empty()) {
        Project reread = *this;
        std::ignore = reread.readEcWolfMod(std::move(lumps), this);
        restateFor(reread.m_ecWolf, reread.m_content.ecWolf->legend, false);
    }
    for (Project* side : {&ancestor, &theirs}) {
        side->restateFor(m_ecWolf, m_content.ecWolf->legend, false);
        m_content.ecWolf->legend = side->m_content.ecWolf->legend;
    }
    return merger.report.wholes;
}

Result<Code> Project::codeFor(Plane plane, const Meaning& meaning) {
    if (!m_ecWolf)
        return fail(name(), "is not an ECWolf mod");
    Codebook codes = m_ecWolf->codebookFor(*m_content.ecWolf->legend);
    if (const auto known = codes.find(plane, meaning))
        return *known;
    const Code code = codes.codeFor(plane, meaning);
    if (codes.hasOverflowed())
        return fail(name(), "has too many different tiles and things for another");
    m_content.ecWolf->legend = std::make_shared<const CodeLegend>(codes.legend());
    return refreshDefinitions().map([code] { return code; });
}

Result<> Project::convertToUwmf(int slot) {
    if (!m_ecWolf)
        return fail(name(), "is not an ECWolf mod; export the level as UWMF instead");
    Codebook codes = m_ecWolf->codebookFor(*m_content.ecWolf->legend);
    WW_TRY(*set().findMap(slot), convertedToUwmf(*set().findMap(slot), definitions(), codes));
    m_content.ecWolf->legend = std::make_shared<const CodeLegend>(codes.legend());
    m_content.ecWolf->homes[slot] = {homesFor(*m_ecWolf, m_content).at(slot).lump, true};
    return refreshDefinitions();
}

bool Project::isUwmf(int slot) const {
    if (!m_content.ecWolf || set().findMap(slot) == nullptr)
        return false;
    const auto home = m_content.ecWolf->homes.find(slot);
    return home != m_content.ecWolf->homes.end() ? home->second.isText
                                                 : set().findMap(slot)->planeCount() >= kTextLevelPlanes;
}

}  // namespace ww
