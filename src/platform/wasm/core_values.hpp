#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <type_traits>

#include "api/value.hpp"

namespace clusterlab::wasm {

/// Plain values that share no memory with the wasm, so there is nothing to free.
emscripten::val toJavaScript(const api::Value& value);

/// A property's name as a JavaScript string. Each is made only once, since that costs more than using it.
emscripten::val keyOf(std::string_view name);

inline std::size_t lengthOf(const emscripten::val& array) { return array[keyOf("length")].as<std::size_t>(); }

/// Copies a typed array into a vector or a string.
template <class Container>
Container fromTypedArray(const emscripten::val& array) {
  using Item = Container::value_type;
  using Element = std::conditional_t<std::is_same_v<Item, char>, unsigned char, Item>;
  // A container cannot grow without being written to, so the items pass through a stretch that stays in the cache.
  const std::size_t size = lengthOf(array);
  std::vector<Element> stretch(std::min(size, (std::size_t{128} << 10) / sizeof(Item)));
  const auto* const first = reinterpret_cast<const Item*>(stretch.data());
  Container items;
  items.reserve(size);
  for (std::size_t from = 0; from < size; from = items.size()) {
    const std::size_t count = std::min(stretch.size(), size - from);
    const emscripten::val view(emscripten::typed_memory_view(count, stretch.data()));
    view.call<void>("set", array.call<emscripten::val>("subarray", from, from + count));
    if constexpr (std::is_same_v<Item, char>) {
      items.append(first, count);
    } else {
      items.insert(items.end(), first, first + count);
    }
  }
  return items;
}

} // namespace clusterlab::wasm
