//! Deserialises a step, also from the JSON of release 0.1.0. That release has a positional list of
//! `parts` in place of `roles`, and calls the links' reasons `grounds`.

use serde::{Deserialize, Deserializer, de::Error};

use super::{
    Step, Technique,
    link::LinkReason,
    roles::{Part, RectangleProof, Roles},
    step::Deduction,
};
use crate::{CellSet, DigitSet, Rules, Size};

#[derive(Deserialize)]
#[serde(rename = "Step")]
struct StoredStep<D> {
    technique: Technique,
    size: Size,
    deduction: D,
    #[serde(alias = "grounds")]
    link_reasons: Vec<LinkReason>,
    #[serde(default)]
    rules: Option<Rules>,
}

#[derive(Deserialize)]
struct WithParts {
    #[serde(flatten)]
    deduction: Deduction,
    #[serde(default)]
    parts: Vec<(CellSet, DigitSet)>,
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format may have no field names, so it can hold only the present fields.
        if !deserializer.is_human_readable() {
            let StoredStep { technique, size, deduction, link_reasons, rules } =
                StoredStep::deserialize(deserializer)?;
            return Ok(Self { technique, size, deduction, link_reasons, rules });
        }
        let StoredStep { technique, size, deduction, link_reasons, rules } =
            StoredStep::deserialize(deserializer)?;
        let WithParts { mut deduction, parts } = deduction;
        if deduction.roles == Roles::None {
            let parts: Vec<Part> =
                parts.into_iter().map(|(cells, digits)| Part { cells, digits }).collect();
            deduction.roles = roles(technique, &parts)
                .ok_or_else(|| D::Error::custom("the step's parts do not fit its technique"))?;
        }
        Ok(Self { technique, size, deduction, link_reasons, rules })
    }
}

/// `None` if these are not the parts that the technique wrote.
fn roles(technique: Technique, parts: &[Part]) -> Option<Roles> {
    use Technique::*;
    let digit = |part: Part| part.digits.iter().next();
    Some(match technique {
        XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish
        | SashimiXWing | SashimiSwordfish | SashimiJellyfish => {
            let [_body, fins] = *parts else { return None };
            Roles::Fish { fins: fins.cells }
        }
        XyWing | XyzWing => {
            let [pivot, first, second] = *parts else { return None };
            Roles::Wing { pivot, pincers: [first, second] }
        }
        RemotePair | SimpleColouring => {
            let [first, second] = *parts else { return None };
            Roles::Colours { first: first.cells, second: second.cells }
        }
        UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
        | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle => {
            let [corners, roof, ref rest @ ..] = *parts else { return None };
            let proof = match *rest {
                [] => RectangleProof::Extras,
                [subset] if technique == UniqueRectangle3 => RectangleProof::Subset(subset),
                [confined] => RectangleProof::Confined(digit(confined)?),
                _ => return None,
            };
            Roles::Rectangle { corners: corners.cells, pair: corners.digits, roof, proof }
        }
        SueDeCoq => {
            let [crossing, in_line, in_box] = *parts else { return None };
            Roles::SueDeCoq { crossing: crossing.cells, in_line, in_box }
        }
        WxyzWing | AlsXz => {
            let [first, second, restricted] = *parts else { return None };
            Roles::AlsXz { first, second, restricted: restricted.digits }
        }
        AlsXyWing => {
            let [middle, first, second, x, y] = *parts else { return None };
            Roles::AlsXyWing { middle, first, second, x: digit(x)?, y: digit(y)? }
        }
        CellForcing | HouseForcing | DynamicCellForcing | DynamicHouseForcing => {
            let [cases] = *parts else { return None };
            Roles::Forcing { cases }
        }
        DynamicContradiction => {
            let [clash] = *parts else { return None };
            Roles::Contradiction { cell: clash.cells.first()?, digit: digit(clash)? }
        }
        _ => Roles::None,
    })
}
