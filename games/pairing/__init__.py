"""Running a gameday: the desk, drafts of pairings, boards, make-up games and handouts."""
