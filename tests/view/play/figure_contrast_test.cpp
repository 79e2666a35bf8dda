#include "framed_game.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "ghostreef/view/sprites/luminance.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <vector>

namespace ghostreef {
namespace {

/// As in a window of 960 x 540.
constexpr int usual_tile = 18;

constexpr std::array every_ghost_state{GhostState::swimming, GhostState::roused,
                                       GhostState::frightened, GhostState::recovering};

double pixel_luminance(Image const& image, Point at) {
    return relative_luminance(colors_in(image, {at.x, at.y, 1, 1}).front());
}

/// A sprite by itself, in a square of four tiles.
class FigureShape {
public:
    explicit FigureShape(Sprite const& sprite, int tile = usual_tile)
        : tile_(tile), on_black_(picture_of_sprite(sprite, tile)),
          on_white_(draw_offscreen(on_black_.size, checkout().assets(), [&](Canvas& canvas) {
              canvas.fill(whole_of(on_black_), ink::white);
              canvas.sprite(sprite, {2 * tile, 2 * tile}, 2 * tile);
          })) {}

    /// The median of what lies inside its outline: eyes, mouth and all.
    [[nodiscard]] double body_luminance() const {
        // The outline, with the pixel that it blends into.
        int const rim = tile_ / 9;
        std::vector<double> body;
        for (int y = rim; y < 4 * tile_ - rim; ++y) {
            for (int x = rim; x < 4 * tile_ - rim; ++x) {
                if (covers({x - rim, y}, 240) && covers({x + rim, y}, 240) &&
                    covers({x, y - rim}, 240) && covers({x, y + rim}, 240))
                    body.push_back(pixel_luminance(on_black_, {x, y}));
            }
        }
        std::ranges::sort(body);
        return body.at(body.size() / 2);
    }

    /// From tail to nose, the longest unbroken run of each column that it covers, in tiles.
    [[nodiscard]] std::vector<double> thicknesses() const {
        std::vector<double> columns;
        for (int x = 0; x < 4 * tile_; ++x) {
            int longest = 0;
            for (int y = 0, run = 0; y < 4 * tile_; ++y) {
                run = covers({x, y}, 150) ? run + 1 : 0;
                longest = std::max(longest, run);
            }
            if (longest > 0) columns.push_back(static_cast<double>(longest) / tile_);
        }
        return columns;
    }

