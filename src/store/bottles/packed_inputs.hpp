#pragma once

#include "ghostreef/session/recording.hpp"
#include "ghostreef/session/setup.hpp"

#include <span>
#include <string>
#include <string_view>

namespace ghostreef {

/// The same game from fewer and plainer inputs: without the releases and fumbles that changed
/// nothing, and with one key at a time wherever that does the same.
Recording simplified(GameSetup const& setup, Recording recording);

/// A byte for each plain press, and five for any other change.
std::string pack_inputs(std::span<InputChange const> changes);

/// Throws `Damaged`.
std::vector<InputChange> unpack_inputs(std::string_view bytes, std::int64_t ticks);

} // namespace ghostreef
