//! The day that a calendar's week begins with.

use jiff::civil::Weekday;

use crate::platform::Launch;

/// The regions where it is not Monday, as of Unicode's CLDR 48.
const REGIONS: [(Weekday, &str); 3] = [
    (Weekday::Friday, "MV"),
    (Weekday::Saturday, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"),
    (
        Weekday::Sunday,
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH \
         MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    ),
];

/// The player's region decides, or the language if the system names no region.
pub fn first_weekday(launch: &Launch) -> Weekday {
    let day = match launch.region().map(str::to_ascii_uppercase) {
        Some(region) => REGIONS.iter().find(|(_, all)| all.contains(&region)).map(|&(day, _)| day),
        None => Weekday::from_monday_one_offset(tr!("first-weekday").parse().unwrap_or(1)).ok(),
    };
    day.unwrap_or(Weekday::Monday)
}
