#include "ghostreef/store/settings.hpp"

#include "ghostreef/maze/text.hpp"
#include "toml_fields.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <optional>
#include <span>
#include <sstream>

namespace ghostreef {
namespace {

constexpr int settings_version = 1;

/// Takes each value that is right, and notes the others.
class SettingsReader {
public:
    Settings settings;
    std::vector<std::string> mistakes;
    bool has_music_volume = false;

    void read(std::string_view key, toml::node const& value) {
        if (key == "volume") {
            read_percent(key, value, 0, settings.volume);
        } else if (key == "music_volume") {
            has_music_volume = read_percent(key, value, 0, settings.music_volume);
        } else if (key == "speed") {
            read_percent(key, value, Settings::slowest_speed, settings.speed);
        } else if (key == "fullscreen") {
            read_exact(key, value, "true or false", settings.fullscreen);
        } else if (key == "colour_blind_palette") {
            read_exact(key, value, "true or false", settings.safe_palette);
        } else if (key == "reduced_flashing") {
            read_exact(key, value, "true or false", settings.reduced_flashing);
        } else if (key == "name" || key == "crew_name") {
            std::string& name = key == "name" ? settings.name : settings.crew_name;
            read_exact(key, value, "text in quotes", name);
            name = printable(name);
        } else if (key == "window_size") {
            read_window_size(key, value);
        } else if (key == "keys" && value.is_table()) {
            for (auto const& [button, keys] : *value.as_table()) read_keys(button.str(), keys);
        } else if (key == "keys") {
            note(key, value, "must be a table, under a line [keys]");
        } else if (key == "version") {
            if (!value.is_integer()) note(key, value, "must be a whole number");
        } else {
            note(key, value, "is not a setting");
        }
    }

private:
    void note(std::string_view key, toml::node const& value, std::string_view fault) {
        mistakes.push_back(
            fmt::format("line {}: '{}' {}", value.source().begin.line, printable(key), fault));
    }

