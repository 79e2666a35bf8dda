#include "replays/replay_format.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace ghostreef {
namespace {

/// The values are taken from the last key to the first, and so are the items of a list.
template <class AnyJson>
std::string checksum_of_any(AnyJson const& document) {
    Hasher hasher;
    std::vector<AnyJson const*> pending{&document};
    while (!pending.empty()) {
        AnyJson const& value = *pending.back();
        pending.pop_back();
        if (value.is_object()) {
            std::map<std::string, AnyJson const*> by_key;
            for (auto const& member : value.items()) by_key[member.key()] = &member.value();
            by_key.erase("checksum");
            for (auto const& [key, member] : by_key) {
                if (&value == &document && document.at("version") >= first_with_checked_keys)
                    hasher.add(key);
                pending.push_back(member);
            }
        } else if (value.is_array()) {
            for (AnyJson const& item : value) pending.push_back(&item);
        } else {
            hasher.add(value.is_string() ? value.template get<std::string>() : value.dump());
        }
    }
    return hasher.hex();
}

constexpr std::string_view direction_letters = "uldr";

std::string letters_of(DirectionList const& directions, bool lamp = false, bool swap = false) {
    std::string letters;
    for (Direction const direction : directions) letters += direction_letters[index_of(direction)];
    if (lamp) letters += 'b';
    if (swap) letters += 's';
    return letters.empty() ? "-" : letters;
}

DirectionList directions_in(std::string_view letters) {
    DirectionList directions;
    for (char const letter : letters) {
        std::size_t const index = direction_letters.find(letter);
        if (index != std::string_view::npos) directions.push_back(all_directions[index]);
    }
    return directions;
}

std::string word_of(GhostOrders orders) {
    if (orders.empty()) return "";
    std::string word = " @";
    for (int slot = 0; slot < max_ghosts; ++slot) {
        std::optional<Direction> const exit = orders[slot];
        word += exit ? direction_letters[index_of(*exit)] : '-';
    }
    return word.erase(word.find_last_not_of('-') + 1);
}

GhostOrders orders_in(std::string_view letters) {
    GhostOrders orders;
    for (int slot = 0; char const letter : letters.substr(0, max_ghosts)) {
        std::size_t const index = direction_letters.find(letter);
        if (index != std::string_view::npos) orders.set(slot, all_directions[index]);
        ++slot;
    }
    return orders;
}

constexpr std::array program_name_keys{std::pair{"diver", &GameNotes::diver},
                                       std::pair{"ghost_team", &GameNotes::ghost_team}};

std::string_view take_word(std::string_view& text) {
    std::string_view const word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

} // namespace

void check_map_totals(std::size_t maps, std::size_t tiles) {
    constexpr std::size_t most_maps = 100'000;
    constexpr std::size_t most_tiles = 50'000'000;
    if (maps > most_maps || tiles > most_tiles) {
        throw UserError{tr("a replay holds at most {} maps with {} tiles in all, and this "
                           "game has more",
                           most_maps, most_tiles)};
    }
}

std::string checksum_of(Json const& document) {
    return checksum_of_any(document);
}

std::string checksum_of(OrderedJson const& document) {
    return checksum_of_any(document);
}

std::string write_input_line(InputChange const& change) {
    return fmt::format("{} {} {}{}{}", change.tick, letters_of(change.input.held),
                       letters_of(change.input.presses, change.input.lamp, change.input.swap),
                       change.input.invincible ? " *" : "", word_of(change.input.ghost_orders));
}

std::optional<InputChange> parse_input_line(std::string_view line) {
    std::string_view rest = line;
    InputChange change;
    change.tick = parse_number<std::int64_t>(take_word(rest)).value_or(0);
    change.input.held = directions_in(take_word(rest));
    std::string_view const presses = take_word(rest);
    change.input.presses = directions_in(presses);
    change.input.lamp = presses.find('b') != std::string_view::npos;
    change.input.swap = presses.ends_with('s');
    change.input.invincible = rest.starts_with('*');
    if (std::size_t const mark = rest.find('@'); mark != std::string_view::npos)
        change.input.ghost_orders = orders_in(rest.substr(mark + 1));
    // Whatever was skipped or guessed above makes the line differ from its proper form.
    if (write_input_line(change) != line) return std::nullopt;
    return change;
}

std::string write_reseed_line(Reseed reseed) {
    return fmt::format("{} {}", reseed.tick, reseed.seed);
}

std::optional<Reseed> parse_reseed_line(std::string_view line) {
    std::string_view rest = line;
    Reseed const reseed{parse_number<std::int64_t>(take_word(rest)).value_or(0),
                        parse_number<std::uint64_t>(rest).value_or(0)};
    if (write_reseed_line(reseed) != line) return std::nullopt;
    return reseed;
}

void store_program_names(OrderedJson& document, GameNotes const& notes) {
    for (auto const& [key, member] : program_name_keys) {
        std::string const& name = notes.*member;
        if (!name.empty()) document[key] = without_middle(printable(name), longest_program_name);
    }
}

void read_program_names(Json const& document, GameNotes& notes) {
    for (auto const& [key, member] : program_name_keys) {
        if (!document.contains(key)) continue;
        notes.*member = printable(text_in(document, key));
        if (to_utf32(notes.*member).size() > longest_program_name)
            throw Damaged{tr("'{}' has more than {} characters", key, longest_program_name)};
    }
}

} // namespace ghostreef
