import pytest

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.errors import InputError
from armorgui.files.campaign_file import campaign_bytes
from armorgui.files.loadout_file import loadout_bytes
from armorgui.files.pasted import parse_pasted
from tests.making import campaign_of, member, wearing


@pytest.mark.parametrize("name", ["Żegleń £20 <b>&", "```{ }``` `"])
@pytest.mark.parametrize(
    "chat",
    [
        "JSON",
        "\ufeff\r\n JSON \r\n",
        "```JSON```",
        "`JSON`",
        "```json\nJSON\n```",
        "Here is `my` inspector:\n```Json\r\nJSON```\nTry `armorgui` on him!",
    ],
)
def test_a_loadout_is_found_with_or_without_a_code_fence(chat, name):
    loadout = wearing("shirt", "silk-vest-10 wet", name=name)
    pasted = parse_pasted(chat.replace("JSON", loadout_bytes(loadout).decode()))
    assert pasted == Campaign.of(loadout)


def test_a_campaign_can_be_pasted_too():
    campaign = campaign_of(member("Pell", "shirt"), member("Crake", side="foes"))
    assert parse_pasted(f"Ours:\n```json\n{campaign_bytes(campaign).decode()}```") == campaign


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  ", "it is empty"),
        ("see you on Friday", "not valid JSON"),
        ('```json\n{"format": "armorgui-loadout", "layers": [', "cut off"),
        ('```\n{"hello": 1}\n```', "not an armorgui loadout"),
    ],
)
def test_other_text_gets_the_cause(text, cause):
    with pytest.raises(InputError, match=f"^The pasted text: .*{cause}"):
        parse_pasted(text)
