#pragma once

#include "ghostreef/store/rules/rules_file.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ghostreef {

/// The rule sets that a new game can have: the shipped ones, then the user's files.
class RulesChoices {
public:
    struct Entry {
        std::string name;
        Path file{};                    ///< Only for the user's own.
        std::optional<RuleSet> rules{}; ///< None if it is broken.
        std::string error{};
    };

    /// Starts at `chosen`, which is added if it came from elsewhere.
    RulesChoices(Folders const& folders, RuleSet const& chosen);

    [[nodiscard]] Entry const& current() const { return entries_[current_]; }
    void turn(int step);

    /// Reads the user's files again if they have changed, and returns whether they have.
    bool refresh();

private:
    using Stamps = std::vector<std::pair<Path, std::int64_t>>;

    Folders const& folders_;
    std::vector<Entry> entries_;
    Stamps stamps_;
    int current_ = 0;
};

} // namespace ghostreef
