"""A real hosted site, its PostgreSQL and its learners, for the tests and for `bench`."""
