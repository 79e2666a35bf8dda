#include "ghostreef/store/profile/settings.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/checks/problem.hpp"
#include "ghostreef/store/bottles/bottle_link.hpp"
#include "ghostreef/store/io/toml_text.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

namespace ghostreef {
namespace {

constexpr int settings_version = 1;

/// A key of the file, and the member that holds its value.
template <class Value>
struct Setting {
    std::string_view key;
    Value Settings::* value;
};

constexpr std::array<Setting<bool>, 9> switch_settings{{
    {"fullscreen", &Settings::fullscreen},
    {"colour_blind_palette", &Settings::safe_palette},
    {"reduced_flashing", &Settings::reduced_flashing},
    {"large_text", &Settings::large_text},
    {"high_contrast", &Settings::high_contrast},
    {"still_water", &Settings::still_water},
    {"resume_countdown", &Settings::resume_countdown},
    {"junction_assist", &Settings::junction_assist},
    {"whole_maze", &Settings::whole_maze},
}};

struct PercentSetting {
    std::string_view key;
    int Settings::* value;
    int least;
    int most;
};

constexpr std::array<PercentSetting, 5> percent_settings{{
    {"volume", &Settings::volume, 0, 100},
    {"music_volume", &Settings::music_volume, 0, 100},
    {"speed", &Settings::speed, Settings::slowest_speed, 100},
    {"zoom", &Settings::zoom, 100, Settings::closest_zoom},
    {"dead_zone", &Settings::dead_zone, Settings::narrowest_dead_zone, Settings::widest_dead_zone},
}};

constexpr std::array<Setting<std::string>, 4> text_settings{{
    {"name", &Settings::name},
    {"crew_name", &Settings::crew_name},
    {"language", &Settings::language},
    {"site", &Settings::site},
}};

/// Null if the table has no such key.
template <class Row, std::size_t Count>
Row const* setting_named(std::string_view key, std::array<Row, Count> const& table) {
    for (Row const& setting : table) {
        if (setting.key == key) return &setting;
    }
    return nullptr;
}

/// Takes each value that is right, and notes the others.
class SettingsReader {
public:
    Settings settings;
    std::vector<std::string> mistakes;
    bool has_music_volume = false;

    void read(std::string_view key, toml::node const& value) {
        if (auto const* const percent = setting_named(key, percent_settings)) {
            bool const is_right = read_percent(*percent, value);
            if (percent->value == &Settings::music_volume) has_music_volume = is_right;
        } else if (auto const* const on = setting_named(key, switch_settings)) {
            if (!value.is_boolean()) note(value, tr("'{}' must be true or false", key));
            settings.*on->value = value.value_exact<bool>().value_or(settings.*on->value);
        } else if (auto const* const text = setting_named(key, text_settings)) {
            read_text(*text, value);
        } else if (key == "window_size") {
            read_window_size(key, value);
        } else if (key == "keys" && value.is_table()) {
            for (auto const& [button, keys] : *value.as_table()) read_keys(button.str(), keys);
        } else if (key == "keys") {
            note(value, tr("'{}' must be a table, under a line [keys]", key));
        } else if (key == "version") {
            if (!value.is_integer()) note(value, tr("'{}' must be a whole number", key));
        } else {
            note(value, tr("'{}' is not a setting", key));
        }
    }

private:
    void note(toml::node const& value, std::string_view fault) {
        mistakes.push_back(tr("line {}: {}", value.source().begin.line, printable(fault)));
    }

    bool read_percent(PercentSetting const& setting, toml::node const& value) {
        std::optional<std::int64_t> const percent = value.value_exact<std::int64_t>();
        bool const is_right = percent && *percent >= setting.least && *percent <= setting.most;
        if (is_right) {
            settings.*setting.value = static_cast<int>(*percent);
        } else {
            note(value, tr("'{}' must be a whole number from {} to {}", setting.key, setting.least,
                           setting.most));
        }
        return is_right;
    }

