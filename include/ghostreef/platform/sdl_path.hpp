#pragma once

#include <filesystem>
#include <string>

namespace ghostreef {

/// SDL takes paths in UTF-8 on every system.
inline std::string sdl_path(std::filesystem::path const& file) {
    std::u8string const text = file.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path from_sdl_path(std::string const& text) {
    return std::u8string{text.begin(), text.end()};
}

} // namespace ghostreef
