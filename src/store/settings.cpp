#include "pacman/store/settings.hpp"

#include "pacman/maze/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

namespace pacman {
namespace {

constexpr int settings_version = 1;

/// Takes each value that is right, and notes the others.
class SettingsReader {
public:
    Settings settings;
    std::vector<std::string> mistakes;

    void read(std::string_view key, toml::node const& value) {
        if (key == "volume") {
            read_percent(key, value, 0, settings.volume);
        } else if (key == "speed") {
            read_percent(key, value, Settings::slowest_speed, settings.speed);
        } else if (key == "fullscreen") {
            read_exact(key, value, "true or false", settings.fullscreen);
        } else if (key == "colour_blind_palette") {
            read_exact(key, value, "true or false", settings.safe_palette);
        } else if (key == "reduced_flashing") {
            read_exact(key, value, "true or false", settings.reduced_flashing);
        } else if (key == "name") {
            read_exact(key, value, "text in quotes", settings.name);
            settings.name = printable(settings.name);
        } else if (key == "keys" && value.is_table()) {
            for (auto const& [button, keys] : *value.as_table()) read_keys(button.str(), keys);
        } else if (key != "version") {
            note(key, value, "is not a setting");
        }
    }

private:
    void note(std::string_view key, toml::node const& value, std::string_view fault) {
        mistakes.push_back(
            fmt::format("line {}: '{}' {}", value.source().begin.line, printable(key), fault));
    }

    void read_percent(std::string_view key, toml::node const& value, int least, int& target) {
        std::optional<std::int64_t> const percent = value.value_exact<std::int64_t>();
        if (percent && *percent >= least && *percent <= 100) {
            target = static_cast<int>(*percent);
        } else {
            note(key, value, fmt::format("must be a whole number from {} to 100", least));
        }
    }

    template <class T>
    void read_exact(std::string_view key, toml::node const& value, std::string_view kind,
                    T& target) {
        if (std::optional<T> const exact = value.value_exact<T>()) {
            target = *exact;
        } else {
            note(key, value, fmt::format("must be {}", kind));
        }
    }

    void read_keys(std::string_view button, toml::node const& value) {
        toml::array const* const list = value.as_array();
        if (list == nullptr || list->size() > 2 || !list->is_homogeneous<std::string>()) {
            note(button, value, R"(must be a list of one or two keys, such as ["Up", "W"])");
            return;
        }
        for (toml::node const& name : *list)
            settings.keys[std::string{button}].push_back(name.value_or(std::string{}));
    }
};

SettingsReader read_settings(std::string_view bytes) {
    std::string text;
    for (std::u32string const& line : decode_lines(bytes)) text += to_utf8(line) + '\n';
    toml::table document;
    try {
        document = toml::parse(text);
    } catch (toml::parse_error const& error) {
        throw Damaged{
            fmt::format("line {}: {}", error.source().begin.line, printable(error.description()))};
    }
    if (auto const version = document["version"].value_or(std::int64_t{1});
        version > settings_version) {
        throw FromNewerVersion{
            fmt::format("it has version {} of its format, from a newer pacman6", version)};
    }
    SettingsReader reader;
    for (auto const& [key, value] : document) reader.read(key.str(), value);
    return reader;
}

std::string write_settings(Settings const& settings) {
    toml::table keys;
    for (auto const& [button, names] : settings.keys) {
        toml::array list;
        for (std::string const& name : names) list.push_back(name);
        keys.insert(button, list);
    }
    std::ostringstream text;
    text << toml::table{{"version", settings_version},
                        {"volume", settings.volume},
                        {"speed", settings.speed},
                        {"fullscreen", settings.fullscreen},
                        {"colour_blind_palette", settings.safe_palette},
                        {"reduced_flashing", settings.reduced_flashing},
                        {"name", settings.name},
                        {"keys", keys}}
         << '\n';
    return text.str();
}

} // namespace

SettingsFile::SettingsFile(Folders const& folders, Complain complain)
    : file_(folders, "settings.toml", std::move(complain)) {
    file_.load([this](std::string_view bytes) {
        SettingsReader const reader = read_settings(bytes);
        values_ = reader.settings;
        for (std::string const& mistake : reader.mistakes) {
            file_.complain(fmt::format("settings.toml, {}; it is ignored", mistake));
        }
    });
}

void SettingsFile::change(std::function<void(Settings&)> const& edit) {
    Settings on_disk = values_;
    edit(values_);
    file_.update([&](std::string_view bytes) { on_disk = read_settings(bytes).settings; },
                 [&] {
                     edit(on_disk);
                     return write_settings(on_disk);
                 });
}

} // namespace pacman
