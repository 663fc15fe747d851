#include "fluid_compat/plugin.h"

extern "C" const opferry::fluid_compat::PluginEntry* opferry_plugin_entry() {
  static constexpr opferry::fluid_compat::PluginEntry kEntry = {"0.0", nullptr};
  return &kEntry;
}
