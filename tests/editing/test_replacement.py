import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.article.edits import Edit, apply_edits
from plainer.editing.inflection import inflect
from plainer.editing.replacement import explanation, ready_text, replacement
from plainer.errors import InputError


@pytest.fixture(scope="module")
def replace(slot_in):
    def replaced(marked, substitute, **options):
        slot = slot_in(marked)
        return replacement(slot, substitute, **options).apply(slot.article)

    return replaced


def cases(table):
    """Each line is: text with a {slot} | substitute | what the editor then sees."""
    rows = [line.strip().split(" | ") for line in table.strip().split("\n")]
    return pytest.mark.parametrize(("marked", "substitute", "expected"), rows)


@cases("""
    She {possesses} a boat. | have | She has a boat.
    They {possess} a boat. | has | They have a boat.
    The work had {commenced} at dawn. | begin | The work had begun at dawn.
    They {commenced} at dawn. | begin | They began at dawn.
    They {commenced} at dawn. | begun | They began at dawn.
    The show has not yet {commenced}. | began | The show has not yet begun.
    Has the work {commenced}? | begin | Has the work begun?
    The talks have, of course, {commenced}. | begin | The talks have, of course, begun.
    The names were {selected} by a child. | choose | The names were chosen by a child.
    A book {authored} by a monk was found. | write | A book written by a monk was found.
    He is {departing} today. | go | He is going today.
    We are {sprinting} home. | run | We are running home.
    She will {purchase} it. | bought | She will buy it.
    They {nourished} the calf. | feed | They fed the calf.
    They {leased} a flat. | rent | They rented a flat.
    The hen {produces} eggs. | lay | The hen lays eggs.
    She has {resigned}. | quit | She has quit.
    They {seasoned} the soup. | flavour | They flavoured the soup.
    This map is more {accurate}. | true | This map is truer.
    He was the most {devoted} friend. | loyal | He was the most loyal friend.
    Even more {young} people left. | poor | Even more poor people left.
    It {relies} on 3 sources. | depend on | It depends on 3 sources.
    We have a few {particulars}. | information | We have a little information.
    It shut {owing to} the rain. | because of | It shut because of the rain.
    It has {an abundance of} fish. | a lot of | It has a lot of fish.
    She wrote {regarding} the wall. | on the subject of | She wrote on the subject of the wall.
    He {attempts} a lot. | try | He tries a lot.
    They {discovered} a cave. | found | They found a cave.
    She was {roused} by a bell. | wake | She was woken by a bell.
    The lamps were {ignited} at dusk. | light | The lamps were lit at dusk.
    She {verified} the sum. | double-check | She double-checked the sum.
    He {revised} the essay. | rewrite | He rewrote the essay.
    She {searched} the name. | google | She googled the name.
    He {tolerates} the noise. | put up with | He puts up with the noise.
    She {scrutinised} the map. | carefully study | She carefully studied the map.
    Prices {fluctuated} all year. | rise and fall | Prices rose and fell all year.
    The school {prohibits} phones. | not allow | The school does not allow phones.
    Phones are {prohibited} here. | not allow | Phones are not allowed here.
    The village is {grappling with} a problem. | face | The village is facing a problem.
    The town {has demolished} the bridge. | has removed | The town has removed the bridge.
""")
def test_verbs_take_the_form_of_the_old_one(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    It {constitutes} a risk. | be | It is a risk.
    I {remain} hopeful. | be | I am hopeful.
    They {remain} hopeful. | is | They are hopeful.
    The rules {constituted} a risk. | be | The rules were a risk.
    The cost of the repairs {constituted} a risk. | be | The cost of the repairs was a risk.
    Tom and Ann {remained} calm. | be | Tom and Ann were calm.
    You {appeared} calm. | be | You were calm.
    We met the men who {remained} there. | be | We met the men who were there.
    When the doors closed, the boy {remained} calm. | be | When the doors closed, the boy was calm.
    The girls {feared} the dog. | be afraid of | The girls were afraid of the dog.
    It did not {constitute} a risk. | be | It was not a risk.
    They don’t {fear} dogs. | be afraid of | They aren’t afraid of dogs.
    Food {derived} from plants is cheap. | be made | Food made from plants is cheap.
    We were {obliged} to go. | be forced | We were forced to go.
""")
def test_be_agrees_with_its_subject(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    Two {individuals} left. | person | Two people left.
    One {individual} left. | people | One person left.
    The {youngsters} played. | child | The children played.
    The {youngsters} played. | children | The children played.
    The {blades} were sharp. | knife | The knives were sharp.
    We heard their {perspectives}. | point of view | We heard their points of view.
    We asked some {pedestrians}. | passer-by | We asked some passers-by.
    We asked some {adults}. | grown-up | We asked some grown-ups.
    He gave us {recommendations}. | advice | He gave us advice.
    He offered a {recommendation}. | advice | He offered advice.
    These {particulars} are wrong. | information | This information is wrong.
    This {equipment} works well. | tools | These tools work well.
    She bought an {implement}. | tools | She bought a tool.
    The shop sells {apparel}. | clothes | The shop sells clothes.
    The town is a {crossroads} for birds. | meeting place | The town is a meeting place for birds.
    We saw a few {species}. | kind | We saw a few kinds.
    The {applicants} are young. | person applying | The people applying are young.
    The {ewes} grazed. | sheep | The sheep grazed.
    The {establishments} closed. | casino | The casinos closed.
    The {receivers} were old. | TV | The TVs were old.
    They live {in the vicinity of} Leeds. | near | They live near Leeds.
""")
def test_nouns_keep_their_number(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    It was the most {arduous} climb. | hard | It was the hardest climb.
    It was the most {arduous} climb. | hardest | It was the hardest climb.
    It was the {most arduous} climb. | hard | It was the hardest climb.
    It was the most {arduous} climb. | difficult | It was the most difficult climb.
    It was a more {straightforward} job. | easy | It was an easier job.
    This is more {beneficial} than that. | good | This is better than that.
    It grew more and more {arduous}. | hard | It grew harder and harder.
    It was the most {arduous} and dangerous climb. | hard | It was the hardest and most dangerous climb.
    She ran more {rapidly} than me. | fast | She ran faster than me.
    She ran more {rapidly} than me. | quickly | She ran more quickly than me.
    Most {affluent} people agree. | rich | Most rich people agree.
    It was less {arduous}. | hard | It was less hard.
    It was a {harsher} winter. | bad | It was a worse winter.
    It was the {gravest} risk. | serious | It was the most serious risk.
    It was an {odder} idea. | unusual | It was a more unusual idea.
    It was the {vastest} hall. | big | It was the biggest hall.
    She is the most {renowned} poet. | well-known | She is the best-known poet.
    It is a {superior} plan. | better | It is a better plan.
    It felt more {authentic}. | real | It felt more real.
    She is our most {prolific} writer. | very productive | She is our most productive writer.
    It was so {enormous} that it sank. | very big | It was so big that it sank.
    It was the most {minuscule} crack. | very small | It was the smallest crack.
    It was also {enormous}. | very big | It was also very big.
""")
def test_degrees_go_both_ways(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    It was a {candid} reply. | honest | It was an honest reply.
    It is an {advantageous} tool. | useful | It is a useful tool.
    An {enormous} dog barked. | huge | A huge dog barked.
    A {peculiar} dog barked. | odd | An odd dog barked.
    It was a “{candid}” reply. | honest | It was an “honest” reply.
    She had a {scan} today. | MRI | She had an MRI today.
    It was a {lengthy} walk. | 8-mile | It was an 8-mile walk.
    Vitamin A {deficiency} is rare. | absence | Vitamin A absence is rare.
    There was an {abundance} of food. | a lot | There was a lot of food.
    The {multitude} cheered. | a crowd | The crowd cheered.
    IT WAS A {CANDID} REPLY. | honest | IT WAS AN HONEST REPLY.
""")
def test_article_follows_the_sound_of_the_substitute(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    {Ascertain} the cost. | find out | Find out the cost.
    {ASCERTAIN} THE COST. | find out | FIND OUT THE COST.
    {Numerous} birds came. | many | Many birds came.
    He said, “{Numerous} birds came.” | many | He said, “Many birds came.”
    Council {Allocates} Substantial Sum | set aside | Council Sets Aside Substantial Sum
    Council Allocates {Substantial} Sum | large | Council Allocates Large Sum
    Town {Tolerates} Noisy Neighbours | put up with | Town Puts Up with Noisy Neighbours
    It is {IMPERATIVE} that you stay. | important | It is IMPORTANT that you stay.
    The {NGO} said no. | charity | The charity said no.
    It was a {Herculean} task. | huge | It was a huge task.
    She speaks the {vernacular}. | English | She speaks the English.
    {Handsets} are dear. | iPhone | iPhones are dear.
""")
def test_capitals_follow_the_place(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    The {physician}’s aide couldn’t come. | doctor | The doctor’s aide couldn’t come.
    The {physician’s} aide couldn’t come. | doctor | The doctor’s aide couldn’t come.
    The {physician}'s aide came. | doctor's | The doctor's aide came.
    The {individuals}’ rights matter. | person | The people’s rights matter.
    The {individuals’} rights matter. | person | The people’s rights matter.
    The {children}’s toys broke. | kid | The kids’ toys broke.
    The {supervisor}’s car broke. | boss | The boss’s car broke.
    He called them ‘{individuals}’ again. | person | He called them ‘people’ again.
""")
def test_possessives_follow_the_new_ending(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    They {abandoned} it. | give up | They gave it up.
    They {abandoned} it last year. | gave up | They gave it up last year.
    They {abandoned} them all. | give up | They gave them all up.
    They {abandoned} the plan. | give up | They gave up the plan.
    We {collected} her at six. | pick up | We picked her up at six.
    We {collected} her bags. | pick up | We picked up her bags.
    She {submitted} it on time. | hand in | She handed it in on time.
    She {tended} it. | look after | She looked after it.
    She {tolerated} him. | put up with | She put up with him.
    She {ascended} it. | go up | She went up it.
    She {inhabits} it. | live in | She lives in it.
    We {ascertained} it was late. | find out | We found out it was late.
    We {ascertained} that he left. | find out | We found out that he left.
    They {gave it up}. | abandon | They abandoned it.
    They {gave it up}. | throw away | They threw it away.
    She is {grappling} with a problem. | deal with | She is dealing with a problem.
    We {rely} upon rain. | depend on | We depend on rain.
    They {comply} with the rules. | stick to | They stick to the rules.
    The noise was {tolerated} by all. | put up with | The noise was put up with by all.
    They {surrendered} in March. | give in | They gave in in March.
""")
def test_particles_and_prepositions_fall_into_place(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


@cases("""
    It is a {sub\u00adstan\u00adtial} risk. | big | It is a big risk.
    They had {su\ufb03cient} food. | enough | They had enough food.
    She {\ufb02ed} the town. | leave | She left the town.
    🐝🐝 Bees {inhabit} hives. | live in | 🐝🐝 Bees live in hives.
    It is {arduous, }they say. | hard | It is hard, they say.
    My favourite colour {altered}. | travel | My favourite colour travelled.
    My favorite color {altered}. | travel | My favorite color traveled.
    My neighbour {arranged} it. | organize | My neighbour organised it.
    My neighbor likes the {hue}. | colour | My neighbor likes the color.
    We like the {hue}. | colour | We like the colour.
""")
def test_the_text_around_the_word_is_respected(replace, marked, substitute, expected):
    assert replace(marked, substitute) == expected


def test_a_word_broken_over_two_lines_is_replaced_whole(replace):
    assert (
        replace("The town will {demol-\nish} the old\nbridge.", "remove")
        == "The town will remove the old\nbridge."
    )


@pytest.mark.parametrize(
    ("marked", "slipped", "expected"),
    [
        ("The work had {commenced}.", "VBD", "begun"),
        ("They {commenced} at dawn.", "VBN", "began"),
        ("The work {commenced} at dawn.", "VBN", "began"),
        ("They spoke of {commenced} work.", "VBD", "begun"),
        ("The work {commences} at dawn.", "NNS", "begins"),
        ("The work is {commencing}.", "VB", "beginning"),
    ],
)
def test_a_slip_of_the_tagger_does_not_reach_the_text(slot_in, marked, slipped, expected):
    slot = slot_in(marked)
    tokens = (slot.head._replace(tag=slipped),)
    mistagged = type(slot)(slot.article, slot.start, slot.end, slot.sentence, slot.before, tokens, slot.after)
    assert inflect(mistagged, "begin") == expected


def test_a_lemma_that_looks_like_a_past_can_be_declared(slot_in):
    assert inflect(slot_in("They {established} a school."), "found", is_lemma=True) == "founded"


def test_typed_words_keep_their_form_but_mend_the_article(replace):
    assert replace("They saw a {vessel}.", "old ships", as_typed=True) == "They saw an old ships."
    assert replace("{Commence} now.", "starting", as_typed=True) == "Starting now."


def test_an_edit_is_no_wider_than_it_must_be(slot_in):
    assert replacement(slot_in("It was a {candid} reply."), "frank") == Edit(9, 15, "frank")


def test_an_empty_substitute_is_refused(slot_in):
    with pytest.raises(InputError, match="Remove"):
        replacement(slot_in("It was a {candid} reply."), " ")


@cases("""
    {Erosion} is slow. | wearing away. | Erosion (wearing away) is slow.
    The {physician}’s bag fell. | doctor | The physician’s (doctor) bag fell.
    “It was {calamitous},” she said. | very bad | “It was calamitous [very bad],” she said.
    We call it “{erosion}” here. | (wear) | We call it “erosion” (wear) here.
""")
def test_an_explanation_follows_its_word(slot_in, marked, substitute, expected):
    slot = slot_in(marked)
    assert explanation(slot, substitute).apply(slot.article) == expected


def test_edits_apply_together():
    assert apply_edits("one two three", [Edit(0, 3, "1"), Edit(8, 13, "3")]) == "1 two 3"


SLOTS = st.sampled_from(
    [
        "She {possesses} it.",
        "They had {commenced}.",
        "They {commenced} it.",
        "We are {departing}.",
        "{Ascertain} the cost.",
        "Two {individuals} left.",
        "An {individual}’s right.",
        "It was the most {arduous} climb.",
        "It was a {harsher} winter.",
        "A {CANDID} REPLY",
        "Council {Allocates} Substantial Sum",
    ]
)
WORDS = """be have do go lie lay find found see saw person child sheep news leaf good better bad little many
    well-known up with not of a more TV honest glorp""".split()


@given(SLOTS, st.lists(st.sampled_from(WORDS), min_size=1, max_size=2).map(" ".join))
def test_a_ready_substitute_stays_as_it_is(slot_in, marked, substitute):
    slot = slot_in(marked)
    ready = ready_text(slot, substitute)
    assert ready_text(slot, ready).lower() == ready.lower()


@given(SLOTS, st.text(min_size=1, max_size=12).filter(str.strip), st.booleans())
def test_any_substitute_gives_an_edit_that_covers_the_slot(slot_in, marked, substitute, as_typed):
    slot = slot_in(marked)
    edit = replacement(slot, substitute, as_typed=as_typed)
    assert 0 <= edit.start <= slot.start < slot.end <= edit.end <= len(slot.article)
