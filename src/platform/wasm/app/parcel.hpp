#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

namespace clusterlab::web {

/// The bytes as a Uint8Array, good until the next call into the wasm.
inline emscripten::val viewOf(std::string_view bytes) {
  return emscripten::val(
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

/// Bytes on their way in or out. JavaScript copies them a slice at a time, so that the page never stalls.
struct Parcel {
  std::string bytes;

  static Parcel ofSize(std::size_t size) {
    Parcel parcel;
    parcel.bytes.resize_and_overwrite(size, [](char*, std::size_t all) { return all; });
    return parcel;
  }

  emscripten::val view() const { return viewOf(bytes); }
};

} // namespace clusterlab::web
