"""Who plays whom on a gameday, who is at home, on which board, and why."""
