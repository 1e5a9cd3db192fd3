"""Django's settings. `docs/hosting.md` lists the environment variables behind them."""

import os
from datetime import timedelta
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from penuche import environment

DATA_DIR = environment.data_dir()
DOCS_DIR = environment.shipped("docs")
STATIC_DIR = environment.shipped("static")

DEBUG = os.environ.get("PENUCHE_DEBUG") == "1"
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "penuche.urls"
LANGUAGE_CODE = "en"
# Each under its own name, so that its speakers can find it. `docs/languages.md` says how to add one.
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
LOCALE_PATHS = [environment.shipped("locale")]
FORMAT_MODULE_PATH = "penuche.formats"
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    # Before staticfiles, whose `runserver` it replaces with one that can stream.
    "penuche",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "corsheaders",
    "template_partials",
    "rules",
    "accounts",
    "campaigns",
    "campaigns.house_rules",
    "campaigns.jobs",
    "campaigns.people",
    "campaigns.tray",
    "characters",
    "characters.wounds",
    "characters.building",
    "characters.things",
    "play.rolls",
    "play.harm",
    "play.clock",
    "play.fights",
    "play.conflicts",
    "play.contests",
    "play.magic",
    "play.tracks",
    "play.moves",
    "play.own_rules",
    "play.lists",
    "play.experience",
    "play.possessions",
    "play.sessions",
    "play.plans",
    "play.messages",
    "play.table",
    "settings",
    "story.scenes",
    "story.loot",
    "story.knowledge",
    "story.stage",
    "transfer",
    "transfer.webhooks",
]

MIDDLEWARE = [
    "penuche.middleware.TunnelMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "penuche.middleware.CompressTextMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "penuche.pages.static_files.StaticFilesMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "penuche.middleware.GuardMiddleware",
    "campaigns.web.middleware.RefusalMiddleware",
    "penuche.idempotency.IdempotencyMiddleware",
]

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.shipped("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "campaigns.web.context.campaign",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "rules.templatetags.icons",
                "rules.templatetags.levels",
                "campaigns.templatetags.addresses",
                "campaigns.templatetags.campaigns",
                "campaigns.templatetags.constants",
            ],
        },
    }
]


# The version is a folder in the URL, so that imports between scripts and between styles carry it too.
STATIC_VERSION = environment.fingerprint(STATIC_DIR)
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATICFILES_DIRS = [STATIC_DIR]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

NINJA_PAGINATION_CLASS = "ninja.pagination.PageNumberPagination"
NINJA_PAGINATION_PER_PAGE = 50
# An overlay is a page from elsewhere. No cookie opens the API, so a page without a token gains nothing.
CORS_URLS_REGEX = r"^/api/v1/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "last-event-id"]
CORS_EXPOSE_HEADERS = ["retry-after"]

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "/sign-in/"
LOGIN_REDIRECT_URL = "/"
CSRF_FAILURE_VIEW = "penuche.pages.errors.stale_form"
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())
PASSWORD_RESET_TIMEOUT = int(timedelta(days=1).total_seconds())
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# The private networks that webhooks may call.
WEBHOOK_ALLOW = environment.networks("PENUCHE_WEBHOOK_ALLOW")

# Limits. `docs/limits.md` explains these, and lists the ones that belong to a single feature.

MAX_BODY_BYTES = 64 * 2**20
MAX_IMPORT_BYTES = 512 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
STREAMS_PER_USER = 30
TOKENS_PER_USER = 50
WRITES_PER_USER = (5_000, timedelta(minutes=5))
SIGN_INS_PER_NAME = (10, timedelta(minutes=15))
SIGN_INS_PER_ADDRESS = (300, timedelta(minutes=15))
NEW_ACCOUNTS_PER_ADDRESS = (300, timedelta(hours=1))

# Where the server can be reached

PUBLIC_URL = environment.public_url()
# Set by `penuche serve --host`. When empty, the admin's "let phones join" choice decides.
LISTEN_HOST = os.environ.get("PENUCHE_HOST", "")
# A laptop's address changes with every network that it joins, so without a public one any name will do.
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# Set by `accounts.tunnel`. It lacks the `HTTP_` of a real header, so no request can bring it along.
SECURE_PROXY_SSL_HEADER = ("penuche.tunnel", "https")

if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = int(timedelta(days=180).total_seconds())
    # These two ask for HSTS on every subdomain, for ever. That is for the domain's owner to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header over plain HTTP, and complain of it in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# With debug off Django only mails its errors, and there is no mail here.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "whole": {"()": "penuche.error_log.Formatter", "quotes_exceptions": True},
        "discreet": {"()": "penuche.error_log.Formatter", "quotes_exceptions": False},
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "whole"},
        "file": {"()": "penuche.error_log.SharedFileHandler", "formatter": "discreet"},
    },
    "root": {"handlers": ["console", "file"], "level": "WARNING"},
    # At a lower level, HTTPCore would name each webhook's host.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "httpcore": {"level": "WARNING"}},
}
