#include "render/painter.hpp"

#include "ghostreef/view/render/color.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace ghostreef {
namespace {

/// Beyond this many, painting the whole frame is no slower.
constexpr std::size_t most_areas = 48;

/// How far ahead a command is looked for, past some that are gone.
constexpr std::ptrdiff_t most_skipped = 24;

/// Small enough to stay in the processor's cache.
constexpr Size piece_size{1024, 48};

/// Those that only touch are merged too, or a row of thin strips would count as many.
void merge_into(std::vector<Rect>& areas, Rect area) {
    Rect const reach = area.inset(-1);
    auto const touched =
        std::ranges::find_if(areas, [&](Rect other) { return overlaps(reach, other); });
    if (touched == areas.end()) {
        areas.push_back(area);
    } else {
        *touched = bounding_box(*touched, area);
    }
}

bool takes_place_of(DrawCommand const& command, DrawCommand const& old) {
    return command.area.contains(old.area.centre()) && old.area.contains(command.area.centre());
}

template <class Visit>
void each_piece(std::vector<Rect> const& areas, Visit const& visit) {
    for (Rect const area : areas) {
        for (int y = area.y; y < area.bottom(); y += piece_size.height) {
            for (int x = area.x; x < area.right(); x += piece_size.width)
                visit(intersection({x, y, piece_size.width, piece_size.height}, area));
        }
    }
}

bool takes_our_pixels(SDL_Surface const& surface, Size size) {
    std::uint32_t const format = surface.format->format;
    return Size{surface.w, surface.h} == size && !SDL_MUSTLOCK(&surface) &&
           (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888);
}

SDL_Rect to_sdl(Rect area) {
    return {area.x, area.y, area.width, area.height};
}

std::shared_ptr<SDL_Texture> make_texture(SDL_Renderer* renderer, Size size, bool is_opaque,
                                          SDL_TextureAccess access) {
    SDL_Texture* const made =
        SDL_CreateTexture(renderer, is_opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                          access, size.width, size.height);
    if (made == nullptr) return nullptr;
    SDL_SetTextureBlendMode(made, is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return {made, SDL_DestroyTexture};
}

constexpr std::uint32_t alpha_in_256ths(std::uint32_t alpha) {
    return alpha + (alpha >> 7U);
}

/// As many pixels as any processor can work on at once.
using Batch = std::array<std::uint32_t, 4>;

/// Lays `over` on `under` as `mix_argb` does, in sixteen-bit halves and short loops that compilers
/// vectorise.
Batch blend_batch(Batch under, Batch over, std::uint16_t opacity) {
    using Halves = std::array<std::uint16_t, 8>;
    Batch alphas{};
    for (std::size_t i = 0; i < alphas.size(); ++i) {
        std::uint32_t const alpha = over[i] >> 24U;
        alphas[i] = alpha | alpha << 16U;
        over[i] |= alpha_bits;
    }
    auto const from = std::bit_cast<Halves>(under);
    auto const to = std::bit_cast<Halves>(over);
    auto const amounts = std::bit_cast<Halves>(alphas);
    Halves mixed{};
    for (std::size_t i = 0; i < mixed.size(); ++i) {
        auto const alpha =
            static_cast<std::uint16_t>(static_cast<std::uint16_t>(amounts[i] * opacity) >> 8);
        auto const amount = static_cast<std::uint16_t>(alpha + (alpha >> 7));
        auto const rest = static_cast<std::uint16_t>(256 - amount);
        auto const low =
            static_cast<std::uint16_t>((from[i] & 0xFF) * rest + (to[i] & 0xFF) * amount);
        auto const high = static_cast<std::uint16_t>((from[i] >> 8) * rest + (to[i] >> 8) * amount);
        mixed[i] = static_cast<std::uint16_t>(low >> 8 | (high & 0xFF00));
    }
    return std::bit_cast<Batch>(mixed);
}

void blend_row(std::span<std::uint32_t> row, std::uint32_t const* source, std::uint32_t opacity) {
    constexpr std::size_t length = Batch{}.size();
    for (; row.size() >= length; row = row.subspan(length), source += length) {
        Batch under;
        Batch over;
        std::memcpy(over.data(), source, sizeof over);
        if (((over[0] | over[1] | over[2] | over[3]) & alpha_bits) == 0) continue;
        std::memcpy(under.data(), row.data(), sizeof under);
        std::memcpy(row.data(),
                    blend_batch(under, over, static_cast<std::uint16_t>(opacity)).data(),
                    sizeof under);
    }
    for (std::uint32_t& pixel : row) {
        std::uint32_t const argb = *source++;
        pixel = mix_argb(pixel, argb | alpha_bits, alpha_in_256ths((argb >> 24U) * opacity >> 8U));
    }
}

void fill_row(std::span<std::uint32_t> row, Color color) {
    std::array<std::uint32_t, 64> run{};
    run.fill(color.argb());
    while (!row.empty()) {
        std::span const part = row.first(std::min(row.size(), run.size()));
        if (color.alpha == 255) {
            std::copy_n(run.begin(), part.size(), part.begin());
        } else {
            blend_row(part, run.data(), 256);
        }
        row = row.subspan(part.size());
    }
}

bool is_opaque(DrawCommand const& command) {
    return command.color.alpha == 255 &&
           (command.picture == nullptr || command.picture->image.is_opaque);
}

/// Paints a command on opaque pixels. `corner` is its first, and a row is `pitch` pixels long.
void blend_command(DrawCommand const& command, std::uint32_t* corner, int pitch) {
    for (int y = 0; y < command.area.height; ++y) {
        std::span const row{corner + y * pitch, static_cast<std::size_t>(command.area.width)};
        if (command.picture == nullptr) {
            fill_row(row, command.color);
            continue;
        }
        Image const& image = command.picture->image;
        std::uint32_t const* const source = &image[command.source + Point{0, y}];
        if (is_opaque(command)) {
            std::copy_n(source, row.size(), row.begin());
        } else {
            blend_row(row, source, alpha_in_256ths(command.color.alpha));
        }
    }
}

/// The part of a command inside `bounds`. Its area is empty if there is none.
constexpr DrawCommand cropped(DrawCommand command, Rect bounds) {
    Rect const inside = intersection(command.area, bounds);
    command.source = command.source + (inside.corner() - command.area.corner());
    command.area = inside;
    return command;
}

/// Whether the first of these, which lie within `piece`, hide all of it, as scenery does.
bool start_by_covering(std::span<DrawCommand const> parts, Rect piece) {
    int bare = piece.width * piece.height;
    for (std::size_t i = 0; bare > 0; ++i) {
        if (i == parts.size() || !is_opaque(parts[i])) return false;
        Rect const area = parts[i].area;
        if (std::ranges::any_of(parts.first(i), [area](DrawCommand const& earlier) {
                return overlaps(earlier.area, area);
            }))
            return false;
        bare -= area.width * area.height;
    }
    return true;
}

} // namespace

Painter::Painter(SDL_Renderer* renderer) : renderer_(renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_, &info);
    if ((info.flags & SDL_RENDERER_SOFTWARE) != 0)
        staging_ = make_texture(renderer_, piece_size, true, SDL_TEXTUREACCESS_STREAMING);
}

