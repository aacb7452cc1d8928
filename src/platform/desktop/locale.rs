//! The system's languages, and its locale for dates.

use std::env;

/// Elsewhere the system has settings of its own, which `sys_locale` reads.
const USES_VARIABLES: bool = cfg!(all(unix, not(target_os = "macos")));

/// Best first. `sys_locale` would list every variable, even one that another overrides.
pub(super) fn languages() -> Vec<String> {
    if !USES_VARIABLES {
        return sys_locale::get_locales().collect();
    }
    let locale = first_set(&["LC_ALL", "LC_MESSAGES"]);
    if locale.as_deref().is_some_and(|locale| ["C", "POSIX"].contains(&locale)) {
        return Vec::new();
    }
    let preferred = env::var("LANGUAGE").unwrap_or_default();
    preferred.split(':').filter_map(tag).chain(locale.or_else(|| first_set(&["LANG"]))).collect()
}

pub(super) fn for_dates() -> Option<String> {
    first_set(&["LC_ALL", "LC_TIME", "LANG"]).filter(|_| USES_VARIABLES)
}

fn first_set(variables: &[&str]) -> Option<String> {
    variables.iter().find_map(|name| tag(&env::var(name).ok()?))
}

/// `de_AT.UTF-8@euro` gives `de-AT`.
fn tag(locale: &str) -> Option<String> {
    locale.split(['.', '@']).next().filter(|tag| !tag.is_empty()).map(|tag| tag.replace('_', "-"))
}
