"""Clauses and their attributes, which Japanese spells out in each predicate's ending."""

import re

from spacy.tokens import Doc, Token

from engine.languages import Clause
from engine.languages.clause_tree import clause_tree
from engine.languages.japanese.predicates import ending, heads_clause, voice

# Each is searched for in the predicate's own word followed by its ending.
_MODALITIES = {
    "duty": "べき|べし|べから|(なけれ|ね)ば(なら|なり|いけ)|なくて[はも]|ないと(いけ|だめ)"
    "|なきゃ|なくちゃ|ざるを[得え]|て[はも](なら|いけ)|しかな[いか]",
    "conjecture": "だろ|でしょ|であろ|やろ|かも|はず|(違|ちが)いな|まい",
    "appearance": "よう[だで]|みたい|らし[いくか]|そう[だでな]",
    "wish": "たい|たかっ|たく|[てで](ほし|欲し)",
    "request": "ください|下さい|なさい|ましょ|ませんか",
    "explanation": "[のん](だ|です|である|や)|わけ[だで]|もの[だで]",
    "regret": "[てで]しま|ちゃ[ういっ]|[す過]ぎ",
    "ability": "でき|出来|[得う]る",
    "exclamation": r"(!|(な[あぁ]|[よねぞわ])\W*)$",
    "condition": r"(ば|たら|なら)、?$",
    "reason": r"(ので|から|ため)\W*$",
    "contrast": r"(けど|けれども?|のに|ものの|[たるいだす]が)\W*$",
}
_MODAL_ENDINGS = {f"modality={name}": re.compile(form) for name, form in _MODALITIES.items()}
_QUESTION = re.compile(r"(\?|か[なねい]?|かしら)\W*$")
_NEGATIONS = {"ない", "無い", "ず"}
# Normalised forms.
_THINKING = re.compile("思う|思える|考える|感ずる|感じる|信ずる|信じる|存ずる|見なす")
_SAYING = re.compile(
    "言う|述べる|話す|語る|伝える|報ずる|報じる|答える|訴える|呼び掛ける|求める|記す|書く"
    "|発表|説明|指摘|主張|強調|表明|発言|コメント|証言|供述|報道|報告|回答|批判|非難|反論|警告"
)


def clauses(doc: Doc) -> list[Clause]:
    return clause_tree(doc, heads_clause, _attributes)


def _attributes(predicate: Token) -> tuple[str, ...]:
    tail = ending(predicate)
    text = predicate.text + tail.text
    forms = {token.norm_ for token in tail} | {predicate.norm_}
    takes_quotation = any(
        token.text == "と" for child in predicate.lefts for token in ending(child)[-3:]
    )
    holds = {
        "tense=past" if "た" in forms else "tense=present": True,
        "negated": bool(forms & _NEGATIONS),
        "question": bool(_QUESTION.search(text)),
        "reporting": bool(_SAYING.fullmatch(predicate.norm_))
        or (takes_quotation and predicate.lemma_ == "する"),
        "thinking": bool(_THINKING.fullmatch(predicate.norm_)),
        "describing": predicate.pos_ == "ADJ",
        "passive": "Pass" in voice(predicate),
        **{name: bool(form.search(text)) for name, form in _MODAL_ENDINGS.items()},
    }
    return tuple(name for name, true in holds.items() if true)
