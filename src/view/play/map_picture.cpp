#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "ghostreef/view/scenery/walls.hpp"

namespace ghostreef {

Image render_map(Level const& level, std::filesystem::path const& assets) {
    constexpr int tile = 16;
    Maze const& maze = level.maze();
    int const rim = 2 * wall_margin(maze);
    Rect const field{0, 0, (maze.width() + rim) * tile, (maze.height() + rim) * tile};
    return draw_offscreen(field.size(), assets, [&](Canvas& canvas) {
        Camera const camera = frame_maze(maze, field, tile, {});
        if (maze.is_puzzle) {
            draw_puzzle_maze(canvas, camera, maze);
            canvas.sprite(sprites::submarine, camera.centre(maze.player_start.first),
                          camera.cell());
            return;
        }
        GameView const view{new_game(level, 1, maze.second_start ? Seating::crew : Seating::alone)};
        view.draw_maze(canvas, camera, level, 1);
        view.draw_actors(canvas, camera, level, 1);
    });
}

} // namespace ghostreef
