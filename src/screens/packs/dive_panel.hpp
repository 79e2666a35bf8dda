#pragma once

#include "echoes/makers_times.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <cstdint>
#include <optional>

namespace ghostreef {

// What stands beside the chart.

inline constexpr Rect dive_panel{604, 12, 344, 496};
inline constexpr Rect panel_inside = dive_panel.inset(16);
inline constexpr Rect panel_picture{panel_inside.x, dive_panel.y + 74, panel_inside.width, 124};
inline constexpr Rect dive_button{dive_panel.x + 14, dive_panel.bottom() - 50, 152, 36};
inline constexpr Rect watch_button{dive_panel.right() - 166, dive_button.y, 152, 36};

inline constexpr Rect echo_button{dive_button.x, dive_button.y - 38, dive_panel.width - 28, 32};

/// Without a replay to watch, the first button takes the room of both.
inline constexpr Rect panel_buttons = bounding_box(dive_button, watch_button);

struct DiveRecord {
    Stars stars;
    std::optional<std::int64_t> best_ticks{};
    bool has_replay = false;
    int wins_to_open = 0; ///< More than none for a locked dive.
    std::optional<MakersTime> makers{};
    int friends = 0; ///< In its table.
};

void draw_dive_panel(Stage const& stage, Pack const& pack, int index, DiveRecord const& record);

/// For the clam at the foot of the chart.
void draw_ending_panel(Stage const& stage, bool is_open);

} // namespace ghostreef
