#include "scenery/raster/tile_cache.hpp"

#include "scenery/raster/chance.hpp"

#include <future>
#include <thread>
#include <utility>

namespace ghostreef::scenery {
namespace {

/// A square of so many pixels takes a browser some 20 ms to paint.
constexpr int brief_side = 400;

/// A large area is shared out among the cores, or a 4K screen would freeze for half a second.
Image paint_area(Rect area, int tile_pixels,
                 std::function<void(RasterTarget const&)> const& paint) {
    constexpr int pixels_worth_a_thread = 60'000;
    static int const cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    int const bands = std::clamp(area.width * area.height / pixels_worth_a_thread, 1, cores);

    Image image{area.size(), ink::black};
    RasterTarget const raster{image, area, tile_pixels};
    auto const paint_band = [&](int band) {
        paint(raster.rows(area.y + area.height * band / bands,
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
void paint_block(Canvas& canvas, Grid<Square>& squares, Rect block, int tile_pixels,
                 std::function<void(RasterTarget const&)> const& paint) {
    Rect const area = bounding_box(squares[{block.x, block.y}].area,
                                   squares[{block.right() - 1, block.bottom() - 1}].area);
    Image const whole = paint_area(area, tile_pixels, paint);
    for (int y = block.y; y < block.bottom(); ++y) {
        for (int x = block.x; x < block.right(); ++x) {
            Square& square = squares[{x, y}];
            square.is_stale = false;
            Image part{square.area.size(), ink::black};
            part.paste(whole, area.corner() - square.area.corner());
            canvas.store_picture(square.name, square.version, std::move(part));
        }
    }
}

/// Where a frame has only so much time to paint, a block must be small enough to fit in it.
int across_at_once(Canvas const& canvas, int wanted, int side) {
    return std::max(canvas.painting_time ? std::min(wanted, brief_side / side) : wanted, 1);
}

std::size_t layout_of(TileCache const& tile_cache) {
    auto const [x, y, width, height] = tile_cache.range;
    std::size_t layout = 0;
    for (int const value : {x, y, width, height, tile_cache.tile_pixels})
        layout = combined(layout, value);
    return layout;
}

/// The number of pixels between two areas, along the axis on which they are further apart.
int gap_between(Rect a, Rect b) {
    return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

} // namespace

void TileCache::draw(Canvas& canvas, std::function<std::size_t(Rect)> const& version,
                     std::function<void(RasterTarget const&)> const& paint,
                     std::function<void()> prepare) const {
    std::size_t const layout = layout_of(*this);
    int const side = canvas.painting_time ? std::min(longest_side, brief_side) : longest_side;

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

    int const most_across = across_at_once(canvas, 12 * tile_pixels / side, side);
    squares.for_each_tile([&](Tile at) {
        Square const& square = squares[at];
        if (square.is_stale && canvas.may_paint()) {
            if (prepare) std::exchange(prepare, {})();
            paint_block(canvas, squares, stale_block(squares, at, most_across), tile_pixels, paint);
        }
        canvas.draw_stored(square.name, origin + square.area.corner());
    });
}

void TileCache::draw_rolling(Canvas& canvas, int viewer, std::size_t version,
                             std::function<void(RasterTarget const&)> const& paint) const {
    Rect const clip = canvas.clip_area();
    Rect const shown{clip.x - origin.x, clip.y - origin.y, clip.width, clip.height};
    // Painting one of these in each frame keeps ahead of a submarine at twice its usual speed.
    int const small = std::max(2 * tile_pixels, canvas.size().height / 5);
    Rect const near = intersection(shown.inset(-small), range);
    if (!overlaps(shown, range)) return;
    // A square that comes near takes the name, and so the memory, of one on the far side.
    Size const names{clip.width / small + 4, clip.height / small + 4};
    Tile const first{(near.x - range.x) / small, (near.y - range.y) / small};
    Tile const last{(near.right() - 1 - range.x) / small, (near.bottom() - 1 - range.y) / small};
    Grid<Square> squares{last.x - first.x + 1, last.y - first.y + 1};
    Square const* next = nullptr;
    squares.for_each_tile([&](Tile at) {
        auto const [column, row] = first + at;
        Square& square = squares[at];
        square.area =
            intersection({range.x + column * small, range.y + row * small, small, small}, range);
        square.name =
            picture_name(name, "rolling", viewer, column % names.width, row % names.height);
        square.version = combined(combined(layout_of(*this) + version, column), row);
        bool const is_missing = !canvas.has_picture(square.name, square.version);
        if (overlaps(square.area, shown)) {
            square.is_stale = is_missing;
        } else if (!is_missing) {
            canvas.keep_stored(square.name);
        } else if (next == nullptr ||
                   gap_between(square.area, shown) < gap_between(next->area, shown)) {
            next = &square;
        }
    });
    squares.for_each_tile([&](Tile at) {
        Square const& square = squares[at];
        if (!overlaps(square.area, shown)) return;
        if (square.is_stale && canvas.may_paint()) {
            paint_block(canvas, squares, stale_block(squares, at, across_at_once(canvas, 4, small)),
                        tile_pixels, paint);
            next = nullptr;
        }
        canvas.draw_stored(square.name, origin + square.area.corner());
    });
    if (next != nullptr)
        canvas.store_picture(next->name, next->version, paint_area(next->area, tile_pixels, paint));
}

} // namespace ghostreef::scenery
