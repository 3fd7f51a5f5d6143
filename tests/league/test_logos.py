from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from league.models.logos import Logo
from tests.factories import api_for, client_for


def picture(color="red"):
    file = BytesIO()
    Image.new("RGB", (600, 600), color).save(file, "JPEG")
    return {"picture": SimpleUploadedFile("IMG_0001.JPG", file.getvalue())}


def upload(club, team, data):
    return client_for(club.coach(team)).post(club.url("team-logo", team.lower()), data)


def test_a_coach_uploads_a_logo_and_browsers_may_keep_it_forever(club):
    upload(club, "Akron", picture())
    served = client_for(None).get(reverse("logo", args=[club.team("Akron").logo_id]))
    assert served["Content-Type"] == "image/webp"
    assert served["Cache-Control"] == "public, max-age=31536000, immutable"
    assert Image.open(BytesIO(served.content)).size == (192, 192)
    assert club.audit()[-1] == "logo.changed"


def test_logos_reach_the_cached_standings_right_away_and_cost_no_query(club, queries):
    visitor = client_for(None)
    club.play("Akron", 7, "Bexley", 0)
    visitor.get(club.url("standings"))
    before = queries(visitor, club.url("results"))
    upload(club, "Akron", picture())
    assert club.team("Akron").logo_id in visitor.get(club.url("standings")).text
    client_for(club.commissioner).post(club.league.url("league-logo"), picture("blue"))
    club.league.refresh_from_db()
    assert club.league.logo_id in visitor.get(club.url("standings")).text
    assert queries(visitor, club.url("results")) == before


def test_a_logo_is_deleted_once_nobody_uses_it(club):
    for team in ("Akron", "Bexley"):
        upload(club, team, picture())
    shared = Logo.objects.get()
    upload(club, "Akron", picture("blue"))
    assert (Logo.objects.count(), club.team("Bexley").logo) == (2, shared)
    upload(club, "Bexley", {"remove": ""})
    assert (list(Logo.objects.all()), club.team("Bexley").logo) == ([club.team("Akron").logo], None)


def test_a_file_that_is_no_picture_is_refused_and_the_old_logo_stays(club):
    upload(club, "Akron", picture())
    assert "That is a PDF" in upload(club, "Akron", {"picture": SimpleUploadedFile("logo.png", b"%PDF-1.7")}).text
    assert "is required" in upload(club, "Akron", {}).text
    assert club.team("Akron").logo == Logo.objects.get()


def test_logos_are_in_the_api(club):
    for who, url in (
        (club.coach("Akron"), club.url("api-team-logo", "akron")),
        (club.commissioner, club.league.url("api-league-logo")),
    ):
        api = api_for(who)
        refused = api.put(url, {"picture": SimpleUploadedFile("a.txt", b"words")}, format="multipart")
        assert (refused.status_code, list(refused.json()["fields"])) == (400, ["picture"])
        stored = api.put(url, picture(), format="multipart").json()
        assert api_for(None).get(url).json() == stored == {"url": reverse("logo", args=[Logo.objects.get().pk])}
        assert api.delete(url).status_code == 204
        assert api.get(url).json() == {"url": None}
