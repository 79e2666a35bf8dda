#pragma once

#include "ghostreef/platform/controls.hpp"
#include "screen.hpp"

#include <memory>
#include <vector>

namespace ghostreef {

inline constexpr Rect back_button{32, 18, 40, 40};

/// The open screens. Only the top one gets events and ticks.
class ScreenStack {
public:
    [[nodiscard]] bool empty() const { return screens_.empty(); }
    [[nodiscard]] Screen& top() const { return *screens_.back(); }

    void push(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
    void pop();

    /// Gives each screen its last call but destroys none, since one may be in mid-call.
    void abandon();

    bool watch_files();
    [[nodiscard]] std::optional<Ask> ask_before_quitting() const;
    [[nodiscard]] std::optional<Music> music() const;

    /// It tells the controls where it has drawn what fingers can press.
    void draw(Canvas& canvas, float blend, Controls& controls);

    /// The top screen's, for the device that the last frame was drawn for.
    [[nodiscard]] Stage stage(Canvas& canvas) const { return stage_of(top(), canvas); }

private:
    [[nodiscard]] Stage stage_of(Screen& screen, Canvas& canvas,
                                 std::vector<Rect>* clickable = nullptr) const;

    /// The lowest screen that shows.
    [[nodiscard]] std::size_t first_visible() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    bool is_touched_ = false;
    float density_ = 1;
};

} // namespace ghostreef
