#include "tools/ecwolf/codebook.h"

#include "tools/ecwolf/stock_translator.h"

#include <fmt/format.h>

namespace ww {

const Meaning* findMeaning(const CodeLegend& legend, Plane plane, Code code) {
    const std::map<Code, Meaning>& meanings = (plane == Plane::Walls ? legend.tiles : legend.objects).byCode;
    const auto found = meanings.find(code);
    return found == meanings.end() ? nullptr : &found->second;
}

Fields usualThing(Fields thing, const ClassTable& classes) {
    constexpr int kMostPlayers = 11;
    const std::string type = textIn(thing, "type");
    const ThingClass* known = classes.find(type);
    const int player = numberIn<int>(type).value_or(0);
    if (known != nullptr)
        thing["type"] = scriptString(known->name);
    else if (lowerCased(type) == lowerCased(kFirstStartClass) || (player >= 1 && player <= kMostPlayers))
        thing["type"] = scriptString(fmt::format("$Player{}Start", std::max(player, 1)));
    if (thing.contains("angle"))
        thing["angle"] = std::to_string((integerIn(thing, "angle") % 360 + 360) % 360);
    return inUsualForm(std::move(thing));
}

CodeLegend legendOf(const Translator& translator, const ClassTable& classes) {
    constexpr Code kFirstFloor = 107;
    CodeLegend legend{.floors = translator.floors, .ceilings = translator.ceilings};
    int nextArea = kOriginalAreaCount;
    for (auto [code, meaning] : translator.tiles) {
        if (meaning.tile)
            meaning.tile = inUsualForm(*meaning.tile);
        for (Fields& trigger : meaning.triggers)
            trigger = inUsualForm(trigger);
        meaning.changedTo = inUsualForm(meaning.changedTo);
        if (meaning.area >= 0)
            meaning.area =
                code >= kFirstFloor && code < kFirstFloor + kOriginalAreaCount ? code - kFirstFloor : nextArea++;
        legend.tiles.byCode[code] = std::move(meaning);
    }
    for (const auto& [first, entry] : translator.things) {
        for (int index = 0; index < entry.codeCount(); ++index) {
            Meaning& meaning = legend.objects.byCode[static_cast<Code>(first + index)] = meaningOf(entry, index);
            for (Fields& thing : meaning.things)
                thing = usualThing(thing, classes);
        }
    }
    return legend;
}

Codebook::Codebook(CodeLegend legend, std::set<std::pair<Plane, Code>> reserved)
    : m_legend(std::move(legend)), m_reserved(std::move(reserved)) {
    for (const auto& [plane, meanings] :
         {std::pair{Plane::Walls, &m_legend.tiles}, {Plane::Objects, &m_legend.objects}}) {
        m_codes[plane][Meaning()] = 0;
        m_lastAdded[plane] = kFirstAddedCode;
        for (const auto& [code, meaning] : meanings->byCode)
            m_codes[plane].try_emplace(meaning, code);
    }
}

std::optional<Code> Codebook::find(Plane plane, const Meaning& meaning) const {
    const auto found = m_codes.at(plane).find(meaning);
    return found == m_codes.at(plane).end() ? std::nullopt : std::optional(found->second);
}

Code Codebook::codeFor(Plane plane, const Meaning& meaning, Code preferred) {
    CodeMeanings& meanings = plane == Plane::Walls ? m_legend.tiles : m_legend.objects;
    const auto isFree = [&](Code code) {
        return code != 0 && !meanings.byCode.contains(code) && !m_reserved.contains({plane, code});
    };
    if (const Meaning* there = findMeaning(m_legend, plane, preferred); there != nullptr && *there == meaning)
        return preferred;
    if (const auto known = find(plane, meaning); known && (!isFree(preferred) || *known == 0))
        return *known;
    Code& last = m_lastAdded[plane];
    while (!isFree(preferred) && !isFree(last) && last <= kLastAddedCode)
        ++last;
    m_hasOverflowed = m_hasOverflowed || last > kLastAddedCode;
    if (m_hasOverflowed)
        return 0;
    const Code code = isFree(preferred) ? preferred : last;
    meanings.byCode[code] = meaning;
    meanings.added.insert(code);
    m_codes[plane].try_emplace(meaning, code);
    return code;
}

Code Codebook::flatFor(CellPart part, const std::string& name) {
    std::vector<std::string>& names = part == kFloorByte ? m_legend.floors : m_legend.ceilings;
    if (name.empty() || name == "-")
        return 0;
    names.resize(std::max<std::size_t>(names.size(), 1));
    const auto byte = std::ranges::find(names, name) - names.begin();
    if (byte > largestCodeIn(part))
        return 0;
    if (byte == std::ssize(names))
        names.push_back(name);
    return static_cast<Code>(byte);
}

std::string flatNameOf(const CodeLegend& legend, CellPart part, Code byte) {
    const std::vector<std::string>& names = part == kFloorByte ? legend.floors : legend.ceilings;
    return byte < names.size() ? names[byte] : "";
}

void recode(Map& map, const CodeLegend& from, Codebook& to, bool isText) {
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        const std::set<Code>& added = (plane == Plane::Walls ? from.tiles : from.objects).added;
        std::map<Code, Code> known;
        for (Code& code : map.plane(plane).cells()) {
            const auto [entry, isNew] = known.try_emplace(code, code);
            if (const Meaning* meaning =
                    isNew && (isText || added.contains(code)) ? findMeaning(from, plane, code) : nullptr)
                entry->second = to.codeFor(
                    plane, *meaning,
                    added.contains(code) || findMeaning(to.legend(), plane, code) != nullptr ? code : Code{0});
            code = entry->second;
        }
    }
    if (!isText || map.planeCount() <= static_cast<int>(Plane::Flats))
        return;
    for (Code& cell : map.plane(Plane::Flats).cells()) {
        for (const CellPart part : {kFloorByte, kCeilingByte}) {
            if (const std::string name = flatNameOf(from, part, codeIn(cell, part));
                name != flatNameOf(to.legend(), part, codeIn(cell, part)))
                cell = withCodeIn(cell, part, to.flatFor(part, name));
        }
    }
}

}  // namespace ww
