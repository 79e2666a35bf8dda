#include "format/listed_values.hpp"

#include "format/amounts.hpp"
#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <algorithm>

namespace ghostreef {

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

void refuse_value(Findings& findings, KeyLine const& line, Fragment const& value,
                  std::string_view advice) {
    Place const place{line.place.line, value.column};
    std::string const text = quoted(value.text);
    if (line.key == "water") { // That one changes nothing in play.
        findings.warn(place,
                      tr("{} is a bad value for '{}' and is ignored; {}", text, line.key, advice),
                      "bad water");
    } else {
        findings.error(place, tr("{} is a bad value for '{}'; {}", text, line.key, advice),
                       "bad " + line.key);
    }
}

void read_ghosts(KeyLine const& line, Map& map, Findings& findings) {
    findings.ghosts_key = line.place;
    std::vector<Fragment> const words = split_words(line.value, U" \t,;");
    findings.ghost_values.clear();
    std::vector<std::string>& ghosts = map.ghosts.emplace();
    if (words.empty())
        refuse_value(findings, line, line.value, tr("name the ghosts that play, or write 'none'"));
    for (Fragment const& word : words) {
        std::string const name = ascii_lowercase(to_utf8(word.text));
        if (name == "none") {
            if (words.size() > 1)
                refuse_value(findings, line, word, tr("write 'none' alone, or only names"));
        } else if (!is_ghost_id(name)) {
            refuse_value(findings, line, word,
                         tr("write the ids of ghosts in the rules, with spaces between them"));
        } else if (ghosts.size() == max_ghosts) {
            refuse_value(findings, line, word, tr("name eight ghosts at most"));
        } else {
            ghosts.emplace_back(old::ghost_id_for(name));
            findings.ghost_values.push_back({line.place.line, word.column});
        }
    }
}

void read_lamp(KeyLine const& line, Map& map, Findings& findings) {
    std::string const id = ascii_lowercase(to_utf8(line.value.text));
    findings.lamp_value = {line.place.line, line.value.column};
    map.lamp = is_ghost_id(id) ? id : "";
    if (map.lamp.empty() && id != "none")
        refuse_value(findings, line, line.value,
                     tr("name one tool, such as 'flash', or write 'none'"));
}

void read_fittings(KeyLine const& line, Map& map, Findings& findings) {
    std::vector<Fragment> const words = split_words(line.value, U" \t,;");
    map.fittings.clear();
    findings.fitting_values.clear();
    if (words.empty())
        refuse_value(findings, line, line.value,
                     tr("name some, such as 'magnet keel', or write 'none'"));
    for (Fragment const& word : words) {
        std::string const id = ascii_lowercase(to_utf8(word.text));
        if (id == "none" && words.size() == 1) return;
        if (!is_ghost_id(id)) {
            refuse_value(findings, line, word,
                         tr("name some, such as 'magnet keel', or write 'none'"));
        } else if (std::ranges::count(map.fittings, id) > 0) {
            refuse_value(findings, line, word, tr("name each fitting once"));
        } else if (map.fittings.size() == max_fittings) {
            refuse_value(findings, line, word, tr("name {} fittings at most", max_fittings));
        } else {
            map.fittings.push_back(id);
            findings.fitting_values.push_back({line.place.line, word.column});
        }
    }
}

void read_no_up(KeyLine const& line, Map& map, Findings& findings) {
    std::vector<Fragment> const numbers = split_words(line.value, U" \t,;");
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        bool const paired = i + 1 < numbers.size();
        std::optional<int> const x = number_between(numbers[i].text, 0, max_map_side - 1);
        std::optional<int> const y =
            paired ? number_between(numbers[i + 1].text, 0, max_map_side - 1) : std::nullopt;
        if (!x || !y) {
            refuse_value(findings, line, numbers[x && paired ? i + 1 : i],
                         tr("list tiles as x,y, counted from 0,0 at the top left"));
            return;
        }
        map.no_up.push_back({*x, *y});
        findings.no_up_values.push_back({line.place.line, numbers[i].column});
    }
}

} // namespace ghostreef
