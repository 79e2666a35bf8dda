#pragma once

#include <string>
#include <string_view>

namespace ghostreef {

// The line round a bottle's bytes. It has only letters and digits, which no chat takes for markup.

std::string bottle_line(std::string_view bytes);

struct FoundBottle {
    std::string line; ///< Without what a chat has added.
    std::string bytes;
};

/// Throws a `UserError` with the cause unless the text has exactly one whole bottle.
FoundBottle find_bottle(std::string_view text);

} // namespace ghostreef
