from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.web.members import MemberRequest, member_view


@member_view
@require_safe
def home(request: MemberRequest) -> HttpResponse:
    return render(request, "table/home.html")


@member_view
@require_safe
def table(request: MemberRequest) -> HttpResponse:
    return render(request, "table/table.html")
