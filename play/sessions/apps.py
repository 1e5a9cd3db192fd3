from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "play.sessions"
    # Django's own sign-in sessions hold the plain label.
    label = "game_sessions"