    bool read_percent(std::string_view key, toml::node const& value, int least, int& target) {
        std::optional<std::int64_t> const percent = value.value_exact<std::int64_t>();
        bool const is_right = percent && *percent >= least && *percent <= 100;
        if (is_right) {
            target = static_cast<int>(*percent);
        } else {
            note(key, value, fmt::format("must be a whole number from {} to 100", least));
        }
        return is_right;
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

    void read_window_size(std::string_view key, toml::node const& value) {
        constexpr std::int64_t longest_side = 65'535;
        toml::array const* const list = value.as_array();
        auto const is_side = [](toml::node const& side) {
            std::int64_t const length = side.value_exact<std::int64_t>().value_or(0);
            return length >= 1 && length <= longest_side;
        };
        if (list == nullptr || list->size() != 2 || !is_side(list->front()) ||
            !is_side(list->back())) {
            note(key, value, "must be a width and a height, such as [1280, 720]");
            return;
        }
        settings.window_size = {list->front().value_or(0), list->back().value_or(0)};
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

std::optional<toml::table> try_toml(std::string const& text) {
    try {
        return toml::parse(text);
    } catch (toml::parse_error const&) {
        return std::nullopt;
    }
}

/// Moves the first statement of `lines` to `accepted` if it is valid there. A list can take
/// several lines, and the parser blames an unclosed one on the line after it, so each length is
/// tried in turn.
bool accept_statement(std::span<std::u32string const>& lines, std::string& accepted) {
    constexpr std::size_t longest_statement = 8;
    std::string text = accepted;
    for (std::size_t i = 0; i < std::min(lines.size(), longest_statement); ++i) {
        text += to_utf8(lines[i]) + '\n';
        if (!try_toml(text)) continue;
        accepted = std::move(text);
        lines = lines.subspan(i + 1);
        return true;
    }
    return false;
}

/// The document without its lines that are not TOML, each of which is added to `mistakes`.
toml::table parse_good_lines(std::string_view bytes, std::vector<std::string>& mistakes) {
    constexpr std::size_t most_bytes = std::size_t{64} << 10U;
    constexpr std::size_t most_lines = 1000;
    constexpr std::size_t most_mistakes = 20;
    std::vector<std::u32string> const lines = decode_lines(bytes.substr(0, most_bytes));
    if (bytes.size() > most_bytes || lines.size() > most_lines || line_past_dot_limit(bytes)) {
        throw Damaged{"it is too long for a settings file"};
    }
    std::string accepted;
    for (std::span rest{lines}; !rest.empty() && mistakes.size() <= most_mistakes;) {
        if (accept_statement(rest, accepted)) continue;
        constexpr std::size_t longest_quote = 40;
        mistakes.push_back(fmt::format(
            "line {}: '{}' is not valid TOML, or repeats a key", lines.size() - rest.size() + 1,
            printable(to_utf8(trimmed(rest.front()).substr(0, longest_quote)))));
        accepted += '\n';
        rest = rest.subspan(1);
    }
    toml::table document = toml::parse(accepted);
    bool const is_hopeless =
        mistakes.size() > most_mistakes || (document.empty() && !mistakes.empty());
    // A newer version's file is not ours to judge.
    if (is_hopeless && document["version"].value_or(std::int64_t{1}) <= settings_version) {
        throw Damaged{mistakes.front()};
    }
    return document;
}

SettingsReader read_settings(std::string_view bytes) {
    SettingsReader reader;
    toml::table const document = parse_good_lines(bytes, reader.mistakes);
    if (auto const version = document["version"].value_or(std::int64_t{1});
        version > settings_version) {
        throw FromNewerVersion{
            fmt::format("it has version {} of its format, from a newer ghostreef", version)};
    }
    for (auto const& [key, value] : document) reader.read(key.str(), value);
    // Release 1 had one volume for all, and whoever turned that down wants no loud music.
    if (!reader.has_music_volume) reader.settings.music_volume = reader.settings.volume;
    return reader;
}

std::string write_settings(Settings const& settings) {
    toml::table keys;
    for (auto const& [button, names] : settings.keys) {
        toml::array list;
        for (std::string const& name : names) list.push_back(name);
        keys.insert(button, list);
    }
    toml::table document{{"version", settings_version},
                         {"volume", settings.volume},
                         {"music_volume", settings.music_volume},
                         {"speed", settings.speed},
                         {"fullscreen", settings.fullscreen},
                         {"colour_blind_palette", settings.safe_palette},
                         {"reduced_flashing", settings.reduced_flashing},
                         {"name", settings.name},
                         {"keys", keys}};
    if (settings.crew_name != Settings{}.crew_name)
        document.insert("crew_name", settings.crew_name);
    if (settings.window_size) {
        auto const [width, height] = *settings.window_size;
        document.insert("window_size", toml::array{width, height});
    }
    std::ostringstream text;
    text << document << '\n';
    return text.str();
}

/// Button by button. A key that two windows gave to different buttons goes to the later one.
void copy_key_changes(Settings const& before, Settings const& after, Settings& target) {
    std::erase_if(target.keys, [&](auto const& entry) {
        return before.keys.contains(entry.first) && !after.keys.contains(entry.first);
    });
    for (auto const& [button, names] : after.keys) {
        auto const old = before.keys.find(button);
        if (old != before.keys.end() && old->second == names) continue;
        for (auto& other : target.keys) {
            for (std::string const& name : names) std::erase(other.second, name);
        }
        target.keys[button] = names;
    }
    std::erase_if(target.keys, [](auto const& entry) { return entry.second.empty(); });
}

/// Gives `target` each value in which `after` differs from `before`.
void copy_changes(Settings const& before, Settings const& after, Settings& target) {
    auto const copy = [&](auto member) {
        if (after.*member != before.*member) target.*member = after.*member;
    };
    copy(&Settings::volume);
    copy(&Settings::music_volume);
    copy(&Settings::speed);
    copy(&Settings::fullscreen);
    copy(&Settings::safe_palette);
    copy(&Settings::reduced_flashing);
    copy(&Settings::name);
    copy(&Settings::crew_name);
    copy(&Settings::window_size);
    copy_key_changes(before, after, target);
}

} // namespace

SettingsFile::SettingsFile(Folders const& folders, Complain complain)
    : file_(folders, "settings.toml", std::move(complain)) {
    file_.load([this](std::string_view bytes) {
        SettingsReader const reader = read_settings(bytes);
        values_ = saved_ = reader.settings;
        for (std::string const& mistake : reader.mistakes) {
            file_.complain(fmt::format("settings.toml, {}; it is ignored", mistake));
        }
    });
}

SettingsFile::~SettingsFile() {
    if (values_ != saved_) change([](Settings&) {});
}

void SettingsFile::refresh_keys() {
    file_.load([this](std::string_view bytes) {
        Settings on_disk = read_settings(bytes).settings;
        Settings merged = on_disk;
        copy_key_changes(saved_, values_, merged);
        saved_.keys = std::move(on_disk.keys);
        values_.keys = std::move(merged.keys);
    });
}

void SettingsFile::change(std::function<void(Settings&)> const& edit) {
    edit(values_);
    Settings on_disk = values_;
    if (file_.update([&](std::string_view bytes) { on_disk = read_settings(bytes).settings; },
                     [&] {
                         copy_changes(saved_, values_, on_disk);
                         return write_settings(on_disk);
                     })) {
        saved_ = values_;
    }
}

} // namespace ghostreef
