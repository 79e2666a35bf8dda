#include "replays/input_lines.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

constexpr std::string_view direction_letters = "uldr";

std::string letters_of(DirectionList const& directions, bool swap = false) {
    std::string letters;
    for (Direction const direction : directions) letters += direction_letters[index_of(direction)];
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

std::string write_input_line(InputChange const& change) {
    return fmt::format("{} {} {}{}", change.tick, letters_of(change.input.held),
                       letters_of(change.input.presses, change.input.swap),
                       change.input.invincible ? " *" : "");
}

std::optional<InputChange> parse_input_line(std::string_view line) {
    std::string_view rest = line;
    InputChange change;
    change.tick = parse_number<std::int64_t>(take_word(rest)).value_or(0);
    change.input.held = directions_in(take_word(rest));
    std::string_view const presses = take_word(rest);
    change.input.presses = directions_in(presses);
    change.input.swap = presses.ends_with('s');
    change.input.invincible = !rest.empty();
    // Whatever was skipped or guessed above makes the line differ from its proper form.
    if (write_input_line(change) != line) return std::nullopt;
    return change;
}

} // namespace ghostreef
