// What `asset` can do. Each verb changes only the project in memory, and the command saves it.
#pragma once

#include "tools/assets/importing.h"
#include "tools/cli/command.h"

namespace ww::cli {

struct AssetCall {
    Project& project;
    std::optional<Shelf> shelf;         ///< Empty for an actor or a weapon.
    std::vector<std::string> words;     ///< Those after KIND. There are as many as the verb takes.
    std::vector<std::string> messages;  ///< Printed once the change is saved.

    /// The asset whose number is the first word.
    [[nodiscard]] Result<AssetPlace> place() const;
    void warn(const std::vector<std::string>& warnings);
};

struct AssetFlags {
    std::string output;
    bool json = false;
    bool unused = false;
    bool renumber = false;
    bool force = false;

    std::string sheet;
    std::string views;
    std::string copyName;
    std::vector<std::string> ramps;
    std::string dither;
    std::string reserved;
    bool noTwin = false;
    bool keepCorner = false;
    bool keepSize = false;

    int rate = kMusicRate;
    std::vector<std::string> muted;
    std::vector<std::string> parts;
    bool skipRest = false;
    int seconds = 0;

    std::string trim;
    int fadeIn = 0;
    int fadeOut = 0;
    bool normalise = false;
};

Result<> listAssets(AssetCall& call, const AssetFlags& flags);
Result<> printAssetUses(AssetCall& call, const AssetFlags& flags);
Result<> exportAssets(AssetCall& call, const AssetFlags& flags);

Result<> replaceFromFile(AssetCall& call, const AssetFlags& flags);
Result<> addFromFile(AssetCall& call, const AssetFlags& flags);
Result<> importFromFolder(AssetCall& call, const AssetFlags& flags);

Result<> removeOneAsset(AssetCall& call, const AssetFlags& flags);
Result<> moveOneAsset(AssetCall& call, const AssetFlags& flags);
Result<> copyOneAsset(AssetCall& call, const AssetFlags& flags);
Result<> renameOneAsset(AssetCall& call, const AssetFlags& flags);
Result<> recolourActor(AssetCall& call, const AssetFlags& flags);
Result<> editSample(AssetCall& call, const AssetFlags& flags);
Result<> deriveFromSample(AssetCall& call, const AssetFlags& flags);

}  // namespace ww::cli
