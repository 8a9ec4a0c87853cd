//! Lists that were made for fifth-edition games.

use super::*;
use crate::games::heroes::rules::modifier;

fn sheet(text: &str) -> Sheet {
    read(text.as_bytes(), &[]).unwrap()
}

/// Each item's figures, in the order of our own columns.
fn figures(text: &str) -> Vec<String> {
    match sheet(text).list {
        List::Weapons(all) => all
            .iter()
            .map(|it| format!("{},{},{}", it.name, it.damage, it.bonus))
            .collect(),
        List::Monsters(all) => all
            .iter()
            .map(|it| {
                let numbers = [it.hp, it.ac, it.str, it.dex, it.con];
                format!("{},{},{numbers:?}", it.name, it.kind)
            })
            .collect(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn headers_match_whatever_their_case_spaces_hyphens_and_underscores() {
    for header in [
        "name,monster_type,hit_points,armor_class,strength,dexterity,constitution",
        "Monster,Type,Hit Points,Armor-Class,STR,DEX,CON",
        "monsterName,creatureType,hitPoints,armourClass,Str,Dex,Con",
    ] {
        let text = format!("{header}\nEel,beast,44 (8d8 + 8),15 (scales),4,7,5");
        assert_eq!(figures(&text), ["Eel,beast,[44, 15, 4, 7, 5]"]);
    }
}

#[test]
fn our_own_spelling_wins_over_another() {
    assert_eq!(
        figures("name,damage_dice,damage,bonus\nFlail,one,1d8,2"),
        ["Flail,1d8,2"]
    );
}

#[test]
fn a_weapon_needs_only_a_name_and_dice() {
    assert_eq!(
        figures("Weapon,Damage\nPike,1d10 piercing\nWeapon,Damage\nSpear,1d6 (1d8)"),
        ["Pike,1d10,0", "Spear,1d6,0"]
    );
}

#[test]
fn ability_scores_are_halved_and_keep_their_modifiers() {
    for score in 1..=30_i32 {
        let found = sheet(&format!(
            "name,hp,ac,str,dex,con,Wisdom\nEel,9,9,{score},10,10,10"
        ));
        assert!(found.notice().is_some());
        let List::Monsters(monsters) = found.list else {
            panic!("not monsters");
        };
        assert_eq!(modifier(monsters[0].str), (score - 10).div_euclid(2));
    }
    let plain = "name,hp,ac,str,dex,con\nEel,9,9,14,10,10";
    assert_eq!(sheet(plain).notice(), None);
    assert_eq!(figures(plain), ["Eel,,[9, 9, 14, 10, 10]"]);
}

#[test]
fn a_bad_row_costs_only_itself() {
    let text = "name,damage\nNet,\nPike,1d10\n\nHook,1d6 + 2\n\"Whip,1d4\nClub,1d4,heavy\nSap,d4";
    assert_eq!(figures(text), ["Pike,1d10,0", "Sap,1d4,0"]);
    let reasons = Vec::from_iter(sheet(text).skipped.iter().map(ToString::to_string));
    let expected = [
        "Row 2, column damage: the cell is empty",
        "Row 5, column damage: damage is dice alone, such as 1d6, so leave out the “+ 2”",
        "Row 6 has a quotation mark",
        "Row 7 has more cells",
    ];
    assert_eq!(reasons.len(), expected.len());
    for (reason, start) in reasons.iter().zip(expected) {
        assert!(reason.starts_with(start), "{reason}");
    }
}

#[test]
fn every_missing_column_is_named_for_the_kind_that_fits_best() {
    for (header, missing, kind) in [
        ("name,hp,ac", "columns str, dex, con are", Kind::Monsters),
        ("name,str", "columns dex, con, weapon are", Kind::Characters),
        ("name,bonus", "column damage is", Kind::Weapons),
    ] {
        let message = load(header).unwrap_err().to_string();
        assert!(message.contains(missing), "{message}");
        assert!(message.ends_with(&kind.header()), "{message}");
    }
}
