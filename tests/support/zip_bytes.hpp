#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

struct ZipEntry {
    std::string name; ///< Its bytes, in any encoding.
    std::string bytes{};
    std::optional<std::uint32_t> claimed_size{}; ///< In place of the true one.
    std::uint32_t unix_mode = 0100644;
    bool has_password = false;
};

/// A zip written by hand, so that it can be as odd or as wrong as a test needs.
std::string zip_bytes(std::vector<ZipEntry> const& entries);

} // namespace ghostreef
