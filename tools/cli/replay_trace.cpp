#include "engine/replay/trace.h"
#include "tools/cli/replay_output.h"

namespace ww::cli {
namespace {

class TraceOutput final : public ReplayOutput {
public:
    std::vector<Argument> arguments() override {
        return {{"--trace", &m_file, "Write the state after every frame to this text file"}};
    }
    Result<bool> begin(const Project& project, const Map& /*map*/, const Recording& /*recording*/) override {
        m_writer.emplace(project.definitions());
        return !m_file.empty();
    }
    void addFrame(int /*frame*/, const GameState& state, const Events& events) override {
        m_writer->addFrame(state, events);
    }
    Result<> finish(const GameState& last, const WriteGate& gate) override {
        return gate.write(pathFromUtf8(m_file), asBytes(m_writer->finish(last)));
    }

private:
    std::string m_file;
    std::optional<TraceWriter> m_writer;
};

}  // namespace

std::unique_ptr<ReplayOutput> makeTraceOutput() {
    return std::make_unique<TraceOutput>();
}

}  // namespace ww::cli
