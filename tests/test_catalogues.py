import json
import re
import runpy
from pathlib import Path
from typing import get_args

import pytest

from twobad.bigtwo import PRESETS, Rules
from twobad.bigtwo.rules import CHOICES
from twobad.bigtwo.sets import KINDS
from twobad.table.protocol.messages import EmoteName, NoticeKind

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "web/src/locales"


def read(language):
    return json.loads((LOCALES / f"{language}.json").read_text(encoding="utf-8"))


ENGLISH = runpy.run_path(ROOT / "scripts/page_types.py")["sentences"]() | read("en")
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in (ROOT / "web/src").rglob("*")
    if path.suffix in (".ts", ".svelte")
)


def values_in(message):
    # A set is named by its rank's symbol or by its word, as suits the language.
    return set(re.findall(r"\{(\w+)\}", message.replace("{word}", "{rank}")))


@pytest.mark.parametrize("language", [path.stem for path in LOCALES.glob("*.json") if path.stem != "en"])
def test_every_message_is_translated_with_the_same_values(language):
    translated = read(language)
    assert set(translated) ^ set(ENGLISH) == set()
    assert [key for key, message in translated.items() if values_in(message) != values_in(ENGLISH[key])] == []
    untouched = [key for key, message in translated.items() if message == ENGLISH[key]]
    assert [key for key in untouched if len(re.findall(r"[A-Za-z]+", ENGLISH[key])) > 2] == []


def test_every_message_that_the_page_names_exists():
    named = set(re.findall(r'(?:\bt|Problem)\(\s*"([^"]+)"', SOURCE))
    named |= {f"preset.{name}{part}" for name in PRESETS for part in ("", ".about")}
    named |= {f"rule.{setting}" for setting in Rules.__dataclass_fields__}
    named |= {f"rule.{setting}.{value}" for setting, values in CHOICES.items() for value in values}
    named |= {f"{family}.{kind}" for kind in KINDS for family in ("kind", "set")}
    named |= {f"emote.{emote}" for emote in get_args(EmoteName)}
    named |= {f"notice.{kind}" for kind in get_args(NoticeKind)}
    assert len(named) > 200
    assert named - set(ENGLISH) == set()


def test_only_python_quotes_a_refusal():
    """The page words this value from a code, so a sentence that it passed itself would be lost."""
    assert [key for key, message in read("en").items() if "reason" in values_in(message)] == []


def test_no_message_is_left_unused():
    built = [prefix for prefix in re.findall(r"`([\w.-]+)\$\{", SOURCE) if "." in prefix]
    unused = [key for key in read("en") if f'"{key}"' not in SOURCE and not key.startswith(tuple(built))]
    assert set(unused) <= {"language.name", "bigtwo.again", "badugi.again"}


@pytest.mark.parametrize(
    ("language", "words"),
    [("zh-CN", "锄大地 顺子 同花 葫芦"), ("zh-TW", "大老二 順子 同花 葫蘆"), ("zh-HK", "鋤大D 蛇 花 夫佬")],
)
def test_each_region_has_its_own_words(language, words):
    keys = ["game.bigtwo", "kind.straight", "kind.flush", "kind.full-house"]
    assert [read(language)[key] for key in keys] == words.split()


@pytest.mark.parametrize("language", ["zh-CN", "zh-TW", "zh-HK"])
def test_a_language_has_one_word_for_badugi_and_its_own_for_a_pass(language):
    words = read(language)
    other = {"Badugi": "百得之", "百得之": "Badugi"}[words["game.badugi"]]
    assert [key for key, message in words.items() if other in message or "Pass" in message] == []


def test_no_page_file_outside_the_games_folders_names_a_game():
    shared = [path for path in (ROOT / "web/src").rglob("*") if path.suffix in (".ts", ".svelte")]
    shared = [path for path in shared if "games" not in path.relative_to(ROOT).parts]
    assert len(shared) > 50
    assert [
        path.name for path in shared if re.search("bigtwo|badugi", path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize("language", ["zh-TW", "zh-HK"])
def test_traditional_chinese_has_no_mainland_words(language):
    mainland = (
        "匹配|自定義|標籤頁|登錄|設備|存儲|加載|字符|內存|鏈接|創建|導出|導入|屏蔽|封禁|令牌|當前|服務器|信息"
    )
    mainland += "|水平|網絡|舉報" if language == "zh-TW" else ""
    assert [key for key, message in read(language).items() if re.search(mainland, message)] == []
