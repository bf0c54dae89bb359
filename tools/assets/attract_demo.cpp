#include "tools/assets/attract_demo.h"

#include "tools/assets/asset_edits.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {

int countAttractDemos(const Project& project) {
    return project.set().graphics ? project.set().graphics->demoCount() : 0;
}

Result<> requireAttractDemo(const Project& project, int index) {
    const int count = countAttractDemos(project);
    if (count == 0)
        return fail(project.name(), "has no VGAGRAPH with demos, and no base game that has");
    if (index < 0 || index >= count)
        return fail(project.name(), fmt::format("has no demo {}: its demos are 0 to {}", index, count - 1));
    return {};
}

Result<> replaceAttractDemo(Project& project, int index, const Demo& demo) {
    WW_CHECK(requireAttractDemo(project, index));
    WW_TRY(Bytes bytes, encodeDemo(demo));
    const int chunk = project.set().graphics->chunksOfKind(ChunkKind::Demo)[index];
    replaceAsset(project, {Shelf::Demos, chunk}, {Blob(std::move(bytes)), ChunkKind::Demo});
    return {};
}

}  // namespace ww
