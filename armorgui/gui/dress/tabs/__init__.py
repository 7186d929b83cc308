"""The tabs of advice. Each is built when it is first shown."""