    void read_text(Setting<std::string> const& setting, toml::node const& value) {
        std::optional<std::string> const text = value.value_exact<std::string>();
        if (!text) {
            note(value, tr("'{}' must be text in quotes", setting.key));
        } else if (setting.value == &Settings::site && !text->empty() && !is_site(*text)) {
            note(value, tr("'{}' must be an address that starts with https:// or http://, and has "
                           "no # or space",
                           setting.key));
        } else {
            settings.*setting.value = printable(*text);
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
            note(value, tr("'{}' must be a width and a height, such as [1280, 720]", key));
            return;
        }
        settings.window_size = {list->front().value_or(0), list->back().value_or(0)};
    }

    void read_keys(std::string_view button, toml::node const& value) {
        toml::array const* const list = value.as_array();
        if (list == nullptr || list->size() > 2 || !list->is_homogeneous<std::string>()) {
            note(value,
                 tr(R"('{}' must be a list of one or two keys, such as ["Up", "W"])", button));
            return;
        }
        for (toml::node const& name : *list)
            settings.keys[std::string{button}].push_back(name.value_or(std::string{}));
    }
};

bool is_toml(std::string const& text) {
    try {
        std::ignore = toml::parse(text);
        return true;
    } catch (toml::parse_error const&) {
        return false;
    }
}

/// The document without its lines that are not TOML, each of which is added to `mistakes`.
toml::table parse_good_lines(std::string_view bytes, std::vector<std::string>& mistakes) {
    constexpr std::size_t most_bytes = std::size_t{64} << 10U;
    constexpr std::size_t most_lines = 1000;
    constexpr std::size_t most_mistakes = 20;
    // A bound on the depth of `a.b.c` keys that holds even for text with lines that are not TOML.
    constexpr int most_dots = 4000;
    if (bytes.size() > most_bytes || decode_lines(bytes).size() > most_lines ||
        std::ranges::count(bytes, '.') > most_dots) {
        throw Damaged{tr("it is too long for a settings file")};
    }
    if (std::optional<Problem> const error = encoding_error(bytes)) throw Damaged{error->message};

    std::string accepted;
    for (TomlStatement const& statement : split_statements(decode_text(std::string{bytes}))) {
        std::string const text = statement.text() + '\n';
        if (is_toml(accepted + text)) {
            accepted += text;
            continue;
        }
        constexpr std::size_t longest_quote = 40;
        mistakes.push_back(
            tr("line {}: '{}' is not valid TOML, or repeats a key",
               std::ranges::count(accepted, '\n') + 1,
               printable(to_utf8(trimmed(decode_lines(text).front()).substr(0, longest_quote)))));
        if (mistakes.size() > most_mistakes) break;
        accepted.append(std::ranges::count(text, '\n'), '\n');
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
            tr("it has version {} of its format, from a newer ghostreef", version)};
    }
    for (auto const& [key, value] : document) reader.read(key.str(), value);
    // Release 1 had one volume for all, and whoever turned that down wants no loud music.
    if (!reader.has_music_volume) reader.settings.music_volume = reader.settings.volume;
    return reader;
}

/// The file `bytes` with each value in which `after` differs from what it holds. A file that holds
/// nothing gets them all, for people to see what there is.
std::string rewrite_settings(std::string_view bytes, std::optional<Settings> const& held,
                             Settings const& after) {
    TomlText text{bytes};
    Settings const before = held.value_or(Settings{});
    auto const differs = [&](auto member) { return !held || after.*member != before.*member; };
    if (!held) text.set({}, "version", std::int64_t{settings_version});
    for (auto const& [key, value] : text_settings) {
        if (differs(value)) text.set({}, key, after.*value);
    }
    for (PercentSetting const& one : percent_settings) {
        if (differs(one.value)) text.set({}, one.key, std::int64_t{after.*one.value});
    }
    // Where it is left out, it would follow the other volume.
    if (read_settings(text.bytes()).settings.music_volume != after.music_volume)
        text.set({}, "music_volume", std::int64_t{after.music_volume});
    for (auto const& [key, value] : switch_settings) {
        if (differs(value)) text.set({}, key, after.*value);
    }
    if (after.window_size && differs(&Settings::window_size))
        text.set({}, "window_size",
                 std::vector<std::int64_t>{after.window_size->front(), after.window_size->back()});

    for (auto const& [button, names] : before.keys) {
        if (!after.keys.contains(button)) text.set({"keys"}, button, std::nullopt);
    }
    for (auto const& [button, names] : after.keys) {
        if (!before.keys.contains(button) || before.keys.at(button) != names)
            text.set({"keys"}, button, names);
    }
    return text.bytes();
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
    for (auto const& setting : switch_settings) copy(setting.value);
    for (PercentSetting const& setting : percent_settings) copy(setting.value);
    for (auto const& setting : text_settings) copy(setting.value);
    copy(&Settings::window_size);
    copy_key_changes(before, after, target);
}

} // namespace

