#include "model/survey.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <algorithm>
#include <cstdint>

namespace ghostreef {
namespace {

/// From the middle of the marks to one of them, times their number, so that it is exact.
struct Bearing {
    std::int64_t x = 0;
    std::int64_t y = 0;

    /// The middle itself is 0, from twelve o'clock to before six is 1, and the rest is 2.
    [[nodiscard]] int half() const {
        if (x == 0 && y == 0) return 0;
        return x > 0 || (x == 0 && y < 0) ? 1 : 2;
    }
};

/// Of two on one ray, the inner comes first.
bool comes_earlier(Bearing one, Bearing other) {
    if (one.half() != other.half()) return one.half() < other.half();
    std::int64_t const turn = one.x * other.y - one.y * other.x;
    if (turn != 0) return turn > 0;
    return one.x * one.x + one.y * one.y < other.x * other.x + other.y * other.y;
}

} // namespace

void place_marks(Maze& maze, Findings& findings) {
    maze.marks =
        within_reach(maze, Cell::patrol_mark, findings, Severity::warning,
                     tr("this 'M' cannot be reached and is left out; move it or open a way to it"));
    Tile sum;
    for (Tile const mark : maze.marks) sum = sum + mark;
    std::int64_t const count = std::ssize(maze.marks);
    std::ranges::sort(maze.marks, comes_earlier, [&](Tile mark) {
        return Bearing{count * mark.x - sum.x, count * mark.y - sum.y};
    });
}

} // namespace ghostreef
