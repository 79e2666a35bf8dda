#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace ghostreef::audio {

/// A recording in mono. An empty one is silent.
struct Sample {
    int rate = 0;
    std::vector<std::int16_t> values;
};

/// Empty unless the file is a whole WAV file of 16 bits in mono.
Sample load_sample(std::filesystem::path const& file);

} // namespace ghostreef::audio
