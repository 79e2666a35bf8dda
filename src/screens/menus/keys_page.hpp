#pragma once

#include "ghostreef/platform/button.hpp"
#include "ghostreef/view/render/stage.hpp"

namespace ghostreef {

/// The page of How to play that says what each key does.
void draw_keys_page(Stage const& stage, Bindings const& bindings);

} // namespace ghostreef
