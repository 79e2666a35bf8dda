#include "text/borrowed_letters.hpp"

#include <SDL.h>

#include <map>

// In web/imports.js.
extern "C" int page_text_width(char const* text, int size);
extern "C" void page_draw_text(char const* text, int size, void* coverage, int pitch, int height);

namespace ghostreef {
namespace {

/// A page cannot read the system's fonts, but its canvas draws with all of them.
class PageTypeface final : public Typeface {
public:
    explicit PageTypeface(int size) : size_(size) {}

    [[nodiscard]] int width(std::string const& text) const override {
        return page_text_width(text.c_str(), size_);
    }

    /// The page puts the baseline halfway down.
    [[nodiscard]] int ascent() const override { return size_ * 5 / 4; }

    [[nodiscard]] SdlOwned<SDL_Surface> coverage(std::string const& text) const override {
        SdlOwned<SDL_Surface> line{SDL_CreateRGBSurfaceWithFormat(0, width(text), 2 * ascent(), 8,
                                                                  SDL_PIXELFORMAT_INDEX8)};
        if (!line || line->w == 0) return nullptr;
        page_draw_text(text.c_str(), size_, line->pixels, line->pitch, line->h);
        return line;
    }

private:
    int size_;
};

} // namespace

struct BorrowedLetters::Kept {
    std::map<int, PageTypeface> sized;
};

BorrowedLetters::BorrowedLetters() : kept_(std::make_unique<Kept>()) {}
BorrowedLetters::~BorrowedLetters() = default;

Typeface const* BorrowedLetters::typeface_with(char32_t /*letter*/, int size) {
    return &kept_->sized.try_emplace(size, size).first->second;
}

void BorrowedLetters::forget_sizes() {
    kept_->sized.clear();
}

} // namespace ghostreef
