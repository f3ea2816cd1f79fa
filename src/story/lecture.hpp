#pragma once

#include <optional>

#include "story/working.hpp"

// A lecture goes through each scene's steps, from the one that it was kept at, and then on to the next scene. Where
// that is a later step of the same run, it takes over there, so a lecturer can give one step a caption of its own.
namespace clusterlab::story {

/// What the forward and back keys of a clicker do. Nothing at either end, or while the steps are being worked out.
std::optional<model::SetAll> lectureForward(const Results& results);
std::optional<model::SetAll> lectureBack(const Results& results);

} // namespace clusterlab::story
