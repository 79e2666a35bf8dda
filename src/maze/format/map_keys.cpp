#include "format/map_keys.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

constexpr std::array<std::string_view, 12> known_keys{"name",  "author", "color",  "ghosts",
                                                      "no-up", "fuse",   "legend", "goal",
                                                      "air",   "light",  "water",  "note"};

/// Release 1 passed over the other keys, so a line of pasted code may start with one of them.
bool is_basic_key(std::string_view key) {
    constexpr std::size_t basic_keys = 7;
    return std::ranges::count(std::span{known_keys}.first(basic_keys), key) > 0;
}

/// Its value is any text, so nothing in it is a comment.
bool is_text_key(std::string_view key) {
    return key == "name" || key == "author" || key == "note";
}

constexpr std::size_t longest_label = 100;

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
        return tr("unknown key {} is ignored; how the game plays is set in a rules file", name);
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

/// A word that may follow a number, and what it multiplies the number by.
struct Unit {
    std::string_view name;
    int factor = 1;
};

constexpr std::array<Unit, 9> time_units{{{"s"},
                                          {"sec"},
                                          {"secs"},
                                          {"second"},
                                          {"seconds"},
                                          {"min", 60},
                                          {"mins", 60},
                                          {"minute", 60},
                                          {"minutes", 60}}};
constexpr std::array<Unit, 2> tile_words{{{"tile"}, {"tiles"}}};
constexpr std::array<Unit, 2> step_words{{{"step"}, {"steps"}}};
constexpr std::array<Unit, 2> ghost_words{{{"ghost"}, {"ghosts"}}};

/// From 1 to `most`, such as `60`, `60s` or `2 min`.
std::optional<int> parse_amount(std::u32string_view text, std::span<Unit const> units, int most) {
    std::size_t const digits = std::min(text.find_first_not_of(U"0123456789"), text.size());
    std::string const word = ascii_lowercase(to_utf8(trimmed(text.substr(digits))));
    auto const unit = std::ranges::find(units, word, &Unit::name);
    if (unit == units.end() && !word.empty()) return std::nullopt;
    int const factor = word.empty() ? 1 : unit->factor;
    std::optional<int> const number = number_between(text.substr(0, digits), 1, most / factor);
    return number ? std::optional{*number * factor} : std::nullopt;
}

std::optional<Goal> parse_goal(std::u32string_view text) {
    std::u32string_view const word = text.substr(0, text.find_first_of(U" \t"));
    std::u32string_view const amount = trimmed(text.substr(word.size()));
    auto const kind = from_name<Goal::Kind>(ascii_lowercase(to_utf8(word)), goal_names);
    if (!kind) return std::nullopt;
    if (kind == Goal::Kind::dots) return amount.empty() ? std::optional{Goal{}} : std::nullopt;
    std::optional<int> const count = kind == Goal::Kind::survive
                                         ? parse_amount(amount, time_units, max_seconds)
                                         : parse_amount(amount, ghost_words, max_goal_ghosts);
    return count ? std::optional{Goal{*kind, *count}} : std::nullopt;
}

bool is_legend_pair(std::u32string_view word) {
    if (word.size() >= 4 && word.back() == U',') word.remove_suffix(1);
    return word.size() >= 3 && word.find(U'=', 1) == word.size() - 2;
}

/// The key that `text` starts with, after any bullet, if a value that suits it follows some mark or
/// other.
std::optional<std::string> key_with_value(std::u32string_view text) {
    constexpr std::u32string_view marks = U" \t,;:=-*>•–—：";
    std::vector<Fragment> const words = split_words({std::u32string{text}, 1}, marks);
    if (words.size() < 2) return std::nullopt;
    std::string key = ascii_lowercase(to_utf8(words[0].text));
    std::string const value = ascii_lowercase(to_utf8(words[1].text));
    bool const is_amount = is_ascii_digit(words[1].text.front());
    bool const is_ghost =
        value == "none" || std::ranges::count(old::ghost_ids, old::ghost_id_for(value)) > 0;
    bool const suits = (key == "ghosts" && is_ghost) ||
                       (key == "goal" && std::ranges::count(goal_names, value) > 0) ||
                       (is_amount && (key == "air" || key == "light" || key == "fuse"));
    return suits ? std::optional{std::move(key)} : std::nullopt;
}

/// Where a comment starts with `//` or `#`, or else the end. A colour and a legend have their own
/// uses for those marks.
std::size_t end_of_value(std::string_view key, std::u32string_view text) {
    if (is_text_key(key)) return text.size();
    if (key != "legend")
        return std::min({text.find(U"//"), text.find(U'#', key == "color" ? 1 : 0), text.size()});
    for (Fragment const& word : split_words({std::u32string{text}, 0}, U" \t")) {
        if ((word.text.starts_with(U"//") || word.text.starts_with(U'#')) &&
            !is_legend_pair(word.text))
            return word.column;
    }
    return text.size();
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
    KeyLine read{
        key_name(key), {line.number, line.words.column}, trimmed_tail(line.words, colon + 1)};
    std::u32string& value = read.value.text;
    std::size_t const end =
        trimmed(std::u32string_view{value}.substr(0, end_of_value(read.key, value))).size();
    read.comment = value.substr(end);
    value.resize(end);
    return read;
}

