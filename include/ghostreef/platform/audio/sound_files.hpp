#pragma once

#include "ghostreef/platform/audio/sample.hpp"
#include "ghostreef/platform/audio/sequencer.hpp"
#include "ghostreef/platform/sound.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace ghostreef::audio {

/// Reads effects and tunes when they are wanted. A sample is in memory only while something holds
/// it, and then only once. What cannot be read is silent.
class SoundFiles {
public:
    explicit SoundFiles(std::filesystem::path assets) : assets_(std::move(assets)) {}

    /// Reads every file, and returns a message for each that cannot be used.
    [[nodiscard]] std::vector<std::string> check() const;

    SharedSample effect(Sound sound);
    Sequencer tune(Tune tune);

private:
    [[nodiscard]] std::filesystem::path file_of(Sound sound) const;
    [[nodiscard]] std::filesystem::path file_of(Tune tune) const;
    [[nodiscard]] std::filesystem::path file_of(Part const& part) const;
    SharedSample sample(std::filesystem::path const& file);

    std::filesystem::path assets_;
    std::map<std::filesystem::path, std::weak_ptr<Sample const>> samples_;
};

} // namespace ghostreef::audio
