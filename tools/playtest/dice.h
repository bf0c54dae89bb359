#pragma once

#include <cstdint>
#include <random>

namespace ww::playtest {

/// Random numbers that are the same with every standard library, which its distributions are not.
class Dice {
public:
    Dice(std::uint32_t seed, std::uint32_t stream) {
        std::seed_seq mixed{seed, stream};
        m_engine.seed(mixed);
    }

    [[nodiscard]] int below(int count) { return static_cast<int>((m_engine() >> 4) % count); }
    [[nodiscard]] int between(int least, int most) { return least + below(most - least + 1); }

private:
    std::minstd_rand m_engine;
};

}  // namespace ww::playtest
