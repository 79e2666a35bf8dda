#include "replays/replay_format.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/numbers.hpp"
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
    return fmt::format("{} {} {}{}", change.tick, letters_of(change.input.held),
                       letters_of(change.input.presses, change.input.lamp, change.input.swap),
                       change.input.invincible ? " *" : "");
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
    change.input.invincible = !rest.empty();
    // Whatever was skipped or guessed above makes the line differ from its proper form.
    if (write_input_line(change) != line) return std::nullopt;
    return change;
}

} // namespace ghostreef
