"""Building the device library, and running it in emulators."""
