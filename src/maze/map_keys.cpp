#include "map_keys.hpp"

#include "ghostreef/maze/old_names.hpp"
#include "ghostreef/maze/text.hpp"
#include "ghostreef/words/tr.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

constexpr std::array<std::string_view, 12> known_keys{"name",  "author", "color",  "ghosts",
                                                      "no-up", "fuse",   "legend", "goal",
                                                      "air",   "light",  "water",  "note"};

/// Release 1 passed over the other keys with a warning, and a map that has them must still open.
bool is_basic_key(std::string_view key) {
    constexpr std::size_t basic_keys = 7;
    return std::ranges::count(std::span{known_keys}.first(basic_keys), key) > 0;
}

/// How the keys of a rules file start, and other words that people try for the same things.
constexpr std::array<std::string_view, 24> words_of_rules{
    "speed",  "lives",   "life",    "level", "point",    "score",  "bonus",      "fright",
    "frenzy", "wave",    "scatter", "chase", "pause",    "second", "difficulty", "rules",
    "stall",  "release", "revive",  "habit", "patience", "turn",   "steering",   "time"};

std::string unknown_key_message(std::string const& key) {
    std::string const name = quoted(to_utf32(key));
    std::string_view const nearest = nearest_word(key, known_keys);
    // Two letters that have changed places are two edits, which is a lot for a short word.
    int const most_edits = key.size() > 5 || std::ranges::is_permutation(key, nearest) ? 2 : 1;
    if (edit_distance(key, nearest) <= most_edits) {
        return tr("unknown key {} is ignored; did you mean '{}'?", name, nearest);
    }
    auto const is_in_key = [&](std::string_view word) {
        return key.find(word) != std::string::npos;
    };
    if (std::ranges::any_of(words_of_rules, is_in_key)) {
        return tr("unknown key {} is ignored; how the game plays is set in a rules file, which "
                  "'--rules' names",
                  name);
    }
    return tr(
        "unknown key {} is ignored; a map has only {}, and a rules file sets how the game plays",
        name, fmt::join(known_keys, ", "));
}

std::vector<Fragment> split_words(Fragment const& value, std::u32string_view separators) {
    std::vector<Fragment> words;
    std::size_t start = 0;
    while ((start = value.text.find_first_not_of(separators, start)) != std::u32string::npos) {
        std::size_t const end = value.text.find_first_of(separators, start);
        words.push_back(
            {value.text.substr(start, end - start), value.column + static_cast<int>(start)});
        start = end;
    }
    return words;
}

std::optional<int> number_between(std::u32string_view text, int least, int most) {
    std::optional<int> const number = parse_number<int>(to_utf8(text));
    if (!number || *number < least || *number > most) return std::nullopt;
    return number;
}

std::optional<Goal> parse_goal(std::vector<Fragment> const& words) {
    if (words.empty()) return std::nullopt;
    auto const kind = from_name<Goal::Kind>(ascii_lowercase(to_utf8(words[0].text)), goal_names);
    if (!kind || words.size() != (kind == Goal::Kind::dots ? 1U : 2U)) return std::nullopt;
    if (kind == Goal::Kind::dots) return Goal{};
    std::optional<int> const count = number_between(
        words[1].text, 1, kind == Goal::Kind::survive ? max_seconds : max_goal_ghosts);
    return count ? std::optional{Goal{*kind, *count}} : std::nullopt;
}

std::string key_name(std::u32string_view text) {
    std::string name = ascii_lowercase(to_utf8(text));
    if (name == "colour") name = "color";
    return name;
}

} // namespace

std::optional<KeyLine> as_key_line(SourceLine const& line) {
    std::u32string_view const text = line.words.text;
    std::size_t const colon = text.find(U':');
    if (colon == std::u32string_view::npos || !is_ascii_letter(text.front())) return std::nullopt;
    std::u32string_view const key = trimmed(text.substr(0, colon));
    auto const fits_a_key = [](char32_t character) {
        return is_ascii_letter(character) || character == U'-' || character == U'_';
    };
    if (!std::ranges::all_of(key, fits_a_key)) return std::nullopt;
    // In pasted code, `tiles: [[1, 1, 1],` is the top of the grid.
    bool const is_surely_key = is_basic_key(key_name(key)) || key_name(key) == "note";
    if (!is_surely_key && line.has_remark && !line.rows.empty() &&
        trimmed(text.substr(colon + 1)).starts_with(U"[[")) {
        return std::nullopt;
    }
    return KeyLine{
        key_name(key), {line.number, line.words.column}, trimmed_tail(line.words, colon + 1)};
}

std::optional<std::string_view> key_meant_by(SourceLine const& line) {
    std::u32string_view const text = line.words.text;
    // The '#' is that of a colour whose colon is missing.
    std::size_t const end = text.find_first_of(U":=#");
    if (end == std::u32string_view::npos) return std::nullopt;
    std::string name = key_name(trimmed(text.substr(0, end)));
    std::ranges::replace(name, ' ', '-');
    std::optional<std::size_t> const index = from_name<std::size_t>(name, known_keys);
    if (!index || (text[end] == U'#' && name != "color")) return std::nullopt;
    return known_keys[*index];
}

std::string as_label(std::u32string_view text) {
    constexpr std::size_t longest = 100;
    return printable(to_utf8(trimmed(text.substr(0, longest))));
}

