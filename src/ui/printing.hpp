#pragma once

#include <string>

namespace clusterlab::ui {

struct Screen;

/// What the lab shows, as an HTML page: the sentence or the question, the plots, and the working if it is short.
std::string printedPage(const Screen& screen);

} // namespace clusterlab::ui
