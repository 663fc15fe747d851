#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "fluid_compat/bound_op.h"
#include "fluid_compat/program.h"
#include "fluid_compat/record/record.h"
#include "infermeta/format.h"
#include "python/src/attributes.h"
#include "python/src/exchange.h"

namespace opferry::python {
namespace {

using fluid_compat::ByName;
using fluid_compat::Program;
using phi::Tensor;

template <class Convert>
auto FromMapping(nb::handle mapping, const Convert& convert) {
  if (!nb::hasattr(mapping, "items")) {
    Fail(ErrorKind::kType, "expected a dict by name, not {}", TypeName(mapping));
  }
  ByName<decltype(convert(mapping))> converted;
  for (const nb::handle item : mapping.attr("items")()) {
    const std::string name = FromStr(item[0]);
    converted[name] = InContext(name, [&] { return convert(item[1]); });
  }
  return converted;
}

ByName<std::vector<Tensor>> ToSlots(const std::string& type, nb::handle mapping) {
  ByName<std::vector<Tensor>> slots;
  for (const auto& entry :
       FromMapping(mapping, [](nb::handle value) { return nb::borrow(value); })) {
    const std::string& slot = entry.first;
    const bool is_list =
        fluid_compat::IsListSlot(type, slot) &&
        (nb::isinstance<nb::list>(entry.second) || nb::isinstance<nb::tuple>(entry.second));
    for (const nb::handle item : is_list ? entry.second : Interop("slot_items", entry.second)) {
      slots[slot].push_back(InContext(slot, [&] { return ToTensor(item); }));
    }
  }
  return slots;
}

nb::dict CallLegacy(nb::handle type, nb::handle given_inputs, nb::handle given_attrs) {
  auto inputs = ToSlots(FromStr(type), given_inputs);
  const auto op = fluid_compat::BindOrThrow(
      fluid_compat::DescribeCall(FromStr(type), inputs, FromMapping(given_attrs, ToLegacyAttr)));
  phi::Context ctx = ContextOn(phi::Host());
  for (const auto& [slot, tensors] : inputs) {
    if (ctx.on_host() && !tensors.empty()) ctx.device = &tensors.front().device();
  }
  ByName<std::vector<Tensor>> results;
  {
    const WithoutGil unlocked;
    results = op.RunByName(ctx, inputs);
  }
  nb::dict by_slot;
  for (auto& [slot, tensors] : results) {
    by_slot[ToStr(slot)] = op.IsList(slot) ? nb::cast(tensors) : nb::cast(tensors[0]);
  }
  return by_slot;
}

Program Load(const std::filesystem::path& model, std::vector<std::string> skip_passes) {
  return Program::Load(model, {.skipped_passes = std::move(skip_passes)});
}

std::vector<Tensor> Run(const Program& program, nb::handle inputs, nb::handle device) {
  const ByName<Tensor> feeds = FromMapping(inputs, ToTensor);
  phi::Context ctx = ContextOn(ToDevice(device));
  for (const auto& [name, tensor] : feeds) {
    if (device.is_none() && ctx.on_host()) ctx.device = &tensor.device();
  }
  const WithoutGil unlocked;
  return program.Run(feeds, ctx);
}

nb::dict Feeds(const Program& program) {
  nb::dict feeds;
  for (const auto& [name, declared] : program.feeds()) {
    nb::list shape;
    for (const Dim dim : declared.shape.extents()) {
      shape.append(dim.known() ? nb::cast(dim.value()) : nb::none());
    }
    feeds[ToStr(name)] = nb::make_tuple(ToString(declared.dtype), nb::tuple(shape));
  }
  return feeds;
}

nb::list Fetches(const Program& program) {
  nb::list names;
  for (const std::string& name : program.fetch_names()) names.append(ToStr(name));
  return names;
}

void Record(const std::filesystem::path& model, nb::handle inputs,
            const std::filesystem::path& folder, const std::filesystem::path& python) {
  const ByName<Tensor> feeds = FromMapping(inputs, ToTensor);
  const WithoutGil unlocked;
  fluid_compat::Record(model, feeds, folder, python);
}

}  // namespace

void BindLegacy(nb::module_& module) {
  nb::class_<Program>(module, "Program", "A legacy Paddle program with its weights.")
      .def("run", Run, nb::arg("inputs"), nb::arg("device") = nb::none(),
           "Gives the results in fetch order. By default it runs where the inputs are.")
      .def_prop_ro("feeds", Feeds, "Each input's dtype and shape, by name. An open extent is None.")
      .def_prop_ro("fetches", Fetches, "The names of the results.");
  module.def("load", Load, nb::arg("model"), nb::kw_only(),
             nb::arg("skip_passes") = std::vector<std::string>(), nb::call_guard<WithoutGil>(),
             "Loads a .pdmodel, a path prefix, or a folder with one program in it.");
  module.def("call_legacy", CallLegacy);
  module.def("record", Record);
}

}  // namespace opferry::python
