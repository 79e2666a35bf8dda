#include "format/map_keys.hpp"

#include "format/amounts.hpp"
#include "format/listed_values.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

namespace ghostreef {
namespace {

constexpr std::array<std::string_view, 14> known_keys{
    "name", "author", "color", "ghosts", "no-up", "fuse", "legend",
    "goal", "air",    "light", "water",  "note",  "lamp", "fittings"};

/// Release 1 passed over the other keys, so a line of pasted code may start with one of them.
bool is_basic_key(std::string_view key) {
    constexpr std::size_t basic_keys = 7;
    return std::ranges::count(std::span{known_keys}.first(basic_keys), key) > 0;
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

/// Pairs may have commas between them. In a shorter word the comma is a cell, as in `x=,`.
std::u32string_view without_comma(std::u32string_view word) {
    if (word.size() >= 4 && word.back() == U',') word.remove_suffix(1);
    return word;
}

bool is_legend_pair(std::u32string_view word) {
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
    // Any id suits these two, so a capital or more words mark a title, such as `Lamp Reef`.
    bool const is_id = is_ghost_id(to_utf8(words[1].text));
    bool const suits = (key == "ghosts" && is_ghost) || (key == "fittings" && is_id) ||
                       (key == "lamp" && is_id && words.size() == 2) ||
                       (key == "goal" && std::ranges::count(goal_names, value) > 0) ||
                       (is_amount && (key == "air" || key == "light" || key == "fuse"));
    return suits ? std::optional{std::move(key)} : std::nullopt;
}

/// Where a comment starts with `//` or `#`, or else the end. Text, a colour and a legend have
/// their own uses for those marks.
std::size_t end_of_value(std::string_view key, std::u32string_view text) {
    if (key == "name" || key == "author" || key == "note") return text.size();
    if (key != "legend")
        return std::min({text.find(U"//"), text.find(U'#', key == "color" ? 1 : 0), text.size()});
    for (Fragment const& word : split_words({std::u32string{text}, 0}, U" \t")) {
        if ((word.text.starts_with(U"//") || word.text.starts_with(U'#')) &&
            !is_legend_pair(without_comma(word.text)))
            return word.column;
    }
    return text.size();
}

std::string key_name(std::u32string_view text) {
    std::string const name = ascii_lowercase(to_utf8(text));
    return name == "colour" ? "color" : name;
}

/// A name, an author or a note.
std::string read_text(KeyLine const& line, Findings& findings) {
    std::u32string const& text = line.value.text;
    if (text.size() > longest_label) {
        findings.warn(line.place, tr("'{}' is cut off after {} characters; shorten it", line.key,
                                     longest_label));
    }
    // As a spreadsheet saves the cells of one row.
    std::size_t const next = text.find_first_of(U",;\t");
    if (text.find(U':', next) != std::u32string::npos) {
        if (std::optional<std::string> const key = key_with_value(text.substr(next)))
            findings.warn(
                line.place,
                tr("'{}' is read as a part of '{}'; put it on a line of its own", *key, line.key));
    }
    return as_label(text);
}

void read_value(KeyLine const& line, Map& map, Legend& legend, Findings& findings) {
    std::string_view const key = line.key;
    std::u32string const& text = line.value.text;
    auto const store = [&](auto& field, auto const& parsed, std::string_view advice) {
        if (!parsed) refuse_value(findings, line, line.value, advice);
        field = parsed.value_or(field);
        return parsed.has_value();
    };
    if (key == "name") {
        map.name = read_text(line, findings);
    } else if (key == "author") {
        map.author = read_text(line, findings);
    } else if (key == "note") {
        map.note = read_text(line, findings);
    } else if (key == "ghosts") {
        read_ghosts(line, map, findings);
    } else if (key == "no-up") {
        read_no_up(line, map, findings);
    } else if (key == "legend") {
        read_legend(line, legend, findings);
    } else if (key == "color") {
        store(map.color, parse_color(to_utf8(text)), tr("write it as #rrggbb, such as #e8836b"));
    } else if (key == "fuse") {
        store(map.fuse, parse_fuse(text), tr("give a number of steps from 1 to {}", max_fuse));
    } else if (key == "light") {
        store(map.light, parse_light(text), tr("give a number of tiles from 1 to {}", max_light));
    } else if (key == "air") {
        store(map.air, parse_seconds(text),
              tr("give a number of seconds from 1 to {}", max_seconds));
        findings.air_key = line.place;
    } else if (key == "water") {
        store(map.water, from_name<Water>(ascii_lowercase(to_utf8(text)), water_names),
              tr("write one of {}", fmt::join(water_names, ", ")));
    } else if (key == "lamp") {
        read_lamp(line, map, findings);
    } else if (key == "fittings") {
        read_fittings(line, map, findings);
    } else if (key == "goal") {
        std::string const advice =
            tr("write 'pearls', 'survive' and 1 to {} seconds, 'ghosts' and 1 to {} to burst, or "
               "'exit' and any percent of the pearls that opens it, such as 'survive 60'",
               max_seconds, max_goal_ghosts);
        if (store(map.goal, parse_goal(text), advice)) findings.goal_key = line.place;
    }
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
    std::string const name = key_name(key);
    // In pasted code, `tiles: [[1, 1, 1],` is the top of the grid.
    bool const is_surely_key = is_basic_key(name) || name == "note";
    if (!is_surely_key && line.has_remark && !line.rows.empty() &&
        trimmed(text.substr(colon + 1)).starts_with(U"[[")) {
        return std::nullopt;
    }
    KeyLine read{name, {line.number, line.words.column}, trimmed_tail(line.words, colon + 1)};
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
            if (name != "goal" && name != "air" && name != "light" && name != "lamp" &&
                name != "fittings")
                return ignored(name);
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

void read_legend(KeyLine const& line, Legend& legend, Findings& findings) {
    for (Fragment pair : split_words(line.value, U" \t")) {
        pair.text.resize(without_comma(pair.text).size());
        bool const is_pair = is_legend_pair(pair.text);
        std::u32string const name = pair.text.substr(0, pair.text.size() - 2);
        if (is_pair && pair.text.back() == U'?') {
            legend.leave_open(name);
        } else if (std::optional<Cell> const cell =
                       is_pair ? standard_cell(pair.text.back(), legend.alphabet())
                               : std::nullopt) {
            legend.define(name, *cell);
        } else {
            refuse_value(
                findings, line, pair,
                tr("write yours=ours, such as C=P, where ours is one of {}", legend_characters()));
        }
    }
}

void read_keys(std::span<KeyLine const> lines, int top, Map& map, Legend& legend,
               Findings& findings) {
    constexpr std::size_t most_told_apart = 20;
    std::set<std::string> seen;
    for (KeyLine const& line : lines) {
        if (line.place.line > top) {
            findings.error(
                line.place,
                tr("the key {} comes too late; move it above the grid", quoted(to_utf32(line.key))),
                "late key");
            // A late legend still counts, so that its cells are not blamed as well.
            if (line.key != "legend") continue;
        }
        if (std::ranges::count(known_keys, line.key) == 0) {
            if (seen.size() < most_told_apart) seen.insert(line.key);
            findings.warn(line.place, unknown_key_message(line.key),
                          seen.contains(line.key) ? "" : "unknown key");
            continue;
        }
        bool const adds_up = line.key == "no-up" || line.key == "legend";
        if (!seen.insert(line.key).second && !adds_up)
            findings.warn(line.place,
                          tr("'{}' is given twice and the last counts; remove one", line.key));
        read_value(line, map, legend, findings);
    }
}

} // namespace ghostreef
