#pragma once

#include <emscripten/val.h>

#include <string>
#include <vector>

#include "jobs/value.hpp"

namespace clusterlab::wasm {

/// Plain values that share no memory with the wasm, so there is nothing to free.
emscripten::val toJavaScript(const jobs::Value& value);

/// Copies a typed array into a vector or a string in one piece.
template <class Container>
Container fromTypedArray(const emscripten::val& array) {
  Container items(array["length"].as<std::size_t>(), {});
  using Item = Container::value_type;
  using Element = std::conditional_t<std::is_same_v<Item, char>, unsigned char, Item>;
  const emscripten::val view(emscripten::typed_memory_view(items.size(), reinterpret_cast<Element*>(items.data())));
  view.call<void>("set", array);
  return items;
}

} // namespace clusterlab::wasm
