//! English text in a form that short patterns can search.

/// Each is replaced in this order, so that a pattern need list only one way to say a thing.
const SYNONYMS: &[(&str, &str)] = &[
    ("may or may not|might or might not", "maybe"),
    ("cannot|cant|can not|must not|mustnt|may not|do not|dont|doe not|doesnt|will not", "not"),
    ("must never|may never|can never|never|are not|arent|is not|isnt", "not"),
    ("not be|not allowed to be|not allowed to", "not"),
    ("for instance|eg|such as", "for example"),
    ("either side|either end|either order|either direction|either way", "both side"),
    ("gray", "grey"),
    ("add up|adding up|add|summing|summed|total to", "sum"),
    ("little killer", "littlekiller"),
    ("x sum", "xsum"),
    ("non consecutive|nonconsecutive", "not consecutive"),
    (
        "non repeating|nonrepeating|without repeat|no repeat|no repeated|without repetition",
        "not repeat",
    ),
    (
        "can repeat|are allowed to repeat|may be repeated|can be repeated|repeat are allowed",
        "may repeat",
    ),
    ("larger|higher|bigger", "greater"),
    ("smaller|lower", "less"),
];
const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Lower-case words between spaces, with numbers as digits and no article, plural or punctuation.
#[derive(Clone, Default)]
pub(super) struct Words(String);

impl Words {
    pub fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace(['\'', '’'], "");
        let mut words = String::from(" ");
        for word in text.split(|it: char| !it.is_alphanumeric()) {
            match NUMBERS.iter().position(|&number| number == word) {
                Some(at) => words += &(at + 1).to_string(),
                None if matches!(word, "" | "a" | "an" | "the") => continue,
                None => words += singular(word),
            }
            words.push(' ');
        }
        let mut words = Self(words);
        for (phrases, usual) in SYNONYMS {
            for phrase in phrases.split('|') {
                if words.find(phrase).is_some() {
                    words.0 = words.0.replace(&format!(" {phrase} "), &format!(" {usual} "));
                }
            }
        }
        words
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    pub fn append(&mut self, more: &Self) {
        self.0 += if self.0.is_empty() { &more.0 } else { more.0.trim_start() };
    }

    /// Whether every term of a pattern such as `sum|total; increas*; !not` holds. A term needs one of
    /// its phrases, or after `!` none. A phrase is whole words, but `*` stands for any ending.
    pub fn say(&self, pattern: &str) -> bool {
        pattern.split("; ").all(|term| match term.strip_prefix('!') {
            Some(phrases) => self.first(phrases).is_none(),
            None => self.first(term).is_some(),
        })
    }

    /// The words before the first of the phrases.
    pub fn before(&self, phrases: &str) -> Self {
        Self(self.0[..self.first(phrases).unwrap_or(self.0.len())].into())
    }

    /// The number that follows one of the phrases.
    pub fn number_after(&self, phrases: &str) -> Option<u16> {
        self.numbers_after(phrases).next()
    }

    /// The run of numbers that follows one of the phrases, as in `ratio of 1 to 2`.
    pub fn numbers_after(&self, phrases: &str) -> impl Iterator<Item = u16> {
        let is_number = |rest: &&str| rest.starts_with(|it: char| it.is_ascii_digit());
        let rests = phrases.split('|').flat_map(|phrase| {
            self.places(phrase).map(move |at| self.0[at + phrase.len()..].trim_start())
        });
        let rest = rests.into_iter().find(is_number).unwrap_or_default();
        let words = rest.split(' ').filter(|word| !matches!(*word, "to" | "and"));
        words.map_while(|word| word.parse().ok())
    }

    pub fn numbers(&self) -> impl Iterator<Item = u16> {
        self.iter().filter_map(|word| word.parse().ok())
    }

    fn first(&self, phrases: &str) -> Option<usize> {
        phrases.split('|').filter_map(|phrase| self.find(phrase)).min()
    }

    fn find(&self, phrase: &str) -> Option<usize> {
        self.places(phrase).next()
    }

    fn places(&self, phrase: &str) -> impl Iterator<Item = usize> {
        let stem = phrase.trim_end_matches('*');
        let is_whole = move |&at: &usize| {
            self.0[..at].ends_with(' ')
                && (stem != phrase || self.0[at + stem.len()..].starts_with(' '))
        };
        memchr::memmem::find_iter(self.0.as_bytes(), stem).filter(is_whole)
    }
}

fn singular(word: &str) -> &str {
    let is_plural =
        |stem: &&str| stem.len() > 2 && !stem.ends_with('s') || stem.parse::<u8>().is_ok();
    word.strip_suffix('s').filter(is_plural).unwrap_or(word)
}
