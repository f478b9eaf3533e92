"""The command line. Commands decide nothing: they call the operations that the window calls."""
