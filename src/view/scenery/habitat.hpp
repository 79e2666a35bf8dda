#pragma once

#include "scenery/objects/growths.hpp"
#include "scenery/raster/lumps.hpp"
#include "scenery/terrain.hpp"

#include <optional>
#include <span>

namespace ghostreef::scenery {

/// A kind of growth, and how it is placed.
struct Species {
    void (*paint)(RasterTarget const&, Growth) = nullptr;
    Material material = Material::lively;
    float size = 1;   ///< A share of the room that it is given.
    float sink = 0;   ///< How far below its place it takes root.
    float muting = 0; ///< How much of the rock's colour it takes on.
};

/// The open water.
struct Sea {
    Ramp by_depth; ///< Bright is at the surface.
    Paint light;
    float shafts = 0; ///< The strength of each play of that light.
    float ripples = 0;
    float dapples = 0;
    /// Shadows in the distance, whose size and sink are in heights of the sea.
    std::span<Species const> skyline{};
};

/// The row of lumps that catches the light where a wall meets a lane.
struct Lip {
    /// What it is made of, and what covers it on top of a wall, if not the habitat's stone and
    /// caps.
    std::optional<LumpKind> stone{};
    std::optional<LumpKind> cap{};
    float overgrowth = 0; ///< How much of the other sides is covered too, from 0 to 1.
    float chroma = 20;    ///< The most that the cover may have.
    int to_a_tile = 2;
    float width = 0.28F; ///< Half of a lump's, in tiles.
};

/// All that sets one kind of water apart.
struct Habitat {
    Sea sea;
    Ramp lanes;  ///< Their water, from the foot of the map up. Its luminance is under 0.01.
    Paint gloom; ///< What buried rock fades into.
    float buried_lightness = 26; ///< That of the gloom in a maze.
    float haze = 0; ///< How much of the sea's light the rock in a maze takes on, behind its lips.
    Color accent;   ///< For writing about it.
    /// Without one, all follows from the map's colour.
    std::optional<Palette> palette{};

    LumpKind stone = LumpKind::stone;
    std::array<LumpKind, 3> caps{}; ///< What covers the ledges, in the order of a palette's caps.
    /// Takes their place on the walls of the maze.
    void (*covering)(RasterTarget const&, Terrain const&, Tile, Palette const&) = nullptr;

    Lip lip;

    float lushness = 0; ///< The share of the ledges in a maze that have a growth.
    std::span<Species const> on_ledges;
    std::span<Species const> on_faces;
    int face_spacing = 1; ///< Each of those takes one tile in so many.
    std::optional<Species> under_ledges{};
};

Habitat const& habitat_of(Water water);

/// A habitat in the colour of one map.
struct Setting {
    Setting(Water water, Rgb color);

    Habitat const& habitat;
    Palette palette;
    Paint gloom;
};

/// The same for a maze, where figures must stand out: all is subdued but the lips of its walls.
struct MazeSetting : Setting {
    MazeSetting(Water water, Rgb color);

    Ramp bare_lip;
    std::array<Ramp, 3> lip_caps{};
};

} // namespace ghostreef::scenery
