//! The mixes that no grid can keep. Proving some of them takes minutes, so they are listed.

use crate::{
    Size,
    Variant::{self, *},
    generate::mix::Mix,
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
    let on_edges = [Kropki, Xv, NonConsecutive, FullKropki, FullXv].map(|it| mix.has(it));
    // Where every mark is shown, an edge has no room for another.
    let is_crowded =
        (mix.has(FullKropki) || mix.has(FullXv)) && on_edges.iter().filter(|&&it| it).count() > 1;
    is_crowded
        || IMPOSSIBLE.iter().any(|&(on, regions, variants)| {
            on == size
                && (regions == Regions::Any || !mix.has(Jigsaw))
                && variants.iter().all(|&variant| mix.has(variant))
        })
}
