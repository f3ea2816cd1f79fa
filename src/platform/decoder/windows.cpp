#include <utf8/checked.h>
#include <windows.h>

#include <bit>
#include <cstring>

#include "data/encoding.hpp"

std::optional<std::string> clusterlab::data::decodedByPlatform(std::string_view bytes, const Encoding& encoding) {
  std::wstring units(bytes.size(), 0);
  if (encoding.name().starts_with("utf-16")) { // Windows' own form, for which it has no decoder.
    if (bytes.size() % 2 != 0) return {};
    std::memcpy(units.data(), bytes.data(), bytes.size());
    units.resize(bytes.size() / 2);
    for (wchar_t& unit : units) unit = encoding.name().ends_with("be") ? std::byteswap(unit) : unit;
  } else {
    const auto size = static_cast<int>(bytes.size());
    constexpr unsigned gb18030 = 54936, gbk = 936; // Wine has only the older part of it.
    const unsigned page = encoding.codePage == gb18030 && !IsValidCodePage(gb18030) ? gbk : encoding.codePage;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): `size` goes with it
    units.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, units.data(), size));
    if (units.empty() && !bytes.empty()) return {};
  }
  std::string letters;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(letters));
  } catch (const utf8::exception&) {
    return {};
  }
  return letters;
}
