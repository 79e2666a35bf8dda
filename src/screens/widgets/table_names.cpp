#include "widgets/table_names.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "widgets/seat_figures.hpp"

namespace ghostreef {

std::string shown_course_name(ScoreTable const& table) {
    for (ModeKind const* kind : mode_kinds) {
        if (kind->id() == table.mode)
            return title_for(table.seating, kind->table_name(table.subject).translated);
    }
    return table.course_name;
}

std::string shown_rules_name(std::string const& name) {
    return tr_data(capitalised(name));
}

} // namespace ghostreef
