#pragma once

#include "context.hpp"
#include "screen.hpp"

namespace ghostreef {

// These throw a `UserError`.

/// Writes all of the player's files as a new zip, and hands it over.
Work export_work(Context& context);

/// Asks before the zip is merged, and afterwards says what came in.
Ask import_question(Path const& zip, Context& context);

} // namespace ghostreef
