//! The mixes that no grid can keep. Proving some of them takes minutes, so they are listed.

use super::Mix;
use crate::{
    Size,
    Variant::{self, *},
};

/// Whether a mix fails with any regions, or only with the usual boxes.
#[derive(Clone, Copy, PartialEq)]
enum Regions {
    Any,
    Boxes,
}

/// Each was settled by an exhaustive search. Every mix that contains none has a grid with boxes.
const IMPOSSIBLE: &[(Size, Regions, &[Variant])] = &[
    (Size::Six, Regions::Any, &[Diagonal, AntiKnight]),
    (Size::Six, Regions::Any, &[Diagonal, AntiKing]),
    (Size::Six, Regions::Any, &[Diagonal, NonConsecutive]),
    (Size::Six, Regions::Any, &[AntiKnight, AntiKing]),
    (Size::Six, Regions::Boxes, &[AntiKnight, NonConsecutive]),
    (Size::Six, Regions::Any, &[AntiKing, NonConsecutive]),
    (Size::Nine, Regions::Boxes, &[Windoku, NonConsecutive]),
    (Size::Nine, Regions::Any, &[Diagonal, Windoku, AntiKnight]),
    (Size::Nine, Regions::Any, &[Diagonal, AntiKnight, AntiKing]),
    (Size::Nine, Regions::Boxes, &[Diagonal, AntiKnight, NonConsecutive]),
    (Size::Nine, Regions::Any, &[Diagonal, AntiKing, NonConsecutive]),
    (Size::Nine, Regions::Any, &[Windoku, AntiKnight, AntiKing]),
];

pub(super) fn is_impossible(size: Size, mix: Mix) -> bool {
    IMPOSSIBLE.iter().any(|&(on, regions, variants)| {
        on == size
            && (regions == Regions::Any || !mix.has(Jigsaw))
            && variants.iter().all(|&variant| mix.has(variant))
    })
}
