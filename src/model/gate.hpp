#pragma once

#include <optional>
#include <string>

#include "model/document.hpp"

// What a page's `hide` and `lock` mean. "all" covers everything but the names that follow a minus, and a group's name,
// such as "settings", covers what is in it.
namespace clusterlab::model {

/// What can be hidden or locked, besides the settings.
enum class Part : std::uint8_t {
  Tabs,
  Examples,
  Undo,
  Open,
  Share,
  Export,
  Practice,
  Help,
  More,
  Points,
  Tools,
  Chart,
  Working,
  Panel,
  Code,
  Timeline,
  Sentence,
  Exercise
};

/// Who an action comes from. By default that is the page's author, whom nothing stops.
struct Sender {
  bool isReader = false;
  /// The part that the reader used, if locking that part turns the action off.
  std::optional<Part> through;
};

bool isHidden(const Document& document, Part part);
bool isLocked(const Document& document, Part part);
bool isHidden(const Document& document, const settings::Setting& setting);
/// A setting is also locked if it would take the place of a locked one, or replace locked points.
bool isLocked(const Document& document, const settings::Setting& setting);

/// Why the sender may not turn `before` into `after`. Empty if they may.
std::string refusal(const Document& before, const Document& after, const Sender& sender);
std::string refusalOf(const settings::Setting& locked);

/// A sentence about the names in `hide` and `lock` that stand for nothing. Empty if there are none.
std::string unknownNames(const Presentation& presentation);

} // namespace clusterlab::model
