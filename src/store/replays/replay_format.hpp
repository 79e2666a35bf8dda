#pragma once

#include "ghostreef/base/json.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

// What the reader and the writer of replays agree on.

inline constexpr int replay_version = 7;

inline constexpr std::string_view replay_kind = "ghostreef replay";

/// Room for 40 million ticks that each change the input, beside the most maps.
inline constexpr std::size_t most_replay_bytes = std::size_t{1} << 30U;

/// Throws a `UserError` if these are more than one replay may hold.
void check_map_totals(std::size_t maps, std::size_t tiles);

/// From this version on the checksum covers the keys too. Only so can a key that was left out be
/// told from one that was damaged.
inline constexpr int first_with_checked_keys = 2;

/// Of every value but the checksum itself, by key and whatever the layout of the text.
std::string checksum_of(Json const& document);
std::string checksum_of(OrderedJson const& document);

/// `TICK HELD PRESSES`, and `*` while invincible. Directions are their first letters; none is `-`.
/// After the presses, the lamp's button is a `b` and a swap an `s`. Last come any orders for the
/// ghosts: `@` and a letter or `-` for each slot, up to the last that has one.
std::string write_input_line(InputChange const& change);
std::optional<InputChange> parse_input_line(std::string_view line);

/// `TICK SEED`.
std::string write_reseed_line(Reseed reseed);
std::optional<Reseed> parse_reseed_line(std::string_view line);

/// The names of the diver and the ghost team, as replays and bottles hold them.
void store_program_names(OrderedJson& document, GameNotes const& notes);
void read_program_names(Json const& document, GameNotes& notes);

} // namespace ghostreef
