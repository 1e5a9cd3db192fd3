"""Looking after the server's accounts. A reset link opens any of them, so its use is recorded."""

from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import actions, links, network, resets, tunnel
from accounts.access import UserRequest, admin_required
from accounts.forms import NewNameForm, TunnelForm
from accounts.models import User

PER_PAGE = 100


@admin_required
@never_cache
@require_http_methods(["GET", "POST"])
def server(request: UserRequest) -> HttpResponse:
    form = NewNameForm(request.POST or None)
    if form.is_valid():
        return show_reset_link(request, actions.create_account(form.cleaned_data["username"], None))
    users = User.objects.order_by("folded_name").values(
        "id", "username", "is_admin", "last_login", "deleted_at"
    )
    context = {
        "form": form,
        "users": Paginator(users, PER_PAGE).get_page(request.GET.get("page")),
        "reach": network.reach(request),
    }
    return render(request, "accounts/server.html", context)


@admin_required
@never_cache
@require_POST
def reset_link(request: UserRequest, user_id: UUID) -> HttpResponse:
    return show_reset_link(request, get_object_or_404(User, pk=user_id))


@admin_required
@require_POST
def set_admin(request: UserRequest, user_id: UUID) -> HttpResponse:
    actions.set_admin(request.user, user_id, is_admin="is_admin" in request.POST)
    return redirect("accounts:server")


@admin_required
@require_POST
def let_phones_join(request: UserRequest) -> HttpResponse:
    network.let_phones_join(allowed="allowed" in request.POST)
    return redirect(_way_back(request.POST.get("next", "")))


@admin_required
@require_http_methods(["GET", "POST"])
def set_tunnel(request: UserRequest) -> HttpResponse:
    back, address = _way_back(request.GET.get("next", "")), tunnel.address()
    if "stop" in request.POST:
        tunnel.set_address("")
        messages.success(request, _("Invitations no longer carry the tunnel’s address."))
        return redirect(back)
    form = TunnelForm(request.POST or None, initial={"address": address})
    if form.is_valid() and not settings.PUBLIC_URL:
        tunnel.set_address(form.cleaned_data["address"])
        messages.success(request, _("Invitations now carry the tunnel’s address."))
        return redirect(back)
    context = {
        "form": form,
        "address": address,
        "back": back,
        "command": f"tailscale funnel {request.get_port()}",
        "reach": network.reach(request),
    }
    return render(request, "accounts/tunnel.html", context)


def _way_back(path: str) -> str:
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_ours else reverse("accounts:server")


def show_reset_link(request: HttpRequest, user: User) -> HttpResponse:
    context = {"name": user.username, "link": links.link_to(request, resets.reset_path(user))}
    return render(request, "accounts/reset_link.html", context)
