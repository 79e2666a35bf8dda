#pragma once

#include "ghostreef/platform/sdl_path.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <stdexcept>

namespace ghostreef {

inline std::runtime_error bad_asset(std::filesystem::path const& file) {
    return std::runtime_error{
        fmt::format("{} is missing or damaged; install ghostreef again", sdl_path(file))};
}

} // namespace ghostreef
