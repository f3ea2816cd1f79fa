#include "teach/homework/zip.hpp"

#include <zip.h>

#include <new>

namespace clusterlab::teach {
namespace {

struct GrowingFile {
  std::string bytes;
  std::size_t at = 0;
};

zlib_filefunc64_def writingTo(GrowingFile& file) {
  zlib_filefunc64_def calls{};
  calls.opaque = &file;
  calls.zopen64_file = [](void* stream, const void*, int) { return stream; };
  calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
  calls.ztell64_file = [](void*, void* stream) -> ZPOS64_T { return static_cast<GrowingFile*>(stream)->at; };
  calls.zwrite_file = [](void*, void* stream, const void* buffer, uLong size) {
    auto& [bytes, at] = *static_cast<GrowingFile*>(stream);
    bytes.replace(at, size, static_cast<const char*>(buffer), size);
    at += size;
    return size;
  };
  // A new archive is only ever sought from its start.
  calls.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int) -> long {
    static_cast<GrowingFile*>(stream)->at = offset;
    return 0;
  };
  return calls;
}

} // namespace

std::string zipped(std::span<const ZipEntry> entries) {
  GrowingFile file;
  zlib_filefunc64_def calls = writingTo(file);
  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls);
  zip_fileinfo earliest{};
  earliest.tmz_date.tm_mday = 1;
  earliest.tmz_date.tm_year = 1980;
  bool isWhole = true;
  for (const auto& [path, contents] : entries) {
    isWhole = isWhole &&
              zipOpenNewFileInZip(zip, path.c_str(), &earliest, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                  Z_DEFAULT_COMPRESSION) == ZIP_OK &&
              zipWriteInFileInZip(zip, contents.data(), contents.size()) == ZIP_OK;
  }
  if (zipClose(zip, nullptr) != ZIP_OK || !isWhole) throw std::bad_alloc();
  return std::move(file.bytes);
}

} // namespace clusterlab::teach
