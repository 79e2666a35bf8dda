#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "support/fixtures.hpp"
#include "support/short_dives.hpp"
#include "support/zip_bytes.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace ghostreef {
namespace {

/// What is no zip becomes the `pack.toml` of one, and its first line the name of a map there.
std::string as_zip(std::string const& bytes) {
    if (bytes.starts_with("PK")) return bytes;
    return zip_bytes({{"pack.toml", bytes},
                      {"first.txt", stroll_map()},
                      {"ring.txt", ambush_map},
                      {bytes.substr(0, bytes.find('\n')) + ".txt", stroll_map()}});
}

void try_pack(std::string const& bytes) {
    static TemporaryFolder folder;
    Pack const pack = load_pack(folder.write("input.zip", as_zip(bytes)), checkout());
    if (pack.name.empty() || (pack.dives.empty() && pack.error().empty())) std::abort();
    for (PackDive const& dive : pack.dives) {
        if (dive.setup.has_value() != dive.error().empty()) std::abort();
        if (!dive.setup) continue;
        Replay const replay = replay_of(Timeline{*dive.setup}, {"0123456789abcdef"});
        if (*parse_replay(write_replay(replay), "copy").setup.dive() != *dive.setup->dive())
            std::abort();
    }
}

} // namespace
} // namespace ghostreef

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(std::uint8_t const* data, std::size_t size) {
    ghostreef::try_pack({reinterpret_cast<char const*>(data), size});
    return 0;
}
