#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace clusterlab::teach {

/// A name or an ID on each line. Fails for a list that is empty, too long or not UTF-8, or that has one twice.
std::vector<std::string> readStudents(std::string_view list);

/// The same, but it may be a table from a spreadsheet: a header is left out, and a row's cells are joined by spaces.
std::vector<std::string> readClassList(std::string_view list);

/// It depends on nobody else, so a student can be added later.
std::uint32_t studentSeed(std::uint32_t seed, std::string_view id);

} // namespace clusterlab::teach
