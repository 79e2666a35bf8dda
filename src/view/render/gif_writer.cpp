#include "ghostreef/view/render/gif_writer.hpp"

#include "ghostreef/view/render/color_counts.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>

namespace ghostreef {
namespace {

constexpr std::uint8_t no_change = GifWriter::most_colors;

int append_to_text(GifFileType* file, GifByteType const* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
}

/// It writes to memory, so it can fail only for lack of that.
void expect_ok(int status) {
    if (status != GIF_OK) throw std::bad_alloc{};
}

void ask_to_loop(GifFileType* file) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    expect_ok(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    expect_ok(EGifPutExtensionBlock(file, application.size(), application.data()));
    expect_ok(EGifPutExtensionBlock(file, for_ever.size(), for_ever.data()));
    expect_ok(EGifPutExtensionTrailer(file));
}

} // namespace

GifWriter::GifWriter(Size size, std::vector<Color> palette)
    : size_(size), palette_(std::move(palette)), nearest_(ColorCounts::bins, no_change),
      last_frame_(static_cast<std::size_t>(size.width) * size.height),
      shown_(last_frame_.size(), no_change), changes_(last_frame_.size()),
      file_(EGifOpen(&bytes_, append_to_text, nullptr),
            [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    if (!file_) throw std::bad_alloc{};
    std::array<GifColorType, most_colors + 1> colors{};
    std::ranges::transform(palette_, colors.begin(), [](Color color) {
        return GifColorType{color.red, color.green, color.blue};
    });
    ColorMapObject const map{colors.size(), 8, false, colors.data()};
    EGifSetGifVersion(file_.get(), true);
    expect_ok(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, &map));
    ask_to_loop(file_.get());
}

void GifWriter::add(Image const& frame, int hundredths_shown) {
    Rect const box = note_changes(frame);
    GraphicsControlBlock const control{DISPOSE_DO_NOT, false, hundredths_shown, no_change};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    expect_ok(
        EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    expect_ok(EGifPutImageDesc(file_.get(), box.x, box.y, box.width, box.height, false, nullptr));
    for (int y = box.y; y < box.bottom(); ++y)
        expect_ok(EGifPutLine(file_.get(), &changes_[y * size_.width + box.x], box.width));
}

std::string GifWriter::finish() {
    file_.reset();
    return std::move(bytes_);
}

Rect GifWriter::note_changes(Image const& frame) {
    std::ranges::fill(changes_, no_change);
    Point first{size_.width, size_.height};
    Point last;
    for (int y = 0, at = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x, ++at) {
            std::uint32_t const argb = frame.pixels[at] | alpha_bits;
            if (argb == last_frame_[at]) continue;
            last_frame_[at] = argb;
            std::uint8_t const index = index_of(argb);
            if (index == shown_[at]) continue;
            changes_[at] = shown_[at] = index;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), y};
        }
    }
    // A frame cannot be empty.
    if (first.y == size_.height) return {0, 0, 1, 1};
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

std::uint8_t GifWriter::index_of(std::uint32_t argb) {
    std::uint8_t& nearest = nearest_[ColorCounts::bin_of(argb)];
    if (nearest != no_change) return nearest;
    auto const distance = [argb](Color color) {
        auto const gap = [argb](unsigned shift, int level) {
            int const step = static_cast<int>(argb >> shift & 0xFFU) - level;
            return step * step;
        };
        return gap(16, color.red) + gap(8, color.green) + gap(0, color.blue);
    };
    return nearest = static_cast<std::uint8_t>(std::ranges::min_element(palette_, {}, distance) -
                                               palette_.begin());
}

} // namespace ghostreef
