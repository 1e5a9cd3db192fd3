from django.dispatch import Signal

# Sent with `user` after a sign-out, a new password or a revoked token, so that streams check who listens.
sessions_ended = Signal()
# Sent with `user`. The app that holds campaigns answers with the id and name of each of theirs.
campaigns_asked = Signal()
