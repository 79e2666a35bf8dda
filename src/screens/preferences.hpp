#pragma once

#include "ghostreef/platform/controls.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "ghostreef/store/settings.hpp"
#include "ghostreef/view/canvas.hpp"

namespace ghostreef {

/// The settings, kept in step with their file and with the devices that they govern.
class Preferences {
public:
    Preferences(Folders const& folders, Complain const& complain, Window& window, Canvas& canvas,
                Controls& controls, Mixer& mixer);

    [[nodiscard]] Settings const& settings() const { return file_.values(); }
    [[nodiscard]] Bindings const& bindings() const { return controls_.bindings; }
    [[nodiscard]] bool is_muted() const { return muted_; }
    [[nodiscard]] bool is_fullscreen() const { return window_.is_fullscreen(); }

    void change(std::function<void(Settings&)> const& edit);
    void set_bindings(Bindings const& bindings);
    void toggle_fullscreen();

    /// Only for as long as the window is open.
    void set_muted(bool muted);

private:
    void apply();

    SettingsFile file_;
    Window& window_;
    Canvas& canvas_;
    Controls& controls_;
    Mixer& mixer_;
    bool muted_ = false;
};

/// The stored keys over the default ones. A name or a key that cannot be used is complained of.
Bindings bindings_from(Settings const& settings, Complain const& complain);

} // namespace ghostreef
