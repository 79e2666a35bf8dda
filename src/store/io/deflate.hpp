#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

// Raw deflate, with a dictionary of words that both sides know.

std::string deflated(std::string_view text, std::string_view dictionary);

/// Takes a stream off the front of `bytes`. None if it is malformed. It gives no more than one byte
/// past `limit`.
std::optional<std::string> take_inflated(std::string_view& bytes, std::string_view dictionary,
                                         std::size_t limit);

} // namespace ghostreef
