#pragma once

#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/scenes/sinking.hpp"

#include <vector>

namespace ghostreef {

/// A generated maze being built. Blocks of coral sink onto the bare sea bed, and then a sunbeam
/// passes over them and leaves the picture that play starts with.
class BuildingShow {
public:
    // In seconds.
    static constexpr double sinking_time = 4.3;
    static constexpr double length = 5.5;

    struct Landing {
        double time = 0;
        Tile foot; ///< The left of the two tiles that it comes down on.
    };

    explicit BuildingShow(GeneratedMaze const& generated);

    [[nodiscard]] Maze const& maze() const { return maze_; }

    /// One for each piece, without its twin.
    [[nodiscard]] std::vector<Landing> const& landings() const { return landings_; }

    void draw(Canvas& canvas, Camera const& camera, double seconds);

private:
    struct Block {
        std::vector<Tile> walls;
        Sinking sinking;
        bool is_twin = false; ///< Then it mirrors the sinking.
        Image picture{};      ///< Unturned, and kept only while it sinks.
        Rect area{};          ///< What the picture covers at rest, from the corner of tile 0,0.
        int tile = 0;         ///< The size that it was painted for.

        void paint(int tile_pixels, Rgb color, Finish finish);
    };

    void draw_block(Canvas& canvas, Camera const& camera, std::size_t index, double seconds);
    void draw_finished(Canvas& canvas, Camera const& camera, double seconds) const;

    Maze maze_;
    Maze bare_;
    bool is_mirrored_;
    std::vector<Block> blocks_;
    std::vector<Landing> landings_;
    double beats_a_second_ = 0;
};

} // namespace ghostreef
