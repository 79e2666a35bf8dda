#pragma once

#include "ghostreef/store/io/versioned_file.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

struct Settings {
    static constexpr int slowest_speed = 50;
    static constexpr int closest_zoom = 300;
    static constexpr int narrowest_dead_zone = 10;
    static constexpr int widest_dead_zone = 90;

    int volume = 100; ///< Of the effects.
    int music_volume = 100;
    int speed = 100;
    bool fullscreen = false;
    bool safe_palette = false;
    bool reduced_flashing = false;
    std::string name = "Player"; ///< The last one entered for a high score.
    std::map<std::string, std::vector<std::string>> keys; ///< Key names by button name.
    std::optional<std::array<int, 2>> window_size{}; ///< Width and height, once it was resized.
    std::string crew_name = "Crew";
    std::string language{}; ///< A code such as `vi`. With none it is the system's.
    bool large_text = false;
    bool high_contrast = false;
    bool still_water = false;
    int zoom = 100; ///< In percent.
    bool resume_countdown = false;
    bool junction_assist = false;
    int dead_zone = 45; ///< In percent of a stick's travel.
    bool whole_maze = false;
    std::string site{}; ///< Where the game is played in a browser, for links.

    friend bool operator==(Settings const&, Settings const&) = default;
};

/// `settings.toml`. A bad value in it is named, and costs only itself.
class SettingsFile {
public:
    SettingsFile(Folders const& folders, Complain complain);

    // NOLINTNEXTLINE(bugprone-exception-escape): from std::visit, on a variant with a value.
    ~SettingsFile() { flush(); }
    SettingsFile(SettingsFile const&) = delete;
    SettingsFile& operator=(SettingsFile const&) = delete;

    // These take the bytes of files, and throw what reading them would.

    /// `own`, with each value that it has never changed taken from `incoming`, but for the
    /// window's.
    static std::string merged(std::string_view own, std::string_view incoming);

    /// Those that `incoming` has changed and `own` does not share, but for the window's.
    static std::vector<std::string> differing_keys(std::string_view own, std::string_view incoming);
    static std::vector<std::string> mistakes_in(std::string_view bytes);

    [[nodiscard]] Settings const& values() const { return values_; }

    /// Makes the change here and in the file, leaving what another window has changed there.
    void change(std::function<void(Settings&)> const& edit);

    /// Tries again to write what could not be written.
    void flush();

    /// Takes over the keys that other windows have bound, so that a change can build on them.
    void refresh_keys();

    /// Takes over all that the file has now, but for changes that are not yet saved.
    void refresh();

private:
    VersionedFile file_;
    Settings values_;
    Settings saved_; ///< `values_` as of the last save that succeeded.
};

} // namespace ghostreef
