"""A substitute reads rightly in its whole sentence, through `Engine`."""

import pytest


def unmarked(marked):
    return marked.replace("{", "").replace("}", ""), marked.index("{"), marked.index("}") - 1


@pytest.fixture
def replace(engine):
    def replaced(marked, substitute):
        text, start, end = unmarked(marked)
        return engine.replace(text, start, end, substitute).apply(text)

    return replaced


def cases(table):
    rows = [line.strip().split(" | ") for line in table.strip().split("\n")]
    return pytest.mark.parametrize(("marked", "substitute", "expected"), rows)


@cases("""
    The charity {provides} families with food. | give | The charity gives families food.
    The charity {provides} families with food. | gives | The charity gives families food.
    Families were {supplied} with blankets in March. | give | Families were given blankets in March.
    Please {furnish} us with the details. | give | Please give us the details.
    The charity {provides} food to families. | give | The charity gives food to families.
    They {anticipate} opening in May. | expect | They expect to open in May.
    We {anticipate} not being paid. | expect | We expect not to be paid.
    They {anticipated} buying a shop and selling bread. | expect | They expected to buy a shop and sell bread.
    The pump {ceased} to work. | stop | The pump stopped working.
    She {requested} a seat. | ask | She asked for a seat.
    She {requested} a seat. | ask for | She asked for a seat.
    The seat that she {requested} was taken. | ask | The seat that she asked for was taken.
    The seat she {requested} was taken. | ask | The seat she asked for was taken.
    A refund was {requested} by the buyer. | ask | A refund was asked for by the buyer.
    She {requested} that he leave. | ask for | She asked that he leave.
    She {requested} to see the file. | ask for | She asked to see the file.
    We {await} your reply. | wait | We wait for your reply.
    The rules {prohibit} pupils from running. | forbid | The rules forbid pupils to run.
    The rules {prohibit} pupils from running. | stop | The rules stop pupils from running.
    The money {enabled} her to study. | let | The money let her study.
    They {compelled} him to leave. | make | They made him leave.
    He was {compelled} to leave. | make | He was made to leave.
    They {forbade} us to swim. | ban | They banned us from swimming.
    Firms must {comply} with the law. | follow | Firms must follow the law.
    Firms must {adhere} to the law. | obey | Firms must obey the law.
    The rules with which they {comply} are strict. | follow | The rules which they follow are strict.
    The rules that they {comply} with are strict. | obey | The rules that they obey are strict.
    The rules must be {complied} with. | follow | The rules must be followed.
    The source on which we {rely} is old. | depend on | The source which we depend on is old.
    It shut {a number of} its shops. | several | It shut several of its shops.
    It shut {a number of} shops. | several | It shut several shops.
    We saw {a host of} them. | many | We saw many of them.
    It won {the majority of} local votes. | most of | It won most local votes.
    It won {the majority of} the votes. | most of | It won most of the votes.
    They {emigrated} to Spain. | move | They moved to Spain.
    The show {commenced} with a song. | start | The show started with a song.
    Sales {declined} in March. | fall | Sales fell in March.
    Each pupil is {issued} with a badge. | give | Each pupil is given a badge.
    Please {refrain} from smoking. | stop | Please stop smoking.
    She {disposed} of it. | throw away | She threw it away.
    She {participated} in the race. | take part | She took part in the race.
    She {participated} in the race. | take part in | She took part in the race.
""")
def test_what_follows_suits_the_new_verb(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    There is a risk of a {haemorrhage}. | bleeding | There is a risk of bleeding.
    A severe {haemorrhage} can kill. | bleeding | Severe bleeding can kill.
    They gave a {caution}. | warning | They gave a warning.
    The {particulars} of the case are wrong. | information | The information of the case is wrong.
    The {particulars} that were sent have gone. | information | The information that was sent has gone.
    The {particulars} are old, and they differ. | information | The information is old, and it differs.
    There are {particulars} on the form. | information | There is information on the form.
    Are these {particulars} right? | information | Is this information right?
    The {particulars} don’t match. | information | The information doesn’t match.
    It has a great many {chambers}. | room | It has a great many rooms.
    The {equipment} in it is old. | tools | The tools in it are old.
    The {equipment} is old and has lost its paint. | tools | The tools are old and have lost their paint.
    Clerks read the {particulars}, and they left. | information | Clerks read the information, and they left.
    Check the {particulars} before you send them. | information | Check the information before you send it.
""")
def test_distant_words_follow_a_change_of_number(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    He {fibbed} to us. | lie | He lied to us.
    He has {fibbed} before. | lie | He has lied before.
    He {fibs} to us. | lied | He lies to us.
    She {reclined} on the sofa. | lie | She lay on the sofa.
    She {reclines} on the sofa. | lay | She lies on the sofa.
    The king {executed} the thief. | hang | The king hanged the thief.
    They {suspended} the lamp from a hook. | hang | They hung the lamp from a hook.
    Police {encircled} the house. | ring | Police ringed the house.
    She {telephoned} her son. | ring | She rang her son.
    They {established} a school. | found | They founded a school.
    The blast {injured} six men. | wound | The blast wounded six men.
""")
def test_verbs_that_share_a_spelling_are_told_apart(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    The {NHS} pays for it. | health service | The health service pays for it.
    The {DWP} has written to you. | benefits office | The benefits office has written to you.
    {NSAIDs} can harm the gut. | painkiller | Painkillers can harm the gut.
    It sails at ten {knots}. | mile per hour | It sails at ten miles per hour.
    Two {GPs} were there. | doctor | Two doctors were there.
    Ask an {MP} for help. | politician | Ask a politician for help.
    The {UN} says so. | United Nations | The United Nations says so.
    The {IRS} wants its money. | tax office | The tax office wants its money.
""")
def test_an_acronym_is_plural_only_with_a_small_s(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    My neighbour has a fishing {permit}. | license | My neighbour has a fishing licence.
    It costs £5 to get {permits}. | license | It costs £5 to get licences.
    The centre is {authorised} to sell wine. | licence | The centre is licensed to sell wine.
    My neighbour saw a TV {broadcast}. | program | My neighbour saw a TV programme.
    My neighbour wrote a computer {application}. | program | My neighbour wrote a computer program.
    My neighbour {rehearses} daily. | practice | My neighbour practises daily.
    My neighbor has a fishing {permit}. | licence | My neighbor has a fishing license.
""")
def test_british_nouns_and_verbs_have_their_own_spellings(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    We meet in a {fortnight}. | two weeks | We meet in two weeks.
    A {decade} later, it fell. | ten years | Ten years later, it fell.
    We meet twice a {fortnight}. | two weeks | We meet twice every two weeks.
    She took a {fortnight}’s leave. | two weeks | She took two weeks’ leave.
    It took a whole {fortnight}. | two weeks | It took a whole two weeks.
    It lasted a {century}. | a hundred years | It lasted a hundred years.
    The rent is due {quarterly}. | every three months | The rent is due every three months.
""")
def test_a_length_of_time_keeps_its_own_number(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    They {swept the fiasco under the carpet}. | hide the fiasco | They hid the fiasco.
    They have {swept the fiasco under the carpet}. | hid the fiasco | They have hidden the fiasco.
    They {swept the Suez fiasco under the carpet}. | hide the Suez fiasco | They hid the Suez fiasco.
    They {swept the fiasco under the carpet}. | hide | They hid the fiasco.
    They {swept the fiasco under the carpet}. | hide something | They hid the fiasco.
    The fiasco was {swept under the carpet}. | hide | The fiasco was hidden.
    They {called it off}. | cancel it | They canceled it.
    They are {calling the match off}. | cancel | They are canceling the match.
    He is {on thin ice} with his boss. | in danger | He is in danger with his boss.
    They were {under the weather}. | ill | They were ill.
    People {in receipt of} benefits must apply. | getting | People getting benefits must apply.
    If you are {in receipt of} benefits, call us. | getting | If you are getting benefits, call us.
    They {carried out an assessment of} the risk. | check | They checked the risk.
    We will {carry out an assessment of} your needs. | look at | We will look at your needs.
    She {passed the buck}. | blame someone else | She blamed someone else.
    It {cost an arm and a leg}. | be very expensive | It was very expensive.
    It doesn’t {cost an arm and a leg}. | be very expensive | It isn’t very expensive.
    Do they {fear} dogs? | be afraid of | Are they afraid of dogs?
    I don’t {fear} dogs. | be afraid of | I am not afraid of dogs.
    She does not really {fear} dogs. | be afraid of | She is not really afraid of dogs.
    She often {fears} the worst. | be afraid of | She is often afraid of the worst.
    Do not {fear} the dog. | be afraid of | Do not be afraid of the dog.
    She is {fearing} the worst. | be afraid of | She is afraid of the worst.
    They have been {treading on thin ice}. | be in danger | They have been in danger.
    Did it {constitute} a risk? | be | Was it a risk?
    He {let the cat out of the bag}. | tell the secret | He told the secret.
    She has {let the cat out of the bag}. | tell the secret | She has told the secret.
    He {put off} the trip yesterday. | delay | He delayed the trip yesterday.
    They {cut corners} last year. | do a poor job | They did a poor job last year.
    He was {pulling my leg}. | tease someone | He was teasing me.
    We stayed in {due to the fact that} it rained. | because | We stayed in because it rained.
    It was a {blessing in disguise}. | hidden benefit | It was a hidden benefit.
    They have many {points of view}. | opinion | They have many opinions.
    The test was {a piece of cake}. | easy | The test was easy.
    The tests were {a piece of cake}. | very easy | The tests were very easy.
""")
def test_a_phrase_is_replaced_whole(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    It was the most **{arduous}** climb. | hard | It was the **hardest** climb.
    It was a **{candid}** reply. | honest | It was an **honest** reply.
    See a [{candid} reply](https://example.org/a). | honest | See an [honest reply](https://example.org/a).
    They **{abandoned}** it. | give up | They **gave** it up.
    See [the **{comprehensive}** guide](https://example.org/a). | full | See [the **full** guide](https://example.org/a).
    She is *{grappling* with} it. | face | She is *facing* it.
""")
def test_markdown_stays_as_it_was(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    It was a **{substantial}** error. | remove | It was an error.
    It was a [{big}](https://example.org/a) error. | remove | It was an error.
    See **{very} big** dogs. | remove | See **big** dogs.
    See **big {old}** dogs. | remove | See **big** dogs.
    We fear **{erosion}**. | explain in line | We fear **erosion** (wear).
    See [{erosion}](https://example.org). | explain in line | See [erosion](https://example.org) (wear).
""")
def test_removing_and_explaining_respect_markdown(engine, marked, substitute, expected):
    text, start, end = unmarked(marked)
    option = engine.propose_action(text, start, end, substitute, "wear")[0].options[0]
    assert option.preview(text).apply(text) == expected
