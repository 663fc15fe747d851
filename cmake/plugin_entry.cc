// Compiled into every plug-in by opferry_add_plugin.
#include "fluid_compat/plugin.h"
#include "phi/version.h"

namespace opferry::phi {

void AddGeneratedOps(Module& module);

}  // namespace opferry::phi

namespace opferry::fluid_compat {

std::span<const Mapping> GeneratedMappings();

[[gnu::weak]] void ExtendPlugin(Plugin& /*plugin*/) {}

extern "C" [[gnu::visibility("default")]] const PluginEntry* opferry_plugin_entry() {
  static constexpr PluginEntry kEntry = {kPluginVersion, [](Plugin& plugin) {
                                           phi::AddGeneratedOps(plugin.module);
                                           plugin.mappings = GeneratedMappings();
                                           ExtendPlugin(plugin);
                                         }};
  return &kEntry;
}

}  // namespace opferry::fluid_compat
