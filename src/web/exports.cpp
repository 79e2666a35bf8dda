// What the page calls. It owns the loop, since a browser's script may never wait.

#include "ghostreef/screens/app.hpp"
#include "ghostreef/screens/host_messages.hpp"
#include "ghostreef/store/archive/merge.hpp"
#include "ghostreef/view/render/canvas.hpp"
#include "page_host.hpp"

#include <SDL.h>
#include <emscripten/em_macros.h>

#include <exception>
#include <memory>

// In imports.js.
extern "C" void page_fail(char const* cause);
extern "C" void page_show_text(char const* text, int x, int y);

namespace ghostreef {
namespace {

/// As `main.js` fills them.
Folders page_folders() {
    return {"/game", "/files"};
}

std::unique_ptr<App> app;

/// What would end the program on a desktop ends the game here, and the page says why.
template <class Action>
void with_app(Action const& action) {
    try {
        if (app) action(*app);
    } catch (std::exception const& error) {
        app.reset();
        page_fail(error.what());
    }
}

void push_key(SDL_Scancode key) {
    for (SDL_EventType const type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{type};
        event.key.keysym = {key, SDL_GetKeyFromScancode(key), 0, 0};
        SDL_PushEvent(&event);
    }
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void game_start(char const* site, bool expects_touch) {
    try {
        app = std::make_unique<App>(page_folders(), Launch{.host = page_host(site),
                                                           .has_all_assets = false,
                                                           .expects_touch = expects_touch});
    } catch (std::exception const& error) {
        page_fail(error.what());
    }
}

/// Saves as quitting does.
EMSCRIPTEN_KEEPALIVE void game_stop() {
    app.reset();
}

/// Returns whether it was shown.
EMSCRIPTEN_KEEPALIVE bool game_frame(double milliseconds) {
    std::chrono::duration<double, std::milli> const elapsed{milliseconds};
    with_app([&](App& game) { game.frame(std::chrono::duration_cast<Clock::duration>(elapsed)); });
    return app && app->is_shown();
}

EMSCRIPTEN_KEEPALIVE bool game_takes_text() {
    return app && app->takes_text();
}

EMSCRIPTEN_KEEPALIVE void game_interrupt() {
    SDL_Event event{SDL_WINDOWEVENT};
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void game_assets_arrived() {
    with_app([](App& game) { game.assets_arrived(); });
}

EMSCRIPTEN_KEEPALIVE void game_assets_failed() {
    with_app([](App& game) { game.complain(assets_missing_message()); });
}

EMSCRIPTEN_KEEPALIVE void game_storage_failed(bool is_full) {
    with_app([is_full](App& game) {
        game.complain(is_full ? storage_full_message() : storage_refused_message());
    });
}

/// This tab's own versions of files that another tab has changed at the same time.
EMSCRIPTEN_KEEPALIVE void game_merge_files(char const* folder) {
    try {
        merge_user_files(folder, page_folders());
    } catch (UserError const& error) {
        with_app([&](App& game) { game.complain(error.for_window()); });
    }
}

EMSCRIPTEN_KEEPALIVE void game_files_changed() {
    with_app([](App& game) { game.files_changed(); });
}

EMSCRIPTEN_KEEPALIVE void game_drop_file(char const* path) {
    SDL_Event event{SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void game_refuse_file(char const* name, int most_mebibytes) {
    with_app([=](App& game) {
        game.open(error_dialog(UserError{
            tr("{} is larger than the limit of {} MiB", shown(Path{name}), most_mebibytes)}));
    });
}

EMSCRIPTEN_KEEPALIVE void game_open_bottle(char const* text) {
    with_app([text](App& game) { game.open(OpenBottle{text}); });
}

/// The key that pastes is then handled as on a desktop.
EMSCRIPTEN_KEEPALIVE void game_set_clipboard(char const* text) {
    Controls::set_clipboard(text);
}

EMSCRIPTEN_KEEPALIVE void game_type(char const* letter) {
    SDL_Event event{SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, letter, sizeof event.text.text);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void game_erase() {
    push_key(SDL_SCANCODE_BACKSPACE);
}

EMSCRIPTEN_KEEPALIVE void game_enter() {
    push_key(SDL_SCANCODE_RETURN);
}

/// For tests: from now on the page is told each frame's texts, after an empty one.
EMSCRIPTEN_KEEPALIVE void game_watch_frames() {
    App::watcher = [](std::vector<Drawn> const& frame) {
        page_show_text("", 0, 0);
        for (auto const& [kind, pixels, text] : frame) {
            if (!text.empty()) page_show_text(text.c_str(), pixels.centre().x, pixels.centre().y);
        }
    };
}

} // extern "C"
} // namespace ghostreef
