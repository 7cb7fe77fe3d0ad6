#pragma once

#include "kosumi/support/markup.hpp"

#include <string>
#include <string_view>

/// What all of a review's pages have in common.
namespace kosumi::review {

/// A page with the common style, which the browser does not let load anything. The title and the
/// body are HTML. It has a blank seal.
std::string html_document(std::string_view title, std::string_view body, std::string_view script);

} // namespace kosumi::review
