#pragma once

#include "tests/tools/exchange/helpers.h"
#include "tools/project/packing.h"

namespace ww::test {

/// A small mod of three maps as sources in "src", with no game files anywhere.
struct SourceFolder : Scratch {
    explicit SourceFolder(const GameSet& set = threeMaps()) {
        const Project project = Project::untitled(set);
        must(writeSources({}, *this / "src", must(unpackSet(project, project.set(), *this / "src"))));
    }

    [[nodiscard]] static GameSet threeMaps() {
        GameSet set = sampleSet();
        set.maps = sampleMaps(3);
        return set;
    }
    [[nodiscard]] QString at(std::string_view name = "src") const { return pathText(*this / name); }
    [[nodiscard]] Project open(std::string_view name = "src") const { return must(Project::open(*this / name)); }
    [[nodiscard]] FileContents files(std::string_view name = "src") const {
        return must(readSourceFiles(*this / name));
    }

    /// Opens, changes and saves, and gives the names of the files that this changed.
    QString change(const std::function<void(Project&)>& how, std::string_view name = "src") const {
        const FileContents before = files(name);
        Project project = open(name);
        how(project);
        must(project.save());
        return differences(before, files(name));
    }
    void replaceIn(std::string_view name, const QString& from, const QString& to) const {
        const QString content = readText(*this / name);
        if (!content.contains(from))
            throw std::runtime_error("There is no " + from.toStdString());
        writeText(*this / name, QString(content).replace(from, to));
    }
};

[[nodiscard]] inline auto setsWall(int slot, TilePos tile, Code code) {
    return [=](Project& project) { project.set().findMap(slot)->set(Plane::Walls, tile, code); };
}

[[nodiscard]] inline int wallOf(const Project& project, int slot, TilePos tile) {
    return project.set().findMap(slot)->at(Plane::Walls, tile);
}

}  // namespace ww::test
