#include "scenery/backdrop.hpp"

#include "scenery/water.hpp"

namespace ghostreef::scenery {
namespace {

constexpr int backdrop_rows = 15;
constexpr Paint bank_haze{3, 36, 46};
constexpr auto bank_species = std::to_array<Species>(
    {{paint_antlers}, {paint_fan}, {paint_sponges}, {paint_antlers}, {paint_anemone}});

/// One of the banks that lie behind one another. Heights are in tiles.
struct Bank {
    int number = 0;
    float middle_height = 0;
    float side_height = 0;
    float haze = 0;
};

class BankPainter {
public:
    BankPainter(RasterTarget const& raster, float half_width, Setting const& setting,
                Lumps const& lumps, Bank bank)
        : raster_(raster), half_width_(half_width), habitat_(setting.habitat),
          palette_(setting.palette), lumps_(lumps), bank_(bank) {}

    void weed(int column) const {
        Dice dice{{column, bank_.number}, Purpose::kelp};
        Vec const root = crest(column) + Vec{dice.within(0.4F), 0.7F};
        if (!dice.chance(0.08F + 0.75F * sideness(column))) return;
        float const size = dice.between(1.2F, 1.8F) + dice.between(0.5F, 3) * sideness(column);
        paint_weed(raster_,
                   {root, size, palette_.weed.faded(bank_haze, 0.25F + 0.7F * bank_.haze), dice},
                   0);
    }

    void stones(int column) const {
        Dice dice{{column, bank_.number}, Purpose::boulder};
        Vec const top = crest(column);
        for (int row = whole(-top.y / 0.8F); row >= 0; --row) {
            float const size = 0.6F + 0.15F * real(dice.below(3));
            Vec const centre = top + Vec{dice.within(0.3F), size + 0.8F * real(row)};
            Lump const lump{centre,
                            {size * 1.25F, size},
                            dice.within(0.15F) - 0.05F,
                            habitat_.stone,
                            dice.below(Lumps::variants)};
            lumps_.paint(raster_, lump, hazed(palette_.rock.faded(murk, unit(0.16F * real(row)))));
        }
    }

    void life(int column) const {
        Dice dice{{column, bank_.number}, Purpose::growth};
        Vec const root = crest(column) + Vec{dice.within(0.25F), 0.3F};
        float const size = dice.between(0.6F, 1.0F) * (1 + 1.1F * sideness(column));
        int const pick = dice.below(4);
        Dice const own_dice = dice.split();
        Species const& species = dice.one_of(std::span<Species const>{bank_species});
        Growth const growth{root, size * species.size,
                            hazed(palette_.ramp_for(species.material, pick)), own_dice};
        if (dice.chance(0.35F + 0.45F * sideness(column)) &&
            raster_.shows(box_around(root, Vec{growth.size, growth.size} * 1.5F).grown(0.3F)))
            species.paint(raster_, growth);

        int const kind = dice.below(3);
        for (int head = dice.below(4); head > 0; --head) {
            float const radius = 0.2F + 0.1F * real(head);
            Vec const centre = root + Vec{dice.within(0.5F), 0.55F - 0.15F * real(head)};
            lumps_.paint(raster_, {centre, {radius * 1.2F, radius}, -0.1F, habitat_.caps[kind]},
                         hazed(palette_.caps[kind]));
        }
    }

private:
    /// 0 in the middle, where text goes, and 1 at the sides.
    [[nodiscard]] float sideness(int column) const {
        return ease(0.5F, 1.05F, std::abs(real(column)) / half_width_);
    }
    [[nodiscard]] Vec crest(int column) const {
        float const bumps = 0.4F * noise({real(column) * 0.4F, real(bank_.number)});
        return {real(column),
                bumps - blend(bank_.middle_height, bank_.side_height, sideness(column))};
    }
    [[nodiscard]] Ramp hazed(Ramp const& ramp) const { return ramp.faded(bank_haze, bank_.haze); }

    RasterTarget const& raster_;
    float half_width_;
    Habitat const& habitat_;
    Palette const& palette_;
    Lumps const& lumps_;
    Bank bank_;
};

} // namespace

Backdrop::Backdrop(Size size)
    : area_{-size.width / 2, -size.height, size.width, size.height},
      // In a narrow window the banks would reach too high.
      tile_pixels_(std::max(std::min(size.height, size.width * 3 / 4) / backdrop_rows, 1)),
      setting_(Water::reef, Map{}.color) {}

void Backdrop::paint(RasterTarget const& raster) const {
    paint_water(raster, depths_of({0, area_.y, 1, area_.height + tile_pixels_}, tile_pixels_),
                setting_.habitat.sea);
    float const half_width = real(area_.width) / real(2 * tile_pixels_);
    int const first = whole(raster.place_of(raster.area().x)) - 3;
    int const last = whole(raster.place_of(raster.area().right())) + 3;
    for (Bank const bank : {Bank{1, 1.7F, 5.2F, 0.8F}, Bank{2, 0.8F, 2.7F, 0.22F}}) {
        BankPainter const painter{raster, half_width, setting_, lumps_, bank};
        for (auto const layer : {&BankPainter::weed, &BankPainter::stones, &BankPainter::life}) {
            for (int column = first; column <= last; ++column) (painter.*layer)(column);
        }
    }
}

} // namespace ghostreef::scenery
