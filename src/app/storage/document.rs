//! What is stored: one JSON object with a `version`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Checks what the types cannot, and says what is wrong.
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }

    /// Another window has stored `theirs` since this one read `base`. Takes in their changes, or
    /// returns another name for this document, so that both are kept.
    fn merge(&mut self, _base: Option<Self>, _theirs: Self) -> Option<String> {
        None
    }

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Versioned { version: Self::VERSION, content: self })
    }

    fn from_json(bytes: &[u8]) -> Result<Self, Unreadable> {
        let damaged = |error: serde_json::Error| Unreadable::Damaged(describe(&error));
        if version(bytes).map_err(damaged)? > Self::VERSION {
            return Err(Unreadable::Newer);
        }
        let document: Self = serde_json::from_slice(bytes).map_err(damaged)?;
        document.validate().map(|()| document).map_err(Unreadable::Damaged)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", tr!("from-newer"))]
    Newer,
    #[error("{0}")]
    Damaged(String),
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub(super) fn version(bytes: &[u8]) -> serde_json::Result<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_slice(bytes).map(|Header { version }| version)
}

fn describe(error: &serde_json::Error) -> String {
    if error.is_eof() { tr!("json-cut-short") } else { tr!("json-foreign") }.into()
}
