#include "ghostreef/screens/app.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/platform/sudden_end.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screen_stack.hpp"
#include "services.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

using namespace std::chrono_literals;

constexpr auto time_between_looks = 200ms;

/// However many files there are to watch, that takes no more of the time than one part in so many.
constexpr int share_for_looks = 50;

/// A graphics driver may give its buffers the window's new size only after it has shown them
/// once more, so a single frame can come out garbled.
constexpr int frames_after_exposure = 3;

} // namespace

class App::Loop {
public:
    Loop(Folders const& folders, Launch launch)
        : services_(folders, std::move(launch.host)), has_all_assets_(launch.has_all_assets) {
        services_.canvas.allow_large_pictures(has_all_assets_);
        services_.canvas.painting_time = services_.host.painting_time;
        if (launch.fullscreen) services_.window.set_fullscreen(true);
        services_.window.show();
        if (launch.expects_touch) services_.controls.expect_touch();
        services_.preferences.set_muted(launch.mute);
        auto const* const game = std::get_if<PlayGame>(&launch.first);
        if (game != nullptr && !game->setup.is_descent())
            services_.choices.rules = game->setup.rules;
        stack_.push(services_.make_screen(Page::title));
        follow(go_to(std::move(launch.first)));
    }

    /// Also when an error ends the program, games are saved and drawings rescued.
    ~Loop() {
        while (!stack_.empty()) stack_.pop();
    }

    Loop(Loop const&) = delete;
    Loop& operator=(Loop const&) = delete;

    bool frame(Clock::duration elapsed) {
        // Time that was slept away is not played, or waking up would skip ahead.
        bool const was_moving = is_moving();
        Clock::time_point const start = Clock::now();
        handle_events();
        // Opening a screen and painting it are then left to two frames.
        if (auto const time = services_.host.painting_time;
            time && Clock::now() - start > 2 * *time) {
            is_drawn_ = false;
            return !quitting_;
        }
        if (was_moving && is_moving() && is_drawn_) run_ticks(elapsed);
        if (quitting_) return false;
        services_.mixer.set_music(services_.window.is_visible() ? stack_.music() : std::nullopt);

        Window::allow_screensaver(!is_moving() || stack_.top().layout() != Screen::Layout::maze);

        since_look_ += elapsed;
        if (since_look_ >= look_interval_) watch_files();
        stale_ = services_.notices.age(elapsed) || stale_;
        // A screen that has just come to rest, as a replay does at its end, has one frame to show.
        if (services_.window.is_visible() &&
            (stale_ || frames_owed_ > 0 || was_moving || is_moving()))
            draw();
        if (!std::exchange(started_, true)) finish_starting();
        return true;
    }

    void wait() {
        // By the quicker of the last two, since a look that reloads a file says nothing of the
        // next.
        look_interval_ = std::max<Clock::duration>(time_between_looks,
                                                   share_for_looks * std::ranges::min(look_costs_));
        if (is_moving() || drew_) limiter_.wait(services_.window.frames_per_second());
        bool const draws_again = drew_ && frames_owed_ > 0;
        if (!is_moving() && !draws_again) {
            services_.mixer.rest();
            services_.controls.wait(time_between_looks);
        }
        drew_ = false;
    }

    void open(Request request) {
        attempt([&] {
            follow(stack_.top().handle({WindowEvent::Kind::interrupted}));
            return go_to(std::move(request));
        });
    }

    void complain(std::string const& text) { services_.notices.complain(text); }

    void assets_arrived() {
        has_all_assets_ = stale_ = true;
        services_.canvas.allow_large_pictures(true);
        if (started_) load_sounds();
    }

    void files_changed() {
        services_.refresh_files();
        stale_ = true;
    }

    [[nodiscard]] bool takes_text() const { return stack_.top().takes_text(); }
    [[nodiscard]] bool is_shown() const { return is_drawn_; }

private:
    [[nodiscard]] bool is_moving() const {
        return services_.window.is_visible() && stack_.top().speed() > 0;
    }

    /// The process ends right after, without destructors, since they would need the display.
    void rescue_work() {
        stack_.abandon();
        services_.saver.flush();
        services_.dives.flush();
        services_.times.flush();
        services_.descents.flush();
        services_.progress.flush();
        services_.scores.flush();
        services_.preferences.flush();
    }

    void load_sounds() {
        for (std::string const& complaint : services_.mixer.load(services_.folders.assets()))
            complain(complaint);
    }

    /// What the first frame need not wait for.
    void finish_starting() {
        if (has_all_assets_) load_sounds();
        Controls::connect_pads();
        services_.window.set_icon(
            load_png(services_.folders.assets() / "pictures" / "icon.png").surface().get());
    }

    /// Bad input never ends the program: it is shown, and all stays as it was.
    void attempt(std::function<Next()> const& action) {
        try {
            follow(action());
        } catch (UserError const& error) {
            follow(go_to(error_dialog(error)));
        }
    }

    void follow(Next next) {
        quitting_ = quitting_ || std::holds_alternative<Quit>(next.open);
        if (next.changes_screen()) {
            ScreenPtr opened = services_.make_screen(std::move(next.open));
            for (; next.close > 0; --next.close) stack_.pop();
            if (opened) stack_.push(std::move(opened));
            services_.controls.fingers.begin_screen(stack_.top().touch_use());
            since_look_ = look_interval_ = time_between_looks;
            look_costs_ = {};
            stale_ = true;
        }
        Controls::allow_typing(stack_.top().takes_text());
    }

