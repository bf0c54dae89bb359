#pragma once

namespace ww {

/// Call first in main(). Output then has the same bytes on every system, and a Windows program that opens no console
/// writes to the one that it was started from. False if nobody can see the output, as after a double click.
bool connectStandardStreams();

}  // namespace ww
