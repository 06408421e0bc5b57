import pytest

from engine.languages.english.sentences import split

# A bar marks each boundary.
EXAMPLES = """
Prof. Adeyemi and Sen. Marsh met Lt. Col. Ruiz at St. Mary's.|They disagreed.
The shop is on Main St.|It closes at six.
J. R. R. Tolkien wrote it.|George W. Bush read it.
So did I.|Prices then fell.
We need a plan B.|Ministers have none.
He lives in the U.S.|She lives in the U.K.|Both are unhappy.
The U.S. Senate voted, and the U.N. Security Council met.
Doors open at 7 p.m.|Tickets cost £4.50.
It opens at 9 a.m. Monday and shuts at 5 p.m. EST on Friday.
We left at 6a.m. and came back at 5.30 p.m.|Nobody cheered.
Acme Inc. reported a loss.|It blamed Widget Co.|The shares fell.
Acme Corp. Chairman Lee resigned.
Bring pens, paper, etc. to the hall.|Bring food, drink, etc.|Parking is free.
See Fig. 3 and pp. 10-12 of Vol. 2.|No. 5 is missing.
He said no.|She said yes.
The answer was no.|12 people left.
It happened on Jan. 5, 2020.|By Feb. 2 it was over.
Lee et al. (2019) found the same in E. coli and S. aureus.|Others did not.
Some fruit, e.g. The Pink Lady, is dear, i.e. Costly.
Roe v. Wade was cited in Smith vs. Jones.
She has a Ph.D. in physics.|He has an M.A.|They teach.
It weighs approx. ten kilos, i.e. too much.
The reply took 50 ms.|That is slow.
Version 2.0.1 costs $3.50.|Version 3.|Nobody wants it.
Write to help@example.com.|Or visit www.example.co.uk/a.b?c=d!e.|It is free.
Open report.pdf or Main.java first.|Then use Node.js or ASP.NET.
Really?!|I doubt it!!!|Do you?
Well... maybe not.|I waited...|Nothing happened.
It was . . . odd.|It ended. . . .|Mary left.
I thought… I thought it was fine…|It was not.
"Is it over?" she asked.|"No!" he said.|"Wait."
"Is it over?" Mary asked.|Nobody knew.
"Stop!" Tom Reed shouted angrily.|We stopped.
"Is it over?"|Mary said, "No."
'It is a farce.'|He left.|'Why?'
``We object.''|The judge agreed.
He called it "a mess".|She agreed.
She liked "Mamma Mia!" but hated Yahoo! Mail.
It failed (again!) on Monday.|(Nobody was surprised.)|We left.
The plan (which cost $2m. Really) was dropped.
It was fine (see p. 4).|We left.
They sell nuts (almonds, pecans, etc.) and fruit.
It was proved.[12]|Others disagree.[3][4]|So do I.
the food was cold.|the waiter was rude!|never again.|why?|no idea
Great phone.|battery is poor though.
Loved it! 😍😍|Will come again. 👍|Five stars :)
Nice staff. :)|Bad food.
It broke.|The shop refused a refund.
MR. LEE OF THE U.S. ARMY CAME AT 9 A.M. ON MONDAY.|HE LEFT.
"IS IT OVER?" ASKED ONE.|"NO," SAID DR. LEE.|WE LEFT.
I like the iPad.|iPhones are worse.
It rose in 2019.|2020 was worse.
Rep. Ann Cole, D-Calif., and Gov. Tim Fry of Fla. objected.|We did not.
He was ill.|Doctors came.
Martin Luther King Jr. spoke.|We listened to Sammy Davis Jr.|He sang.
It was 30°C.|Children swam.
I got an A.|My friend failed.
It cost 5%.|Critics were angry.
He asked: why?|Nobody knew.
"We lost.|It hurts," he said.
""".strip().splitlines()


def sentences(paragraph):
    return [paragraph[start:end] for start, end in split(paragraph)]


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.parametrize("gap", [" ", "\xa0 \n"])
def test_sentences_end_where_a_reader_would_end_them(example, gap):
    assert sentences(example.replace("|", gap)) == example.split("|")


def test_a_missing_space_before_a_plainly_new_sentence_is_forgiven():
    assert sentences("It broke.The shop refused.") == ["It broke.", "The shop refused."]


def test_white_space_is_no_sentence():
    assert sentences(" \n ") == []
