#include "widgets/touch_words.hpp"

#include "ghostreef/i18n/tr.hpp"

namespace ghostreef {

std::string note_on(Stage const& stage, Map const& map) {
    if (!stage.is_touched()) return tr_data(map.note);
    if (map.note ==
        "Steer with the arrows. Follow the pearls to a flare, then turn and ram the shark.")
        return tr("Swipe to steer. Follow the pearls to a flare, then turn and ram the shark.");
    if (map.note ==
        "Press a turn early, and the submarine takes it. The kelp leads round to the far side.")
        return tr(
            "Swipe early, and the submarine takes the turn. The kelp leads round to the far side.");
    return tr_data(map.note);
}

} // namespace ghostreef
