// Plug-ins: shared libraries with ops, kernels, legacy mappings, rewrites or a device.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "fluid_compat/mapping.h"
#include "fluid_compat/rewrite.h"
#include "phi/core/module.h"

namespace opferry::fluid_compat {

/// What a plug-in adds. The parts that come from its specs are filled in for it.
struct Plugin {
  phi::Module module;
  std::span<const Mapping> mappings;
  std::vector<Rewrite> rewrites;
};

/// A plug-in defines this only if it brings more than specs: rewrites, a device, or kernels for
/// ops that exist.
void ExtendPlugin(Plugin& plugin);

/// Adds all of the library's contents or, if it throws, none. Loading it again does nothing.
/// A plug-in is native code, with the rights of the process.
void LoadPlugin(const std::filesystem::path& library);

/// What `opferry_plugin_entry`, a plug-in's one exported function, points to. The version stays
/// first in every release, and nothing else is touched unless it matches.
struct PluginEntry {
  const char* version;
  void (*describe)(Plugin& plugin);
};

}  // namespace opferry::fluid_compat
