"""The load tests behind `make load`."""
