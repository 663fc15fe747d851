"""The `opferry` command, which is the native program in this package."""

import os
import signal
import sys


def main() -> None:
    # Python ignores a closed pipe, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(os.path.join(os.path.dirname(__file__), "bin", "opferry"), ["opferry", *sys.argv[1:]])


if __name__ == "__main__":
    main()
