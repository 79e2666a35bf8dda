#pragma once

#include "ghostreef/store/archive/merge.hpp"

#include <string>
#include <string_view>

namespace ghostreef {

// The files whose contents are merged, each by the rules of its own store.

/// The scores, the three kinds of progress and the settings.
bool is_profile_file(std::string_view name);
bool is_times_file(std::string_view name);

/// Throws `Damaged` or `FromNewerVersion` if it is one of these and cannot be read.
void check_mergeable(std::string_view name, std::string_view bytes);

/// Writes the user's file only if it gains by it. Throws a `UserError` if that fails.
void merge_contents(std::string const& name, std::string_view incoming, Folders const& folders,
                    MergeReport& report);

} // namespace ghostreef
