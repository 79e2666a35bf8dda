#pragma once

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/model/direction.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ghostreef {

/// What stands on a tile. Each value is the character that a map file writes for it.
enum class Cell : char {
    wall = '#',
    floor = ' ',
    dot = '.',
    power_dot = 'o',
    tunnel = '=',
    door = '-',
    player = 'P',
    second_player = 'p', ///< Only in the editor's marks. A map has `player` for both starts.
    ghost = 'G',
    bonus = 'F',
    bait = 'A',
    exit = 'E',
    reset = 'R',
    current_up = '^',
    current_left = '<',
    current_down = 'v',
    current_right = '>',
    whirlpool = '@',
    second_whirlpool = '&',
    key = 'K',
    gate = '|',
    sonar = '!',
    patrol_mark = 'M',
};

/// Who may pass.
enum class Passage : std::uint8_t { everyone, nobody, homing_ghosts, after_last_key };

/// What taking it does. `pick_up` in the rules gives each its meaning.
enum class Taking : std::uint8_t { not_taken, dot, power_dot, key, hold_ghosts };

/// Explains something the first time that a player meets it, and in How to play.
struct Card {
    std::string_view id{}; ///< Under which it is remembered as seen. Empty for none.
    Phrase title{};
    Phrase rule{};
};

struct TileTraits {
    /// A row of frames in `assets/pictures`. Tiles without one are scenery, or have a figure of
    /// their own.
    struct Picture {
        std::string_view sheet{};
        int frames = 1;
        int frame_ticks = 1;
    };

    /// What `check` calls their number. Without a noun, its text says only that there are some.
    struct Count {
        std::string_view json_key{};
        std::string_view noun{};
    };

    Cell cell = Cell::floor;
    Phrase name;
    char key = 0; ///< In the editor. Tiles that share one take turns.
    Phrase help;
    std::string_view also_written{}; ///< Besides its character, which may be in either case.
    int release = 1; ///< The first that had it. A file that plays without it is read so.
    Passage passage = Passage::everyone;
    Taking taking = Taking::not_taken;
    std::optional<Direction> flow{}; ///< Of a current.
    Picture picture{};
    Card card{};
    Count counted_as{};
    std::string_view bot_list{}; ///< The field in which a bot is told of those that are left.

    /// Puzzles have no others.
    [[nodiscard]] constexpr bool is_basic() const { return release == 1; }
};

inline constexpr Phrase current_help =
    phrase("Nobody swims against it, and everyone is faster along it.");
inline constexpr Phrase whirlpool_help =
    phrase("Leads to its twin. Place two; a third moves the nearest.");
inline constexpr Card current_card{"tile:current", phrase("Current"),
                                   phrase("It speeds everyone along. Nobody can swim against it.")};
inline constexpr Card whirlpool_card{
    "tile:whirlpool", phrase("Whirlpool"),
    phrase("Swim in, and come out of its twin. So do the ghosts.")};

/// In the order of the editor's palette.
inline constexpr auto tile_traits = std::to_array<TileTraits>({
    {.cell = Cell::wall,
     .name = phrase("Coral"),
     .key = '1',
     .help = phrase("A wall for everyone."),
     .also_written = "%",
     .passage = Passage::nobody},
    {.cell = Cell::floor,
     .name = phrase("Open water"),
     .key = '2',
     .help = phrase("Empty floor, which is what erasing leaves."),
     .also_written = "_"},
    {.cell = Cell::dot,
     .name = phrase("Pearl"),
     .key = '3',
     .help = phrase("To be taken. The menu can fill all corridors with them."),
     .taking = Taking::dot},
    {.cell = Cell::power_dot,
     .name = phrase("Flare"),
     .key = '4',
     .help = phrase("Frightens the ghosts for a while."),
     .taking = Taking::power_dot,
     .picture = {"flare", 4, 8},
     .card = {"tile:flare", phrase("Flare"),
              phrase("While it burns the ghosts flee. Touch one then, and it bursts.")},
     .bot_list = "flares"},
    {.cell = Cell::tunnel,
     .name = phrase("Kelp"),
     .key = '5',
     .help = phrase("Slows the ghosts."),
     .card = {"tile:kelp", phrase("Kelp"), phrase("It slows the ghosts, but not you.")}},
    {.cell = Cell::door,
     .name = phrase("Wreck's hatch"),
     .key = '6',
     .help = phrase("The room behind it becomes the ghosts' wreck."),
     .passage = Passage::homing_ghosts},
    {.cell = Cell::player,
     .name = phrase("Submarine"),
     .key = '7',
     .help = phrase("The player's start. Painting moves it.")},
    {.cell = Cell::second_player,
     .name = phrase("Second submarine"),
     .key = '7',
     .help = phrase("A crew's other start. Whichever is higher up is the first.")},
    {.cell = Cell::ghost,
     .name = phrase("Ghost's start"),
     .key = '8',
     .help = phrase("For a map that has no wreck."),
     .also_written = "123456"},
    {.cell = Cell::bonus,
     .name = phrase("Salvage"),
     .key = '9',
     .help = phrase("Where salvage turns up. Painting moves it.")},
    {.cell = Cell::bait,
     .name = phrase("Glow-weed"),
     .key = '0',
     .help = phrase("Bait for the ghosts that look for it."),
     .picture = {"glow-weed", 6, 12},
     .card = {"tile:glow-weed", phrase("Glow-weed"), phrase("Beware of a ghost that reaches it.")}},
    {.cell = Cell::exit,
     .name = phrase("Exit"),
     .key = 'e',
     .help = phrase("A puzzle's exit, or a shaft if that is the goal."),
     .picture = {"exit", 6, 7}},
    {.cell = Cell::reset,
     .name = phrase("Winding post"),
     .key = 'e',
     .help = phrase("Winds the mine's clock up again, in a puzzle."),
     .picture = {"winding-post", 6, 10}},
    {.cell = Cell::current_right,
     .name = phrase("Current, right"),
     .key = 'u',
     .help = current_help,
     .release = 2,
     .flow = Direction::right,
     .picture = {"current", 12, 3},
     .card = current_card,
     .counted_as = {"currents"}},
    {.cell = Cell::current_down,
     .name = phrase("Current, down"),
     .key = 'u',
     .help = current_help,
     .release = 2,
     .flow = Direction::down,
     .picture = {"current", 12, 3},
     .card = current_card,
     .counted_as = {"currents"}},
    {.cell = Cell::current_left,
     .name = phrase("Current, left"),
     .key = 'u',
     .help = current_help,
     .release = 2,
     .flow = Direction::left,
     .picture = {"current", 12, 3},
     .card = current_card,
     .counted_as = {"currents"}},
    {.cell = Cell::current_up,
     .name = phrase("Current, up"),
     .key = 'u',
     .help = current_help,
     .release = 2,
     .flow = Direction::up,
     .picture = {"current", 12, 3},
     .card = current_card,
     .counted_as = {"currents"}},
    {.cell = Cell::whirlpool,
     .name = phrase("Blue whirlpool"),
     .key = 't',
     .help = whirlpool_help,
     .release = 2,
     .picture = {"whirlpool-round", 10, 3},
     .card = whirlpool_card,
     .counted_as = {"whirlpools", "whirlpool"}},
    {.cell = Cell::second_whirlpool,
     .name = phrase("Pink whirlpool"),
     .key = 't',
     .help = whirlpool_help,
     .release = 2,
     .picture = {"whirlpool-hooked", 8, 3},
     .card = whirlpool_card,
     .counted_as = {"whirlpools", "whirlpool"}},
    {.cell = Cell::key,
     .name = phrase_in("tile", "Key"),
     .key = 'k',
     .help = phrase("Taking the last one opens the gates."),
     .release = 2,
     .taking = Taking::key,
     .picture = {"key", 8, 12},
     .counted_as = {"keys", "key"},
     .bot_list = "keys"},
    {.cell = Cell::gate,
     .name = phrase("Gate"),
     .key = 'g',
     .help = phrase("A wall for everyone until the last key is taken."),
     .release = 2,
     .passage = Passage::after_last_key,
     .card = {"tile:gate", phrase("Keys and gates"),
              phrase("Take every key, and the gates open for everyone.")},
     .counted_as = {"gates", "gate"}},
    {.cell = Cell::sonar,
     .name = phrase("Sonar buoy"),
     .key = 'n',
     .help = phrase("Holds the ghosts still for a moment, once."),
     .release = 2,
     .taking = Taking::hold_ghosts,
     .picture = {"sonar-buoy", 6, 9},
     .card = {"tile:sonar", phrase("Sonar buoy"),
              phrase("It stops the ghosts for 3 seconds. Their touch still sinks you.")},
     .counted_as = {"sonars", "sonar buoy"},
     .bot_list = "buoys"},
    {.cell = Cell::patrol_mark,
     .name = phrase("Patrol mark"),
     .key = 'j',
     .help = phrase("A ghost that patrols goes round the marks, clockwise."),
     .release = 3,
     .picture = {"patrol-mark"},
     .counted_as = {"marks", "patrol mark"}},
});

/// One column of the table by a cell's character, for searches that ask of every tile.
template <class Read>
constexpr auto by_character(Read read) {
    std::array<decltype(read(tile_traits[0])), 128> column{};
    for (TileTraits const& tile : tile_traits)
        column[static_cast<unsigned char>(tile.cell)] = read(tile);
    return column;
}

inline constexpr auto tile_rows = by_character(
    [](TileTraits const& tile) { return static_cast<std::uint8_t>(&tile - tile_traits.data()); });
inline constexpr auto tile_flows = by_character([](TileTraits const& tile) { return tile.flow; });
inline constexpr auto floor_tiles = by_character([](TileTraits const& tile) {
    return tile.passage == Passage::everyone || tile.passage == Passage::after_last_key;
});

/// Its row of the table.
constexpr int index_of(Cell cell) {
    return tile_rows[static_cast<unsigned char>(cell)];
}

constexpr TileTraits const& traits_of(Cell cell) {
    return tile_traits[index_of(cell)];
}

constexpr bool is_floor(Cell cell) {
    return floor_tiles[static_cast<unsigned char>(cell)];
}

constexpr bool is_dot(Cell cell) {
    return cell == Cell::dot || cell == Cell::power_dot;
}

/// What lies on its tile until the player takes it.
constexpr bool is_pickup(Cell cell) {
    return traits_of(cell).taking != Taking::not_taken;
}

constexpr bool is_whirlpool(Cell cell) {
    return cell == Cell::whirlpool || cell == Cell::second_whirlpool;
}

constexpr std::optional<Direction> flow_of(Cell cell) {
    return tile_flows[static_cast<unsigned char>(cell)];
}

constexpr Cell current_towards(Direction flow) {
    return static_cast<Cell>("^<v>"[index_of(flow)]);
}

} // namespace ghostreef
