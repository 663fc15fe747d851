// Writes Paddle's file formats by hand, for programs that Paddle itself would not save.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "phi/core/tensor.h"

namespace opferry::test {

using Slots = std::map<std::string, std::vector<std::string>>;

/// Each gives one attribute of an op, in wire form.
std::string IntAttr(const std::string& name, int64_t value);
std::string LongAttr(const std::string& name, int64_t value);
std::string IntsAttr(const std::string& name, const Ints& values);
std::string FloatAttr(const std::string& name, float value);
std::string FloatsAttr(const std::string& name, const std::vector<double>& values);
std::string BoolAttr(const std::string& name, bool value);
std::string StringAttr(const std::string& name, const std::string& value);
std::string VarAttr(const std::string& name, const std::string& variable);
std::string BlockAttr(const std::string& name);

class ProgramWriter {
 public:
  /// Feeds take their positions in the order of these calls, and like Paddle's, go to the front.
  ProgramWriter& Feed(const std::string& name, DType dtype, const Ints& shape, int lod_level = 0);
  ProgramWriter& Weight(const std::string& name, const phi::Tensor& value);
  ProgramWriter& Op(const std::string& type, const Slots& inputs, const Slots& outputs,
                    const std::vector<std::string>& attrs = {});
  ProgramWriter& Fetch(const std::string& name);

  std::string Program() const;
  std::string CombinedWeights() const;
  const std::map<std::string, std::string>& records() const { return records_; }

 private:
  std::string variables_;
  std::string ops_;
  std::map<std::string, std::string> records_;
  int feeds_ = 0;
  int fetches_ = 0;
};

}  // namespace opferry::test
