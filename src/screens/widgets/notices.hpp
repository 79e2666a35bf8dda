#pragma once

#include "ghostreef/platform/pacer.hpp"
#include "ghostreef/store/io/versioned_file.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <deque>
#include <string>

namespace ghostreef {

/// Messages that show over any screen for a few seconds, one after another.
class Notices {
public:
    /// A later one takes its place.
    void tell(std::string const& text);

    /// It also goes to standard error, where it can be read at leisure.
    void complain(std::string const& text);
    [[nodiscard]] Complain complainer() {
        return [this](std::string const& text) { complain(text); };
    }

    /// Returns whether what shows has changed.
    bool age(Clock::duration elapsed);
    void draw(Stage const& stage) const;

private:
    struct Notice {
        std::string text;
        bool is_complaint = false;
        Clock::duration left;
    };

    void add(std::string const& text, bool is_complaint);

    std::deque<Notice> queue_;
    bool changed_ = false;
};

} // namespace ghostreef
