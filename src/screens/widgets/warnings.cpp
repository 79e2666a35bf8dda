#include "widgets/warnings.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace ghostreef {

Warnings warnings_of(std::span<Problem const> problems) {
    Warnings warnings;
    for (Problem const& problem : problems) {
        if (problem.severity == Severity::warning) warnings.push_back(describe_in_window(problem));
    }
    return warnings;
}

Warnings warnings_of(Pack const& pack, int dive) {
    Warnings warnings = warnings_in(pack.dives[dive].problems);
    std::ranges::move(warnings_in(pack.problems), std::back_inserter(warnings));
    return warnings;
}

Warnings warnings_of(Pack const& pack) {
    Warnings warnings = warnings_in(pack.problems);
    for (PackDive const& dive : pack.dives) {
        for (std::string& warning : warnings_in(dive.problems)) {
            // Dives may share a map or their rules.
            if (std::ranges::count(warnings, warning) == 0) warnings.push_back(std::move(warning));
        }
    }
    return warnings;
}

std::string in_brief(Warnings const& warnings) {
    if (warnings.size() < 2) return warnings.empty() ? "" : warnings.front();
    // Translators: {1} is the first warning about a map or a pack.
    return tr_n("{1} (and {0} more warning)", "{1} (and {0} more warnings)", warnings.size() - 1,
                warnings.front());
}

Rect draw_warnings(Stage const& stage, Warnings const& warnings, Rect room) {
    if (warnings.empty()) return {};
    constexpr int margin = 6;
    std::string const text = in_brief(warnings);
    TextStyle const style{ink::copper, Align::left, TextSize::small, room.width - 3 * margin};
    int const height = std::min(stage.paragraph_size(text, style).height + 2 * margin, room.height);
    Rect const box{room.x, room.bottom() - height, room.width, height};
    stage.panel(box, ink::copper, ink::night.with_alpha(240));
    stage.paragraph_within(text, {box.x + margin * 3 / 2, box.y + margin}, style,
                           height - 2 * margin);
    return box;
}

bool asks_for_warnings(WindowEvent const& event, Rect box) {
    return box.height > 0 && (event.freshly_presses(Button::minds) || event.clicks(box));
}

void add_warnings_hint(std::vector<Hint>& hints, Warnings const& warnings) {
    if (!warnings.empty()) hints.insert(hints.end() - 1, {{Button::minds}, tr("Warnings")});
}

Ask warnings_dialog(Warnings const& warnings, std::size_t first) {
    constexpr std::size_t on_a_page = 3;
    std::span const page =
        std::span{warnings}.subspan(first, std::min(warnings.size() - first, on_a_page));
    std::vector<MenuItem> answers{{tr("OK"), stay}};
    if (std::size_t const next = first + page.size(); next < warnings.size())
        answers.insert(answers.begin(), {tr("Next page"), [warnings, next] {
                                             return go_to(warnings_dialog(warnings, next));
                                         }});
    return question(tr_n("{} warning", "{} warnings", warnings.size()),
                    fmt::to_string(fmt::join(page, "\n\n")), std::move(answers));
}

} // namespace ghostreef
