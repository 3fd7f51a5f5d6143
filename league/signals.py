"""How a write in one app reaches the apps above it."""

from django.dispatch import Signal

#: Sent with `change`, inside its transaction, once a change to a season's table is written and the revision bumped.
#: A receiver may write, refuse, or ask for consent.
table_changing = Signal()

#: Sent with `season_id` and `revision`, after the commit.
table_changed = Signal()
