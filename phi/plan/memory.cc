#include <algorithm>
#include <map>

#include "phi/plan/packing.h"
#include "phi/plan/plan.h"

namespace opferry::phi::plan {
namespace {

constexpr int64_t kAlignment = 64;

// Storages, with the tasks that they live from and to.
struct Group {
  void Add(Storage* storage, const Lifetime& lifetime) {
    storages.push_back(storage);
    lifetimes.push_back(lifetime);
  }
  void SetOffsets(const Packing& packing, int64_t base) const {
    for (size_t i = 0; i < storages.size(); ++i) storages[i]->offset = base + packing.offsets[i];
  }

  std::vector<Storage*> storages;
  std::vector<Lifetime> lifetimes;
};

// Within a phase, nothing orders one stream against another. So what one stream both writes and
// finishes with is packed by itself, into a block that lasts for the whole phase. Anything else is
// born when its phase begins, and dies when its last phase ends.
class ArenaPlanner {
 public:
  ArenaPlanner(Plan& plan, Arena& arena)
      : plan_(plan), arena_(arena), phase_of_(plan.tasks.size()) {
    for (Phase& phase : plan.phases) {
      std::fill(phase_of_.data() + phase.begin, phase_of_.data() + phase.end, &phase);
    }
  }

  void Add(Storage& storage, size_t last) {
    const size_t first = *storage.producer;
    const int64_t bytes =
        ((Dim(storage.bytes) + (kAlignment - 1)) / kAlignment * kAlignment).value();
    storage.offset = arena_.bytes_without_reuse;
    arena_.bytes_without_reuse = (Dim(arena_.bytes_without_reuse) + bytes).value();
    Phase& born = *phase_of_[first];
    Phase& dies = *phase_of_[last];
    if (&born == &dies && IsSplit(born)) {
      private_[{&born, plan_.tasks[first].stream}].Add(&storage, {bytes, first, last});
    } else {
      shared_.Add(&storage,
                  {bytes, IsSplit(born) ? born.begin : first, IsSplit(dies) ? dies.end - 1 : last});
    }
    (&born != &dies && IsSplit(dies) ? dies.frees : plan_.tasks[last].frees).push_back(&storage);
  }

  void Finish(bool reuse) {
    std::vector<Lifetime> packed = shared_.lifetimes;
    std::vector<Lifetime> ideal = shared_.lifetimes;
    std::vector<Packing> inner;
    for (const auto& [place, group] : private_) {
      const Phase& phase = *place.first;
      packed.push_back(
          {inner.emplace_back(Pack(group.lifetimes)).bytes, phase.begin, phase.end - 1});
      ideal.push_back({PeakBytes(group.lifetimes), phase.begin, phase.end - 1});
    }
    arena_.live_peak_bytes = PeakBytes(ideal);
    arena_.bytes = arena_.bytes_without_reuse;
    if (!reuse) return;
    const Packing outer = Pack(packed);
    arena_.bytes = outer.bytes;
    shared_.SetOffsets(outer, 0);
    size_t i = 0;
    for (const auto& [place, group] : private_) {
      group.SetOffsets(inner[i], outer.offsets[shared_.storages.size() + i]);
      ++i;
    }
  }

 private:
  static bool IsSplit(const Phase& phase) { return phase.streams.size() > 1; }

  Plan& plan_;
  Arena& arena_;
  std::vector<Phase*> phase_of_;
  Group shared_;
  std::map<std::pair<const Phase*, size_t>, Group> private_;
};

}  // namespace

void PlanMemory(Plan& plan, bool reuse) {
  const std::deque<Call>& calls = plan.trace.calls;
  std::vector<std::optional<size_t>> last_use(plan.trace.storages.size());
  for (size_t task = 0; task < calls.size(); ++task) {
    const auto note = [&](const Storage& storage) { last_use[storage.id] = task; };
    ForEachRead(calls[task], note);
    ForEachWrite(calls[task], note);
  }
  // Each run allocates its results anew.
  for (const Tensor& result : plan.trace.results) last_use[StorageOf(result)->id].reset();

  plan.arenas = {{plan.device}};
  if (plan.device != &Host()) plan.arenas.push_back({&Host()});
  for (Arena& arena : plan.arenas) {
    ArenaPlanner planner(plan, arena);
    for (const Call& call : calls) {
      ForEachWrite(call, [&](Storage& storage) {
        const std::optional<size_t> last = last_use[storage.id];
        if (last && storage.device == arena.device) planner.Add(storage, *last);
      });
    }
    planner.Finish(reuse);
  }
}

}  // namespace opferry::phi::plan
