"""The pages that need every app: home, front, team, game, gameday and TV. Also merging, erasing and new seasons."""
