#include "desk.hpp"

#include "ghostreef/store/replays/replay_folder.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

namespace ghostreef {

Desk::Desk() {
    namespace fs = std::filesystem;
    fs::create_directories(folders.shipped);
    fs::create_directories(folders.user);
    std::error_code no_links;
    fs::create_directory_symlink(checkout().assets(), folders.assets(), no_links);
    if (no_links) fs::copy(checkout().assets(), folders.assets(), fs::copy_options::recursive);
    fs::copy(checkout().shipped_maps(), folders.shipped_maps(), fs::copy_options::recursive);
}

void Desk::launch(Request first) {
    app_.emplace(folders, Launch{.first = std::move(first), .host = host});
    running_ = true;
    SDL_SetWindowSize(window(), stage_size.width, stage_size.height);
    settle();
}

void Desk::dive(PlayGame game) {
    launch(std::move(game));
    tap({SDL_SCANCODE_RETURN});
}

void Desk::terminate() {
    SDL_Event event{SDL_QUIT};
    SDL_PushEvent(&event);
    settle();
    EXPECT_FALSE(running_);
    app_.reset();
}

void Desk::settle() {
    frame({});
}

void Desk::wait(int ticks) {
    // Rounded up, so that none is lost to rounding. Four to a frame spares most of the drawing.
    constexpr std::chrono::nanoseconds one_tick{16'666'667};
    for (; ticks > 0; ticks -= 4) frame(one_tick * std::min(ticks, 4));
}

void Desk::tap(std::initializer_list<SDL_Scancode> keys, Uint16 modifiers) {
    for (SDL_Scancode const key : keys) {
        send_key(key, true, modifiers);
        send_key(key, false);
        settle();
    }
}

void Desk::tap(VirtualPad const& pad, std::initializer_list<int> buttons) {
    for (int const button : buttons) {
        pad.set_button(button, true);
        pad.set_button(button, false);
        settle();
    }
}

void Desk::type(std::string const& text) {
    send_key(SDL_SCANCODE_M, true);
    SDL_Event event{SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
    SDL_PushEvent(&event);
    send_key(SDL_SCANCODE_M, false);
    settle();
}

void Desk::window_event(SDL_WindowEventID which) {
    SDL_Event event{SDL_WINDOWEVENT};
    event.window.event = which;
    SDL_PushEvent(&event);
    settle();
}

void Desk::drop(Path const& file) {
    SDL_Event event{SDL_DROPFILE};
    event.drop.file = SDL_strdup(file.string().c_str());
    SDL_PushEvent(&event);
    settle();
}

void Desk::paste(std::string const& text) {
    SDL_SetClipboardText(text.c_str());
    tap({SDL_SCANCODE_V}, KMOD_LCTRL);
}

void Desk::click(int x, int y, int button) {
    SDL_Event event{SDL_MOUSEBUTTONDOWN};
    event.button.button = static_cast<Uint8>(button);
    event.button.x = x;
    event.button.y = y;
    SDL_PushEvent(&event);
    settle();
}

void Desk::move_mouse(Point to, std::optional<int> button) {
    SDL_Event event{SDL_MOUSEMOTION};
    event.motion.state = button ? SDL_BUTTON(*button) : 0;
    event.motion.x = to.x;
    event.motion.y = to.y;
    event.motion.xrel = 1;
    SDL_PushEvent(&event);
    settle();
}

void Desk::release_mouse(Point at) {
    SDL_Event event{SDL_MOUSEBUTTONUP};
    event.button.button = SDL_BUTTON_LEFT;
    event.button.x = at.x;
    event.button.y = at.y;
    SDL_PushEvent(&event);
    settle();
}

std::string Desk::words() const {
    std::string text;
    for (Drawn const& drawn : layout_) {
        if (drawn.kind != Drawn::Kind::panel) text += drawn.text + ' ';
    }
    return text;
}

SDL_Window* Desk::window() {
    return only_window();
}

Pixels Desk::pixels(Rect area) {
    SDL_Surface const* const surface = SDL_GetWindowSurface(window());
    auto const* const all = static_cast<std::uint32_t const*>(surface->pixels);
    Pixels copy(static_cast<std::size_t>(area.width) * area.height);
    for (std::ptrdiff_t row = 0; row < area.height; ++row) {
        std::copy_n(all + (area.y + row) * surface->pitch / 4 + area.x, area.width,
                    copy.begin() + row * area.width);
    }
    return copy;
}

void Desk::copy_files_to(Path const& folder) const {
    for (auto const& entry : std::filesystem::recursive_directory_iterator{folders.user}) {
        if (!entry.is_regular_file()) continue;
        Path const copy = folder / entry.path().lexically_relative(folders.user);
        create_directories(copy.parent_path());
        // Windows lets nobody read a lock that is held, even an empty one.
        write_atomically(copy, entry.path().extension() == ".lock" ? "" : contents_of(entry));
    }
}

Replay Desk::saved_game() {
    terminate();
    std::vector<Path> const files = list_saved_games(folders);
    EXPECT_EQ(files.size(), 1U);
    return load_replay(files.at(0));
}

std::vector<Score> Desk::scores() const {
    ScoreBook const book{folders, [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
    std::vector<Score> all;
    for (auto const& [key, table] : book.tables())
        all.insert(all.end(), table.scores.begin(), table.scores.end());
    return all;
}

void Desk::frame(Clock::duration elapsed) {
    App::watcher = nullptr;
    if (keeps_layout) App::watcher = [this](std::vector<Drawn> const& frame) { layout_ = frame; };
    running_ = running_ && app_ && app_->frame(elapsed);
}

State last_state(Replay const& replay) {
    return play_through(replay, "replay").run().state();
}

} // namespace ghostreef
