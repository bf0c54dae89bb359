// Stands in for another engine. It copies its folder and arguments to the folder that WOLFWRIGHT_STAND_IN names.
// Files there choose how it ends: "complaint" goes to standard error with status 3, and "GAME.LOG" to its own folder.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
    namespace fs = std::filesystem;
    const char* const named = std::getenv("WOLFWRIGHT_STAND_IN");
    if (named == nullptr)
        return 1;
    const fs::path out = named;
    fs::remove_all(out / "seen");
    fs::copy(".", out / "seen", fs::copy_options::recursive);
    {
        std::ofstream arguments(out / "arguments", std::ios::binary);
        for (int index = 1; index < argc; ++index)
            arguments << argv[index] << '\n';
        std::ofstream(out / "draft", std::ios::binary) << fs::current_path().generic_string();
    }
    fs::rename(out / "draft", out / "folder");

    if (fs::exists(out / "GAME.LOG"))
        fs::copy_file(out / "GAME.LOG", "GAME.LOG");
    std::ifstream complaint(out / "complaint");
    return complaint && std::cerr << complaint.rdbuf() ? 3 : 0;
} catch (const std::exception& error) {
    std::cerr << error.what();
    return 1;
}
