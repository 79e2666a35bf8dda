#pragma once

#include "ghostreef/base/json.hpp"
#include "ghostreef/store/bottles/bottle.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

// What the reader and the writer of bottles agree on.

/// Of the last state's hash. It only has to show that the game went the same way.
inline constexpr std::size_t bottle_hash_digits = 8;

inline constexpr std::int64_t most_bottle_ticks = most_bottle_hours * 3600 * ticks_per_second;

/// Whether a game's inputs cannot show that it ended so.
constexpr bool is_from_outside(Ending ending) {
    return ending == Ending::score || ending == Ending::bot_error;
}

/// Throws a `UserError` if the route tables of its maps would take long to build.
void check_bottled_routes(GameSetup const& setup);

/// The document deflated, and then the inputs. Throws a `UserError` if that is too large.
std::string pack_bottle(OrderedJson const& document, std::string_view inputs);

/// Takes the document off the front, and leaves the inputs. Throws a `UserError`.
Json take_bottle_document(std::string_view& bytes);

// A bottle names a shipped dive or shipped rules by their signature. Each that was ever released is
// kept in a bottle of that name, so that it outlives changes to its files.

std::optional<GameSetup> released_dive(std::string const& signature, Folders const& folders);
std::optional<RuleSet> released_rules(std::string const& signature, Folders const& folders);

/// Those that the document carries or names. Throws a `UserError`.
RuleSet bottled_rules(Json const& document, Folders const& folders);

} // namespace ghostreef
