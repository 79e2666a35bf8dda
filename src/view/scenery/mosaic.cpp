#include "mosaic.hpp"

#include "chance.hpp"

#include <future>
#include <thread>
#include <utility>

namespace ghostreef::scenery {
namespace {

/// A large square is shared out among the cores, or a 4K screen would freeze for half a second.
Image paint_square(Rect area, int tile_pixels, std::function<void(Easel const&)> const& paint) {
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

} // namespace

void Mosaic::draw(Canvas& canvas, std::function<std::size_t(Rect)> const& version,
                  std::function<void(Easel const&)> const& paint,
                  std::function<void()> prepare) const {
    int const side = std::max(8 * tile_pixels, 160);
    std::size_t layout = 0;
    for (int const value : {range.x, range.y, range.width, range.height, tile_pixels})
        layout = combined(layout, value);

    Rect const shown =
        intersection({-origin.x, -origin.y, canvas.size().width, canvas.size().height}, range);
    for (int row = (shown.y - range.y) / side; range.y + row * side < shown.bottom(); ++row) {
        for (int column = (shown.x - range.x) / side; range.x + column * side < shown.right();
             ++column) {
            Rect const area =
                intersection({range.x + column * side, range.y + row * side, side, side}, range);
            canvas.picture(picture_name(name, column, row), layout + version(area),
                           origin + area.corner(), [&] {
                               if (prepare) std::exchange(prepare, {})();
                               return paint_square(area, tile_pixels, paint);
                           });
        }
    }
}

} // namespace ghostreef::scenery
