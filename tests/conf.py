from penuche.conf import *  # noqa: F403
