#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <stdexcept>
#include <string>

namespace ghostreef {

/// SDL takes paths in UTF-8 on every system.
inline std::string sdl_path(std::filesystem::path const& file) {
    std::u8string const text = file.u8string();
    return {text.begin(), text.end()};
}

inline std::runtime_error bad_asset(std::filesystem::path const& file) {
    return std::runtime_error{
        fmt::format("{} is missing or damaged; install ghostreef again", sdl_path(file))};
}

} // namespace ghostreef
