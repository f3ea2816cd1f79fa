#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/points.hpp"

namespace clusterlab::api {

struct Value;
struct Member;
using List = std::vector<Value>;
using Object = std::vector<Member>;

/// A long list: a Float64Array in JavaScript. JSON writes it as rows of `columns` numbers, if that is set.
struct Numbers {
  std::vector<double> values;
  std::size_t columns = 0;
};

/// The names "1", "2", … of items that have none.
struct NumberedNames {
  std::size_t count = 0;
};

/// A result as programs see it, which becomes JSON or plain JavaScript values. Labels become an Int32Array.
struct Value {
  std::variant<std::nullptr_t, bool, double, std::string, Labels, Numbers, NumberedNames, List, Object> held;

  Value();
  Value(bool flag);
  Value(double number);
  template <std::integral Whole>
  Value(Whole number) : Value(static_cast<double>(number)) {}
  Value(const char* words);
  Value(std::string_view words);
  Value(std::string words);
  Value(Labels labels);
  Value(Numbers numbers);
  Value(NumberedNames names);
  Value(List items);
  Value(Object members);
  /// A list of rows.
  Value(const Points& points);
  template <class T>
  Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}
  template <class T>
  Value(const std::vector<T>& items) : Value(List(items.begin(), items.end())) {}

  // Out of line, to keep the wasm small.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();
};

struct Member {
  std::string_view key;
  Value value;
};

/// On one line. Numbers read back exactly, and one that is undefined (NaN) is null.
std::string toJson(const Value& value);

} // namespace clusterlab::api
