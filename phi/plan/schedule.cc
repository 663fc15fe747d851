#include <algorithm>
#include <numeric>

#include "phi/core/parallel.h"
#include "phi/plan/plan.h"

namespace opferry::phi::plan {
namespace {

// Rough costs, in nanoseconds, of a device's work.
struct Costs {
  int64_t per_task;
  int64_t bytes_per_unit;
  /// A larger task fills the device by itself.
  int64_t most_bytes;
  /// What running side by side must save, to pay for the fork and the join.
  int64_t least_gain;
};
constexpr Costs kHostCosts{60, 20, 512 << 10, 4000};
constexpr Costs kDeviceCosts{2000, 1000, 8 << 20, 5000};
constexpr size_t kDeviceStreams = 4;

std::vector<size_t> Producers(const Call& call) {
  std::vector<size_t> producers;
  ForEachRead(call, [&](const Storage& storage) {
    if (storage.producer) producers.push_back(*storage.producer);
  });
  return producers;
}

// Gathers consecutive small tasks into groups that are connected by data. Where a task would join
// groups that are worth running side by side, the phase ends instead.
class PhaseCutter {
 public:
  PhaseCutter(Plan& plan, size_t streams)
      : plan_(plan),
        costs_(plan.device == &Host() ? kHostCosts : kDeviceCosts),
        streams_(streams),
        leader_(plan.tasks.size()),
        cost_(plan.tasks.size()) {
    std::iota(leader_.begin(), leader_.end(), 0);
  }

  void Run() {
    for (size_t task = 0; task < plan_.tasks.size(); ++task) {
      const std::optional<int64_t> cost = SmallCost(plan_.trace.calls[task]);
      if (!cost) {
        Close(task);
        Close(task + 1);
        continue;
      }
      if (GroupsRead(task).size() > 1 && PaysToSplit()) Close(task);
      cost_[task] = *cost;
      for (const size_t group : GroupsRead(task)) {
        leader_[group] = task;
        cost_[task] += cost_[group];
      }
      total_ += *cost;
      largest_ = std::max(largest_, cost_[task]);
    }
    Close(plan_.tasks.size());
  }

 private:
  // Only for ops whose time follows from their bytes.
  std::optional<int64_t> SmallCost(const Call& call) const {
    bool small = call.op == nullptr || call.op->def().exact || call.op->def().elementwise;
    int64_t bytes = 0;
    ForEachRead(call, [&](const Storage& storage) { small &= storage.device == plan_.device; });
    ForEachWrite(call, [&](const Storage& storage) {
      small &= storage.device == plan_.device;
      bytes += 2 * std::min(storage.bytes, costs_.most_bytes);
    });
    if (!small || streams_ == 1 || bytes >= costs_.most_bytes) return std::nullopt;
    return costs_.per_task + bytes / costs_.bytes_per_unit;
  }

  size_t Leader(size_t task) {
    while (leader_[task] != task) task = leader_[task] = leader_[leader_[task]];
    return task;
  }

  std::vector<size_t> GroupsRead(size_t task) {
    std::vector<size_t> groups;
    for (const size_t producer : Producers(plan_.trace.calls[task])) {
      if (producer >= begin_) groups.push_back(Leader(producer));
    }
    std::ranges::sort(groups);
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
    return groups;
  }

  bool PaysToSplit() const {
    const int64_t gain = total_ - std::max(largest_, total_ / static_cast<int64_t>(streams_));
    return gain >= costs_.least_gain && gain >= total_ / 8;
  }

  // Gives each group, the largest first, to the stream with the least work.
  size_t SpreadGroups(size_t end) {
    std::vector<size_t> groups;
    for (size_t task = begin_; task < end; ++task) {
      if (Leader(task) == task) groups.push_back(task);
    }
    std::ranges::stable_sort(groups, std::greater(), [&](size_t group) { return cost_[group]; });
    std::vector<int64_t> loads(std::min(streams_, groups.size()));
    for (const size_t group : groups) {
      const auto least = std::ranges::min_element(loads);
      *least += cost_[group];
      plan_.tasks[group].stream = least - loads.begin();
    }
    return loads.size();
  }

  void Close(size_t end) {
    if (end == begin_) return;
    const size_t streams = PaysToSplit() ? SpreadGroups(end) : 1;
    if (plan_.phases.empty() || streams > 1 || plan_.phases.back().streams.size() > 1) {
      plan_.phases.emplace_back().begin = begin_;
    }
    Phase& phase = plan_.phases.back();
    phase.streams.resize(streams);
    for (size_t task = begin_; task < end; ++task) {
      plan_.tasks[task].stream = plan_.tasks[Leader(task)].stream;
      phase.streams[plan_.tasks[task].stream].push_back(task);
    }
    plan_.stream_count = std::max(plan_.stream_count, streams);
    phase.end = begin_ = end;
    total_ = largest_ = 0;
  }

  Plan& plan_;
  const Costs& costs_;
  size_t streams_;
  std::vector<size_t> leader_;
  // Of each group, at its leader.
  std::vector<int64_t> cost_;
  size_t begin_ = 0;
  int64_t total_ = 0;
  int64_t largest_ = 0;
};

// A task continues the chain of a producer that ends one on its stream.
void FormChains(Plan& plan) {
  std::vector<size_t> tails;
  for (size_t i = 0; i < plan.tasks.size(); ++i) {
    Task& task = plan.tasks[i];
    task.after = Producers(plan.trace.calls[i]);
    const auto continued = std::ranges::find_if(task.after, [&](size_t producer) {
      const Task& other = plan.tasks[producer];
      return tails[other.chain_id] == producer && other.stream == task.stream;
    });
    if (continued == task.after.end()) {
      task.chain_id = tails.size();
      tails.emplace_back();
    } else {
      task.chain_id = plan.tasks[*continued].chain_id;
      task.order_in_chain = plan.tasks[*continued].order_in_chain + 1;
    }
    tails[task.chain_id] = i;
  }
}

// Chains that share a stream take turns, and memory is reused on the strength of that. So that
// order becomes edges too, as does the order of phases.
void AddControlEdges(Plan& plan) {
  std::vector<size_t> ends;
  for (const Phase& phase : plan.phases) {
    for (const std::vector<size_t>& stream : phase.streams) {
      std::vector<size_t>& first = plan.tasks[stream[0]].after;
      first.insert(first.end(), ends.begin(), ends.end());
      for (size_t i = 1; i < stream.size(); ++i) {
        plan.tasks[stream[i]].after.push_back(stream[i - 1]);
      }
    }
    ends.clear();
    for (const std::vector<size_t>& stream : phase.streams) ends.push_back(stream.back());
  }
  for (Task& task : plan.tasks) {
    std::erase_if(task.after,
                  [&](size_t other) { return plan.tasks[other].chain_id == task.chain_id; });
    std::ranges::sort(task.after);
    task.after.erase(std::unique(task.after.begin(), task.after.end()), task.after.end());
  }
}

}  // namespace

void Schedule(Plan& plan) {
  plan.tasks.resize(plan.trace.calls.size());
  const size_t device_streams = plan.device->streams() != nullptr ? kDeviceStreams : 1;
  PhaseCutter(plan, plan.device == &Host() ? NumThreads() : device_streams).Run();
  FormChains(plan);
  AddControlEdges(plan);
}

}  // namespace opferry::phi::plan
