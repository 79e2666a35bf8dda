#include "ghostreef/platform/audio/sound_files.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/platform/sdl_path.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace ghostreef::audio {
namespace {

Song load_song(std::filesystem::path const& file) {
    constexpr std::uintmax_t most_bytes = 100'000;
    std::error_code error;
    std::uintmax_t const size = std::filesystem::file_size(file, error);
    if (error) throw BadSong{tr("it is missing")};
    if (size > most_bytes) throw BadSong{tr("it is too long")};
    std::string text(size, '\0');
    if (!std::ifstream{file, std::ios::binary}.read(text.data(), std::ssize(text)))
        throw BadSong{tr("it cannot be read")};
    return read_song(text);
}

} // namespace

std::vector<std::string> SoundFiles::check() const {
    std::vector<std::string> complaints;
    std::set<std::filesystem::path> recordings;
    for (std::size_t i = 0; i < sound_names.size(); ++i)
        recordings.insert(file_of(static_cast<Sound>(i)));
    for (std::size_t i = 0; i < tune_names.size(); ++i) {
        std::filesystem::path const file = file_of(static_cast<Tune>(i));
        try {
            Song const song = load_song(file);
            for (Part const& part : song.parts) recordings.insert(file_of(part));
        } catch (BadSong const& error) {
            complaints.push_back(tr("the music {} is left out: {}", sdl_path(file), error.what()));
        }
    }
    for (std::filesystem::path const& file : recordings) {
        if (Sample{file}.values().empty())
            complaints.push_back(tr("the sound {} is missing or damaged", sdl_path(file)));
    }
    return complaints;
}

SharedSample SoundFiles::effect(Sound sound) {
    return sample(file_of(sound));
}

Sequencer SoundFiles::tune(Tune tune) {
    try {
        return {load_song(file_of(tune)),
                [this](Part const& part) { return sample(file_of(part)); }};
    } catch (BadSong const&) {
        return {}; // `check` says why.
    }
}

std::filesystem::path SoundFiles::file_of(Sound sound) const {
    return assets_ / "sounds" / fmt::format("{}.wav", sound_names[static_cast<std::size_t>(sound)]);
}

std::filesystem::path SoundFiles::file_of(Tune tune) const {
    return assets_ / "music" / fmt::format("{}.score", tune_names[static_cast<std::size_t>(tune)]);
}

std::filesystem::path SoundFiles::file_of(Part const& part) const {
    return assets_ / "music" / "instruments" / from_sdl_path(part.instrument + ".wav");
}

SharedSample SoundFiles::sample(std::filesystem::path const& file) {
    std::weak_ptr<Sample const>& known = samples_[file];
    SharedSample held = known.lock();
    if (!held) known = held = std::make_shared<Sample const>(file);
    return held;
}

} // namespace ghostreef::audio
