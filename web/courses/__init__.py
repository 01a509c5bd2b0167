"""Courses and the leaderboard: pages and routes that only a hosted server has."""
