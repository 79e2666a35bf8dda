#include "scenes/stirred_water.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

constexpr Color sand_color{226, 208, 164};
constexpr Color sunbeam_color{206, 255, 238};

constexpr double cloud_seconds = 0.9;
constexpr int cloud_frames = 18;
constexpr Size cloud_tiles{7, 3};
constexpr double bubble_seconds = 0.95;

int rounded_pixels(double tiles, int tile) {
    return static_cast<int>(std::lround(tiles * tile));
}

/// From 0 to 1, and evenly spread for successive numbers.
double scattered(int number) {
    return std::fmod(number * 0.618034, 1.0);
}

/// Thickens the sand in a soft round spot.
void add_billow(Image& cloud, Point centre, int radius, double density) {
    Rect const area = intersection(centred_on(centre, {2 * radius, 2 * radius}),
                                   {0, 0, cloud.size.width, cloud.size.height});
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            auto const [right, down] = Point{x, y} - centre;
            double const inside =
                1 - static_cast<double>(right * right + down * down) / (radius * radius);
            if (inside <= 0) continue;
            auto const before = static_cast<int>(cloud[{x, y}] >> 24U);
            int const added = static_cast<int>((255 - before) * density * inside * inside);
            cloud[{x, y}] = sand_color.with_alpha(before + added).argb();
        }
    }
}

/// Billows roll out to both sides, curl upwards and thin out as `share` goes from 0 to 1.
Image paint_sand_cloud(int tile, double share) {
    constexpr int billows = 11;
    constexpr int grains = 22;
    Image cloud{{cloud_tiles.width * tile, cloud_tiles.height * tile}, sand_color.with_alpha(0)};
    double const spread = 1 - std::pow(1 - share, 3);
    double const density = std::min(8 * share, 1.0) * std::pow(1 - share, 1.4);
    for (int i = 0; i < billows + grains; ++i) {
        bool const is_grain = i >= billows;
        double const out = 2 * scattered(i + 1) - 1;
        double const lift = scattered(i * i + 3);
        double const rise =
            (0.25 + 0.75 * spread) * (is_grain ? 1.8 * lift : 0.6 * lift + 0.8 * out * out);
        Point const centre{
            rounded_pixels(cloud_tiles.width / 2.0 + out * (0.8 + 1.8 * spread), tile),
            rounded_pixels(cloud_tiles.height - 0.8 - rise, tile)};
        double const radius =
            is_grain ? 0.07 : (0.4 + 0.45 * spread) * (0.55 + 0.45 * scattered(7 * i));
        add_billow(cloud, centre, std::max(rounded_pixels(radius, tile), 1),
                   density * (is_grain ? 1 : 0.6));
    }
    return cloud;
}

void draw_sand_cloud(Canvas& canvas, int tile, Point ground, double age) {
    int const frame = static_cast<int>(age / cloud_seconds * cloud_frames);
    if (frame >= cloud_frames) return;
    Point const corner =
        ground - Point{cloud_tiles.width * tile / 2, (cloud_tiles.height - 1) * tile};
    canvas.picture(picture_name("sand", frame), tile, corner,
                   [&] { return paint_sand_cloud(tile, (frame + 0.5) / cloud_frames); });
}

void draw_escaping_bubbles(Canvas& canvas, Camera const& camera, Point ground, double age) {
    constexpr int bubbles = 4;
    for (int i = 0; i < bubbles; ++i) {
        double const share = (age - 0.07 * i) / bubble_seconds;
        if (share <= 0 || share >= 1) continue;
        double const side = i % 2 == 0 ? -1.5 : 1.5;
        double const speed = 2.5 + 2.5 * scattered(ground.x + ground.y + i);
        Point const moved{rounded_pixels(side + 0.2 * std::sin(9 * share + i), camera.tile),
                          rounded_pixels(0.4 - speed * share * (0.5 + share), camera.tile)};
        canvas.sprite(sprites::bubble, ground + moved, camera.cell(),
                      static_cast<int>(255 * std::min(3 * (1 - share), 1.0)));
    }
}

Image paint_sunbeam(Size size, int strength) {
    Image beam{size, sunbeam_color.with_alpha(0)};
    for (int x = 0; x < size.width; ++x) {
        double const out = 2 * (x + 0.5) / size.width - 1;
        double const glow = (1 - out * out) * (1 - out * out) * (0.45 + 0.07 * std::cos(19 * out)) +
                            0.45 * std::exp(-60 * out * out);
        for (int y = 0; y < size.height; ++y) {
            double const depth = static_cast<double>(y) / size.height;
            beam[{x, y}] =
                sunbeam_color.with_alpha(static_cast<int>(strength * glow * (1 - 0.7 * depth)))
                    .argb();
        }
    }
    return beam;
}

} // namespace

void draw_landing(Canvas& canvas, Camera const& camera, Tile foot, double age) {
    if (age < 0) return;
    Rect const square = camera.square(foot);
    Point const ground{square.right(), square.bottom()};
    draw_sand_cloud(canvas, camera.tile, ground, age);
    draw_escaping_bubbles(canvas, camera, ground, age);
}

void draw_sunbeam(Canvas& canvas, Camera const& camera, int x) {
    int const strength = canvas.display_options.reduced_flashing ? 70 : 170;
    Size const size{2 * sunbeam_reach * camera.tile, canvas.size().height};
    canvas.picture(picture_name("sunbeam", strength), camera.tile, {x - size.width / 2, 0},
                   [&] { return paint_sunbeam(size, strength); });
}

} // namespace ghostreef
