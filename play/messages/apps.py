from django.apps import AppConfig


class MessagesConfig(AppConfig):
    name = "play.messages"
    # Django's own flash messages hold the plain label.
    label = "game_messages"
