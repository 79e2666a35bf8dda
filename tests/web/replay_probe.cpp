// Usage: replay_probe ROUNDS REPLAY... Plays each replay so many times, and prints a line with its
// last hash, its ticks, and the seconds that the quickest round took.

#include "ghostreef/game/hash.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <span>
#include <string>

namespace ghostreef {
namespace {

void probe(Path const& file, int rounds) {
    using Clock = std::chrono::steady_clock;
    Replay const replay = load_replay(file);
    std::chrono::duration<double> quickest = Clock::duration::max();
    for (int round = 1; round <= rounds; ++round) {
        Timeline game{replay.setup, replay.recording};
        Clock::time_point const start = Clock::now();
        while (!game.at_end()) game.replay();
        quickest = std::min<decltype(quickest)>(quickest, Clock::now() - start);
        if (round == rounds)
            fmt::print("{} {} {}\n", hash_of(game.run().state()), game.tick(), quickest.count());
    }
}

} // namespace
} // namespace ghostreef

int main(int argc, char** argv) {
    try {
        for (char const* const file : std::span{argv + 2, argv + argc})
            ghostreef::probe(file, std::stoi(argv[1]));
    } catch (std::exception const& error) {
        std::puts(error.what());
        return 1;
    }
}
