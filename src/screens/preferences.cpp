#include "preferences.hpp"

#include "ghostreef/maze/text.hpp"

#include <fmt/format.h>

namespace ghostreef {

Preferences::Preferences(Folders const& folders, Complain const& complain, Window& window,
                         Canvas& canvas, Controls& controls, Mixer& mixer)
    : file_(folders, complain), window_(window), canvas_(canvas), controls_(controls),
      mixer_(mixer) {
    controls_.bindings = bindings_from(settings(), complain);
    if (settings().fullscreen) window_.set_fullscreen(true);
    apply();
}

void Preferences::change(std::function<void(Settings&)> const& edit) {
    file_.change(edit);
    apply();
}

void Preferences::set_bindings(Bindings const& bindings) {
    controls_.bindings = bindings;
    change([&](Settings& settings) {
        settings.keys.clear();
        for (std::size_t i = 0; i < bindable_button_names.size(); ++i) {
            for (Scancode const key : bindings.keys(static_cast<Button>(i))) {
                if (key != Scancode::none)
                    settings.keys[std::string{bindable_button_names[i]}].push_back(
                        scancode_name(key));
            }
        }
    });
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
    mixer_.set_volumes(muted_ ? Volumes{0, 0}
                              : Volumes{settings().volume, settings().music_volume});
    canvas_.comfort = {settings().safe_palette, settings().reduced_flashing};
}

Bindings bindings_from(Settings const& settings, Complain const& complain) {
    auto const ignore = [&](std::string const& name, std::string const& fault) {
        complain(
            printable(fmt::format("settings.toml, 'keys.{}': {}; it is ignored", name, fault)));
    };
    Bindings bindings;
    std::vector<std::pair<Button, std::string>> stored;
    for (auto const& [name, keys] : settings.keys) {
        if (std::optional<Button> const button = from_name<Button>(name, bindable_button_names)) {
            // All are cleared first, so that two buttons can swap their keys.
            bindings.unbind(*button);
            stored.emplace_back(*button, name);
        } else {
            ignore(name, "there is no such action");
        }
    }
    for (auto const& [button, name] : stored) {
        for (std::string const& key_name : settings.keys.at(name)) {
            std::optional<Scancode> const key = scancode_named(key_name);
            if (!key) {
                ignore(name, fmt::format("there is no key '{}'", key_name));
            } else if (bindings.bind(button, 1, *key)) {
                ignore(name, fmt::format("the key '{}' is taken", key_name));
            }
        }
    }
    for (auto const& [button, name] : stored) {
        if (bindings.keys(button)[0] != Scancode::none) continue;
        Bindings const defaults;
        for (Scancode const key : defaults.keys(button)) {
            if (key != Scancode::none) bindings.bind(button, 1, key);
        }
    }
    return bindings;
}

} // namespace ghostreef
