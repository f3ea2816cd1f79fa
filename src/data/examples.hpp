#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "data/dataset.hpp"

namespace clusterlab::data {

/// A setting and its value, as they are typed.
struct Preset {
  std::string_view setting;
  std::string_view value;
};

struct Example {
  std::string_view name;
  std::string_view title;
  /// For a menu: "Shapes", "Real data" or "Exercises".
  std::string_view group;
  /// What there is to see, in one sentence.
  std::string_view description;
  /// The settings that go with it, in the order to set them.
  std::initializer_list<Preset> presets;
  /// Those that show its point, for a reader who picks it. Without any, the reader's tab stays.
  std::initializer_list<Preset> opening;
  /// The usual number of points. Zero for fixed data, which takes no seed or size.
  std::size_t size = 0;
  Kind kind = Kind::Points;

  /// The value that it gives a setting, or nothing.
  constexpr std::string_view preset(std::string_view setting) const {
    for (const Preset& each : presets) {
      if (each.setting == setting) return each.value;
    }
    return {};
  }
};

/// In the order of a menu.
std::span<const Example> examples();

/// Fails with the names that there are.
const Example& findExample(std::string_view name);

/// The same on every platform. A size of zero is the usual one.
Dataset makeExample(std::string_view name, std::uint64_t seed = 1, std::size_t size = 0);

} // namespace clusterlab::data
