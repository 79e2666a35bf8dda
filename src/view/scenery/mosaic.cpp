#include "mosaic.hpp"

#include "chance.hpp"

#include <future>
#include <thread>
#include <utility>

namespace ghostreef::scenery {
namespace {

/// A large area is shared out among the cores, or a 4K screen would freeze for half a second.
Image paint_area(Rect area, int tile_pixels, std::function<void(Easel const&)> const& paint) {
    constexpr int pixels_worth_a_thread = 60'000;
    static int const cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    int const bands = std::clamp(area.width * area.height / pixels_worth_a_thread, 1, cores);

    Image image{area.size(), ink::black};
    Easel const easel{image, area, tile_pixels};
    auto const paint_band = [&](int band) {
        paint(easel.rows(area.y + area.height * band / bands,
                         area.y + area.height * (band + 1) / bands));
    };
    std::vector<std::future<void>> others;
    others.reserve(bands);
    for (int band = 1; band < bands; ++band) others.push_back(std::async(paint_band, band));
    paint_band(0);
    for (std::future<void>& other : others) other.get();
    return image;
}

struct Square {
    Rect area;
    PictureName name{};
    std::size_t version = 0;
    bool is_stale = false;
    Image fresh{}; ///< Painted along with a neighbour, and not yet given to the canvas.
};

/// The stale squares to the right of `first` and below it that make a rectangle with it.
Rect stale_block(Grid<Square> const& squares, Tile first, int most_across) {
    auto const is_stale = [&](int x, int y) {
        return squares.contains({x, y}) && squares[{x, y}].is_stale;
    };
    Rect block{first.x, first.y, 1, 1};
    while (block.width < most_across && is_stale(block.right(), block.y)) ++block.width;
    for (; block.height < most_across; ++block.height) {
        for (int x = block.x; x < block.right(); ++x) {
            if (!is_stale(x, block.bottom())) return block;
        }
    }
    return block;
}

/// As one picture, since whatever overhangs a square's edge would be worked out again for each.
void paint_block(Grid<Square>& squares, Rect block, int tile_pixels,
                 std::function<void(Easel const&)> const& paint) {
    Rect const area = bounding_box(squares[{block.x, block.y}].area,
                                   squares[{block.right() - 1, block.bottom() - 1}].area);
    Image const whole = paint_area(area, tile_pixels, paint);
    for (int y = block.y; y < block.bottom(); ++y) {
        for (int x = block.x; x < block.right(); ++x) {
            Square& square = squares[{x, y}];
            square.is_stale = false;
            square.fresh = {square.area.size(), ink::black};
            square.fresh.paste(whole, area.corner() - square.area.corner());
        }
    }
}

} // namespace

void Mosaic::draw(Canvas& canvas, std::function<std::size_t(Rect)> const& version,
                  std::function<void(Easel const&)> const& paint,
                  std::function<void()> prepare) const {
    std::size_t layout = 0;
    for (int const value : {range.x, range.y, range.width, range.height, tile_pixels})
        layout = combined(layout, value);

    Rect const clip = canvas.clip_area();
    Rect const shown =
        intersection({clip.x - origin.x, clip.y - origin.y, clip.width, clip.height}, range);
    if (shown.width == 0 || shown.height == 0) return;
    Tile const first{(shown.x - range.x) / side, (shown.y - range.y) / side};
    Tile const last{(shown.right() - 1 - range.x) / side, (shown.bottom() - 1 - range.y) / side};
    Grid<Square> squares{last.x - first.x + 1, last.y - first.y + 1};
    squares.for_each_tile([&](Tile at) {
        auto const [column, row] = first + at;
        Square& square = squares[at];
        square.area =
            intersection({range.x + column * side, range.y + row * side, side, side}, range);
        square.name = picture_name(name, column, row);
        square.version = layout + version(square.area);
        square.is_stale = !canvas.has_picture(square.name, square.version);
    });

    int const most_across = std::max(12 * tile_pixels / side, 1);
    squares.for_each_tile([&](Tile at) {
        Square& square = squares[at];
        if (square.is_stale) {
            if (prepare) std::exchange(prepare, {})();
            paint_block(squares, stale_block(squares, at, most_across), tile_pixels, paint);
        }
        canvas.picture(square.name, square.version, origin + square.area.corner(),
                       [&] { return std::move(square.fresh); });
    });
}

} // namespace ghostreef::scenery
