#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "jobs/job.hpp"
#include "model/document.hpp"

namespace clusterlab::files {

/// The longest link that browsers, course sites and mail programs can be trusted to carry whole.
constexpr std::size_t longestLink = 32'000;
/// The most that a link may unpack to.
constexpr std::size_t linkUnpackedBytes = std::size_t{16} << 20;

/// What goes after the "#" of a link: URL-safe, versioned and compressed. An example travels by name and seed.
/// It leaves out the new rows and the work that an exercise hides. Fails, suggesting a file, when it would be longer
/// than `longest`.
std::string toLink(model::Document document, std::size_t longest = longestLink);
/// The same with nothing left out, for the tab to keep.
std::string toWholeLink(const model::Document& document, std::size_t longest);
/// The link that Share gives, which leaves out the ignored columns unless asked.
std::string toSharedLink(const model::Document& document, bool withIgnored, std::size_t longest = longestLink);
/// The job of making one of any length.
jobs::Call<std::string> linkJob(const model::Document& document, bool withIgnored);

/// Takes the state alone, or a whole address. Fails for a link that is damaged, newer or too large.
model::Document fromLink(std::string_view link);
/// The saved lab that a link holds, not yet read. It fails as `fromLink` does for a link that cannot be unpacked.
std::string savedLabIn(std::string_view link);

/// Whether the text is meant as a link's state, or an address that ends in one, perhaps broken into lines.
bool isLink(std::string_view text);

} // namespace clusterlab::files
