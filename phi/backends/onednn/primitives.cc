#include "phi/backends/onednn/primitives.h"

#include <omp.h>

#include <unordered_map>
#include <vector>

#include "infermeta/format.h"
#include "phi/core/parallel.h"

namespace opferry::phi::onednn {
namespace {

constexpr size_t kMostCached = 512;

// oneDNN takes its thread count from OpenMP, whose setting the caller may rely on.
class ThreadCountScope {
 public:
  explicit ThreadCountScope(int count) { omp_set_num_threads(count); }
  ThreadCountScope(const ThreadCountScope&) = delete;
  ThreadCountScope& operator=(const ThreadCountScope&) = delete;
  ~ThreadCountScope() { omp_set_num_threads(previous_); }

 private:
  int previous_ = omp_get_max_threads();
};

class ReadyPrimitive {
 public:
  ReadyPrimitive(const Recipe& recipe, std::initializer_list<Argument> arguments)
      : primitive_(recipe.primitive.get()) {
    for (const auto& [role, data] : arguments) {
      Port& port = ports_.emplace_back();
      if (data == nullptr) continue;
      const dnnl::memory::desc layout = recipe.primitive.query_md(dnnl::query::exec_arg_md, role);
      memories_[role] = port.own = port.callers = dnnl::memory(layout, Engine(), nullptr);
      const auto callers = recipe.layouts.find(role);
      if (callers == recipe.layouts.end() || callers->second == layout) continue;
      port.callers = dnnl::memory(callers->second, Engine(), nullptr);
      port.own_bytes = layout.get_size();
      if (role == DNNL_ARG_DST) {
        port.after = dnnl::reorder(port.own, port.callers);
      } else {
        port.before = dnnl::reorder(port.callers, port.own);
      }
    }
  }

  void Run(std::initializer_list<Argument> arguments) {
    thread_local dnnl::stream stream(Engine());
    std::vector<Buffer> buffers;
    const Argument* argument = arguments.begin();
    for (Port& port : ports_) {
      void* const data = argument++->data;
      if (data != nullptr) port.callers.set_data_handle(data);
      if (port.own_bytes > 0) {
        port.own.set_data_handle(
            buffers.emplace_back(Host().Allocate(port.own_bytes, nullptr)).data);
      }
      if (port.before) port.before.execute(stream, port.callers, port.own);
    }
    primitive_.execute(stream, memories_);
    for (Port& port : ports_) {
      if (port.after) port.after.execute(stream, port.own, port.callers);
    }
    stream.wait();
  }

 private:
  // One argument. The two memories are the same unless a reorder stands between them.
  struct Port {
    dnnl::memory callers;
    dnnl::memory own;
    size_t own_bytes = 0;
    dnnl::reorder before;
    dnnl::reorder after;
  };

  dnnl::primitive primitive_;
  std::vector<Port> ports_;
  std::unordered_map<int, dnnl::memory> memories_;
};

}  // namespace

void AppendToKey(Key& key, const Window& window) {
  for (const Ints* part : {&window.sizes, &window.strides, &window.gaps, &window.padding_before,
                           &window.padding_after}) {
    AppendToKey(key, *part);
  }
}

void Execute(Key key, std::initializer_list<Argument> arguments, FunctionRef<Recipe()> describe) {
  // Each thread has its own, since a primitive's scratch memory belongs to the thread that built
  // it.
  thread_local LruCache<ReadyPrimitive> cache;
  const int64_t threads = NumThreads();
  const ThreadCountScope scope(static_cast<int>(threads));
  AppendToKey(key, threads);
  try {
    ReadyPrimitive* ready = cache.Find(key);
    if (ready == nullptr) ready = &cache.Insert(key, {describe(), arguments}, kMostCached);
    ready->Run(arguments);
  } catch (const dnnl::error& error) {
    Fail(error.status == dnnl_out_of_memory ? ErrorKind::kMemory : ErrorKind::kUnsupported,
         "oneDNN {}", error.what());
  }
}

}  // namespace opferry::phi::onednn
