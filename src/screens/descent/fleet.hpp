#pragma once

#include "context.hpp"

#include <vector>

namespace ghostreef {

/// Those that it starts with, the tool first.
std::vector<Fitting const*> fittings_of(Submarine const& submarine, Rules const& rules);
HullShape shape_of(Submarine const& submarine, Rules const& rules);

/// The submarines, and how far the player is from opening each.
class Fleet {
public:
    explicit Fleet(Context& context);

    [[nodiscard]] RuleSet const& rules() const { return rules_; }
    [[nodiscard]] std::vector<Submarine> const& submarines() const;

    /// Again, after they have changed.
    void count_stars();

    /// In the Expedition, alone or as a crew, whichever are more.
    [[nodiscard]] int stars() const { return stars_; }
    [[nodiscard]] int deepest() const { return context_.descents.deepest(); }
    [[nodiscard]] bool is_open(Submarine const& submarine) const {
        return stars_ >= submarine.stars && deepest() >= submarine.depth;
    }

    /// Those that have been earned and not yet shown as open. Each is given once.
    std::vector<Submarine const*> take_news();

private:
    Context& context_;
    RuleSet rules_;
    int stars_ = 0;
};

/// A new run, in the rules' first submarine unless one is named.
GameSetup new_descent(RuleSet rules, Seating seating, std::string const& submarine = {});

} // namespace ghostreef
