#include "jobs/job.hpp"
#include "jobs/wire.hpp"

namespace clusterlab::jobs {

std::string encode(const Job& job) { return Wire::encode(job); }
std::string encode(const Result& result) { return Wire::encode(result); }
Job decodeJob(std::string_view bytes) { return Wire::decode<Job>(bytes); }
Result decodeResult(std::string_view bytes) { return Wire::decode<Result>(bytes); }

} // namespace clusterlab::jobs
