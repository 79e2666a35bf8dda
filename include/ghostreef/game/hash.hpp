#pragma once

#include "ghostreef/game/state.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace ghostreef {

using FieldVisitor =
    std::function<void(std::string_view owner, std::string_view name, std::int64_t)>;

/// Every field of the state, in the order of its hash. Stored replays rely on that order, so a new
/// field goes at the end, and only where it differs from what logic 1 would have.
void for_each_field(State const& state, FieldVisitor const& visit);

/// A signature of all that `for_each_field` gives.
std::string hash_of(State const& state);

} // namespace ghostreef
