#include "engine/session/recording_files.h"

namespace ww {

bool isDemoFile(const Path& path) {
    const Path ending = path.extension();
    return ending == ".dmo" || ending == ".DMO" || ending == ".lmp" || ending == ".LMP";
}

Result<Recording> readRecording(const Path& path) {
    WW_TRY(const Bytes bytes, readFile(path));
    if (const auto demo = decodeDemo(bytes))
        return recordingOf(*demo);
    return parseInputs(asText(bytes), toUtf8(path));
}

Result<> writeRecording(const WriteGate& gate, const Path& path, const Recording& recording) {
    if (!isDemoFile(path))
        return gate.write(path, asBytes(formatInputs(recording)));
    WW_TRY(const Demo demo, demoOf(recording));
    WW_TRY(const Bytes bytes, encodeDemo(demo));
    return gate.write(path, bytes);
}

}  // namespace ww
