import pytest

from engine.languages import ENGLISH, JAPANESE

FOREIGN = {
    "German": "Das Essen war leider kalt und der Kellner war sehr unfreundlich zu uns.",
    "French": "Le service était très lent et la soupe est arrivée froide à notre table.",
    "Spanish": "La comida estaba fría y el camarero fue muy grosero con nosotros.",
    "Italian": "Il cibo era freddo e il cameriere è stato molto scortese con noi.",
    "Portuguese": "A comida estava fria e o empregado não foi muito simpático com os clientes.",
    "Dutch": "Het eten was koud en de ober was niet erg vriendelijk tegen ons.",
    "Polish": "Jedzenie było zimne, a kelner nie był dla nas zbyt miły, więc już tam nie wrócę.",
    "Russian": "Еда была холодной, и официант был очень груб с нами.",
    "Chinese": "这家餐厅的菜很凉，服务员的态度也非常不好。",
    "Korean": "음식이 차가웠고 직원은 매우 불친절했습니다.",
    "Greek": "Το φαγητό ήταν κρύο και ο σερβιτόρος αγενής.",
    "Arabic": "كان الطعام باردا ولم يكن النادل لطيفا معنا في هذا المطعم.",
}


@pytest.mark.parametrize(("name", "text"), FOREIGN.items(), ids=FOREIGN)
@pytest.mark.parametrize("case", [str, str.upper])
def test_another_language_is_named_and_refused(read_file, name, text, case):
    error = read_file(case(text)).error
    assert name in error
    assert "--language" in error


def test_the_language_option_overrides(read_file):
    assert read_file(FOREIGN["German"], language="en").texts == [FOREIGN["German"]]


@pytest.mark.parametrize(
    "text",
    [
        "Awful.",
        "OK",
        "5/10 😡",
        "NO PARKING ON SUNDAYS",
        "DIE HARD WAS A BAD FILM",
        "Jean-Luc de la Fontaine met José María de los Santos y Ortega in São Paulo.",
        "Ludwig van der Waals, Ursula von der Leyen, Leonardo da Vinci, Charles de Gaulle",
        "JUAN DE LA CRUZ BEAT PEDRO DEL RIO EN ROUTE TO LOS ANGELES",
        "Coq au vin, crème de la crème, pie à la mode: superb.",
        "Vladimir Putin (Владимир Путин) spoke.",
        "The sign said 図書館 and nothing else.",
        "lol ur so rong m8 dat film woz gr8",
    ],
)
def test_short_capitalised_or_name_heavy_english_is_never_refused(read_file, text):
    assert [document.language for document in read_file(text).documents] == [ENGLISH]


@pytest.mark.parametrize(
    "text", ["最高", "iPhone 15 Proは高すぎる。", "WHO(HIV/AIDS)の報告を読んだ。"]
)
def test_japanese_is_recognised(read_file, text):
    assert [document.language for document in read_file(text).documents] == [JAPANESE]


def test_japanese_without_its_extra_gives_the_install_command(read_file, monkeypatch):
    monkeypatch.setattr("engine.languages.find_spec", lambda name: None)
    error = read_file("雨が降った。").error
    assert "file.txt" in error
    assert "pip install" in error


@pytest.mark.parametrize("text", ["Le service était vraiment mauvais.", "Het eten was erg lekker."])
def test_one_short_foreign_sentence_is_refused(read_file, text):
    assert "--language" in read_file(text).error
