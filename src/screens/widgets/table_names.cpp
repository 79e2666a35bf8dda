#include "widgets/table_names.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/seat_figures.hpp"

namespace ghostreef {
namespace {

/// What follows the first `mark`, or nothing.
std::string_view part_after(std::string_view text, std::string_view mark) {
    std::size_t const found = text.find(mark);
    return found == std::string_view::npos ? "" : text.substr(found + mark.size());
}

/// The key says what kind of course it is, since a map may have any name.
std::string course_in_words(std::string_view key, std::string_view name) {
    if (key == "endless") return tr("Endless");
    if (key == "endless-reefs") return tr("Endless reefs");
    if (key.starts_with("daily-")) return tr("Daily dive {}", part_after(key, "-"));
    if (key.starts_with("tour-")) {
        std::string_view const count = part_after(name, "Tour of ");
        if (std::optional<int> const maps = parse_number<int>(count.substr(0, count.find(' '))))
            return tr_n("Tour of {} map", "Tour of {} maps", *maps);
    }
    return tr_data(std::string{name});
}

} // namespace

std::string shown_course_name(ScoreTable const& table) {
    Seating const seating = table.key.seating();
    if (seating == Seating::alone) return course_in_words(table.key.course, table.course_name);
    return title_for(seating, course_in_words(part_after(table.key.course, "-"),
                                              part_after(table.course_name, ": ")));
}

std::string shown_rules_name(std::string const& name) {
    return tr_data(capitalised(name));
}

} // namespace ghostreef
