#include "scenery/habitat.hpp"

#include "scenery/layers.hpp"
#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {
namespace {

constexpr Species barnacles{paint_barnacles, Material::shell, 0.46F};

namespace coral_reef {

constexpr auto ledges = std::to_array<Species>(
    {{paint_antlers}, {paint_antlers}, {paint_fan}, {paint_sponges}, {paint_anemone}});
constexpr Species tuft{paint_weed, Material::weed, 0.75F, 0.35F, 0.3F};
constexpr auto faces =
    std::to_array<Species>({barnacles,
                            barnacles,
                            barnacles,
                            barnacles,
                            {paint_starfish, Material::cap, 0.3F},
                            {paint_anemone, Material::lively, 0.62F, 0.25F, 0.35F},
                            {paint_antlers, Material::lively, 0.7F, 0.3F, 0.35F},
                            tuft,
                            tuft});

constexpr Habitat habitat{.sea = {.by_depth = {{3, 23, 26}, {5, 41, 51}, {8, 72, 84}},
                                  .light = {84, 190, 180},
                                  .shafts = 0.24F,
                                  .ripples = 0.14F},
                          .lanes = {{1, 13, 18}, {2, 19, 26}, {2, 26, 33}},
                          .gloom = {2, 24, 35},
                          .accent = {255, 160, 136},
                          .caps = {LumpKind::knobbly, LumpKind::brain, LumpKind::polyps},
                          .lip = {.overgrowth = 0.45F, .chroma = 25},
                          .lushness = 0.34F,
                          .on_ledges = ledges,
                          .on_faces = faces,
                          .face_spacing = 40};

} // namespace coral_reef

namespace sandy_shallows {

constexpr Species grass{paint_grass, Material::weed};
constexpr auto ledges = std::to_array<Species>(
    {grass, grass, grass, {paint_scallop, Material::lively, 0.7F}, {paint_anemone}});
constexpr auto faces = std::to_array<Species>({{paint_starfish, Material::lively, 0.34F},
                                               {paint_scallop, Material::lively, 0.5F, 0.25F, 0.3F},
                                               {paint_grass, Material::weed, 0.7F, 0.35F, 0.2F}});
constexpr auto skyline = std::to_array<Species>(
    {{paint_shoal, Material::lively, 0.12F, -0.75F}, {paint_grass, Material::lively, 0.14F}});

constexpr Habitat habitat{
    .sea = {.by_depth = {{5, 58, 84}, {6, 72, 108}, {8, 88, 128}},
            .light = {120, 214, 226},
            .shafts = 0.15F,
            .ripples = 0.3F,
            .dapples = 0.13F,
            .skyline = skyline},
    .lanes = {{0, 20, 36}, {0, 24, 42}, {0, 27, 46}},
    .gloom = {22, 62, 80},
    .buried_lightness = 48,
    .haze = 0.15F,
    .accent = {250, 222, 150},
    .palette = Palette{.rock = {{62, 50, 48}, {152, 118, 80}, {206, 174, 120}},
                       .caps = {{{{118, 92, 64}, {196, 168, 112}, {228, 206, 150}},
                                 {{112, 86, 62}, {186, 154, 102}, {222, 196, 140}},
                                 {{120, 96, 70}, {200, 174, 124}, {230, 210, 160}}}},
                       .growths = {{{{96, 36, 30}, {212, 96, 62}, {244, 158, 104}},
                                    {{92, 44, 58}, {204, 112, 124}, {240, 176, 170}},
                                    {{20, 66, 74}, {52, 148, 148}, {130, 208, 190}},
                                    {{70, 44, 84}, {150, 104, 172}, {206, 168, 214}}}},
                       .weed = {{22, 70, 44}, {70, 146, 62}, {160, 200, 84}}},
    .stone = LumpKind::sandstone,
    .caps = {LumpKind::knobbly, LumpKind::brain, LumpKind::polyps},
    .covering = paint_drift,
    .lip = {.cap = LumpKind::dune, .overgrowth = 0.3F, .chroma = 18},
    .lushness = 0.3F,
    .on_ledges = ledges,
    .on_faces = faces,
    .face_spacing = 26};

} // namespace sandy_shallows

namespace kelp_forest {

constexpr Species stalk{paint_stalk, Material::lively, 1.1F};
constexpr Species climber{paint_stalk, Material::lively, 1.05F, 0.4F, 0.1F};
constexpr auto ledges = std::to_array<Species>({stalk});
constexpr auto faces = std::to_array<Species>(
    {climber, climber, climber, climber, climber, {paint_urchin, Material::urchin, 0.36F}});
constexpr auto skyline = std::to_array<Species>(
    {{paint_stalk, Material::lively, 1.2F}, {paint_stalk, Material::lively, 0.8F}});

// Its greens are dull, or the eel would be lost among them.
constexpr Habitat habitat{.sea = {.by_depth = {{3, 22, 16}, {6, 42, 28}, {14, 70, 42}},
                                  .light = {140, 196, 96},
                                  .shafts = 0.24F,
                                  .ripples = 0.14F,
                                  .skyline = skyline},
                          .lanes = {{1, 12, 12}, {2, 17, 15}, {3, 23, 18}},
                          .gloom = {4, 26, 20},
                          .accent = {168, 220, 104},
                          .palette =
                              Palette{.rock = {{20, 28, 30}, {78, 90, 88}, {134, 146, 134}},
                                      .caps = {{{{20, 44, 22}, {54, 92, 44}, {92, 130, 62}},
                                                {{18, 42, 26}, {42, 86, 54}, {76, 124, 78}},
                                                {{28, 44, 20}, {74, 94, 40}, {112, 130, 58}}}},
                                      .growths = {{{{44, 42, 12}, {112, 94, 34}, {156, 130, 56}},
                                                   {{30, 46, 14}, {78, 96, 38}, {118, 132, 58}},
                                                   {{48, 36, 12}, {122, 84, 32}, {164, 120, 54}},
                                                   {{16, 48, 22}, {44, 100, 62}, {78, 138, 90}}}}},
                          .stone = LumpKind::cobble,
                          .caps = {LumpKind::moss, LumpKind::moss, LumpKind::moss},
                          .lip = {.overgrowth = 0.3F, .chroma = 13, .width = 0.33F},
                          .lushness = 0.5F,
                          .on_ledges = ledges,
                          .on_faces = faces,
                          .face_spacing = 15};

} // namespace kelp_forest

namespace ship_graveyard {

constexpr Species ribs{paint_ribs, Material::timber};
constexpr auto ledges = std::to_array<Species>(
    {ribs, ribs, {paint_cask, Material::timber, 0.8F, 0, 0.25F}, {paint_anchor, Material::lively}});
constexpr Species port{paint_port, Material::lively, 0.3F};
constexpr auto faces = std::to_array<Species>({port, port, barnacles});
constexpr auto skyline = std::to_array<Species>({{paint_ribs, Material::timber, 0.4F},
                                                 {paint_spar, Material::timber, 0.95F},
                                                 {paint_spar, Material::timber, 0.6F}});

constexpr Habitat habitat{.sea = {.by_depth = {{11, 19, 24}, {20, 35, 43}, {36, 58, 68}},
                                  .light = {140, 168, 168},
                                  .shafts = 0.16F,
                                  .ripples = 0.06F,
                                  .skyline = skyline},
                          .lanes = {{5, 11, 17}, {7, 16, 23}, {10, 21, 29}},
                          .gloom = {13, 22, 28},
                          .accent = {232, 150, 96},
                          .palette =
                              Palette{.rock = {{18, 20, 24}, {64, 62, 60}, {110, 106, 96}},
                                      .caps = {{{{26, 22, 22}, {104, 88, 70}, {168, 150, 118}},
                                                {{36, 20, 18}, {116, 62, 40}, {176, 110, 64}},
                                                {{18, 24, 28}, {70, 82, 86}, {128, 142, 140}}}},
                                      .growths = {{{{40, 20, 16}, {146, 76, 38}, {206, 134, 70}},
                                                   {{34, 30, 20}, {130, 106, 54}, {196, 172, 102}},
                                                   {{16, 36, 34}, {62, 118, 104}, {124, 176, 150}},
                                                   {{36, 20, 18}, {124, 62, 42}, {184, 112, 72}}}},
                                      .weed = {{18, 28, 22}, {66, 84, 50}, {122, 132, 74}}},
                          .caps = {LumpKind::stone, LumpKind::knobbly, LumpKind::stone},
                          .covering = paint_hulk,
                          .lip = {.stone = LumpKind::beam,
                                  .cap = LumpKind::beam,
                                  .overgrowth = 0.4F,
                                  .chroma = 14,
                                  .to_a_tile = 1,
                                  .width = 0.19F},
                          .lushness = 0.24F,
                          .on_ledges = ledges,
                          .on_faces = faces,
                          .face_spacing = 24,
                          .under_ledges = Species{paint_chain, Material::lively, 0.6F}};

} // namespace ship_graveyard

namespace crystal_caves {

constexpr Species crystals{paint_crystals};
constexpr auto ledges =
    std::to_array<Species>({crystals, crystals, crystals, {paint_stalagmites, Material::shell}});
constexpr auto faces =
    std::to_array<Species>({{paint_crystals, Material::lively, 0.62F, 0.3F, 0.15F}});
constexpr auto skyline = std::to_array<Species>({{paint_stalactites, Material::shell, 0.5F, -1.02F},
                                                 {paint_stalactites, Material::shell, 0.3F, -1.02F},
                                                 {paint_stalagmites, Material::shell, 0.5F}});

constexpr Habitat habitat{
    .sea = {.by_depth = {{12, 8, 32}, {22, 14, 54}, {34, 20, 72}},
            .light = {140, 110, 220},
            .shafts = 0.1F,
            .skyline = skyline},
    .lanes = {{7, 5, 22}, {11, 7, 30}, {15, 10, 38}},
    .gloom = {14, 9, 36},
    .accent = {206, 164, 255},
    .palette = Palette{.rock = {{26, 18, 46}, {84, 64, 118}, {146, 120, 178}},
                       .caps = {{{{38, 22, 68}, {116, 78, 168}, {186, 146, 226}},
                                 {{32, 26, 70}, {96, 84, 166}, {160, 150, 222}},
                                 {{46, 22, 62}, {134, 76, 152}, {202, 140, 210}}}},
                       .growths = {{{{16, 62, 104}, {56, 160, 200}, {166, 232, 240}},
                                    {{84, 22, 92}, {196, 72, 178}, {246, 168, 226}},
                                    {{52, 30, 120}, {140, 96, 226}, {212, 184, 250}},
                                    {{22, 44, 116}, {78, 124, 222}, {170, 204, 248}}}},
                       .weed = {{24, 22, 62}, {74, 78, 150}, {136, 156, 210}}},
    .stone = LumpKind::shard,
    .caps = {LumpKind::shard, LumpKind::druse, LumpKind::druse},
    .lip = {.overgrowth = 0.3F, .chroma = 22, .width = 0.31F},
    .lushness = 0.36F,
    .on_ledges = ledges,
    .on_faces = faces,
    .face_spacing = 12,
    .under_ledges = Species{paint_stalactites, Material::shell, 0.68F}};

} // namespace crystal_caves

namespace black_trench {

constexpr Species lanterns{paint_lanterns};
constexpr auto ledges = std::to_array<Species>(
    {lanterns, lanterns, {paint_vent, Material::shell}, {paint_tube_worms, Material::shell}});
constexpr Species glimmer{paint_glimmer, Material::lively, 0.4F};
constexpr auto faces =
    std::to_array<Species>({glimmer, glimmer, {paint_fissure, Material::heat, 0.42F, 0, 0.15F}});
constexpr auto skyline = std::to_array<Species>(
    {{paint_stalagmites, Material::shell, 0.8F}, {paint_stalagmites, Material::shell, 0.45F}});

constexpr Habitat habitat{.sea = {.by_depth = {{5, 15, 34}, {3, 8, 20}, {2, 4, 10}},
                                  .light = {60, 130, 200},
                                  .skyline = skyline},
                          .lanes = {{2, 7, 18}, {1, 5, 13}, {1, 3, 9}},
                          .gloom = {3, 7, 16},
                          .buried_lightness = 21,
                          .accent = {110, 208, 248},
                          .palette =
                              Palette{.rock = {{14, 18, 28}, {58, 68, 88}, {114, 136, 166}},
                                      .caps = {{{{14, 20, 32}, {68, 86, 112}, {126, 162, 194}},
                                                {{12, 20, 32}, {56, 84, 112}, {108, 160, 194}},
                                                {{16, 18, 32}, {70, 80, 112}, {132, 150, 194}}}},
                                      .growths = {{{{6, 44, 66}, {26, 140, 178}, {110, 226, 240}},
                                                   {{10, 30, 80}, {44, 100, 208}, {124, 180, 250}},
                                                   {{6, 50, 58}, {24, 150, 150}, {110, 232, 208}},
                                                   {{8, 38, 74}, {34, 122, 196}, {116, 206, 248}}}},
                                      .weed = {{6, 22, 40}, {22, 74, 110}, {64, 156, 190}}},
                          .stone = LumpKind::basalt,
                          .caps = {LumpKind::basalt, LumpKind::basalt, LumpKind::basalt},
                          .lip = {.to_a_tile = 1, .width = 0.34F},
                          .lushness = 0.3F,
                          .on_ledges = ledges,
                          .on_faces = faces,
                          .face_spacing = 20};

} // namespace black_trench

Palette palette_in(Habitat const& habitat, Rgb color) {
    if (!habitat.palette) return reef_palette(color);
    return color == Map{}.color ? *habitat.palette : habitat.palette->tinted(color);
}

} // namespace

Habitat const& habitat_of(Water water) {
    switch (water) {
    case Water::reef: break;
    case Water::shallows: return sandy_shallows::habitat;
    case Water::kelp: return kelp_forest::habitat;
    case Water::graveyard: return ship_graveyard::habitat;
    case Water::caves: return crystal_caves::habitat;
    case Water::trench: return black_trench::habitat;
    }
    return coral_reef::habitat;
}

Setting::Setting(Water water, Rgb color)
    : habitat(habitat_of(water)), palette(palette_in(habitat, color)), gloom(habitat.gloom) {}

MazeSetting::MazeSetting(Water water, Rgb color)
    : Setting(water, color),
      bare_lip(lip_ramp(palette.rock.faded(palette.caps[1].plain, 0.1F), 18)) {
    std::ranges::transform(palette.caps, lip_caps.begin(),
                           [&](Ramp const& cap) { return lip_ramp(cap, habitat.lip.chroma); });
    palette.rock = palette.rock.faded(habitat.sea.light, habitat.haze);
    palette = palette.subdued();
    // Lighter than any lane, or buried rock would look like a way through.
    gloom = toned(gloom, habitat.buried_lightness, 0.55F * habitat.buried_lightness);
}

} // namespace ghostreef::scenery
