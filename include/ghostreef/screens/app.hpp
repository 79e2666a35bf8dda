#pragma once

#include "ghostreef/platform/pacer.hpp"
#include "ghostreef/screens/host.hpp"
#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace ghostreef {

struct Drawn;

struct Launch {
    Request first{}; ///< Opened over the title screen.
    bool fullscreen = false;
    bool mute = false;
    Host host{};
    bool has_all_assets = true; ///< Or sounds and large pictures wait for `assets_arrived`.
    bool expects_touch = false; ///< It starts with touch buttons in place of key hints.
};

/// The window and its loop: events, then ticks, then a frame.
class App {
public:
    App(Folders const& folders, Launch launch);
    ~App();
    App(App const&) = delete;
    App& operator=(App const&) = delete;

    /// Until the player quits.
    void run();

    /// One round of the loop, `elapsed` after the last. Returns whether the program goes on.
    bool frame(Clock::duration elapsed);

    // For a host that has news between two frames.
    void open(Request request);
    void complain(std::string const& text);
    void assets_arrived();
    void files_changed();

    [[nodiscard]] bool takes_text() const;

    /// Whether the last frame that was drawn was whole, and so could be shown.
    [[nodiscard]] bool is_shown() const;

    /// For tests: is told the layout of each frame, once that is shown.
    static inline std::function<void(std::vector<Drawn> const&)> watcher;

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace ghostreef
