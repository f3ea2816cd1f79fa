#pragma once

#include "model/document.hpp"
#include "plot/figure.hpp"
#include "teach/handout/handout.hpp"

// These are about the run of the document's view, whatever step it is at. They fail if it is too large to do by hand.
namespace clusterlab::teach {

/// The data and what to do with it. A tree need not be cut.
Handout problemSheet(model::Document document, bool cutsTree = true);

/// The problem, and then each step's sentence, tables and figure.
Handout workedSolution(model::Document document, bool cutsTree = true);

/// The steps alone, with a figure only at the end.
std::vector<Block> workedSteps(model::Document document);

constexpr float handoutFigureWidth = 440;
constexpr float handoutFigureHeight = 310;
plot::Scene handoutFigure(plot::Figure figure, const results::Results& results, bool plain = false);

} // namespace clusterlab::teach
