#include "preferences.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/language.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/platform/system_locales.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

bool is_known_language(std::string const& code) {
    return code == "pseudo" || std::ranges::count(language_codes(), code) > 0;
}

} // namespace

Preferences::Preferences(Folders const& folders, Complain const& complain, Window& window,
                         Canvas& canvas, Controls& controls, Mixer& mixer)
    : file_(folders, complain), window_(window), canvas_(canvas), controls_(controls),
      mixer_(mixer) {
    apply();
    if (std::string const& code = settings().language; !code.empty() && !is_known_language(code)) {
        complain(tr("settings.toml: there is no language '{}', only {}; it is ignored", code,
                    fmt::join(language_codes(), ", ")));
    }
    controls_.bindings = bindings_from(settings(), complain);
    if (auto const size = settings().window_size) window_.resize({size->front(), size->back()});
    opening_size_ = latest_size_ = window_.windowed_size();
    if (settings().fullscreen) window_.set_fullscreen(true);
}

void Preferences::flush() {
    speak(language_of("en")); // What comes after the window is for the terminal.
    file_.flush();
    if (!latest_size_ || latest_size_ == opening_size_) return;
    std::array const size{latest_size_->width, latest_size_->height};
    file_.change([size](Settings& settings) { settings.window_size = size; });
}

void Preferences::change(std::function<void(Settings&)> const& edit) {
    file_.change(edit);
    apply();
}

void Preferences::refresh() {
    file_.refresh();
    refresh_bindings();
    apply();
}

void Preferences::refresh_bindings() {
    file_.refresh_keys();
    // The file's mistakes were named when the window opened.
    controls_.bindings = bindings_from(settings(), [](std::string const&) {});
}

void Preferences::set_bindings(Bindings const& bindings) {
    Bindings const before = std::exchange(controls_.bindings, bindings);
    change([&](Settings& settings) {
        for (std::size_t i = 0; i < bindable_button_names.size(); ++i) {
            auto const button = static_cast<Button>(i);
            if (bindings.keys(button) == before.keys(button)) continue;
            std::vector<std::string>& names = settings.keys[std::string{bindable_button_names[i]}];
            names.clear();
            for (Scancode const key : bindings.keys(button)) {
                if (key != Scancode::none) names.push_back(scancode_name(key));
            }
        }
    });
}

void Preferences::reset_bindings() {
    file_.refresh_keys();
    controls_.bindings = {};
    change([](Settings& settings) { settings.keys.clear(); });
}

void Preferences::note_window_size() {
    if (std::optional<Size> const size = window_.windowed_size()) latest_size_ = size;
}

void Preferences::toggle_fullscreen() {
    bool const fullscreen = !window_.is_fullscreen();
    window_.set_fullscreen(fullscreen);
    change([fullscreen](Settings& settings) { settings.fullscreen = fullscreen; });
}

void Preferences::set_muted(bool muted) {
    muted_ = muted;
    apply();
}

void Preferences::apply() {
    speak(language_of(is_known_language(settings().language) ? settings().language
                                                             : best_language(system_locales())));
    mixer_.set_volumes(muted_ ? Volumes{0, 0}
                              : Volumes{settings().volume, settings().music_volume});
    controls_.set_dead_zone(settings().dead_zone);
    canvas_.display_options = {.safe_palette = settings().safe_palette,
                               .reduced_flashing = settings().reduced_flashing,
                               .large_text = settings().large_text,
                               .high_contrast = settings().high_contrast,
                               .still_water = settings().still_water,
                               .zoom = settings().zoom,
                               .whole_maze = settings().whole_maze};
}

Bindings bindings_from(Settings const& settings, Complain const& complain) {
    auto const ignore = [&](std::string const& name, std::string const& fault) {
        complain(printable(tr("settings.toml, 'keys.{}': {}; it is ignored", name, fault)));
    };
    Bindings bindings;
    // Its keys give way to stored ones, which may be from before there was such a button.
    bindings.unbind(Button::swap);
    std::vector<std::pair<Button, std::string>> stored;
    for (auto const& [name, keys] : settings.keys) {
        if (std::optional<Button> const button = from_name<Button>(name, bindable_button_names)) {
            // All are cleared first, so that two buttons can swap their keys.
            bindings.unbind(*button);
            stored.emplace_back(*button, name);
        } else {
            ignore(name, tr("there is no such action"));
        }
    }
    for (auto const& [button, name] : stored) {
        for (std::string const& key_name : settings.keys.at(name)) {
            std::optional<Scancode> const key = scancode_named(key_name);
            if (!key) {
                ignore(name, tr("there is no key '{}'", key_name));
            } else if (bindings.bind(button, 1, *key)) {
                ignore(name, tr("the key '{}' is taken", key_name));
            }
        }
    }
    for (auto const& [button, name] : stored) {
        if (button == Button::swap || bindings.keys(button)[0] != Scancode::none) continue;
        Bindings const defaults;
        for (Scancode const key : defaults.keys(button)) {
            if (key != Scancode::none) bindings.bind(button, 1, key);
        }
    }
    if (bindings.keys(Button::swap)[0] == Scancode::none) bindings.find_swap_keys();
    return bindings;
}

} // namespace ghostreef
