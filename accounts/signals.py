from django.dispatch import Signal

# Sent with `user` after a sign-out or a new password, so that open streams can check who is listening.
sessions_ended = Signal()