SettingsFile::SettingsFile(Folders const& folders, Complain complain)
    : file_(folders, "settings.toml", std::move(complain)) {
    file_.load([this](std::string_view bytes) {
        SettingsReader const reader = read_settings(bytes);
        values_ = saved_ = reader.settings;
        if (std::optional<Problem> const warning = encoding_warning(bytes))
            file_.complain(describe_in_window(*warning, "settings.toml"));
        for (std::string const& mistake : reader.mistakes) {
            file_.complain(tr("settings.toml, {}; it is ignored", mistake));
        }
    });
}

std::string SettingsFile::merged(std::string_view own, std::string_view incoming) {
    Settings const held = read_settings(own).settings;
    Settings wanted = read_settings(incoming).settings;
    copy_changes({}, held, wanted);
    wanted.fullscreen = held.fullscreen;
    wanted.window_size = held.window_size;
    if (wanted == held) return std::string{own};
    return rewrite_settings(own, own.empty() ? std::nullopt : std::optional{held}, wanted);
}

std::vector<std::string> SettingsFile::differing_keys(std::string_view own,
                                                      std::string_view incoming) {
    Settings const defaults;
    Settings const held = read_settings(own).settings;
    Settings other = read_settings(incoming).settings;
    other.fullscreen = held.fullscreen;
    std::vector<std::string> keys;
    auto const compare = [&](auto const& settings) {
        for (auto const& one : settings) {
            if (other.*one.value != defaults.*one.value && other.*one.value != held.*one.value)
                keys.emplace_back(one.key);
        }
    };
    compare(text_settings);
    compare(percent_settings);
    compare(switch_settings);
    for (auto const& [button, names] : other.keys) {
        if (!held.keys.contains(button) || held.keys.at(button) != names)
            keys.push_back("keys." + printable(button));
    }
    return keys;
}

std::vector<std::string> SettingsFile::mistakes_in(std::string_view bytes) {
    return read_settings(bytes).mistakes;
}

void SettingsFile::refresh() {
    file_.load([this](std::string_view bytes) {
        Settings on_disk = read_settings(bytes).settings;
        Settings wanted = on_disk;
        copy_changes(saved_, values_, wanted);
        saved_ = std::move(on_disk);
        values_ = std::move(wanted);
    });
}

void SettingsFile::flush() {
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
    std::string bytes;
    std::optional<Settings> on_disk;
    auto const read = [&](std::string_view stored) {
        on_disk = read_settings(stored).settings;
        bytes = stored;
    };
    auto const write = [&] {
        Settings wanted = on_disk.value_or(values_);
        copy_changes(saved_, values_, wanted);
        return rewrite_settings(bytes, on_disk, wanted);
    };
    if (file_.update(read, write)) saved_ = values_;
}

} // namespace ghostreef
