#include "ghostreef/view/scenery/scenery.hpp"
#include "scenery/layers.hpp"
#include "scenery/raster/tile_cache.hpp"

namespace ghostreef {
namespace scenery {
namespace {

constexpr int backdrop_rows = 15;
constexpr Paint bank_haze{3, 36, 46};
constexpr auto bank_species = std::to_array<Species>(
    {{paint_antlers}, {paint_fan}, {paint_sponges}, {paint_antlers}, {paint_anemone}});

/// Paints one of the banks that lie behind one another. Lengths are in tiles.
struct BankPainter {
    RasterTarget const& raster;
    Setting const& setting;
    Lumps const& lumps;
    float half_width;
    int number;
    float middle_height;
    float side_height;
    float haze;

    void weed(int column) const {
        Dice dice{{column, number}, Purpose::kelp};
        Vec const root = crest(column) + Vec{dice.within(0.4F), 0.7F};
        if (!dice.chance(0.08F + 0.75F * sideness(column))) return;
        float const size = dice.between(1.2F, 1.8F) + dice.between(0.5F, 3) * sideness(column);
        paint_weed(raster,
                   {root, size, setting.palette.weed.faded(bank_haze, 0.25F + 0.7F * haze), dice});
    }

    void stones(int column) const {
        Dice dice{{column, number}, Purpose::boulder};
        Vec const top = crest(column);
        for (int row = whole(-top.y / 0.8F); row >= 0; --row) {
            float const size = 0.6F + 0.15F * real(dice.below(3));
            Vec const centre = top + Vec{dice.within(0.3F), size + 0.8F * real(row)};
            Lump const lump{centre,
                            {size * 1.25F, size},
                            dice.within(0.15F) - 0.05F,
                            setting.habitat.stone,
                            dice.below(Lumps::variants)};
            lumps.paint(raster, lump,
                        hazed(setting.palette.rock.faded(murk, unit(0.16F * real(row)))));
        }
    }

    void life(int column) const {
        Dice dice{{column, number}, Purpose::growth};
        Vec const root = crest(column) + Vec{dice.within(0.25F), 0.3F};
        float const size = dice.between(0.6F, 1.0F) * (1 + 1.1F * sideness(column));
        int const pick = dice.below(4);
        Dice const own_dice = dice.split();
        Species const& species = dice.one_of(std::span<Species const>{bank_species});
        Growth const growth{root, size * species.size,
                            hazed(setting.palette.ramp_for(species.material, pick)), own_dice};
        if (dice.chance(0.35F + 0.45F * sideness(column)) &&
            raster.shows(box_around(root, Vec{growth.size, growth.size} * 1.5F).grown(0.3F)))
            species.paint(raster, growth);

        int const kind = dice.below(3);
        for (int head = dice.below(4); head > 0; --head) {
            float const radius = 0.2F + 0.1F * real(head);
            Vec const centre = root + Vec{dice.within(0.5F), 0.55F - 0.15F * real(head)};
            lumps.paint(raster,
                        {centre, {radius * 1.2F, radius}, -0.1F, setting.habitat.caps[kind]},
                        hazed(setting.palette.caps[kind]));
        }
    }

    /// 0 in the middle, where text goes, and 1 at the sides.
    [[nodiscard]] float sideness(int column) const {
        return ease(0.5F, 1.05F, std::abs(real(column)) / half_width);
    }
    [[nodiscard]] Vec crest(int column) const {
        float const bumps = 0.4F * noise({real(column) * 0.4F, real(number)});
        return {real(column), bumps - blend(middle_height, side_height, sideness(column))};
    }
    [[nodiscard]] Ramp hazed(Ramp const& ramp) const { return ramp.faded(bank_haze, haze); }
};

} // namespace
} // namespace scenery

void draw_backdrop(Canvas& canvas) {
    using namespace scenery;
    Size const size = canvas.size();
    if (canvas.display_options.high_contrast) {
        canvas.fill({0, 0, size.width, size.height}, ink::abyss);
        return;
    }
    // Tile 0,0 is at the middle of the foot.
    Rect const area{-size.width / 2, -size.height, size.width, size.height};
    // In a narrow window the banks would reach too high.
    int const tile = std::max(std::min(size.height, size.width * 3 / 4) / backdrop_rows, 1);
    float const half_width = real(area.width) / real(2 * tile);
    Setting const setting{Water::reef, Map{}.color};
    Lumps const lumps;
    auto const paint = [&](RasterTarget const& raster) {
        paint_water(raster, depths_of({0, area.y, 1, area.height + tile}, tile),
                    setting.habitat.sea);
        int const first = whole(raster.place_of(raster.area().x)) - 3;
        int const last = whole(raster.place_of(raster.area().right())) + 3;
        BankPainter const back{raster, setting, lumps, half_width, 1, 1.7F, 5.2F, 0.8F};
        BankPainter const front{raster, setting, lumps, half_width, 2, 0.8F, 2.7F, 0.22F};
        for (BankPainter const& painter : {back, front}) {
            for (auto const layer :
                 {&BankPainter::weed, &BankPainter::stones, &BankPainter::life}) {
                for (int column = first; column <= last; ++column) (painter.*layer)(column);
            }
        }
    };
    TileCache const tile_cache{"backdrop", area, Point{} - area.corner(), tile};
    tile_cache.draw(canvas, [](Rect) { return std::size_t{0}; }, paint);
}

} // namespace ghostreef