    void handle_events() {
        while (!quitting_) {
            std::optional<WindowEvent> event = services_.controls.poll();
            if (!event) break;
            stale_ = true;
            attempt([&] { return handle(*std::move(event)); });
            // The next event may be meant for a screen that is not yet up to date.
            if (since_look_ >= look_interval_) watch_files();
        }
    }

    Next handle(WindowEvent event) {
        Screen& top = stack_.top();
        switch (event.kind) {
        case WindowEvent::Kind::terminate: return go_to(Quit{});
        case WindowEvent::Kind::close:
            if (std::optional<Ask> ask = stack_.ask_before_quitting())
                return go_to(*std::move(ask));
            return go_to(Quit{});
        case WindowEvent::Kind::exposed:
            services_.canvas.forget_pixels();
            services_.preferences.note_window_size();
            frames_owed_ = frames_after_exposure;
            return {};
        case WindowEvent::Kind::touched: return {};
        case WindowEvent::Kind::textures_lost: services_.canvas.forget_textures(); return {};
        case WindowEvent::Kind::dropped_file:
            follow(top.handle({WindowEvent::Kind::interrupted}));
            return go_to(services_.open_file(path_from_utf8(event.text)));
        case WindowEvent::Kind::click:
        case WindowEvent::Kind::release:
        case WindowEvent::Kind::mouse_move:
            event.at = stack_.stage(services_.canvas).from_pixels(event.pixel);
            break;
        default: break;
        }
        if (top.has_back_button() && event.clicks(back_button))
            event = {WindowEvent::Kind::press, Button::back};
        if (event.pastes && !event.repeat && top.is_menu()) {
            // A dive ends on its own chart.
            int const screens_replaced = int{top.layout() == Screen::Layout::panorama};
            return go_to(OpenBottle{Controls::clipboard(), screens_replaced});
        }
        return !top.takes_any_key() && handle_anywhere(event) ? Next{} : top.handle(event);
    }

    bool handle_anywhere(WindowEvent const& event) {
        Preferences& preferences = services_.preferences;
        if (event.presses(Button::fullscreen)) {
            if (!event.repeat) preferences.toggle_fullscreen();
            return true;
        }
        if (!event.freshly_presses(Button::mute) || stack_.top().takes_text()) return false;
        preferences.set_muted(!preferences.is_muted());
        services_.notices.tell(preferences.is_muted() ? tr("Sound off") : tr("Sound on"));
        return true;
    }

    void run_ticks(Clock::duration elapsed) {
        for (int due = pacer_.ticks_due(elapsed, stack_.top().speed());
             due > 0 && is_moving() && !quitting_; --due) {
            attempt([this] { return stack_.top().tick(); });
        }
    }

    void watch_files() {
        since_look_ = {};
        Clock::time_point const start = Clock::now();
        attempt([this] {
            stale_ = stack_.watch_files() || stale_;
            return stay();
        });
        look_costs_ = {look_costs_.back(), Clock::now() - start};
    }

    void draw() {
        Canvas& canvas = services_.canvas;
        if (watcher) canvas.watcher = [this](Drawn const& piece) { layout_.push_back(piece); };
        canvas.begin_frame();
        stack_.draw(canvas, is_moving() ? pacer_.blend() : 1, services_.controls);
        services_.notices.draw(
            game_stage({canvas, {{0, 0, canvas.size().width, canvas.size().height}}}));
        is_drawn_ = canvas.end_frame();
        canvas.watcher = nullptr;
        if (watcher && is_drawn_) watcher(layout_);
        layout_.clear();
        if (stack_.top().takes_text())
            services_.window.place_typing(stack_.stage(canvas).to_pixels(stack_.top().caret()));
        stale_ = !is_drawn_;
        drew_ = true;
        if (frames_owed_ > 0) --frames_owed_;
    }

    HangUpGuard hang_up_guard_;
    Services services_;
    ScreenStack stack_;
    LostDisplayGuard lost_display_guard_{[this] { rescue_work(); }};
    std::vector<Drawn> layout_; ///< Of the frame being drawn, if there is a watcher.
    Pacer pacer_{ticks_per_second};
    FrameLimiter limiter_;
    Clock::duration since_look_ = time_between_looks;
    Clock::duration look_interval_ = time_between_looks;
    std::array<Clock::duration, 2> look_costs_{};
    bool stale_ = true; ///< Something has changed since the last frame.
    int frames_owed_ = frames_after_exposure;
    bool drew_ = false;
    bool is_drawn_ = true; ///< Or the last frame ran out of time, and play waits for it.
    bool has_all_assets_;
    bool started_ = false;
    bool quitting_ = false;
};

App::App(Folders const& folders, Launch launch)
    : loop_(std::make_unique<Loop>(folders, std::move(launch))) {}

App::~App() = default;

void App::run() {
    Clock::time_point last = Clock::now();
    for (Clock::time_point now = last; frame(now - last); now = Clock::now()) {
        last = now;
        loop_->wait();
    }
}

bool App::frame(Clock::duration elapsed) {
    return loop_->frame(elapsed);
}

void App::open(Request request) {
    loop_->open(std::move(request));
}

void App::complain(std::string const& text) {
    loop_->complain(text);
}

void App::assets_arrived() {
    loop_->assets_arrived();
}

void App::files_changed() {
    loop_->files_changed();
}

bool App::is_shown() const {
    return loop_->is_shown();
}

bool App::takes_text() const {
    return loop_->takes_text();
}

} // namespace ghostreef
