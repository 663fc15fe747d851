#include "infermeta/rules/recurrent.h"

#include "infermeta/format.h"

namespace opferry::infermeta {

Dim recurrent_features(const ListInput& weights, Dim input, Dim hidden, int64_t gates,
                       int64_t directions) {
  const Dim features = hidden * directions;
  for (int64_t i = 0; i < weights.size(); ++i) {
    Dims expected = {hidden * gates};
    const Dim layer_input = i < 2 * directions ? input : features;
    if (i < weights.size() / 2) expected.push_back(i % 2 == 0 ? layer_input : hidden);
    if (same_shape(weights[i].shape, expected).no()) {
      Fail(ErrorKind::kValue, "{}[{}] must have shape {}, not {}", weights.name, i, expected,
           weights[i].shape);
    }
  }
  return features;
}

}  // namespace opferry::infermeta