std::shared_ptr<Picture const> Painter::prepare(Image image) const {
    if (staging_) return std::make_shared<Picture>(Picture{nullptr, std::move(image)});
    std::shared_ptr<SDL_Texture> const texture =
        make_texture(renderer_, image.size, image.is_opaque, SDL_TEXTUREACCESS_STATIC);
    SDL_UpdateTexture(texture.get(), nullptr, image.pixels.data(), image.size.width * 4);
    return std::make_shared<Picture>(Picture{texture, {}});
}

void Painter::copy(std::shared_ptr<Picture const> const& picture, Rect area, Rect clip, int alpha) {
    if (frame_.pictures.empty() || frame_.pictures.back() != picture)
        frame_.pictures.push_back(picture);
    frame_.commands.push_back(
        cropped({picture.get(), {}, area, ink::white.with_alpha(alpha)}, clip));
}

void Painter::present(Size size) {
    if (staging_) {
        repaint(changed_areas({0, 0, size.width, size.height}), size);
    } else {
        render_all();
    }
    std::swap(frame_, last_frame_);
    discard_frame();
}

void Painter::discard_frame() {
    frame_.commands.clear();
    frame_.pictures.clear();
}

// Commands are matched in order, so a pixel outside these areas gets the same ones in the same
// order.
std::vector<Rect> Painter::changed_areas(Rect whole) const {
    std::vector<DrawCommand> const& last = last_frame_.commands;
    if (last.empty()) return {whole};
    std::vector<Rect> areas;
    auto old = last.begin();
    for (DrawCommand const& command : frame_.commands) {
        auto const horizon = old + std::min(most_skipped, last.end() - old);
        auto const match = std::find(old, horizon, command);
        if (match == horizon) {
            merge_into(areas, command.area);
            // Or a long row of figures that all move on a frame would use up the horizon.
            if (old != last.end() && takes_place_of(command, *old))
                merge_into(areas, (old++)->area);
        } else {
            for (; old != match; ++old) merge_into(areas, old->area);
            ++old;
        }
        if (areas.size() > most_areas) return {whole};
    }
    for (; old != last.end() && areas.size() <= most_areas; ++old) merge_into(areas, old->area);

    int pixels = 0;
    for (Rect const area : areas) pixels += area.width * area.height;
    return areas.size() > most_areas || pixels > whole.width * whole.height ? std::vector{whole}
                                                                            : areas;
}

