#include "ghostreef/store/profile/descent_progress.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int descent_version = 1;

bool earns_progress(Replay const& game) {
    return game.setup.is_descent() && !game.notes.assisted && game.setup.level == 1 &&
           game.setup.rules.fingerprint == descent_rules().fingerprint;
}

std::optional<int> day_earned(GameSetup const& setup, Date today) {
    if (&setup.mode->kind() != &daily_descent_kind) return std::nullopt;
    int const day = day_number(parse_date(setup.mode->table_subject(setup)).value_or(today));
    int const age = day_number(today) - day;
    return age >= 0 && age < days_offered ? std::optional{day} : std::nullopt;
}

} // namespace

DescentProgress::DescentProgress(Folders const& folders, Complain complain)
    : file_(folders, "descent.json", std::move(complain)) {
    refresh();
}

std::string DescentProgress::merged(std::string_view own, std::string_view incoming) {
    DescentProgress both{{}, {}};
    both.merge(own);
    both.has_unsaved_choice_ = !both.submarine_.empty();
    both.merge(incoming);
    return both.write();
}

void DescentProgress::flush() {
    if (file_.is_behind()) save();
}

void DescentProgress::refresh() {
    file_.load([this](std::string_view bytes) { merge(bytes); });
}

void DescentProgress::choose(std::string const& submarine) {
    submarine_ = submarine;
    has_unsaved_choice_ = true;
    save();
}

int DescentProgress::streak(Date today) const {
    int const last = day_number(today) - int{!has_played(today)};
    int length = 0;
    while (days_.contains(last - length)) ++length;
    return length;
}

void DescentProgress::record(Replay const& game, Date today) {
    if (!earns_progress(game)) return;
    std::optional<int> const day = day_earned(game.setup, today);
    bool const is_new_day = day && days_.insert(*day).second;
    if (!is_new_day && game.level <= deepest_) return;
    deepest_ = std::max(deepest_, game.level);
    save();
}

void DescentProgress::merge(std::string_view bytes) {
    Json const document = parse_versioned(std::string{bytes}, descent_version);
    int const deepest = int_in(document, "deepest", 0);
    std::string submarine = text_in(document, "submarine");
    std::set<int> days;
    for (std::string const& text : texts_in(document, "days")) {
        std::optional<Date> const day = parse_date(text);
        if (!day) throw Damaged{tr("one of its 'days' is not a date")};
        days.insert(day_number(*day));
    }
    // Only now, so that nothing is taken from a damaged file.
    deepest_ = std::max(deepest_, deepest);
    days_.merge(days);
    if (!has_unsaved_choice_) submarine_ = std::move(submarine);
}

std::string DescentProgress::write() const {
    OrderedJson days = OrderedJson::array();
    for (int const day : days_) days.push_back(date_text(date_of_day(day)));
    OrderedJson const document{{"version", descent_version},
                               {"deepest", deepest_},
                               {"submarine", submarine_},
                               {"days", days}};
    return document.dump(1) + '\n';
}

void DescentProgress::save() {
    if (file_.update([this](std::string_view bytes) { merge(bytes); }, [this] { return write(); }))
        has_unsaved_choice_ = false;
}

} // namespace ghostreef
