#include "data/encoding.hpp"

#include <utf8/core.h>

#include <algorithm>
#include <cstring>

#include "data/note.hpp"
#include "data/read/scanner.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

constexpr Encoding encodings[] = {
    {"utf-8|utf8|unicode-1-1-utf-8|unicode11utf8|unicode20utf8|x-unicode20utf8", 65001, "UTF-8"},
    {"windows-1252|cp1252|x-cp1252|ansi_x3.4-1968|ascii|us-ascii|cp819|ibm819|iso-8859-1|iso8859-1|iso88591|iso_8859-1|"
     "iso_8859-1:1987|iso-ir-100|csisolatin1|l1|latin1",
     1252, "CP1252", "Western European"},
    {"windows-1250|cp1250|x-cp1250", 1250, "CP1250", "Central European"},
    {"windows-1251|cp1251|x-cp1251", 1251, "CP1251", "Cyrillic"},
    {"windows-1253|cp1253|x-cp1253", 1253, "CP1253", "Greek"},
    {"windows-1254|cp1254|x-cp1254|iso-8859-9|iso8859-9|iso88599|iso_8859-9|iso_8859-9:1989|iso-ir-148|csisolatin5|l5|"
     "latin5",
     1254, "CP1254", "Turkish"},
    {"windows-1255|cp1255|x-cp1255", 1255, "CP1255", "Hebrew"},
    {"windows-1256|cp1256|x-cp1256", 1256, "CP1256", "Arabic"},
    {"windows-1257|cp1257|x-cp1257", 1257, "CP1257", "Baltic"},
    {"windows-1258|cp1258|x-cp1258", 1258, "CP1258"},
    {"windows-874|dos-874|tis-620|iso-8859-11|iso8859-11|iso885911", 874, "CP874", "Thai"},
    {"shift_jis|shift-jis|sjis|x-sjis|ms932|ms_kanji|windows-31j|csshiftjis", 932, "CP932", "Japanese"},
    {"gb18030|gbk|x-gbk|gb2312|gb_2312|gb_2312-80|chinese|csgb2312|csiso58gb231280|iso-ir-58", 54936, "GB18030",
     "Simplified Chinese"},
    {"big5|big5-hkscs|cn-big5|csbig5|x-x-big5", 950, "CP950", "Traditional Chinese"},
    {"euc-kr|windows-949|korean|cseuckr|csksc56011987|iso-ir-149|ks_c_5601-1987|ks_c_5601-1989|ksc5601|ksc_5601", 949,
     "CP949", "Korean"},
    {"macintosh|mac|x-mac-roman|csmacintosh", 10000, "MACINTOSH", "Western European, Mac"},
    {"utf-16le|utf-16|unicode|unicodefeff|ucs-2|iso-10646-ucs-2|csunicode", 1200, "UTF-16LE", "Unicode text"},
    {"utf-16be|unicodefffe", 1201, "UTF-16BE", "Unicode text, big-endian"},
    {"euc-jp|x-euc-jp|cseucpkdfmtjapanese", 20932, "EUC-JP"},
    {"ibm866|866|cp866|csibm866", 866, "CP866"},
    {"koi8-r|koi8_r|koi8|koi|cskoi8r", 20866, "KOI8-R"},
    {"koi8-u|koi8-ru", 21866, "KOI8-U"},
    {"x-mac-cyrillic|x-mac-ukrainian", 10007, "MACCYRILLIC"},
    {"iso-8859-2|iso8859-2|iso88592|iso_8859-2|iso_8859-2:1987|iso-ir-101|csisolatin2|l2|latin2", 28592, "ISO-8859-2"},
    {"iso-8859-3|iso8859-3|iso88593|iso_8859-3|iso_8859-3:1988|iso-ir-109|csisolatin3|l3|latin3", 28593, "ISO-8859-3"},
    {"iso-8859-4|iso8859-4|iso88594|iso_8859-4|iso_8859-4:1988|iso-ir-110|csisolatin4|l4|latin4", 28594, "ISO-8859-4"},
    {"iso-8859-5|iso8859-5|iso88595|iso_8859-5|iso_8859-5:1988|iso-ir-144|csisolatincyrillic|cyrillic", 28595,
     "ISO-8859-5"},
    {"iso-8859-6|iso8859-6|iso88596|iso_8859-6|iso_8859-6:1987|iso-ir-127|csisolatinarabic|arabic|asmo-708|ecma-114",
     28596, "ISO-8859-6"},
    {"iso-8859-7|iso8859-7|iso88597|iso_8859-7|iso_8859-7:1987|iso-ir-126|csisolatingreek|greek|greek8|ecma-118|elot_"
     "928",
     28597, "ISO-8859-7"},
    {"iso-8859-8|iso8859-8|iso88598|iso_8859-8|iso_8859-8:1988|iso-8859-8-i|iso-ir-138|csisolatinhebrew|hebrew", 28598,
     "ISO-8859-8"},
    {"iso-8859-13|iso8859-13|iso885913", 28603, "ISO-8859-13"},
    {"iso-8859-15|iso8859-15|iso885915|iso_8859-15|csisolatin9|l9", 28605, "ISO-8859-15"},
};

