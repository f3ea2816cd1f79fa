#pragma once

#include <string_view>
#include <vector>

#include "model/document.hpp"

// The scenes of a lecture: whole labs that a document carries beside its own.
namespace clusterlab::model {

/// Adds the lab as it stands, after the scene that it is at.
void keepScene(Document& document, std::string_view caption);
/// Puts the lab as it stands in place of the scene that it is at. Fails if it is at none.
void updateScene(Document& document);
/// Whether the lab is at a scene, and differs from it in more than the step.
bool hasChangedScene(const Document& document);
/// The lab stays at its scene, wherever that has gone.
void replaceScenes(Document& document, std::vector<LectureScene> scenes);
/// Fails if there is no such scene.
void goToScene(Document& document, std::size_t scene);

/// Whether the two would have the same example, or share their data.
bool haveSameData(const Document& a, const Document& b);
/// The document, and then those of its scenes that bring other data.
std::vector<const Document*> labsWithOwnData(const Document& document);
/// Fails if the scenes together hold more than one table may. It needs no example to have been made.
void checkSizeOfScenes(const Document& document);

} // namespace clusterlab::model
