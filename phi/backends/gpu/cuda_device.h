#pragma once

#include "phi/core/tensor.h"

namespace opferry::phi {

/// The device named "cuda": GPU 0. It exists in every build; where it cannot work, using it says
/// why. Until it is first used, it leaves the driver alone, and Synchronize and ReleaseCache do
/// nothing. A Stream is a cudaStream_t of GPU 0, and null is the legacy default stream.
///
/// When a tensor is dropped, its memory is reused only after all earlier work on the stream that
/// made it, and all earlier work of opferry on any stream. No stream handle is used after the call
/// that was given it, so a stream may be destroyed before its tensors.
///
/// The caller must:
/// - order streams, with an event or a wait, before one uses a tensor that another has made;
/// - keep a tensor until its own kernels on other streams, and its graphs, are done with it, or
///   else call ShareWithUnknownStreams;
/// - synchronise a stream through opferry before destroying it. Otherwise a bad index that it
///   recorded is thrown by the next stream to get the same handle.
Device& Cuda();

/// Lets a tensor that opferry has allocated be dropped while any stream still uses it. Its memory
/// is then reused only after a wait for the whole GPU.
void ShareWithUnknownStreams(const Tensor& tensor);

/// Gives a tensor that was made on `from` to another library's work on `to`, and shares it as above
/// if need be. The host waits only if `from` has indices to check, and then throws a bad one.
void HandOver(const Tensor& tensor, Stream from, Stream to);

/// Waits for a stream, and leaves any failure to the next Synchronize. It suits a destructor.
void FinishCudaWork(Stream stream) noexcept;

}  // namespace opferry::phi
