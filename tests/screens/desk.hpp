#pragma once

#include "ghostreef/screens/app.hpp"
#include "ghostreef/view/render/stage.hpp"
#include "sdl_support/fake_devices.hpp"
#include "support/fixtures.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

using Pixels = std::vector<std::uint32_t>;

/// The whole program in an invisible window, with a copy of the maps and an empty user folder.
/// Tests work it through SDL's events, and learn what happened from what it saves.
class Desk {
public:
    Desk();

    void launch(Request first = {});

    /// Launches a game, and puts away the card of its first ghosts.
    void dive(PlayGame game);

    /// As SIGTERM does.
    void terminate();

    [[nodiscard]] bool is_running() const { return app_.has_value() && running_; }

    /// Lets it handle its events, with no time passing.
    void settle();
    void wait(int ticks);

    void tap(std::initializer_list<SDL_Scancode> keys, Uint16 modifiers = KMOD_NONE);
    void tap(VirtualPad const& pad, std::initializer_list<int> buttons);
    void type(std::string const& text);
    void window_event(SDL_WindowEventID which);
    void drop(Path const& file);
    void paste(std::string const& text);

    /// At a place on the stage.
    void click(int x, int y, int button = SDL_BUTTON_LEFT);

    /// Moves the mouse with a button held since `click`, or with none.
    void move_mouse(Point to, std::optional<int> button = {});
    void release_mouse(Point at);

    [[nodiscard]] static SDL_Window* window();
    [[nodiscard]] static Pixels pixels(Rect area = {0, 0, stage_size.width, stage_size.height});

    /// What the last frame drew, if `keeps_layout` was set before the launch.
    [[nodiscard]] std::vector<Drawn> const& layout() const { return layout_; }

    /// Likewise its texts, with a space after each line.
    [[nodiscard]] std::string words() const;

    /// Copies the user's folder as it would be left if the program were killed now.
    void copy_files_to(Path const& folder) const;

    /// Ends the program, and returns the one game that it kept to be continued.
    Replay saved_game();
    [[nodiscard]] std::vector<Score> scores() const;

    TemporaryFolder home;
    Folders folders{home.path() / "game", home.path() / "user"};
    Host host; ///< For the next launch.
    bool keeps_layout = false;

private:
    void frame(Clock::duration elapsed);

    DummyDrivers drivers_;
    std::vector<Drawn> layout_;
    std::optional<App> app_;
    bool running_ = false;
};

/// The state at the end of a recording.
State last_state(Replay const& replay);

/// The player eats three dots and then meets a ghost, life after life.
inline constexpr std::string_view deadly_map = "#########\n#G...P..#\n#########\n";
inline constexpr int ticks_to_lose = 900;

} // namespace ghostreef
