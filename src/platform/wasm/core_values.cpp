#include "platform/wasm/core_values.hpp"

#include <emscripten/em_js.h>
#include <cmath>

// A loop in JavaScript makes a million names much sooner than Array.from does.
EM_JS(emscripten::EM_VAL, numberedNames, (std::size_t count), {
  const names = new Array(count);
  for (let index = 0; index < count; index++) names[index] = "" + (index + 1);
  return Emval.toHandle(names);
})

namespace clusterlab::wasm {
namespace {

using emscripten::val;

template <class Number>
val typedArray(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

/// A long list of just numbers or just names crosses to JavaScript far sooner whole than an item at a time.
std::optional<val> whole(const api::List& items) {
  constexpr std::size_t fewest = 32;
  constexpr const char* separator = "\x1f";
  if (items.size() < fewest) return {};
  std::vector<double> numbers;
  std::string names;
  for (const api::Value& item : items) {
    const auto* number = std::get_if<double>(&item.held);
    const auto* name = std::get_if<std::string>(&item.held);
    if (number != nullptr && std::isfinite(*number) && names.empty()) {
      numbers.push_back(*number);
    } else if (name != nullptr && !name->contains(separator) && numbers.empty()) {
      (names += separator) += *name;
    } else {
      return {};
    }
  }
  if (names.empty()) return val::global("Array").call<val>("from", typedArray(numbers));
  // Embind's own strings look at each byte in JavaScript first.
  const val bytes(emscripten::typed_memory_view(names.size(), reinterpret_cast<const unsigned char*>(names.data())));
  return val::global("TextDecoder")
      .new_()
      .call<val>("decode", bytes)
      .call<val>("split", val(separator))
      .call<val>("slice", 1);
}

struct Converter {
  val operator()(std::nullptr_t) const { return val::null(); }
  val operator()(bool flag) const { return val(flag); }
  val operator()(double number) const { return std::isfinite(number) ? val(number) : val::null(); }
  val operator()(const std::string& words) const { return val(words); }
  val operator()(const Labels& labels) const { return typedArray(labels); }
  val operator()(const api::Numbers& numbers) const { return typedArray(numbers.values); }

  val operator()(api::NumberedNames names) const { return val::take_ownership(numberedNames(names.count)); }

  val operator()(const api::List& items) const {
    if (std::optional<val> all = whole(items)) return *all;
    val array = val::array();
    for (std::size_t index = 0; index < items.size(); ++index) array.set(index, toJavaScript(items[index]));
    return array;
  }

  val operator()(const api::Object& members) const {
    val object = val::object();
    for (const auto& [key, value] : members) object.set(keyOf(key), toJavaScript(value));
    return object;
  }
};

} // namespace

val keyOf(std::string_view name) {
  static std::vector<std::pair<std::string, val>> made;
  for (const auto& [spelling, key] : made) {
    if (spelling == name) return key;
  }
  return made.emplace_back(name, val(std::string(name))).second;
}

val toJavaScript(const api::Value& value) { return std::visit(Converter{}, value.held); }

} // namespace clusterlab::wasm
