#include "fluid_compat/plugin.h"

#include <dlfcn.h>

#include <mutex>
#include <set>

#include "fluid_compat/catalog.h"
#include "infermeta/format.h"
#include "phi/core/registry.h"
#include "phi/version.h"

namespace opferry::fluid_compat {
namespace {

void AddContents(void* library) {
  const auto entry_point =
      reinterpret_cast<const PluginEntry* (*)()>(dlsym(library, "opferry_plugin_entry"));
  if (entry_point == nullptr) {
    Fail(ErrorKind::kFile, "it has no opferry_plugin_entry; build it with opferry_add_plugin");
  }
  const PluginEntry& entry = *entry_point();
  if (std::string_view(entry.version) != kPluginVersion) {
    Fail(ErrorKind::kUnsupported, "it was built for opferry {}, but this is {}; rebuild it",
         entry.version, kPluginVersion);
  }
  Plugin plugin;
  entry.describe(plugin);
  Catalog::Global().Add(plugin.mappings, plugin.rewrites,
                        [&] { phi::Registry::Global().Add(plugin.module); });
}

}  // namespace

void LoadPlugin(const std::filesystem::path& library) {
  static std::mutex mutex;
  static std::set<void*> loaded;
  const std::lock_guard lock(mutex);
  InContext("plug-in " + library.string(), [&] {
    // With a slash in the path, dlopen does not search the system's folders. The library is never
    // closed: the registry, or an exception in flight, may point into it.
    void* const handle =
        dlopen((std::filesystem::path(".") / library).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) Fail(ErrorKind::kFile, "{}", dlerror());
    if (loaded.contains(handle)) return;
    AddContents(handle);
    loaded.insert(handle);
  });
}

}  // namespace opferry::fluid_compat
