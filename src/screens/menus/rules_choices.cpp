#include "menus/rules_choices.hpp"

#include "ghostreef/store/io/change_stamp.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

RulesChoices::Entry own_rules_entry(Path const& file) {
    RulesChoices::Entry entry{shown(file.stem()), file};
    try {
        entry.rules = load_rules_file(file);
    } catch (BadRules const& bad) {
        entry.error = fmt::format("{}\n\n{}", bad.for_window(), bad.problem.excerpt);
    } catch (UserError const& error) {
        entry.error = error.what();
    }
    return entry;
}

} // namespace

RulesChoices::RulesChoices(Folders const& folders, RuleSet const& chosen) : folders_(folders) {
    for (std::string_view const name : shipped_rules)
        entries_.push_back({std::string{name}, {}, load_rules(name, folders)});
    refresh();
    auto const found = std::ranges::find_if(entries_, [&](Entry const& entry) {
        return entry.name == chosen.name && entry.rules && entry.rules->text == chosen.text;
    });
    current_ = static_cast<int>(found - entries_.begin());
    if (found != entries_.end()) return;
    // A file that was edited since it was chosen is still the one that is meant.
    auto const edited = std::ranges::find_if(entries_, [&](Entry const& entry) {
        return entry.name == chosen.name && !entry.file.empty();
    });
    current_ = static_cast<int>(edited - entries_.begin());
    if (edited == entries_.end()) entries_.push_back({chosen.name, {}, chosen});
}

void RulesChoices::turn(int step) {
    current_ = cycled(current_, step, static_cast<int>(entries_.size()));
}

bool RulesChoices::refresh() {
    Stamps stamps;
    for (Path const& file : list_own_rules(folders_)) stamps.emplace_back(file, change_stamp(file));
    if (stamps == stamps_) return false;
    stamps_ = std::move(stamps);

    Entry const before = current();
    std::erase_if(entries_, [](Entry const& entry) { return !entry.file.empty(); });
    for (auto const& [file, stamp] : stamps_) entries_.push_back(own_rules_entry(file));
    auto const found = std::ranges::find_if(entries_, [&](Entry const& entry) {
        return entry.name == before.name && entry.file == before.file;
    });
    current_ = found == entries_.end() ? index_of(entries_, default_rules, &Entry::name)
                                       : static_cast<int>(found - entries_.begin());
    return true;
}

} // namespace ghostreef
