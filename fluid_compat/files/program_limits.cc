#include "fluid_compat/files/program_limits.h"

#include <google/protobuf/io/coded_stream.h>

#include <tuple>

#include "infermeta/format.h"
#include "legacy.pb.h"

namespace opferry::fluid_compat {
namespace {

namespace wire = opferry_wire;
using google::protobuf::io::CodedInputStream;

constexpr int64_t kMostOps = 1'000'000;
constexpr int64_t kMostRecords = 10'000'000;

enum WireType : uint8_t { kVarint = 0, kFixed64 = 1, kDelimited = 2, kFixed32 = 5 };
enum class Record : uint8_t { kProgram, kBlock, kOp, kSlotOrAttr, kOther };

Record FieldOf(Record parent, uint32_t field) {
  switch (parent) {
    case Record::kProgram:
      return field == wire::Program::kBlocksFieldNumber ? Record::kBlock : Record::kOther;
    case Record::kBlock:
      return field == wire::Block::kOpsFieldNumber ? Record::kOp : Record::kOther;
    case Record::kOp:
      return field <= wire::Op::kAttrsFieldNumber && field != wire::Op::kTypeFieldNumber
                 ? Record::kSlotOrAttr
                 : Record::kOther;
    default: return Record::kOther;
  }
}

class Census {
 public:
  void Count(CodedInputStream& input, Record parent) {
    uint64_t ignored = 0;
    while (const uint32_t tag = input.ReadTag()) {
      switch (tag & 7) {
        case kVarint: std::ignore = input.ReadVarint64(&ignored); break;
        case kFixed64: std::ignore = input.Skip(8); break;
        case kFixed32: std::ignore = input.Skip(4); break;
        case kDelimited: CountRecord(input, FieldOf(parent, tag >> 3)); break;
        default: break;
      }
    }
  }

 private:
  void CountRecord(CodedInputStream& input, Record record) {
    if (record == Record::kOp && ++ops_ > kMostOps) {
      Fail(ErrorKind::kFile, "it has more than the limit of {} ops", kMostOps);
    }
    if (++records_ > kMostRecords) {
      Fail(ErrorKind::kFile, "it has more than the limit of {} names, attributes and other records",
           kMostRecords);
    }
    const CodedInputStream::Limit outer = input.ReadLengthAndPushLimit();
    if (record != Record::kOther) Count(input, record);
    std::ignore = input.Skip(input.BytesUntilLimit());
    input.PopLimit(outer);
  }

  int64_t ops_ = 0;
  int64_t records_ = 0;
};

}  // namespace

void CheckProgramLimits(const std::string& bytes) {
  CodedInputStream input(reinterpret_cast<const uint8_t*>(bytes.data()),
                         static_cast<int>(bytes.size()));
  Census().Count(input, Record::kProgram);
}

}  // namespace opferry::fluid_compat
