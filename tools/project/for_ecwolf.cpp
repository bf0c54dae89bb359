#include "tools/project/for_ecwolf.h"

#include "tools/project/target.h"

namespace ww {

const Project* rootGameOf(const Project& project) {
    const Project* root = project.baseProject();
    while (root != nullptr && root->baseProject() != nullptr)
        root = root->baseProject();
    return root;
}

Result<PublishedMod> publishForEcWolf(const Project& project, bool asUwmf) {
    if (project.set().release.isOtherGame)
        return fail(project.name(), "is of another game, whose codes mean other things to ECWolf");
    const Project* root = rootGameOf(project);
    const Definitions game = playedBy(ecWolfModTarget(), project.definitions());
    const PublishOptions options{project.settings().title.empty() ? project.name() : project.settings().title,
                                 root == nullptr, asUwmf};
    if (project.ecWolfMod())
        return publish(*project.ecWolfMod(), project.content(), game, options);
    // With no base game, its own pictures are still told apart by their places.
    GameSet base =
        root != nullptr ? root->set() : GameSet{.graphics = project.set().graphics, .release = project.set().release};
    for (GraphicsChunk& chunk :
         root == nullptr && base.graphics ? std::span(base.graphics->chunks) : std::span<GraphicsChunk>()) {
        if (chunk.kind == ChunkKind::Picture)
            chunk.data = {};
    }
    return publish(EcWolfMod({{}, &base, Definitions::builtIn(game.edition())}), project.content(), game, options);
}

}  // namespace ww
