#pragma once

#include "sprites/cutout.hpp"

#include <filesystem>
#include <map>
#include <utility>
#include <vector>

namespace ghostreef {

/// The pictures that are shipped. Each comes small and large, and is loaded only when it is used.
class PictureCache {
public:
    explicit PictureCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Both throw with the file's name if it is missing or damaged.
    [[nodiscard]] Cutout paint(Sprite const& sprite, int cell, bool bold);
    [[nodiscard]] Image logo(Size size) const;

    /// Forgets the sheets that have not been used since the last call.
    void tidy();

private:
    struct Loaded {
        std::vector<Cutout> frames;
        bool used = false;
    };

    [[nodiscard]] std::filesystem::path file(std::string_view name, bool large) const;
    [[nodiscard]] std::vector<Cutout> load(Sheet const& sheet, bool large) const;

    std::filesystem::path folder_;
    std::map<std::pair<Sheet const*, bool>, Loaded> sheets_;
};

} // namespace ghostreef
