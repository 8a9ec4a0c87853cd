use super::*;
use crate::engine::{Game, Marks};

fn ended(setup: Setup, outcome: Outcome, feats: Feats) -> Quest {
    let mut quest = Quest {
        number: FIGHTS,
        ..Quest::new(&setup).unwrap()
    };
    quest.fight.feats = feats;
    quest.end_fight(outcome, &mut Vec::new());
    quest
}

fn won(level: Level, peril: u8) -> Quest {
    ended(
        Setup {
            level,
            peril,
            ..Setup::latest()
        },
        Outcome::Won,
        Feats::default(),
    )
}

fn open(laurels: Laurels) -> Vec<Company> {
    Company::ALL
        .into_iter()
        .filter(|company| laurels.has_opened(*company))
        .collect()
}

#[test]
fn each_feat_opens_its_company_and_must_be_done_in_one_quest() {
    let of = |quest: &Quest| Laurels::of(quest, Marks::default());
    let lost = |plunged, crossfire| {
        of(&ended(
            Setup::latest(),
            Outcome::OutOfTime,
            Feats {
                plunged,
                crossfire,
                ..Feats::default()
            },
        ))
    };
    assert_eq!(open(lost(9, 14).with(lost(9, 14))), [Company::Wardens]);
    assert_eq!(
        open(lost(10, 0).with(lost(0, 15)))[1..],
        [Company::Outriders, Company::Tricksters]
    );
    assert_eq!(open(of(&won(Level::Normal, 1)))[1..], [Company::Reavers]);
    assert_eq!(
        open(of(&won(Level::Normal, 2)))[1..],
        [Company::Reavers, Company::Pilgrims]
    );
}

#[test]
fn a_win_opens_the_next_peril_unless_it_was_on_easy() {
    let wins = [
        won(Level::Easy, 0),
        won(Level::Normal, 0),
        won(Level::Normal, 3),
        won(Level::Normal, 8),
    ];
    assert_eq!(
        wins.map(|quest| Laurels::of(&quest, Marks::default()).open_peril()),
        [0, 1, 4, 8]
    );
}

#[test]
fn hints_open_things_but_set_no_best_and_a_copy_does_neither() {
    let quest = won(Level::Normal, 1);
    let [plain, hinted, copied] = [
        Marks::default(),
        Marks {
            hinted: true,
            ..Marks::default()
        },
        Marks::default().as_copy(3),
    ]
    .map(|marks| Laurels::of(&quest, marks));
    let best = |laurels: Laurels| {
        (
            laurels.standing(Company::Wardens).level,
            laurels.standing(Company::Wardens).peril,
            laurels.best_score(Level::Normal),
        )
    };
    assert_eq!(
        [best(plain), best(hinted)],
        [
            (Some(Level::Normal), 1, Some(quest.score())),
            (None, 0, None)
        ]
    );
    assert_eq!(
        (open(hinted), hinted.open_peril(), copied),
        (open(plain), 2, Laurels::default())
    );
}

#[test]
fn a_new_quest_has_nothing_that_is_still_closed() {
    let wish = Setup {
        peril: 5,
        company: Some(Company::Pilgrims),
        ..Setup::latest()
    };
    let setup = Laurels::of(&won(Level::Normal, 0), Marks::default()).within_reach(wish);
    assert_eq!((setup.peril, setup.company), (1, Some(Company::Wardens)));
}
