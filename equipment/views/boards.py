"""A league's boards, with their approval this season. Members see them; the committee approves them."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_POST

from equipment.forms.boards import BoardForm, SafetyReportForm
from equipment.forms.inspections import ItemForm
from equipment.models.boards import Board
from equipment.rules.items import Item
from equipment.selectors.boards import board_state, board_states
from equipment.services import boards
from equipment.services.items import inspect_board
from equipment.views.inspections import previous_answers, show_item_result
from equipment.views.lookups import any_board, asked_occasion, own_board
from league.models.people import Role
from league.selectors.access import SeasonAccess
from league.web.forms import OptionalReasonForm
from league.web.pages import done, form_page, posted, season_page, show


@season_page(Role.COACH)
def board_list(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    occasion = asked_occasion(request, here)
    states = sorted(board_states(occasion), key=lambda state: not state.open_reports)
    return show(request, here, "equipment/boards.html", occasion=occasion, states=states)


@season_page(Role.COACH)
def board_page(request: HttpRequest, here: SeasonAccess, board: int) -> HttpResponse:
    occasion = asked_occasion(request, here)
    state = board_state(any_board(here, board), occasion)
    return show(
        request,
        here,
        "equipment/board.html",
        occasion=occasion,
        state=state,
        board=state.board,
        may_edit=here.may(Role.COMMITTEE, or_coaches=[state.board.owner_id]),
        checks=state.board.checks.select_related("inspector").order_by("-pk")[:10],
        reports=state.board.safety_reports.select_related("reporter")[:10],
    )


@season_page(Role.COACH)
def add(request: HttpRequest, here: SeasonAccess) -> HttpResponse:
    def save(form: BoardForm) -> HttpResponse:
        board = boards.add_board(by=here, **form.cleaned_data)
        return done(request, f"Added {board}. It needs the committee's approval.", _page(request, here, board))

    form = BoardForm(posted(request), here, owner=request.GET.get("owner"))
    return form_page(request, here, form, save, back=here.season.url("boards"), title="Add a board")


@season_page(Role.COACH)
def edit(request: HttpRequest, here: SeasonAccess, board: int) -> HttpResponse:
    found = own_board(here, board)
    back = _page(request, here, found)

    def save(form: BoardForm) -> HttpResponse:
        boards.edit_board(by=here, board=any_board(here, board), **form.cleaned_data)
        return done(request, "Saved.", back)

    intro = "A change of maker or size sends the board back for inspection."
    form = BoardForm(posted(request), here, found)
    return form_page(request, here, form, save, back=back, edits=True, title=f"Change {found}", intro=intro)


@require_POST
@season_page(Role.COMMITTEE)
def remove(request: HttpRequest, here: SeasonAccess, board: int) -> HttpResponse:
    found = any_board(here, board)
    boards.remove_board(by=here, board=found)
    return done(request, f"Removed {found}.", here.season.url("boards"))


@season_page(Role.COMMITTEE)
def inspect(request: HttpRequest, here: SeasonAccess, board: int) -> HttpResponse:
    found, occasion = any_board(here, board), asked_occasion(request, here)
    back = _page(request, here, found)

    def save(form: ItemForm) -> HttpResponse:
        show_item_result(request, inspect_board(by=here, occasion=occasion, board=found, answers=form.answers()))
        return HttpResponseRedirect(back)

    latest = found.checks.filter(season=here.season, board_version=found.version, **occasion.filters).last()
    return form_page(
        request,
        here,
        ItemForm(posted(request), Item.BOARD, occasion.limits, previous_answers(latest)),
        save,
        back=back,
        template="equipment/item.html",
        title=f"Inspect {found}",
        intro=found.size and f"Its owner gives its size as {found.size}.",
        checks=found.checks.select_related("inspector").order_by("-pk")[:5],
    )


@season_page(Role.COACH)
def report(request: HttpRequest, here: SeasonAccess, board: int) -> HttpResponse:
    found = any_board(here, board)
    back = _page(request, here, found)

    def save(form: SafetyReportForm) -> HttpResponse:
        boards.report_unsafe(by=here, board=found, reason=form.cleaned_data["reason"])
        return done(request, "Reported. It is at the top of the committee's list.", back)

    intro = "If there is any danger now, unplug it and tell the committee in person too."
    form, title = SafetyReportForm(posted(request)), f"Report {found} as unsafe"
    return form_page(request, here, form, save, back=back, title=title, intro=intro, button="Report it", danger=True)


@season_page(Role.COMMITTEE)
def clear(request: HttpRequest, here: SeasonAccess, board: int) -> HttpResponse:
    found = any_board(here, board)
    back = _page(request, here, found)

    def save(form: OptionalReasonForm) -> HttpResponse:
        boards.clear_board(by=here, board=found, reason=form.cleaned_data["reason"])
        return done(request, f"{found} is cleared as safe.", back)

    context = {"title": f"Clear {found} as safe", "button": "Clear it"}
    return form_page(request, here, OptionalReasonForm(posted(request)), save, back=back, **context)


def _page(request: HttpRequest, here: SeasonAccess, board: Board) -> str:
    return here.season.url("board", board.pk) + asked_occasion(request, here).query