std::optional<Problem> miswritten_key(SourceLine const& line) {
    std::u32string_view const text = line.words.text;
    Place const place{line.number, line.words.column};
    auto const ignored = [place](std::string const& key) {
        return Problem{Severity::warning, place,
                       tr("this line is ignored; to set '{0}', start it with '{0}:'", key)};
    };
    // The '#' is that of a colour whose colon is missing.
    if (std::size_t const sign = text.find_first_of(U":=#"); sign != std::u32string_view::npos) {
        std::string name = key_name(trimmed(text.substr(0, sign)));
        std::ranges::replace(name, ' ', '-');
        if (std::ranges::count(known_keys, name) > 0 && (text[sign] != U'#' || name == "color")) {
            if (name != "goal" && name != "air" && name != "light") return ignored(name);
            return Problem{Severity::error, place,
                           tr("to set '{0}', start this line with '{0}:'", name)};
        }
    }
    std::optional<std::string> const key = key_with_value(text);
    return key ? std::optional{ignored(*key)} : std::nullopt;
}

std::string as_label(std::u32string_view text) {
    return printable(to_utf8(trimmed(text.substr(0, longest_label))));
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
    if (is_text_key(line.key) && line.value.text.size() > longest_label) {
        findings_.add(
            {Severity::warning, line.place,
             tr("'{}' is cut off after {} characters; shorten it", line.key, longest_label)});
    }
    // As a spreadsheet saves the cells of one row.
    if (std::size_t const next = line.value.text.find_first_of(U",;\t");
        is_text_key(line.key) && next != std::u32string::npos &&
        line.value.text.find(U':', next) != std::u32string::npos) {
        if (std::optional<std::string> const key = key_with_value(line.value.text.substr(next)))
            findings_.add({Severity::warning, line.place,
                           tr("'{}' is read as a part of '{}'; put it on a line of its own", *key,
                              line.key)});
    }
    if (line.key == "name") map_.name = as_label(line.value.text);
    if (line.key == "author") map_.author = as_label(line.value.text);
    if (line.key == "color") read_color(line);
    if (line.key == "ghosts") read_ghosts(line);
    if (line.key == "no-up") read_no_up(line);
    if (line.key == "fuse" || line.key == "air" || line.key == "light") read_amount(line);
    if (line.key == "legend") read_legend(line);
    if (line.key == "goal") read_goal(line);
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

void KeyReader::read_amount(KeyLine const& line) {
    auto const read = [&](int& value, std::span<Unit const> units, int most,
                          std::string_view advice) {
        if (std::optional<int> const amount = parse_amount(line.value.text, units, most)) {
            value = *amount;
        } else {
            refuse(line, line.value, advice);
        }
    };
    if (line.key == "fuse") {
        read(map_.fuse, step_words, max_fuse, tr("give a number of steps from 1 to {}", max_fuse));
    } else if (line.key == "light") {
        read(map_.light, tile_words, max_light,
             tr("give a number of tiles from 1 to {}", max_light));
    } else {
        read(map_.air, time_units, max_seconds,
             tr("give a number of seconds from 1 to {}", max_seconds));
        findings_.air_key = line.place;
    }
}

void KeyReader::read_goal(KeyLine const& line) {
    if (std::optional<Goal> const goal = parse_goal(line.value.text)) {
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
        bool const is_pair = is_legend_pair(pair.text);
        if (pair.text.size() >= 4 && pair.text.back() == U',') pair.text.pop_back();
        std::u32string const name = pair.text.substr(0, pair.text.size() - 2);
        if (is_pair && pair.text.back() == U'?') {
            legend_.leave_open(name);
        } else if (std::optional<Cell> const cell =
                       is_pair ? standard_cell(pair.text.back(), legend_.alphabet())
                               : std::nullopt) {
            legend_.define(name, *cell);
        } else {
            refuse(
                line, pair,
                tr("write yours=ours, such as C=P, where ours is one of {}", legend_characters()));
        }
    }
}

void KeyReader::refuse(KeyLine const& line, Fragment const& value, std::string_view advice) {
    bool const is_error = line.key != "water"; // That one changes nothing in play.
    findings_.add({is_error ? Severity::error : Severity::warning,
                   {line.place.line, value.column},
                   is_error
                       ? tr("{} is a bad value for '{}'; {}", quoted(value.text), line.key, advice)
                       : tr("{} is a bad value for '{}' and is ignored; {}", quoted(value.text),
                            line.key, advice)},
                  "bad " + line.key);
}

} // namespace ghostreef
