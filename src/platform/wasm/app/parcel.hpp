#pragma once

#include <emscripten/val.h>

#include <string>

#include "jobs/wire.hpp"
#include "platform/wasm/core_values.hpp"

namespace clusterlab::web {

/// A value or a file on its way in or out. JavaScript copies it a piece at a time, so that the page never stalls.
struct Parcel {
  jobs::Wire wire;

  template <class T>
  static Parcel of(T value) {
    return {jobs::Wire::sending(jobs::Wire::box(std::move(value)))};
  }
  static Parcel ofFile(std::string contents) {
    const std::size_t size = contents.size();
    return {jobs::Wire::ofFile(std::move(contents), size)};
  }

  static Parcel forValue(const emscripten::val& head) {
    return {jobs::Wire::receiving(wasm::fromTypedArray<std::string>(head))};
  }
  static Parcel forFile(std::size_t size) { return {jobs::Wire::ofFile({}, size)}; }

  /// A file is a string.
  template <class T>
  T take() {
    return std::move(wire.value().as<T>());
  }

  emscripten::val head() const { return viewOf(wire.head()); }
  std::size_t bytesInPieces() const { return wire.bytesInPieces(); }
  std::size_t pieces() const { return wire.pieces(); }
  emscripten::val piece(std::size_t index) const { return viewOf(wire.piece(index)); }

 private:
  /// A Uint8Array that is good until the next call into the wasm.
  static emscripten::val viewOf(std::span<const char> bytes) {
    return emscripten::val(
        emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
  }
};

} // namespace clusterlab::web