void Painter::render_all() const {
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    for (auto const& [picture, source, area, color] : frame_.commands) {
        SDL_Rect const target = to_sdl(area);
        if (picture == nullptr) {
            SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
            SDL_RenderFillRect(renderer_, &target);
        } else {
            SDL_Rect const from{source.x, source.y, area.width, area.height};
            SDL_SetTextureAlphaMod(picture->texture.get(), color.alpha);
            SDL_RenderCopy(renderer_, picture->texture.get(), &from, &target);
        }
    }
    SDL_RenderPresent(renderer_);
}

void Painter::repaint(std::vector<Rect> const& areas, Size size) {
    SDL_Window* const window = SDL_RenderGetWindow(renderer_);
    SDL_Surface* const surface = window != nullptr ? SDL_GetWindowSurface(window) : nullptr;
    if (surface == nullptr || !takes_our_pixels(*surface, size)) {
        each_piece(areas, [this](Rect piece) { repaint_through_texture(piece); });
        SDL_RenderPresent(renderer_);
        return;
    }
    int const pitch = surface->pitch / 4;
    each_piece(areas, [&](Rect piece) {
        blend_commands(
            piece, static_cast<std::uint32_t*>(surface->pixels) + piece.y * pitch + piece.x, pitch);
    });
    std::vector<SDL_Rect> changed(areas.size());
    std::ranges::transform(areas, changed.begin(), to_sdl);
    SDL_UpdateWindowSurfaceRects(window, changed.data(), static_cast<int>(changed.size()));
}

void Painter::repaint_through_texture(Rect piece) {
    SDL_Rect const used{0, 0, piece.width, piece.height};
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(staging_.get(), &used, &pixels, &pitch) != 0) return;
    blend_commands(piece, static_cast<std::uint32_t*>(pixels), pitch / 4);
    SDL_UnlockTexture(staging_.get());
    SDL_Rect const target = to_sdl(piece);
    SDL_RenderCopy(renderer_, staging_.get(), &used, &target);
}

void Painter::blend_commands(Rect piece, std::uint32_t* corner, int pitch) {
    parts_.clear();
    for (DrawCommand const& command : frame_.commands) {
        if (overlaps(command.area, piece)) parts_.push_back(cropped(command, piece));
    }
    if (!start_by_covering(parts_, piece))
        blend_command({nullptr, {}, piece, ink::black}, corner, pitch);
    for (DrawCommand const& part : parts_) {
        Point const at = part.area.corner() - piece.corner();
        blend_command(part, corner + at.y * pitch + at.x, pitch);
    }
}

} // namespace ghostreef
