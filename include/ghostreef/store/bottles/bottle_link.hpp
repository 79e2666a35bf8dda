#pragma once

#include <string>
#include <string_view>

namespace ghostreef {

/// Whether it is an http or https address with no fragment, to which a bottle can be added.
bool is_site(std::string_view address);

/// A link that opens the bottle on the site, or without a site the bottle itself. Its letters and
/// digits need no escape in a fragment.
std::string bottle_link(std::string const& site, std::string const& line);

/// With each `%XX` turned into its byte, also where a link was encoded twice.
std::string percent_decoded(std::string_view text);

} // namespace ghostreef
