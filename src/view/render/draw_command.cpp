#include "render/draw_command.hpp"

#include "ghostreef/view/render/argb.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace ghostreef {
namespace {

constexpr std::uint32_t alpha_in_256ths(std::uint32_t alpha) {
    return alpha + (alpha >> 7U);
}

void fill_row(std::span<std::uint32_t> row, Color color) {
    std::uint32_t const argb = color.argb() | alpha_bits;
    std::uint32_t const amount = alpha_in_256ths(color.alpha);
    if (amount == 256) {
        std::ranges::fill(row, argb);
        return;
    }
    for (std::uint32_t& pixel : row) pixel = mix_argb(pixel, argb, amount);
}

/// As many pixels as any processor can work on at once.
using Batch = std::array<std::uint32_t, 4>;

/// Lays `over` on `under` as `mix_argb` does, in sixteen-bit halves and short loops that compilers
/// vectorise.
Batch blend_batch(Batch under, Batch over) {
    using Halves = std::array<std::uint16_t, 8>;
    Batch alphas{};
    for (std::size_t i = 0; i < alphas.size(); ++i) {
        std::uint32_t const alpha = alpha_in_256ths(over[i] >> 24U);
        alphas[i] = alpha | alpha << 16U;
        over[i] |= alpha_bits;
    }
    auto const from = std::bit_cast<Halves>(under);
    auto const to = std::bit_cast<Halves>(over);
    auto const amounts = std::bit_cast<Halves>(alphas);
    Halves mixed{};
    for (std::size_t i = 0; i < mixed.size(); ++i) {
        std::uint16_t const amount = amounts[i];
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
    for (; opacity == 256 && row.size() >= length; row = row.subspan(length), source += length) {
        Batch under;
        Batch over;
        std::memcpy(under.data(), row.data(), sizeof under);
        std::memcpy(over.data(), source, sizeof over);
        std::memcpy(row.data(), blend_batch(under, over).data(), sizeof under);
    }
    for (std::uint32_t& pixel : row) {
        std::uint32_t const argb = *source++;
        pixel = mix_argb(pixel, argb | alpha_bits, alpha_in_256ths(argb >> 24U) * opacity >> 8U);
    }
}

} // namespace

void blend_command(DrawCommand const& command, std::uint32_t* corner, int pitch) {
    for (int y = 0; y < command.area.height; ++y) {
        std::span const row{corner + y * pitch, static_cast<std::size_t>(command.area.width)};
        if (command.picture == nullptr) {
            fill_row(row, command.color);
            continue;
        }
        Image const& image = command.picture->image;
        std::uint32_t const* const source = &image[command.source + Point{0, y}];
        if (image.is_opaque && command.color.alpha == 255) {
            std::copy_n(source, row.size(), row.begin());
        } else {
            blend_row(row, source, alpha_in_256ths(command.color.alpha));
        }
    }
}

} // namespace ghostreef
