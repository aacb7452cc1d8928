//! Cuts the setter's rules into passages, and finds those that speak of a group of marks.

use super::{
    group::{Group, Look},
    tint::Tint,
    words::Words,
};

/// From these words on, a sentence only illustrates a rule, or says what it does not mean.
const ASIDE: &str = "for example|not all|not every|negative constraint|not necessarily|maybe|\
    not separated|not joined|not connected|not marked|without dot|no dot|if there is no";
/// The solver has to find out where the rule holds.
const DOUBT: &str = "either|except|unless|be determined|to determine|deduce*|decide|figure out|\
    ambiguou|1 of following|some of these|all but|exactly 1 of|at least 1 of|modulo|wrap*|toroidal";
/// Some marks are false, or some digits count as other numbers.
const DECEIT: &str = "wrogn|liar|lying|lie|are false|is false|be false|are wrong|is wrong|be wrong|\
    incorrect clue|are incorrect|is incorrect|be incorrect|are invalid|is invalid|be invalid|not true|\
    doubler|value is doubled|value are doubled|tripler|halver|negator|nullifier|modifier|\
    knapp daneben|off by|schrodinger|schrödinger|cipher*|hot cell|cold cell|count double|count as double";
/// These use those words in another sense.
const HONEST: &str = "fog|lie between|lie strictly|lie on|lie in|lie within|lie along|lie outside|\
    lie numerically|lying between|lying on|lying in|lying along|lying outside";

/// These bound the time that endless prose, or one endless sentence, takes.
const MOST_CHARACTERS: usize = 8_000;
const MOST_JOINTS: usize = 12;

/// The setter's rules.
pub(super) struct Prose {
    /// Whole, with their asides.
    pub sentences: Vec<Words>,
    pub passages: Vec<Passage>,
}

/// A sentence, and those after it on the same subject, without their asides.
#[derive(Default)]
pub(super) struct Passage {
    pub words: Words,
    nouns: Vec<&'static str>,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        let text = String::from_iter(text.chars().take(MOST_CHARACTERS));
        let text = text.replace("e.g.", "eg").replace("i.e.", "ie").replace(" eg.", " eg");
        let mut prose = Self { sentences: Vec::new(), passages: Vec::new() };
        let mut is_under_heading = false;
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let sentences = line.split(['.', '!', '?', ';']).flat_map(by_colour);
            for (at, sentence) in sentences.enumerate() {
                prose.add(sentence, at == 0, is_under_heading);
                is_under_heading = false;
            }
            is_under_heading = line.split_whitespace().count() <= 3
                && !line.contains('.')
                && !line.trim_start().starts_with(['•', '-', '*']);
        }
        prose
    }

    fn add(&mut self, sentence: &str, starts_line: bool, is_under_heading: bool) {
        // An aside in brackets ends with them.
        let mut words = Words::default();
        for part in sentence.split_inclusive(['(', ')']) {
            let part_words = Words::new(part);
            words.append(&part_words.before(ASIDE));
            if part_words.say(ASIDE) && !part.ends_with(')') {
                break;
            }
        }
        self.sentences.push(Words::new(sentence));
        if words.iter().next().is_none() {
            return;
        }
        let nouns = Vec::from_iter(Look::nouns().filter(|noun| words.say(noun)));
        let has_heading = sentence.split_once(": ").is_some_and(|it| it.0.split(' ').count() <= 5);
        let goes_on = |last: &Passage| {
            let is_new_colour = |word| Tint::named(word).is_some() && !last.words.say(word);
            let is_new_rule = starts_line || words.say("also|additionally|addition");
            let has_same_subject = match nouns.is_empty() {
                true => !is_new_rule,
                false => nouns.iter().all(|noun| last.nouns.contains(noun)),
            };
            !has_heading
                && (is_under_heading || has_same_subject && !words.iter().any(is_new_colour))
        };
        match self.passages.last_mut().filter(|last| goes_on(last)) {
            Some(last) => {
                last.words.append(&words);
                last.nouns.extend(nouns);
            }
            None => self.passages.push(Passage { words, nouns }),
        }
    }

    /// Whether some sentence fits the pattern.
    pub fn says(&self, pattern: &str) -> bool {
        self.sentences.iter().any(|sentence| sentence.say(pattern))
    }

    pub fn warns_of_deceit(&self) -> bool {
        self.sentences.iter().any(|sentence| sentence.say(DECEIT) && !sentence.say(HONEST))
    }

    /// The passages that name the group's colour, or else those that name its shape and no colour.
    pub fn about(&self, group: &Group) -> Vec<&Passage> {
        let naming =
            |nouns: &str| Vec::from_iter(self.passages.iter().filter(|it| it.words.say(nouns)));
        let [own, loose] = group.look.names();
        let mut passages = naming(own);
        if passages.is_empty() && !loose.is_empty() {
            passages = naming(loose);
        } else if group.look == Look::Shading {
            // "Grey cells" are shaded ones, whatever else the prose calls them.
            let coloured = naming(loose).into_iter().filter(|it| !it.words.say(own));
            passages.extend(coloured.filter(|it| !it.tints(group.look).is_empty()));
        }
        // Sudoku's own rule speaks of regions too.
        passages.retain(|it| {
            let is_basic = it.nouns.iter().all(|&noun| noun == "region")
                && it.words.say("row; column; region");
            !is_basic || !it.tints(group.look).is_empty()
        });
        let named = passages.iter().flat_map(|passage| passage.tints(group.look));
        let nearest =
            named.filter(|it| it.is_like(group.tint)).min_by_key(|it| it.distance(group.tint));
        passages.retain(|passage| match nearest {
            Some(nearest) => passage.tints(group.look).contains(&nearest),
            None => passage.tints(group.look).is_empty(),
        });
        passages
    }
}

impl Passage {
    pub fn is_doubtful(&self) -> bool {
        self.words.say(DOUBT)
    }

    /// The colours that it names, but for those of marks that look different.
    pub fn tints(&self, look: Look) -> Vec<Tint> {
        let is_own = |word| look.names().iter().any(|names| names.split('|').any(|it| it == word));
        let is_foreign = |word| !is_own(word) && Look::nouns().any(|noun| noun == word);
        let pairs = self.words.iter().zip(self.words.iter().skip(1).chain([""]));
        pairs.filter_map(|(word, next)| Tint::named(word).filter(|_| !is_foreign(next))).collect()
    }
}

/// Parts a sentence such as "white dots join consecutive digits, and black dots have a ratio of 2".
fn by_colour(sentence: &str) -> Vec<&str> {
    let is_statement = |part: &str| {
        let words = Words::new(part);
        words.iter().count() > 3
            && words.iter().any(|word| Tint::named(word).is_some())
            && Look::nouns().any(|noun| words.say(noun))
    };
    let joints = [", ", " and ", " while "].iter().flat_map(|joint| sentence.match_indices(joint));
    let mut joints = Vec::from_iter(joints.map(|(at, _)| at).take(MOST_JOINTS));
    joints.sort_unstable();
    let (mut parts, mut start) = (Vec::new(), 0);
    for (&at, &end) in joints.iter().zip(joints.iter().skip(1).chain([&sentence.len()])) {
        let has_colour =
            sentence[at..end].split(' ').any(|it| Tint::named(&it.to_lowercase()).is_some());
        if has_colour && is_statement(&sentence[start..at]) && is_statement(&sentence[at..]) {
            parts.push(&sentence[start..at]);
            start = at;
        }
    }
    parts.push(&sentence[start..]);
    parts.retain(|part| part.contains(char::is_alphanumeric));
    parts
}
