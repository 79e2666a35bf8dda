#pragma once

#include "io/json_fields.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace ghostreef {

/// How a list of texts is held: as a node for each text, or as one binary value for `PackedTexts`.
enum class TextLists : std::uint8_t { plain, packed };

/// Reads in one pass, within limits on depth and size. Throws `Damaged` with the cause.
Json read_json(std::string bytes, TextLists lists);

/// The texts of a packed list. They lie end to end, and cost one byte more than their letters.
class PackedTexts {
public:
    /// A view of `list`. Throws `Damaged` if that is neither packed nor empty.
    PackedTexts(Json const& list, std::string_view key);

    /// `list` must be packed or empty.
    static void append(Json& list, std::string_view text);

    [[nodiscard]] bool empty() const { return bytes_.empty(); }
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t bytes() const { return bytes_.size(); }

    std::string_view take_first();
    std::string_view take_last();

    /// With a line end after each but the last.
    [[nodiscard]] std::string joined() const;

private:
    std::string_view bytes_;
};

} // namespace ghostreef
