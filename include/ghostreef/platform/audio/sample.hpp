#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace ghostreef::audio {

/// A recording in mono. It is empty, and silent, unless its file is a whole WAV file of 16 bits in
/// mono.
class Sample {
public:
    explicit Sample(std::filesystem::path const& file);
    ~Sample();
    Sample(Sample const&) = delete;
    Sample& operator=(Sample const&) = delete;

    [[nodiscard]] int rate() const { return rate_; }

    /// Little-endian, as in the file.
    [[nodiscard]] std::span<std::int16_t const> values() const { return values_; }

private:
    std::uint8_t* bytes_ = nullptr;
    int rate_ = 0;
    std::span<std::int16_t const> values_;
};

using SharedSample = std::shared_ptr<Sample const>;

} // namespace ghostreef::audio
