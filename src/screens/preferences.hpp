#pragma once

#include "ghostreef/platform/controls.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "ghostreef/store/profile/settings.hpp"
#include "ghostreef/view/render/canvas.hpp"

namespace ghostreef {

/// The settings, kept in step with their file and with the devices that they govern.
class Preferences {
public:
    Preferences(Folders const& folders, Complain const& complain, Window& window, Canvas& canvas,
                Controls& controls, Mixer& mixer);

    ~Preferences() { flush(); }
    Preferences(Preferences const&) = delete;
    Preferences& operator=(Preferences const&) = delete;

    [[nodiscard]] Settings const& settings() const { return file_.values(); }
    [[nodiscard]] Bindings const& bindings() const { return controls_.bindings; }
    [[nodiscard]] bool is_muted() const { return muted_; }
    [[nodiscard]] bool is_fullscreen() const { return window_.is_fullscreen(); }

    void change(std::function<void(Settings&)> const& edit);
    /// As the window closes: saves its size, and all that could not be saved before.
    void flush();

    /// Takes over what the file has now, but for the window's size and whether it fills the screen.
    void refresh();

    void toggle_fullscreen();
    void note_window_size();

    /// Takes over the keys that other windows have bound. A change of keys starts with this.
    void refresh_bindings();
    void set_bindings(Bindings const& bindings);
    void reset_bindings();

    /// Only for as long as the window is open.
    void set_muted(bool muted);

private:
    void apply();

    SettingsFile file_;
    Window& window_;
    Canvas& canvas_;
    Controls& controls_;
    Mixer& mixer_;
    std::optional<Size> opening_size_;
    std::optional<Size> latest_size_; ///< From before any switch to fullscreen.
    bool muted_ = false;
};

/// The stored keys over the default ones. A name or a key that cannot be used is complained of.
Bindings bindings_from(Settings const& settings, Complain const& complain);

} // namespace ghostreef
