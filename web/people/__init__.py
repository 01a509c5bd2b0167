"""Accounts, assignments and the leaderboard. Only a hosted server has these routes."""