void KeyReader::read(KeyLine const& line) {
    if (std::ranges::find(known_keys, line.key) == known_keys.end()) {
        constexpr std::size_t most_told_apart = 20;
        if (seen_.size() < most_told_apart) seen_.insert(line.key);
        findings_.add({Severity::warning, line.place, unknown_key_message(line.key)},
                      seen_.contains(line.key) ? "" : "unknown key");
        return;
    }
    bool const adds_up = line.key == "no-up" || line.key == "legend";
    if (!seen_.insert(line.key).second && !adds_up) {
        findings_.add({Severity::warning, line.place,
                       tr("'{}' is given twice and the last counts; remove one", line.key)});
    }
    if (line.key == "name") map_.name = as_label(line.value.text);
    if (line.key == "author") map_.author = as_label(line.value.text);
    if (line.key == "color") read_color(line);
    if (line.key == "ghosts") read_ghosts(line);
    if (line.key == "no-up") read_no_up(line);
    if (line.key == "fuse")
        read_number(line, map_.fuse, max_fuse, tr("give a number of steps from 1 to {}", max_fuse));
    if (line.key == "legend") read_legend(line);
    if (line.key == "goal") read_goal(line);
    if (line.key == "air")
        read_number(line, map_.air, max_seconds,
                    tr("give a number of seconds from 1 to {}", max_seconds));
    if (line.key == "light")
        read_number(line, map_.light, max_light,
                    tr("give a number of tiles from 1 to {}", max_light));
    if (line.key == "water") read_water(line);
    if (line.key == "note") map_.note = as_label(line.value.text);
}

void KeyReader::read_color(KeyLine const& line) {
    if (std::optional<Rgb> const color = parse_color(to_utf8(line.value.text))) {
        map_.color = *color;
    } else {
        refuse(line, line.value, tr("write it as #rrggbb, such as #e8836b"));
    }
}

void KeyReader::read_ghosts(KeyLine const& line) {
    findings_.ghosts_key = line.place;
    std::vector<Fragment> const words = split_words(line.value, U" \t,;");
    findings_.ghost_values.clear();
    std::vector<std::string>& ghosts = map_.ghosts.emplace();
    if (words.empty()) refuse(line, line.value, tr("name the ghosts that play, or write 'none'"));
    for (Fragment const& word : words) {
        std::string const name = ascii_lowercase(to_utf8(word.text));
        if (name == "none") {
            if (words.size() > 1) refuse(line, word, tr("write 'none' alone, or only names"));
        } else if (!is_ghost_id(name)) {
            refuse(line, word,
                   tr("write the ids of ghosts in the rules, with spaces between them"));
        } else if (ghosts.size() == max_ghosts) {
            refuse(line, word, tr("name eight ghosts at most"));
        } else {
            ghosts.emplace_back(old::ghost_id_for(name));
            findings_.ghost_values.push_back({line.place.line, word.column});
        }
    }
}

void KeyReader::read_no_up(KeyLine const& line) {
    std::vector<Fragment> const numbers = split_words(line.value, U" \t,;");
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        bool const paired = i + 1 < numbers.size();
        std::optional<int> const x = number_between(numbers[i].text, 0, max_map_side - 1);
        std::optional<int> const y =
            paired ? number_between(numbers[i + 1].text, 0, max_map_side - 1) : std::nullopt;
        if (!x || !y) {
            refuse(line, numbers[x && paired ? i + 1 : i],
                   tr("list tiles as x,y, counted from 0,0 at the top left"));
            return;
        }
        map_.no_up.push_back({*x, *y});
        findings_.no_up_values.push_back({line.place.line, numbers[i].column});
    }
}

void KeyReader::read_number(KeyLine const& line, int& value, int most, std::string_view advice) {
    if (std::optional<int> const number = number_between(line.value.text, 1, most)) {
        value = *number;
    } else {
        refuse(line, line.value, advice);
    }
}

void KeyReader::read_goal(KeyLine const& line) {
    if (std::optional<Goal> const goal = parse_goal(split_words(line.value, U" \t"))) {
        map_.goal = *goal;
        findings_.goal_key = line.place;
    } else {
        refuse(line, line.value,
               tr("write 'pearls', 'survive' and 1 to {} seconds, or 'ghosts' and 1 to {} "
                  "to burst, such as 'survive 60'",
                  max_seconds, max_goal_ghosts));
    }
}

void KeyReader::read_water(KeyLine const& line) {
    std::string const name = ascii_lowercase(to_utf8(line.value.text));
    if (std::optional<Water> const water = from_name<Water>(name, water_names)) {
        map_.water = *water;
    } else {
        refuse(line, line.value, tr("write one of {}", fmt::join(water_names, ", ")));
    }
}

void KeyReader::read_legend(KeyLine const& line) {
    for (Fragment pair : split_words(line.value, U" \t")) {
        if (pair.text.size() >= 4 && pair.text.back() == U',') pair.text.pop_back();
        std::size_t const sign = pair.text.find(U'=', 1);
        bool const is_pair = sign != std::u32string::npos && sign + 2 == pair.text.size();
        if (std::optional<Cell> const cell =
                is_pair ? standard_cell(pair.text.back(), legend_.alphabet()) : std::nullopt) {
            legend_.define(pair.text.substr(0, sign), *cell);
        } else {
            refuse(line, pair,
                   tr("write yours=ours, such as C=P, where ours is one of #.o_=-PGFAER^<v>@&K|!"));
        }
    }
}

void KeyReader::refuse(KeyLine const& line, Fragment const& value, std::string_view advice) {
    bool const is_error = is_basic_key(line.key);
    findings_.add({is_error ? Severity::error : Severity::warning,
                   {line.place.line, value.column},
                   is_error
                       ? tr("{} is a bad value for '{}'; {}", quoted(value.text), line.key, advice)
                       : tr("{} is a bad value for '{}' and is ignored; {}", quoted(value.text),
                            line.key, advice)},
                  "bad " + line.key);
}

} // namespace ghostreef
