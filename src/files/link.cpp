#include "files/link.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

#include "core/error.hpp"
#include "files/base64.hpp"
#include "files/saved_lab.hpp"
#include "files/sharing.hpp"
#include "jobs/call.hpp"

// A link's state is "v1." and then a saved lab, compressed by zlib and written in base 64.
namespace clusterlab::files {
namespace {

constexpr std::string_view prefix = "v1.";
constexpr std::string_view blanks = " \t\r\n";
/// What could not fit in an address anyway is packed quickly rather than tightly.
constexpr std::size_t longestPackedTightly = 1 << 20;

[[noreturn]] void failTooLarge() {
  fail("This data is too large for a link. Save the lab as a file, and share that instead.");
}

[[noreturn]] void failDamagedLink() {
  fail("This link is damaged, perhaps cut short when it was copied. Ask for the whole link, or for a saved lab.");
}

/// Without what mail and address bars add to a long link: breaks, indents, quote marks, brackets and escapes.
std::string unwrapped(std::string_view link) {
  std::string kept;
  for (std::size_t at = 0; at < link.size(); ++at) {
    if (link[at] == '%') {
      at += 2;
    } else if (!blanks.contains(link[at]) && !std::string_view("<>=").contains(link[at])) {
      kept += link[at];
    }
  }
  return kept;
}

std::string_view stateOf(std::string_view link) { return link.substr(link.find('#') + 1); }

/// "v", a number and a full stop.
bool startsWithVersion(std::string_view state) {
  const std::size_t stop = state.find_first_not_of("0123456789", 1);
  return state.starts_with('v') && stop > 1 && stop < state.size() && state[stop] == '.';
}

/// Whether the text, which may be a table with a link in it, is nothing but a link in several lines.
bool isBrokenLink(std::string_view text) {
  constexpr std::size_t enoughToTell = 4096;
  const std::string link = unwrapped(text.substr(0, enoughToTell));
  const std::string_view state = stateOf(link);
  const std::string_view address = std::string_view(link).substr(0, link.find('#'));
  const bool isAddress = address.starts_with("http") || address.starts_with("file:");
  if (link.contains('#') && !address.empty() && !(isAddress && address.contains("://"))) return false;
  if (!startsWithVersion(state)) return false;
  const std::string_view letters = state.substr(state.find('.') + 1);
  const bool startsLikeZlib = letters.starts_with("eJ") || letters.starts_with("eA");
  return startsLikeZlib && letters.find_first_of(",;|:/#.") >= letters.find_last_not_of(").,;");
}

std::string packed(std::string_view contents) {
  uLongf size = compressBound(contents.size());
  std::string bytes(size, '\0');
  const int level = contents.size() < longestPackedTightly ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
  if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(contents.data()),
                contents.size(), level) != Z_OK) {
    throw std::bad_alloc();
  }
  bytes.resize(size);
  return bytes;
}

std::string unpacked(std::string_view bytes) {
  for (std::size_t room = std::size_t{1} << 16;; room = std::min(room * 16, linkUnpackedBytes)) {
    std::string contents(room, '\0');
    uLongf size = room;
    const int status = uncompress(reinterpret_cast<Bytef*>(contents.data()), &size,
                                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    if (status == Z_OK) return contents.substr(0, size);
    if (status != Z_BUF_ERROR) failDamagedLink();
    if (room == linkUnpackedBytes) {
      fail("This link unpacks to more than {} MB, which a link may not. Ask for a saved lab instead.", room >> 20);
    }
  }
}

} // namespace

std::string toWholeLink(const model::Document& document, std::size_t longest) {
  // Spares the time to write out what could fit only if it were nearly all repetition.
  if (savedValues(document) / 4 > std::min(longest, linkUnpackedBytes / 32)) failTooLarge();
  const std::string contents = savedLabBulk(document, savedLabStart(document));
  if (contents.size() > linkUnpackedBytes) failTooLarge();
  std::string state(prefix);
  appendBase64(state, packed(contents));
  if (state.size() > longest) failTooLarge();
  return state;
}

std::string toLink(model::Document document, std::size_t longest) {
  document.newRows = nullptr;
  document.setAside = nullptr;
  return toWholeLink(document, longest);
}

std::string toSharedLink(const model::Document& document, bool withIgnored, std::size_t longest) {
  // Spares the time to copy a table of which even one column is too much.
  if (document.example.name.empty() && document.data->rows() / 4 > longest) failTooLarge();
  return toLink(withIgnored ? document : withoutIgnoredColumns(document), longest);
}

jobs::Call<std::string> linkJob(const model::Document& document, bool withIgnored) {
  constexpr double secondsPerValue = 600e-9;
  const auto write = [](const Context&, const model::Document& shared, bool whole) {
    return toSharedLink(shared, whole, SIZE_MAX);
  };
  return jobs::call(savedValues(document) * secondsPerValue, write, document, withIgnored);
}

model::Document fromLink(std::string_view link) { return fromSavedLab(savedLabIn(link)); }

std::string savedLabIn(std::string_view link) {
  const std::string whole = unwrapped(link);
  const std::string_view state = stateOf(whole);
  if (!startsWithVersion(state)) failDamagedLink();
  if (!state.starts_with(prefix)) fail("This link was made by a newer Cluster Lab. Update this one to open it.");
  return unpacked(fromBase64(state.substr(prefix.size())));
}

bool isLink(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(blanks));
  const bool isOneWord = text.find_first_not_of(blanks, word.size()) == std::string_view::npos;
  return (isOneWord && startsWithVersion(stateOf(word))) || isBrokenLink(text);
}

} // namespace clusterlab::files
