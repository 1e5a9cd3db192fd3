from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaigns.web.members import MemberRequest, member_view
from transfer.importing.forms import CharactersForm
from transfer.importing.previews import waiting


@require_GET
@member_view
def home(request: MemberRequest) -> HttpResponse:
    context = {"form": CharactersForm(rules=request.member.rules), "waiting": waiting(request.member)}
    return render(request, "transfer/home.html", context)