/// What decoders make of bytes that the encoding has no letter for. Some fail there instead, so this makes them agree.
bool hasUnassigned(std::string_view letters) {
  for (std::size_t at = 0; (at = letters.find('\xc2', at)) < letters.size() - 1 && !letters.empty(); ++at) {
    if ((letters[at + 1] & 0xe0) == 0x80) return true;
  }
  return letters.contains("\ufffd") || letters.contains('\0');
}

/// Not inlined, because a browser optimises a function only between calls.
[[gnu::noinline]] bool isAsciiWithoutZero(std::string_view bytes) {
  std::uint64_t all = 0;
  for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    all |= word | (word - 0x0101'0101'0101'0101); // A zero borrows, which sets its top bit.
  }
  for (const unsigned char byte : bytes) all |= byte | (byte - 1);
  return (all & 0x8080'8080'8080'8080) == 0;
}

/// How many bytes are UTF-8 text, which has no zero. Most text is nearly all ASCII, which is far quicker to pass over
/// than to decode.
std::size_t validLength(std::string_view bytes) {
  constexpr std::size_t stretch = 4096;
  for (std::size_t at = 0, end = 0; at < bytes.size(); at = end) {
    end = std::min(at + stretch, bytes.size());
    if (isAsciiWithoutZero(bytes.substr(at, end - at))) continue;
    while (end < bytes.size() && (bytes[end] & 0xc0) == 0x80) ++end; // to the end of a letter
    const char* zero = std::find(bytes.data() + at, bytes.data() + end, '\0');
    const std::size_t fault = utf8::find_invalid(bytes.data() + at, zero) - bytes.data();
    if (fault != end) return fault;
  }
  return bytes.size();
}

/// Some whole cells of the line, from a little before the byte. No encoding has these borders inside a letter.
std::string_view cellsAround(std::string_view bytes, std::size_t at) {
  constexpr std::size_t before = 12, after = 40, longest = 400;
  constexpr std::string_view borders = ",;\t \r\n";
  const std::size_t lineStart = bytes.find_last_of("\r\n", at) + 1;
  std::size_t start = at < lineStart + before ? lineStart : bytes.find_last_of(borders, at - before) + 1;
  if (start + longest < at) start = at;
  bytes = bytes.substr(start, 2 * longest);
  return bytes.substr(0, std::min(bytes.find_first_of("\r\n"), bytes.find_first_of(borders, at - start + after)));
}

} // namespace

std::span<const Encoding> allEncodings() { return encodings; }

const Encoding* encodingLabelled(std::string_view label) {
  const auto* found =
      std::ranges::find_if(encodings, [&](const Encoding& each) { return isOneOf(trimmed(label), each.labels); });
  return found == std::end(encodings) ? nullptr : found;
}

std::optional<std::string> decoded(std::string_view bytes, const Encoding& encoding) {
  std::optional<std::string> letters = decodedByPlatform(bytes, encoding);
  if (letters && hasUnassigned(*letters)) return {};
  return letters;
}

void requireUtf8(std::string_view bytes) {
  const std::size_t fault = validLength(bytes);
  if (fault == bytes.size()) return;
  // UTF-16 starts with its mark or has a zero in its first letter. Its preview is of the start, in whole pairs.
  const bool wide = bytes.substr(0, 2).contains('\0') || bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
  const std::string_view piece =
      wide ? bytes.substr(0, std::min<std::size_t>(bytes.size(), 100) & ~1U) : cellsAround(bytes, fault);
  Note note;
  for (const Encoding& each : encodings) {
    if (each.script.empty() || each.name().starts_with("utf-16") != wide || (wide && bytes.size() % 2 != 0)) continue;
    const std::optional<std::string> letters = decoded(piece, each);
    if (!letters) continue;
    std::string_view lines = trimmed(*letters);
    note.alternatives.push_back(
        {std::string(each.script), "encoding", std::string(each.name()), inQuotes(takeLine(lines))});
  }
  note.text = text("Line {} is not UTF-8 text{}", lineAt(bytes, fault),
                   note.alternatives.empty() ? ". Save the data as “CSV UTF-8” or as an .xlsx workbook."
                                             : ", as happens with Excel’s plain “CSV”. Choose the encoding in which it "
                                               "reads rightly, or save the file as “CSV UTF-8”.");
  throw Refusal(std::move(note));
}

} // namespace clusterlab::data
