#include "bottles/bottle_contents.hpp"
#include "ghostreef/game/hash.hpp"
#include "support/fixtures.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace ghostreef {
namespace {

std::optional<Bottle> open_or_refuse(std::string_view bytes) {
    // Chance never gets a checksum right, so a line of JSON and the inputs after it are bottled.
    std::size_t const end = std::min(bytes.find('\n'), bytes.size());
    OrderedJson const document = OrderedJson::parse(bytes.substr(0, end), nullptr, false);
    try {
        if (document.is_discarded()) return open_bottle(bytes, checkout());
        return open_bottle(pack_bottle(document, bytes.substr(std::min(end + 1, bytes.size()))),
                           checkout());
    } catch (UserError const&) {
        return std::nullopt;
    }
}

void try_bottle(std::string_view bytes) {
    std::optional<Bottle> const bottle = open_or_refuse(bytes);
    BottledGame const* const game = bottle ? std::get_if<BottledGame>(&*bottle) : nullptr;
    if (game == nullptr) return;
    BottledGame const again =
        open_bottled_game(bottle_of(game->replay(), game->name, checkout()), checkout());
    if (hash_of(again.timeline.run().state()) != hash_of(game->timeline.run().state()))
        std::abort();
}

} // namespace
} // namespace ghostreef

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(std::uint8_t const* data, std::size_t size) {
    ghostreef::try_bottle({reinterpret_cast<char const*>(data), size});
    return 0;
}
