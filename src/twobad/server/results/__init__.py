"""What has been played: uploaded games, the leaderboard and finished matches."""
