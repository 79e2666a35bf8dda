#include "ghostreef/store/replays/replay_file.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace ghostreef {
namespace {

/// The reader checks the checksum last, so damage reaches all of it, and the game too.
std::optional<Replay> read_or_refuse(std::string_view bytes) {
    try {
        return parse_replay(bytes, "input");
    } catch (UserError const&) {
        return std::nullopt;
    }
}

void try_replay(std::string_view bytes) {
    std::optional<Replay> const replay = read_or_refuse(bytes);
    if (!replay) return;
    Timeline const timeline = play_through(*replay, "input");
    Replay const again = parse_replay(write_replay(replay_of(timeline, replay->notes)), "copy");
    if (again.recording != replay->recording) std::abort();
}

} // namespace
} // namespace ghostreef

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(std::uint8_t const* data, std::size_t size) {
    ghostreef::try_replay({reinterpret_cast<char const*>(data), size});
    return 0;
}