    [[nodiscard]] bool covers(Point at, int alpha) const {
        auto const blue = [at](Image const& image) { return static_cast<int>(image[at] & 0xFFU); };
        return 255 - (blue(on_white_) - blue(on_black_)) >= alpha;
    }

private:
    int tile_;
    Image on_black_;
    Image on_white_;
};

/// The shipped cast in both palettes, and each look in the extremes that a rules file could give
/// it.
std::vector<Sprite> ghosts_in_every_colour(GhostState state) {
    std::vector<Character> cast = load_rules("six", checkout()).values->cast;
    cast.resize(max_ghosts);
    std::vector<Sprite> ghosts;
    auto const add = [&](int role, DisplayOptions options) {
        ghosts.push_back(ghost_sprite(cast[role].look, color_of(cast, role, options),
                                      Direction::right, 0, state));
    };
    for (int role = 0; role < max_ghosts; ++role) {
        add(role, {});
        add(role, {.safe_palette = true});
        for (Rgb const color : {Rgb{0, 0, 0}, Rgb{0, 0, 255}, Rgb{120, 0, 0}, Rgb{255, 255, 255}}) {
            cast[role].color = color;
            add(role, {});
        }
    }
    auto const repeats = std::ranges::unique(ghosts);
    ghosts.erase(repeats.begin(), repeats.end());
    return ghosts;
}

/// The reef's scenery in one water, with whatever `draw` adds.
Image reef_in(Water water, std::function<void(Canvas&, Camera const&)> const& draw = {}) {
    Maze maze = reef_maze();
    maze.map.water = water;
    Rect const field{0, 0, usual_tile * maze.width(), usual_tile * maze.height()};
    Camera const camera{
        .tile = usual_tile, .origin = {}, .field = field, .visible = field, .pane = field};
    return draw_offscreen(field.size(), checkout().assets(), [&](Canvas& canvas) {
        draw_scenery(canvas, camera, maze);
        if (draw) draw(canvas, camera);
    });
}

double patch_luminance(Image const& image, Rect area) {
    std::vector<Color> const colors = colors_in(image, area);
    double sum = 0;
    for (Color const color : colors) sum += relative_luminance(color);
    return sum / static_cast<double>(colors.size());
}

Rect tile_area(Tile tile) {
    return {usual_tile * tile.x, usual_tile * tile.y, usual_tile, usual_tile};
}

/// Of all lanes with pearls, in all waters.
double lightest_lane() {
    double lightest = 0;
    for (std::size_t water = 0; water < water_names.size(); ++water) {
        Image const image = reef_in(static_cast<Water>(water));
        for (Tile const tile : reef_maze().map.cells.find_all(Cell::dot))
            lightest = std::max(lightest, patch_luminance(image, tile_area(tile).inset(3)));
    }
    return lightest;
}

TEST(FigureContrast, EveryGhostStandsOutFromEveryLaneInEveryWater) {
    // A flare's light must not hide those that it frightens.
    constexpr double lane_in_flare_light = 0.04;
    double const lane = lightest_lane();
    for (GhostState const state : every_ghost_state) {
        double const behind =
            state < GhostState::frightened ? lane : std::max(lane, lane_in_flare_light);
        for (Sprite const& ghost : ghosts_in_every_colour(state)) {
            EXPECT_GE((FigureShape{ghost}.body_luminance() + 0.05) / (behind + 0.05), 4.5)
                << ghost.sheet->name << ' ' << std::hex << ghost.tint.value_or(Color{}).argb();
        }
    }
}

TEST(FigureContrast, EitherSubmarineIsTheBrightestThingInEveryWater) {
    constexpr Tile lane{10, 1};
    constexpr Size blur{3 * usual_tile / 2, usual_tile};
    // The most light that a patch of a figure's size holds, anywhere in an area.
    auto const peak = [&](Image const& image, Rect area) {
        double most = 0;
        for (int y = area.y; y + blur.height <= area.bottom(); y += usual_tile / 3) {
            for (int x = area.x; x + blur.width <= area.right(); x += usual_tile / 3)
                most = std::max(most, patch_luminance(image, {x, y, blur.width, blur.height}));
        }
        return most;
    };
    std::vector<Sprite> rivals;
    for (GhostState const state : every_ghost_state)
        std::ranges::copy(ghosts_in_every_colour(state), std::back_inserter(rivals));
    for (Cell const cell : {Cell::dot, Cell::power_dot, Cell::key, Cell::sonar, Cell::bait})
        rivals.push_back(sprite_of(cell).value_or(sprites::submarine));
    for (int piece = 0; piece < sheets::bonus.frames; ++piece)
        rivals.push_back({&sheets::bonus, piece});
    double rival = 0;
    for (Sprite const& sprite : rivals) {
        Image const image = picture_of_sprite(sprite, usual_tile);
        rival = std::max(rival, peak(image, whole_of(image).inset(usual_tile)));
    }

    for (std::size_t water = 0; water < water_names.size(); ++water) {
        Image const empty = reef_in(static_cast<Water>(water));
        double const brightest_other = std::max(rival, peak(empty, whole_of(empty)));
        for (int const seat : {0, 1}) {
            Image const image =
                reef_in(static_cast<Water>(water), [&](Canvas& canvas, Camera const& camera) {
                    canvas.sprite(lamp_sprite({}, false), camera.centre(lane), camera.cell());
                    canvas.sprite(sprites::submarine_of(seat), camera.centre(lane), camera.cell());
                });
            EXPECT_GT(peak(image, tile_area(lane).inset(-usual_tile / 2)), 1.1 * brightest_other)
                << water_names[water] << ' ' << seat;
        }
    }
}

TEST(FigureContrast, TheHaloStaysRoundThroughATurn) {
    for (bool const blazing : {false, true}) {
        Bearing bearing;
        for (int tick = 0; tick < 10; ++tick) {
            bearing.follow(Direction::left);
            Image const image = picture_of_sprite(lamp_sprite(bearing, blazing), usual_tile);
            for (Direction const side : all_directions) {
                Tile const step = offset(side, usual_tile * 4 / 5);
                EXPECT_GT(pixel_luminance(image, whole_of(image).centre() + Point{step.x, step.y}),
                          0.1)
                    << tick;
            }
        }
    }
}

TEST(FigureContrast, EveryFigureIsATileAndAHalfLongAndHalfATileThick) {
    constexpr int tile = 40;
    // A snout, a lamp or the tip of a tail has to come to a point.
    constexpr int tip = tile / 4;
    std::vector<Sprite> figures{sprites::submarine_of(0), sprites::submarine_of(1)};
    for (Look const look : all_looks) {
        if (look == Look::leviathan) continue; // Its horns and frill reach past its ends.
        for (GhostState const state : {GhostState::swimming, GhostState::roused})
            figures.push_back(ghost_sprite(look, ink::soft, Direction::right, 0, state));
    }
    for (Sprite figure : figures) {
        for (figure.frame = 0; figure.frame < figure.sheet->frames; ++figure.frame) {
            std::vector<double> const columns = FigureShape{figure, tile}.thicknesses();
            ASSERT_GE(std::ssize(columns), tile * 3 / 2) << figure.sheet->name << figure.frame;
            EXPECT_GE(*std::min_element(columns.begin() + tip, columns.end() - tip), 0.5)
                << figure.sheet->name << figure.frame;
        }
    }
}

TEST(FigureContrast, TheLeviathanIsTwoTilesLongInTheHeadAndFillsALane) {
    constexpr int tile = 40;
    for (GhostState const state : every_ghost_state) {
        std::vector<double> const head =
            FigureShape{ghost_sprite(Look::leviathan, ink::soft, Direction::right, 0, state), tile}
                .thicknesses();
        ASSERT_GE(std::ssize(head), 2 * tile);
        EXPECT_GE(*std::min_element(head.begin() + tile / 2, head.end() - tile / 2), 0.85);
        EXPECT_GE(
            std::ranges::max(FigureShape{part_sprite({}, ink::soft, 0, state), tile}.thicknesses()),
            0.85);
    }
}

TEST(FigureContrast, OnlyThoseThatCanBeBurstAreInABubble) {
    for (Look const look : all_looks) {
        for (GhostState const state : every_ghost_state) {
            FigureShape const shape{edible_part(look, ink::soft, state)};
            // The Leviathan's is round its fluke.
            int const behind = look == Look::leviathan ? usual_tile * 42 / 100 : 0;
            int gaps = 0;
            for (int y = -usual_tile; y < usual_tile; ++y) {
                for (int x = -usual_tile; x < usual_tile; ++x) {
                    bool const is_inside = 4 * std::hypot(x + 0.5, y + 0.5) < 3 * usual_tile;
                    Point const at{2 * usual_tile + x - behind, 2 * usual_tile + y};
                    gaps += int{is_inside && !shape.covers(at, 200)};
                }
            }
            EXPECT_EQ(gaps == 0, state >= GhostState::frightened) << index_of(look);
        }
    }
}

} // namespace
} // namespace ghostreef
